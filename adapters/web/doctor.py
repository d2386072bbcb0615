"""What `sumhill doctor` can tell about the pages."""

from adapters.web.config import USUAL_PORT, Config, PortBusy, as_ip, is_local
from adapters.web.files import static_files
from bot.ports import CannotStart, Finding


async def examine(config: Config) -> list[Finding]:
    try:
        static_files()
    except (OSError, LookupError):
        cure = "Install Sumhill again."
        return [Finding(False, f"The browser table's pages or font are missing. {cure}")]
    try:
        with config.listen() as listener:
            port = listener.getsockname()[1]
    except CannotStart as problem:
        # A busy port may well be the running bot's.
        return [Finding(None if isinstance(problem, PortBusy) else False, str(problem))]
    url = config.address(port)
    where = "a free port" if config.port == 0 and not config.url else url
    findings = [Finding(True, f"The browser table will be at {where}")]
    if config.port is None and port != USUAL_PORT:
        running = f"If Sumhill is running already, open {config.address(USUAL_PORT)}"
        findings.append(Finding(None, f"That is because port {USUAL_PORT} is in use. {running}"))
    ip = as_ip(config.host)
    if warning := config.container_warning():
        findings.append(Finding(None, warning))
    elif is_local(url) and not (ip and ip.is_unspecified):
        cure = "To let other devices in, set WEB_HOST=0.0.0.0"
        findings.append(Finding(None, f"Only this machine can open it. {cure}"))
    elif not url.startswith("https:"):
        cure = "Beyond a network that you trust, use a TLS proxy and set WEB_URL."
        findings.append(Finding(None, f"Its links and codes travel unencrypted. {cure}"))
    return findings

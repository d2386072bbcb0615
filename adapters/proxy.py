"""The proxy, if any, through which a platform is reached. No message shows its password."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit
from urllib.request import getproxies, getproxies_environment, proxy_bypass

from bot.ports import CannotStart


@dataclass(frozen=True)
class Proxy:
    url: str = field(repr=False)  # as aiohttp takes it, with any user and password
    source: str  # where it was set

    def __str__(self) -> str:
        return f"the proxy in {self.source} ({urlsplit(self.url).netloc.rpartition('@')[2]})"


def proxy_for(address: str) -> Proxy | None:
    """For an http, https, ws or wss address. Raises `CannotStart` rather than go round one."""
    target = urlsplit(address)
    scheme = target.scheme.replace("ws", "http")
    text = getproxies().get(scheme)
    if not text or proxy_bypass(target.netloc.rpartition("@")[2]):
        return None
    source = f"{scheme.upper()}_PROXY" if getproxies_environment() else "the system's settings"
    url = text if "://" in text else f"http://{text}"  # as curl reads it
    if fault := _fault(url):
        raise CannotStart(
            f"The proxy in {source} {fault}. Set {scheme.upper()}_PROXY=http://host:port, "
            f"or to go without a proxy, add {target.hostname} to NO_PROXY."
        )
    return Proxy(url, source)


def _fault(url: str) -> str | None:
    if url.partition("://")[0].lower().startswith("socks"):
        return "is a SOCKS proxy, which Sumhill cannot use"
    try:
        parts = urlsplit(url)
        whole = parts.path in ("", "/") and not parts.query and not parts.fragment
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and whole:
            parts.hostname.encode("idna")
            if " " not in parts.hostname and "\\" not in parts.netloc:
                return None
    except ValueError:
        pass
    if "@" in url:
        return "cannot be read (in its user and password, write / ? # \\ as %2F %3F %23 %5C)"
    return "is not an HTTP proxy's address"

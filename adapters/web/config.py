"""Where the pages are served, and the address at which people find them."""

import errno
import os
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Final
from urllib.parse import urlsplit

import ifaddr

from bot.ports import BROWSER, CannotStart

PLATFORM: Final = BROWSER
USUAL_PORT: Final = 8113
_SPARE_PORTS: Final = 10


@dataclass(frozen=True)
class Config:
    host: str = "127.0.0.1"
    port: int | None = None  # None for the usual one, or the next that is free
    url: str | None = None  # where people find it, if not where it listens

    def address(self, port: int) -> str:
        if self.url:
            return self.url
        ip = as_ip(self.host)
        host = _on_the_network() if ip and ip.is_unspecified else self.host
        return f"http://{f'[{host}]' if ':' in host else host}:{port}"

    def container_warning(self) -> str | None:
        """A container cannot learn its host's address. The Dockerfile and Podman say it is one."""
        if not os.environ.get("container"):  # noqa: SIM112 - systemd's name for it
            return None
        ip = as_ip(self.host)
        if ip.is_loopback if ip else self.host == "localhost":
            fault = "Only this container can open the browser table. Set WEB_HOST=0.0.0.0, and"
        elif not self.url:
            fault = "Links and QR codes will hold this container's own address. For other devices,"
        else:
            return None
        return f"{fault} set WEB_URL to its host's address, such as http://192.168.1.20:8113"

    def listen(self) -> socket.socket:
        first = USUAL_PORT if self.port is None else self.port
        spares = _SPARE_PORTS if self.port is None and not self.url else 0
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        for port in range(first, first + spares + 1):
            try:
                return socket.create_server((self.host, port), family=family, backlog=512)
            except (OSError, TypeError, UnicodeError) as error:
                number = getattr(error, "errno", None)
                if number == errno.EACCES:
                    why = os.strerror(number)
                    raise CannotStart(f"Cannot use port {port} ({why}). Change WEB_PORT.") from None
                if number != errno.EADDRINUSE:
                    raise CannotStart(
                        "WEB_HOST is not an address of this machine. Use 0.0.0.0 to let other "
                        "devices in, or leave it blank."
                    ) from None
        raise PortBusy(
            f"Port {first} is in use. Is another copy of Sumhill running? If not, set WEB_PORT "
            "to another number, or to 0 for any free port."
        )


class PortBusy(CannotStart):
    pass


def as_ip(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def is_local(url: str) -> bool:
    """Whether only this machine can open it."""
    host = urlsplit(url).hostname or ""
    ip = as_ip(host)
    return ip.is_loopback or ip.is_unspecified if ip else host == "localhost"


def _on_the_network() -> str:
    """This machine's likeliest address. Containers' own networks tend to begin with 172."""
    ips = [IPv4Address(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4]
    usable = [ip for ip in ips if not ip.is_loopback and not ip.is_link_local]
    usable.sort(key=lambda ip: (not ip.is_private, ip.packed[0] == 172))
    return str(usable[0]) if usable else "127.0.0.1"

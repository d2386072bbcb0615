"""Noticing within seconds that a line has died, since no clock may run while nobody is heard.

The kernel sends the probes, so they count against none of a platform's limits.
"""

import socket
from contextlib import suppress
from typing import Final

_OPTIONS: Final = {
    "TCP_KEEPIDLE": 2,  # seconds of quiet before the first probe
    "TCP_KEEPALIVE": 2,  # the same, on macOS
    "TCP_KEEPINTVL": 1,
    "TCP_KEEPCNT": 3,
}


def probe_when_quiet(line: socket.socket) -> socket.socket:
    with suppress(OSError):  # it has closed already, or the system is too old
        line.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in _OPTIONS.items():
            if hasattr(socket, name):
                line.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
    return line

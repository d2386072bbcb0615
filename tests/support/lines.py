"""The sockets that an adapter has had probed, and what the kernel says of them."""

import socket

import pytest

from adapters.keepalive import probe_when_quiet


def watch_lines(monkeypatch, module):
    if not hasattr(socket, "TCP_KEEPIDLE"):
        pytest.skip("this system names its keepalive options differently")
    lines = []

    def probe(line):
        lines.append(line)
        return probe_when_quiet(line)

    monkeypatch.setattr(module, "probe_when_quiet", probe)
    return lines


def seconds_to_notice_death(line):
    assert line.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
    idle, gap, probes = (
        line.getsockopt(socket.IPPROTO_TCP, option)
        for option in (socket.TCP_KEEPIDLE, socket.TCP_KEEPINTVL, socket.TCP_KEEPCNT)
    )
    return idle + gap * probes

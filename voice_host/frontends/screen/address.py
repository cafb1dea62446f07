"""Where the screen listens, and who may come in."""

import errno
import ipaddress
import re
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import TextIO

import ifaddr
import segno

from voice_host.system.errors import BadInput, HostError

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8642
# 80 bits, without the letters that look alike: on a television it is typed with a remote control.
_TOKEN_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_TOKEN_LENGTH = 16

_HOST = r"\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]*)"


@dataclass(frozen=True)
class Door:
    listener: socket.socket
    token: str  # the first part of every path; empty on loopback
    names: frozenset[str]  # of this machine
    links: tuple[str, ...]  # the likeliest first

    def knows(self, host_header: str) -> bool:
        """A stranger's page can point its own name at this machine, but not an address."""
        if not (match := re.fullmatch(rf"(?:{_HOST})(?::\d+)?", host_header.lower())):
            return False
        host = match["v6"] or match["name"]
        with suppress(ValueError):
            return ipaddress.ip_address(host).is_loopback or bool(self.token)
        return host in self.names

    def admits(self, token: str) -> bool:
        return token.isascii() and secrets.compare_digest(token, self.token)

    def announce(self, out: TextIO) -> None:
        print(f"The table screen is at {self.links[0]}", file=out)
        for link in self.links[1:]:
            print(f"  or, on another network, {link}", file=out)
        if self.token:
            print("Anyone with this link can watch and play. Scan it:", file=out)
            blocks = (out.encoding or "").lower().startswith("utf")
            segno.make_qr(self.links[0]).terminal(out, border=2, compact=blocks)
        out.flush()


@contextmanager
def open_door(address: str) -> Iterator[Door]:
    host, port = _parse(address)
    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        place = ipaddress.ip_address(bound)
        names = {"localhost", host}
        token = ""
        if not place.is_loopback:
            token = "".join(secrets.choice(_TOKEN_LETTERS) for _ in range(_TOKEN_LENGTH))
            machine = socket.gethostname().lower()
            names |= {machine, f"{machine.partition('.')[0]}.local"}
        hosts = _network_addresses() if place.is_unspecified else [bound]
        path = f"/{token}/" if token else "/"
        links = tuple(f"http://{f'[{h}]' if ':' in h else h}:{port}{path}" for h in hosts)
        yield Door(listener, token, frozenset(names), links)


def _parse(address: str) -> tuple[str, int | None]:
    if not address.strip():
        return LOOPBACK, None
    match = re.fullmatch(rf"(?:(?:{_HOST}):)?(?P<port>[0-9]{{1,5}})", address.strip().lower())
    if not match or int(match["port"]) > 65535:
        raise BadInput(
            f"--screen takes PORT or HOST:PORT with a port up to 65535, not {address[:60]!r}. "
            f"Try {DEFAULT_PORT} for this computer, or 0.0.0.0:{DEFAULT_PORT} for your network."
        )
    return match["v6"] or match["name"] or LOOPBACK, int(match["port"])


def _listen(host: str, port: int | None) -> socket.socket:
    if port is None:
        with suppress(HostError):
            return _listen(host, DEFAULT_PORT)
        return _listen(host, 0)
    try:
        if ":" in host:
            both = host == "::" and socket.has_dualstack_ipv6()
            return socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=both)
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise HostError(f"Port {port} is in use. Give --screen another one.") from None
        if error.errno == errno.EACCES:
            raise HostError(f"Port {port} is reserved. Give --screen one above 1023.") from None
        raise BadInput(
            f"{host} is not an address of this computer. For every network that it is on, "
            f"use --screen 0.0.0.0:{port}."
        ) from None


def _network_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the kind that home routers give out first."""
    found = (ip.ip for card in ifaddr.get_adapters() for ip in card.ips)
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
    return usable or [LOOPBACK]

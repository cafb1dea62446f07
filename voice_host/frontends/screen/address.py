"""Where the screen listens, and by which names it is known."""

import errno
import ipaddress
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import ifaddr

from voice_host.frontends.screen.pairing import Pairing
from voice_host.system.addresses import DEFAULT_PORT, EVERY_NETWORK, HOST, LOOPBACK, host_and_port
from voice_host.system.errors import BadInput, HostError


@dataclass(frozen=True)
class Door:
    """The listening socket, and what a request needs to be let in."""

    listener: socket.socket
    bound: str
    port: int
    names: frozenset[str]  # of this machine
    pairing: Pairing | None  # None on loopback; its token is the first part of every path

    def knows(self, host_header: str) -> bool:
        """Against DNS rebinding: another site can point its name here, so names must be ours."""
        if not (match := re.fullmatch(rf"(?:{HOST})(?::\d+)?", host_header.lower())):
            return False
        host = match["v6"] or match["name"]
        with suppress(ValueError):
            return ipaddress.ip_address(host).is_loopback or bool(self.pairing)
        return host in self.names

    def hosts(self) -> list[str]:
        """The likeliest first. Looked up each time, as a service may start before the network."""
        everywhere = ipaddress.ip_address(self.bound).is_unspecified
        return _network_addresses() if everywhere else [self.bound]

    def addresses(self) -> list[str]:
        hosts = self.hosts() or [LOOPBACK]
        return [f"http://{f'[{host}]' if ':' in host else host}:{self.port}" for host in hosts]

    def links(self) -> list[str]:
        path = f"/{self.pairing.token}/" if self.pairing else "/"
        return [address + path for address in self.addresses()]


@contextmanager
def open_door(address: str, data_dir: Path) -> Iterator[Door]:
    host, port = _parse(address)
    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        names, pairing = {"localhost", host}, None
        if not ipaddress.ip_address(bound).is_loopback:
            names |= {socket.gethostname().lower(), local_name()}
            pairing = Pairing(data_dir)
        yield Door(listener, bound, port, frozenset(names), pairing)


def local_name() -> str:
    return f"{socket.gethostname().lower().partition('.')[0]}.local"


def _parse(address: str) -> tuple[str, int | None]:
    if not address.strip():
        return LOOPBACK, None
    if not (parsed := host_and_port(address)):
        raise BadInput(
            f"--screen takes PORT or HOST:PORT with a port up to 65535, not {address[:60]!r}. "
            f"Try {DEFAULT_PORT} for this computer, or {EVERY_NETWORK} for your network."
        )
    return parsed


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
            raise HostError(f"Port {port} is in use. Give the screen another one.") from None
        if error.errno == errno.EACCES:
            raise HostError(f"Port {port} is reserved. Give the screen one above 1023.") from None
        raise BadInput(
            f"{host} is not an address of this computer. For every network that it is on, "
            f"give the screen 0.0.0.0:{port}."
        ) from None


def _network_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the kind that home routers give out first."""
    found = (ip.ip for card in ifaddr.get_adapters() for ip in card.ips)
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
    return usable

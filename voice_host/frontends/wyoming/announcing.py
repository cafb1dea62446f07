"""Announcing the server by zeroconf, so that Home Assistant finds it."""

import asyncio
import logging
import socket
from collections.abc import Sequence
from ipaddress import ip_address

from zeroconf import Error as ZeroconfError
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

log = logging.getLogger(__name__)

KIND = "_wyoming._tcp.local."
MDNS_GROUP = ("224.0.0.251", 5353)
RETRY_SECONDS = 5.0
BY_HAND = "give Home Assistant the address by hand"


async def keep_announcing(addresses: Sequence[str], port: int) -> None:
    """Until it is cancelled: the network may come after the server, or change its address.

    A server that listens only on loopback is not announced.
    """
    reachable = [address for address in map(ip_address, addresses) if not address.is_loopback]
    if not reachable:
        return
    log.warning("The protocol has no password: anyone on this network can play, and end games.")
    bound = next((str(address) for address in reachable if address.version == 4), None)
    if bound is None:
        log.warning("Zeroconf needs an IPv4 address, so %s.", BY_HAND)
        return
    warned = False
    while True:
        try:
            await _announce_while_it_lasts(bound, port)
        except (OSError, RuntimeError, ZeroconfError) as error:
            if not warned:
                log.warning("Zeroconf failed (%r). Still trying; or %s.", error, BY_HAND)
            warned = True
            await asyncio.sleep(RETRY_SECONDS)


async def _announce_while_it_lasts(bound: str, port: int) -> None:
    address = _own_address(bound)
    name = f"voice-host-{socket.gethostname().partition('.')[0][:40]}-{port}"
    service = AsyncServiceInfo(KIND, f"{name}.{KIND}", port, parsed_addresses=[address])
    async with AsyncZeroconf() as zeroconf:  # made afresh, as it lists the networks only once
        await zeroconf.async_register_service(service)
        while _own_address(bound) == address:
            await asyncio.sleep(RETRY_SECONDS)


def _own_address(bound: str) -> str:
    """Raises `OSError` while there is no network."""
    if not ip_address(bound).is_unspecified:
        return bound
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(MDNS_GROUP)  # this sends nothing, and only chooses the route
        return str(probe.getsockname()[0])

"""With a stand-in for zeroconf. `test_network.py` has the real one."""

import asyncio
from unittest.mock import AsyncMock, Mock

import pytest

from voice_host.frontends.wyoming import announcing


@pytest.fixture
def zeroconf(monkeypatch):
    zeroconf = AsyncMock()
    zeroconf.__aenter__.return_value, zeroconf.__aexit__.return_value = zeroconf, False
    monkeypatch.setattr(announcing, "AsyncZeroconf", lambda: zeroconf)
    monkeypatch.setattr(announcing, "RETRY_SECONDS", 0)
    return zeroconf


def announced(zeroconf, *addresses):
    async def for_a_while():
        task = asyncio.create_task(announcing.keep_announcing(addresses, 10500))
        for _ in range(20):
            await asyncio.sleep(0)
        task.cancel()

    asyncio.run(for_a_while())
    services = [call.args[0] for call in zeroconf.async_register_service.await_args_list]
    assert all((each.type, each.port) == ("_wyoming._tcp.local.", 10500) for each in services)
    return [address for service in services for address in service.parsed_addresses()]


def test_a_network_address_is_announced_once_with_a_warning(zeroconf, caplog):
    assert announced(zeroconf, "192.0.2.7") == ["192.0.2.7"]
    assert "no password" in caplog.text


@pytest.mark.parametrize("addresses", [("127.0.0.1", "::1"), ("2001:db8::7",)])
def test_loopback_and_ipv6_are_not_announced(zeroconf, addresses):
    assert announced(zeroconf, *addresses) == []


def test_it_keeps_trying_and_warns_only_once(zeroconf, caplog):
    zeroconf.async_register_service.side_effect = [OSError("no network")] * 3 + [None]
    assert len(announced(zeroconf, "192.0.2.7")) == 4
    assert caplog.text.count("by hand") == 1


def test_a_new_address_replaces_the_old(zeroconf, monkeypatch):
    addresses = ["192.0.2.7"] * 3 + [OSError("no network")] * 2 + ["192.0.2.8"] * 50
    monkeypatch.setattr(announcing, "_own_address", Mock(side_effect=addresses))
    assert announced(zeroconf, "0.0.0.0") == ["192.0.2.7", "192.0.2.8"]
    assert zeroconf.__aexit__.await_count == 2

"""The table screen's address, as the command line and the settings give it."""

import re

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8642
EVERY_NETWORK = f"0.0.0.0:{DEFAULT_PORT}"
HOST = r"\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]*)"


def host_and_port(address: str) -> tuple[str, int] | None:
    """None unless it is `[HOST:]PORT`."""
    match = re.fullmatch(rf"(?:(?:{HOST}):)?(?P<port>[0-9]{{1,5}})", address.strip().lower())
    if not match or int(match["port"]) > 65535:
        return None
    return match["v6"] or match["name"] or LOOPBACK, int(match["port"])

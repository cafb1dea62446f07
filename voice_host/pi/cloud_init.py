"""The one line that we add to Imager's `user-data`.

It is a `bootcmd`, which runs at every boot, where a `runcmd` would run only once. The Pi keeps the
line that it first saw, so everything that may change belongs in the installer.
"""

import json
import re
from contextlib import suppress
from typing import Any

import yaml

BOOT = "/boot/firmware"
COMMENT = "# Installs Voice Host, whenever `voice-host prepare-pi` has put it on this card."


def with_hook(user_data: str, installer: str) -> str:
    """Raises `ValueError`, which says what is wrong with the file."""
    hook = [
        *("systemd-run", "--no-block", "--collect", "--unit=voice-host-install"),
        "--property=After=cloud-final.service",  # Imager's own set-up needs apt too
        f"--property=RequiresMountsFor={BOOT}",
        f"--property=ConditionPathExists={BOOT}/{installer}",
        *("/bin/sh", f"{BOOT}/{installer}"),
    ]
    config = _parsed(user_data)
    commands = config.get("bootcmd") or []
    if not isinstance(commands, list):
        raise ValueError("has a bootcmd that is not a list")
    if hook in commands:
        return user_data
    wanted = config | {"bootcmd": [hook, *commands]}
    with suppress(ValueError):
        if _parsed(edited := _inserted(user_data, json.dumps(hook))) == wanted:
            return edited
    # Unusual YAML keeps its meaning, but not its comments.
    return f"#cloud-config\n{yaml.safe_dump(wanted, sort_keys=False)}"


def _inserted(text: str, command: str) -> str:
    if first := re.search(r"(?m)^bootcmd:.*\n(?:\s*#.*\n|\s*\n)*( *)-", text):
        at, indent = first.start(1), first[1]
        return f"{text[:at]}{indent}{COMMENT}\n{indent}- {command}\n{text[at:]}"
    ending = "" if text.endswith("\n") else "\n"
    return f"{text}{ending}{COMMENT}\nbootcmd:\n- {command}\n"


def _parsed(text: str) -> dict[str, Any]:
    try:
        config = yaml.safe_load(text) or {}
    except yaml.YAMLError:
        raise ValueError("is not valid YAML") from None
    if not (text.lstrip().startswith("#cloud-config") and isinstance(config, dict)):
        raise ValueError("is not a #cloud-config file")
    return config

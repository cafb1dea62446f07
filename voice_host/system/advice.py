"""What mends a fault, in the terms of the system that the host runs on."""

import shutil
import sys

SYSTEM = sys.platform
VISUAL_CPP = "https://aka.ms/vs/17/release/vc_redist.x64.exe"


def linux_package(debian_name: str) -> str:
    if shutil.which("apt-get"):
        return f"sudo apt-get install {debian_name}"
    return f"install {debian_name}, or your system's package of that kind"


def native_library(debian_name: str) -> str:
    """For a library that does not load. Only on Linux does it come apart from Python's packages."""
    afresh = "install Voice Host afresh (in its folder, delete .venv)"
    return {
        "win32": f"install Microsoft's Visual C++ runtime from {VISUAL_CPP}, or else {afresh}",
        "darwin": afresh,
    }.get(SYSTEM) or linux_package(debian_name)


def system_voice() -> str:
    return {
        "win32": "add a voice for the language in Settings > Time & language > Speech",
        "darwin": "add a voice for the language in System Settings > Accessibility, "
        "under System Voice",
    }.get(SYSTEM) or linux_package("espeak-ng")


def fonts() -> str:
    if SYSTEM in ("win32", "darwin"):
        return "install a font that has them, such as one of the Noto family"
    return linux_package("fonts-noto")


def microphone_permission() -> str:
    """Empty on a system that asks for none."""
    return {
        "win32": "let desktop apps use the microphone, in Settings > Privacy & security > "
        "Microphone",
        "darwin": "allow Terminal (or the app that started the host) in System Settings > "
        "Privacy & Security > Microphone, then quit that app and start again",
    }.get(SYSTEM, "")


def microphone_level() -> str:
    """Where it is set."""
    return {
        "win32": "Settings > System > Sound > Input",
        "darwin": "System Settings > Sound > Input",
    }.get(SYSTEM, "alsamixer, then F6 for the device and F4")


def other_host() -> str:
    """How to stop a host that is already running."""
    if SYSTEM in ("win32", "darwin"):
        return "close its window"
    return "if it is the service: systemctl --user stop voice-host"

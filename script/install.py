"""Installs the project's Python packages, on any system, unless they are up to date.

The environment's own Python runs it, with uv on the PATH: `install.py run`, or `test` for the
development tools too. With `--check` it only tells, by its exit status, whether they are.
"""

import compileall
import hashlib
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"


def recipe() -> bytes:
    """The packages are out of date when the checkout moves, or gets other dependencies."""
    facts = ascii((str(ROOT), sys.version_info[:2])).encode()
    return hashlib.sha256(facts + (ROOT / "pyproject.toml").read_bytes()).hexdigest().encode()


def is_installed(kind: str) -> bool:
    stamp = VENV / f"installed-{kind}"
    return stamp.exists() and stamp.read_bytes() == recipe()


def uv_installs(kind: str, extras: str) -> bool:
    command = ["uv", "pip", "install", "--python", sys.executable, "--compile-bytecode"]
    # Users have no compiler. srt is published only as source, but is plain Python.
    command += ["--only-binary", ":all:", "--no-binary", "srt", "--editable", f".[{extras}]"]
    if sys.platform == "win32":  # OneDrive, which often holds the Desktop, refuses hard links
        command += ["--link-mode", "copy"]
    if kind == "test":
        command += ["--group", "dev"]
    return subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL).returncode == 0


def extras_but_piper() -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return ",".join(sorted(project["optional-dependencies"].keys() - {"piper", "all"}))


def install(kind: str) -> None:
    say("installing Python packages. This may take a few minutes, once.")
    if not uv_installs(kind, "all"):
        if kind == "test" or not uv_installs(kind, extras_but_piper()):
            say(
                "could not install the Python packages (see above). "
                "The first run needs the network: check the connection, and run this again."
            )
            sys.exit(1)
        say(f"Piper did not install, so the system's voice will speak. To retry, delete {VENV}")
    compileall.compile_dir(ROOT / "voice_host", quiet=2)  # uv leaves an editable project alone
    for done in {kind, "run"}:
        (VENV / f"installed-{done}").write_bytes(recipe())


def say(text: str) -> None:
    print(f"voice-host: {text}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    wanted, *check = sys.argv[1:]
    if not is_installed(wanted):
        if check:
            sys.exit(1)
        install(wanted)

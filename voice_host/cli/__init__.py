"""The `voice-host` command. Each subcommand is a module here with a Typer `app`.

A subcommand whose flags depend on the installed games has `app_for(arguments)` instead.
"""

import gc
import logging
import os
import sys
from importlib import import_module
from io import TextIOWrapper

from voice_host.system.errors import HostError

COMMANDS = (
    *("play", "start", "demo", "hear", "check", "export", "print"),
    *("models", "doctor", "service", "prepare-pi", "forget", "unpair", "wyoming"),
)
# Importing a submodule binds its name here, so a module called `print` would hide the built-in.
MODULES = {name: name.replace("-", "_") for name in COMMANDS} | {"print": "printing"}
INTERRUPTED = 130


def main() -> None:
    logging.basicConfig(format="voice-host: %(message)s")
    gc.set_threshold(20_000)  # collect less often: start-up makes many objects but little garbage
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    for stream in (sys.stdout, sys.stderr):
        if sys.platform == "win32" and isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)  # in a pipe too, like input
    try:
        _run(sys.argv[1:])
    except HostError as error:
        print(f"voice-host: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        print("\nvoice-host: stopped. Run the command again to carry on.", file=sys.stderr)
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        # Python flushes standard output once more on exit, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        print(f"voice-host: {error}", file=sys.stderr)
        sys.exit(1)


def _run(arguments: list[str]) -> None:
    import typer  # imported inside `main`'s try, so that Ctrl-C during the import is caught

    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["play", *arguments]
    arguments = _with_screen_address(arguments)
    # Importing only the command that was asked for keeps the start fast.
    names = arguments[:1] if arguments[0] in COMMANDS else COMMANDS
    group = typer.core.TyperGroup(help="An offline voice host for table games. Alone, it plays.")
    for name in names:
        module = import_module(f"{__name__}.{MODULES[name]}")
        app = module.app if hasattr(module, "app") else module.app_for(arguments)
        command = typer.main.get_command(app)
        command.name = name  # or the help would list it by its function's name
        group.add_command(command)
    try:
        group.main(arguments, "voice-host")
    except SystemExit as exit:
        if exit.code == INTERRUPTED:  # Typer exits silently on Ctrl-C; `main` says how to go on
            raise KeyboardInterrupt from None
        raise


def _with_screen_address(arguments: list[str]) -> list[str]:
    """Typer has no option with an optional value, so a bare `--screen` is given an empty one."""
    following = [*arguments[1:], "-"]
    return [
        "--screen=" if word == "--screen" and (after[:1] == "-" or after.isalpha()) else word
        for word, after in zip(arguments, following, strict=True)
    ]

"""The games' options as flags of a command."""

import inspect
import logging
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Annotated, Any

import typer

from voice_host.dialogue.agenda import title
from voice_host.dialogue.host import Host
from voice_host.dialogue.options import Declared, Texts

log = logging.getLogger(__name__)


def with_game_flags(
    command: Callable[..., None],
    host: Host | None,
    flags: Mapping[str, Mapping[str, Declared]],
    arguments: Sequence[str],
) -> typer.Typer:
    """An app that runs `command` with each game's flags added to its own.

    The flags that the user gave reach the command as `**options`. If two games share a flag's
    name, the game named in `arguments` wins. `host` is needed only for the titles in the help.
    """
    *own, _ = inspect.signature(command).parameters.values()
    parameters = {parameter.name: parameter for parameter in own}
    added: dict[str, Declared] = {}
    for game in sorted(flags, key=lambda game: game not in arguments):
        for name, known in flags[game].items():
            if name not in parameters:
                panel = host.locale.text(title(game)) if host else game
                parameters[name] = _parameter(name, known, panel)
                added[name] = known
            elif name not in added:
                log.warning("--%s is the host's own flag. Give %s's in the settings.", name, game)

    @wraps(command)
    def run(**values: Any) -> None:
        given = {name: values.pop(name) for name in added}
        chosen = {name: v for name, v in given.items() if v is not None and v is not False}
        for name in chosen:
            if added[name].option.commas:
                chosen[name] = chosen[name].split(",")
        command(**values, **chosen)

    vars(run)["__signature__"] = inspect.Signature(list(parameters.values()))
    run.__annotations__ = {name: parameter.annotation for name, parameter in parameters.items()}
    app = typer.Typer(add_completion=False)
    app.command()(run)
    return app


def _parameter(name: str, known: Declared, panel: str) -> inspect.Parameter:
    repeated = known.kind == Texts and not known.option.commas
    kind: Any = list[str] if repeated else known.kind if known.kind in (bool, int) else str
    flag = typer.Option(
        f"--{name.replace('_', '-')}",
        help=known.option.help,
        metavar="|".join(map(str, known.choices)) or None,
        rich_help_panel=panel,
        show_default=False,
    )
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind | None, flag]
    )

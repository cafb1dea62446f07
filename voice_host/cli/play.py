"""`voice-host play`: host a game."""

import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from threading import Thread
from typing import Annotated, Any

from typer import Argument, Option, Typer

from voice_host.cli import options
from voice_host.cli.flags import with_game_flags
from voice_host.dialogue.options import declared
from voice_host.frontends import console
from voice_host.frontends.loop import Loop
from voice_host.frontends.welcome import welcome_if_new
from voice_host.system.errors import BadInput, HostError
from voice_host.system.logs import keep_words_out_of_the_log
from voice_host.system.messages import tr, translated
from voice_host.system.paths import default_data_dir
from voice_host.system.settings import Settings, load_settings
from voice_host.table.assembly import load_host
from voice_host.table.installed import installed_games
from voice_host.table.seating import Seating, open_table


def app_for(arguments: list[str]) -> Typer:
    # Only the help needs a host this early. Loading the English one would slow a German start.
    host = None if {"-h", "--help"}.isdisjoint(arguments) else load_host()
    games = host.games if host else installed_games()
    flags = {name: declared(game) for name, game in games.items()}
    return with_game_flags(play, host, flags, arguments)


def _flag(name: str, text: str) -> Any:
    return Option(name, help=text, show_default=False)


def play(
    game: Annotated[str | None, Argument(help="Its name; else it is chosen by voice.")] = None,
    players: options.Players = None,
    language: options.Language = None,
    seed: Annotated[int | None, _flag("--seed", "For the same game again.")] = None,
    text: Annotated[bool, _flag("--text", "Play by keyboard.")] = False,
    audio_in: Annotated[Path | None, _flag("--audio-in", "A recording for the microphone.")] = None,
    audio_out: options.AudioOut = None,
    json: Annotated[bool, _flag("--json", "Print JSON lines only.")] = False,
    recognizer: options.RecognizerName = None,
    model: options.Model = None,
    voice: options.VoiceName = None,
    data_dir: options.DataDir = None,
    resume: Annotated[bool, _flag("--resume", "Continue the saved game.")] = False,
    screen: Annotated[
        str | None, Option(metavar="[[HOST:]PORT]", help="Serve the table screen.")
    ] = None,
    open_screen: Annotated[bool, _flag("--open", "Open the screen in the browser.")] = False,
    service: Annotated[bool, _flag("--service", "Rest between games, and never exit.")] = False,
    verbose: options.Verbose = False,
    **chosen: Any,
) -> None:
    """Host a game."""
    if text and (audio_in or audio_out):
        raise BadInput("--text uses no audio. Leave out either it, or --audio-in and --audio-out.")
    if service and (text or resume or game):
        raise BadInput(
            "--service waits to be asked by voice. Leave out --text, --resume and games."
        )
    hide_words = service and not verbose
    if hide_words:
        keep_words_out_of_the_log()
    folder = (data_dir or default_data_dir()).absolute()
    settings = load_settings(folder)
    settings = options.overridden(settings, recognizer, model, voice)
    host = load_host(settings, always_on=service, forgiving=True, language=language)
    usual = (settings.screen or "") if open_screen else settings.screen
    address = usual if screen is None else screen
    host = replace(host, live=not (text or json or audio_in), screen=address is not None)
    with ExitStack() as stack:
        stack.enter_context(translated(host.locale.messages))
        table = open_table(host, settings, folder, Seating(game, players, chosen), seed, resume)
        loop = Loop(stack.enter_context(table))
        welcome_if_new(loop, folder)
        if json:
            loop.watch(console.print_json)
        elif not hide_words:
            loop.watch(console.print_replies if text else console.print_dialogue)
        if address is not None:
            link = _serve_screen(stack, loop, address, folder, needed=screen is not None)
            if link and open_screen:
                _open_in_browser(link)
        try:
            if text or not _host_by_voice(
                loop,
                settings,
                audio_in=audio_in,
                audio_out=audio_out,
                verbose=verbose,
                all_words=json,
            ):
                console.host_keyboard(loop, for_host=not json and sys.stdin.isatty())
        except KeyboardInterrupt:
            raise Stopped from None


class Stopped(HostError):
    exit_status = 130

    def __init__(self) -> None:
        super().__init__(tr("stopped. To carry on with the game, run: voice-host --resume"))


def _serve_screen(stack: ExitStack, loop: Loop, address: str, folder: Path, needed: bool) -> str:
    """Returns its link. Unless `needed`, a failure to serve it does not stop the game."""
    from voice_host.frontends.screen import serve_screen

    try:
        return stack.enter_context(serve_screen(loop, address, folder))
    except HostError as error:
        if needed:
            raise
        print(f"voice-host: {error}\nGoing on without the screen.", file=sys.stderr)
        loop.table.host = replace(loop.table.host, screen=False)
        return ""


def _open_in_browser(link: str) -> None:
    import webbrowser

    Thread(target=webbrowser.open, args=(link,), daemon=True).start()  # it may wait for the browser


def _host_by_voice(loop: Loop, settings: Settings, **how: Any) -> bool:
    """Returns False, without hosting, if there is no microphone or speaker."""
    from voice_host.audio import NoAudio
    from voice_host.frontends.room import host_room

    try:
        host_room(loop, settings, service=loop.table.host.always_on, **how)
    except NoAudio as error:
        advice = tr("Playing by keyboard: type what you'd say.")
        print(f"voice-host: {error}\n{advice}", file=sys.stderr)
        return False
    return True

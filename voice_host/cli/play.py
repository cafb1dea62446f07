"""`voice-host play`: host a game."""

import logging
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option, Typer

from voice_host.cli import options
from voice_host.frontends import console
from voice_host.frontends.loop import Loop
from voice_host.system.errors import BadInput, HostError
from voice_host.system.paths import default_data_dir
from voice_host.system.settings import Settings, load_settings
from voice_host.table.assembly import load_host
from voice_host.table.seating import Seating, open_table

app = Typer(add_completion=False)


def _flag(name: str, text: str, panel: str | None = None) -> Any:
    return Option(name, help=text, rich_help_panel=panel, show_default=False)


YOGI, YAKARI = "Yogi Guru", "Yakari"


@app.command()
def play(
    game: Annotated[str | None, Argument(help="yogi or yakari; else chosen by voice.")] = None,
    players: options.Players = None,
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
    service: Annotated[bool, _flag("--service", "Rest between games, and never exit.")] = False,
    verbose: options.Verbose = False,
    variant: Annotated[
        Literal["classic", "sadistic"] | None, _flag("--variant", "The variant.", YOGI)
    ] = None,
    teams: Annotated[str | None, _flag("--teams", "As in Ana+Ben,Cy+Di.", YOGI)] = None,
    no_purple: Annotated[bool, _flag("--no-purple", "Leave out purple cards.", YOGI)] = False,
    no_orange: Annotated[bool, _flag("--no-orange", "Leave out orange cards.", YOGI)] = False,
    no_touching: Annotated[bool, _flag("--no-touching", "No card touches others.", YOGI)] = False,
    easy: Annotated[bool, _flag("--easy", "Only easy cards, for children.", YOGI)] = False,
    reach: Annotated[bool, _flag("--reach", "Touch an agreed spot to draw.", YOGI)] = False,
    unfair: Annotated[bool, _flag("--unfair", "Deal impossible cards too.", YOGI)] = False,
    deck: Annotated[
        list[str] | None, _flag("--deck", "guru, original, box or a file; repeatable.", YOGI)
    ] = None,
    pieces: Annotated[int | None, _flag("--pieces", "1 to 4 for each child.", YAKARI)] = None,
    jump_over: Annotated[bool, _flag("--jump-over", "Nobody is sent back.", YAKARI)] = False,
    preset: Annotated[
        Literal["little"] | None, _flag("--preset", "A shorter, gentler game.", YAKARI)
    ] = None,
    die: Annotated[Literal["host", "real"] | None, _flag("--die", "Whose die.", YAKARI)] = None,
    choose: Annotated[
        Literal["ask", "auto"] | None, _flag("--choose", "Who picks the piece.", YAKARI)
    ] = None,
    board: Annotated[str | None, _flag("--board", "standard, untracked or a file.", YAKARI)] = None,
    colours: Annotated[str | None, _flag("--colours", "As in red,blue.", YAKARI)] = None,
) -> None:
    """Host a game."""
    chosen = _given(
        variant=variant,
        teams=teams,
        no_purple=no_purple,
        no_orange=no_orange,
        no_touching=no_touching,
        easy=easy,
        reach=reach,
        unfair=unfair,
        deck=deck,
        pieces=pieces,
        jump_over=jump_over,
        preset=preset,
        die=die,
        choose=choose,
        board=board,
        colours=colours and [colour.strip().lower() for colour in colours.split(",")],
    )
    if text and (audio_in or audio_out):
        raise BadInput("--text uses no audio. Leave out either it, or --audio-in and --audio-out.")
    if service and (text or resume or game):
        raise BadInput(
            "--service waits to be asked by voice. Leave out --text, --resume and games."
        )
    logging.basicConfig(format="voice-host: %(message)s", level=logging.WARNING)
    folder = data_dir or default_data_dir()
    settings = load_settings(folder)
    settings = options.overridden(settings, recognizer, model, voice)
    host = load_host(settings, always_on=service, forgiving=True)
    host = replace(host, live=not (text or json or audio_in))
    with ExitStack() as stack:
        table = open_table(host, settings, folder, Seating(game, players, chosen), seed, resume)
        loop = Loop(stack.enter_context(table))
        captions = console.print_replies if text else console.print_dialogue
        loop.watch(console.print_json if json else captions)
        if screen is not None:
            from voice_host.frontends.screen import serve_screen

            stack.enter_context(serve_screen(loop, screen))
        try:
            all_words = json or screen is not None  # both show table talk
            if text or not _host_by_voice(
                loop,
                settings,
                audio_in=audio_in,
                audio_out=audio_out,
                verbose=verbose,
                all_words=all_words,
            ):
                console.host_keyboard(loop)
        except KeyboardInterrupt:
            raise Stopped from None


class Stopped(HostError):
    exit_status = 130

    def __init__(self) -> None:
        super().__init__("stopped. To carry on with the game, run: voice-host --resume")


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None and value is not False}


def _host_by_voice(loop: Loop, settings: Settings, **how: Any) -> bool:
    """False if there is nothing to hear or speak with."""
    from voice_host.audio import NoAudio
    from voice_host.frontends.room import host_room

    try:
        host_room(loop, settings, service=loop.table.host.always_on, **how)
    except NoAudio as error:
        print(f"voice-host: {error}\nPlaying by keyboard: type what you'd say.", file=sys.stderr)
        return False
    return True

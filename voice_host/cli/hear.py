"""`voice-host hear`: what the host would make of recordings."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from voice_host.cli import options
from voice_host.dialogue.agenda import expectation_for
from voice_host.dialogue.host import Host
from voice_host.hearing.own_intents import language_of_intents, load_intents
from voice_host.language.locale import Locale
from voice_host.language.meaning import Expectation
from voice_host.language.words import key_of
from voice_host.system.errors import BadInput
from voice_host.system.paths import default_data_dir
from voice_host.system.settings import load_settings
from voice_host.table.assembly import load_host
from voice_host.table.seating import parse_names

if TYPE_CHECKING:
    from voice_host.audio.samples import Samples
    from voice_host.hearing.listener import Listener
    from voice_host.hearing.speech import Utterance

app = Typer(add_completion=False)


@app.command()
def hear(
    files: Annotated[list[str], Argument(help="Recordings, in any usual format.")],
    question: Annotated[
        str | None, Option(help="The host's question, as the JSON lines name it.")
    ] = None,
    intents: Annotated[Path | None, Option(help="A hassil file with the answers.")] = None,
    players: options.Players = None,
    language: options.Language = None,
    recognizer: options.RecognizerName = None,
    model: options.Model = None,
    data_dir: options.DataDir = None,
    verbose: options.Verbose = False,
) -> None:
    """Show what the host would make of recordings, as one JSON line for each utterance."""
    from voice_host.audio.files import read_audio
    from voice_host.hearing.listener import Listener
    from voice_host.hearing.loading import load_recognizer

    named = language_of_intents(intents) if intents else None
    host = load_host(language=options.chosen_language(language or named, data_dir))
    names = () if players is None else parse_names(players, host.locale.lexicon)
    locale, expectation = _listening_for(host, question, intents, names)
    settings = options.overridden(load_settings(data_dir or default_data_dir()), recognizer, model)
    for file in files:
        read_audio(file)  # refuse a bad file before the slow loading of the model
    loaded = load_recognizer(locale, settings.recognizer, settings.model)
    for file in files:
        listener = Listener(loaded, all_words=True)
        listener.expect(expectation)
        for utterance in _utterances(listener, read_audio(file)):
            print(json.dumps({"file": file, **_as_json(utterance)}), flush=True)
            if verbose:
                print(
                    f"{file} at {utterance.start:.1f} s: {utterance.explanation}", file=sys.stderr
                )


def _listening_for(
    host: Host, question: str | None, intents: Path | None, players: tuple[str, ...]
) -> tuple[Locale, Expectation]:
    if question is not None and intents is None:
        return host.locale, expectation_for(host, question, players)
    if intents is not None and question is None:
        locale = load_intents(host.locale, intents)
        return locale, Expectation(tuple(locale.intents().intents), players=players, direct=True)
    raise BadInput("Give either --question, as in --question confirm, or --intents FILE.")


def _utterances(listener: "Listener", blocks: Iterator["Samples"]) -> Iterator["Utterance"]:
    for block in blocks:
        yield from listener.feed(block)
    yield from listener.flush()


def _as_json(utterance: "Utterance") -> dict[str, object]:
    """`intent` is what the host would act on, and `unsure` what it has doubts about."""
    meaning = utterance.meaning
    guess = {"intent": meaning.intent, "slots": dict(meaning.slots)} if meaning else None
    return {
        "start": round(utterance.start, 2),
        "end": round(utterance.end, 2),
        "heard": key_of(utterance.text),
        **(guess if guess and utterance.sure else {"intent": None, "slots": {}}),
        "unsure": guess if utterance.garbled or not utterance.sure else None,
    }

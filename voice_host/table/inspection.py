"""What a game lacks is found as it loads, and not by the players in the middle of an evening.

Lines are checked against the game's source: each `say("key", field=...)` must find its line, and
fill that line's fields. Of a key that is put together at the table, only the fixed parts are known.
"""

import ast
import inspect
import re
from collections.abc import Iterator, Mapping
from dataclasses import MISSING, fields, is_dataclass
from fnmatch import filter as matching
from pathlib import Path
from typing import Any

from voice_host.dialogue.contract import AnyGame, Game
from voice_host.dialogue.options import declared
from voice_host.language.locale import Locale
from voice_host.language.phrasebook import Wordings
from voice_host.system.errors import BadInput
from voice_host.table.game_texts import GameTexts

ATTRIBUTES = ("name", "seats", "topics", "state_type", "options_type")
LINES = ("title", "rules", "first")

_BRACKETS = (("(", ")"), ("[", "]"), ("{", "}"), ("<", ">"))
_REFERENCE = re.compile(r"\{(?P<lists>\w+)(?::\w+)?\}|<(?P<expansion_rules>\w+)>")


def check_script(name: str, script: Any) -> None:
    if not (isinstance(script, type) and issubclass(script, Game)):
        raise BadInput("its entry point must name a subclass of Game.")
    missing = [attribute for attribute in ATTRIBUTES if not hasattr(script, attribute)]
    if missing or inspect.isabstract(script):
        raise BadInput(f"it lacks {', '.join([*missing, *sorted(script.__abstractmethods__)])}.")
    if script.name != name:
        raise BadInput(f"it is called {script.name}, and its entry point must be too.")
    state, options = script.state_type, script.options_type
    if not (is_dataclass(state) and is_dataclass(options)):
        raise BadInput("its state_type and options_type must be dataclasses.")
    for option in fields(options):
        if option.default is MISSING and option.default_factory is MISSING:
            raise BadInput(f"the option {option.name} needs a default.")
    declared(script)


def check_texts(script: type[AnyGame], folder: Path, texts: GameTexts, host: Locale) -> None:
    """`host` is the language without any game. Raises `BadInput` with every fault."""
    name = script.name
    lines = host.phrasebook.with_games({name: texts.lines}).wordings
    faults = [
        *_missing_lines(script, lines),
        *_faulty_cues(name, folder, lines),
        *_faulty_forms(name, lines, host),
        *_faulty_sentences(script, texts, host.sentences[None]),
    ]
    if any(key.partition(".")[0] == name for key in host.phrasebook.wordings):
        faults.append(f"the host uses the name {name} itself")
    if faults:
        raise BadInput("; ".join(dict.fromkeys(faults)) + ".")


def _missing_lines(script: type[AnyGame], lines: Mapping[str, Wordings]) -> Iterator[str]:
    for key in (f"{script.name}.{line}" for line in LINES):
        if key not in lines:
            yield f"the line {key} is missing"
        elif lines[key].fields:
            yield f"the line {key} can have no field"
    for topic in (*script.topics, *script.setup_topics):
        if topic.line("help") not in lines:
            yield f"the line {topic.line('help')} is missing"


def _faulty_cues(game: str, folder: Path, lines: Mapping[str, Wordings]) -> Iterator[str]:
    for call in _calls_of_say(folder):
        given = {keyword.arg for keyword in call.keywords}
        for key in (f"{game}.{key}" for key in _keys(call.args[0])):
            if not (key in lines or matching(lines, key)):
                yield f"the line {key} is missing"
            elif key in lines and None not in given:  # None stands for **values
                for field in sorted(lines[key].fields - given):
                    yield f"the line {key} has a field {{{field}}} that the game does not fill"


def _faulty_forms(game: str, lines: Mapping[str, Wordings], host: Locale) -> Iterator[str]:
    for key, wordings in lines.items():
        forms = {form for _, form in wordings.placeholders if form and "|" not in form}
        for form in sorted(forms) if wordings.game == game else ():
            try:
                host.syntax.inflected(game, form)
            except ValueError as error:
                yield f"the line {key} cannot have the form {form!r}: {error}"


def _calls_of_say(folder: Path) -> Iterator[ast.Call]:
    for path in sorted(folder.glob("*.py")):
        if b"say(" in (source := path.read_bytes()):
            for node in ast.walk(ast.parse(source)):
                match node:
                    case ast.Call(func=ast.Name(id="say"), args=[_]):
                        yield node


def _keys(node: ast.expr) -> list[str]:
    """With a star for whatever is known only at the table."""
    match node:
        case ast.Constant(value=str(key)):
            return [key]
        case ast.IfExp(body=one, orelse=other):
            return _keys(one) + _keys(other)
        case ast.JoinedStr(values=parts):
            return ["".join(_keys(part)[0] for part in parts)]
    return ["*"]


def _faulty_sentences(
    script: type[AnyGame], texts: GameTexts, common: Mapping[str, Any]
) -> Iterator[str]:
    own = texts.sentences
    known = {
        section: {*common.get(section, ()), *own.get(section, ())}
        for section in ("intents", "lists", "expansion_rules")
    }
    known["lists"] |= {"player", "keyword", "stranger"}
    known["expansion_rules"] |= {"start", "end"}
    topics = (*script.topics, *script.setup_topics)
    commands = (*script.commands, *script.setup_commands, *script.rematch_commands)
    wanted = {*commands, *texts.hints.intents, *own.get("clues", ())}
    for topic in topics:
        wanted |= set(topic.answers) - {topic.free.intent if topic.free else ""}
    for intent in sorted(wanted - known["intents"]):
        yield f"the intent {intent} is missing"
    if not texts.names or any(value["out"] != script.name for value in texts.names):
        yield f"the list game needs a value such as {{in: {script.name}, out: {script.name}}}"
    for template in texts.templates:
        if any(template.count(left) != template.count(right) for left, right in _BRACKETS):
            yield f"the template {template!r} has a bracket without its partner"
        for reference in _REFERENCE.finditer(template):
            section = str(reference.lastgroup)
            if reference[section] not in known[section]:
                yield f"{reference[0]} is missing under {section}"

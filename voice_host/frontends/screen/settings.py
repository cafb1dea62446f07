"""The settings under "For grown-ups". A change takes effect at once, and is saved."""

import asyncio
import os
import subprocess
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from aiohttp import web

from voice_host.audio.child import module_command
from voice_host.dialogue.events import Heard, Notice
from voice_host.dialogue.topics import SWITCH_LANGUAGE
from voice_host.frontends.loop import Loop, RoomControls
from voice_host.frontends.screen.guard import HEADERS
from voice_host.language.load import languages
from voice_host.language.meaning import Meaning
from voice_host.models import catalogue
from voice_host.system.errors import BadInput, HostError
from voice_host.system.settings import load_settings, save_settings
from voice_host.table.assembly import write_settings

DOCTOR_SECONDS = 300

Volume = Annotated[float, msgspec.Meta(ge=0.1, le=1)]  # never mute, which would look like a fault


class Change(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """The only settings that a screen may change. None of them is a path or an address."""

    microphone: str | None = None
    speaker: str | None = None
    volume: Volume | None = None
    max_volume: Volume | None = None
    voice: Literal["auto", "system"] | None = None
    language: str | None = None


class _InGame(Exception):
    """The language changes only between games."""


class SettingsPage:
    def __init__(self, loop: Loop, data_dir: Path) -> None:
        self._loop = loop
        self._data_dir = data_dir
        self._changing, self._testing = asyncio.Lock(), asyncio.Lock()

    def routes(self, root: str) -> list[web.RouteDef]:
        return [
            web.get(f"{root}/settings", self._show),
            web.post(f"{root}/settings", self._change),
            web.post(f"{root}/tests/speaker", self._test_speaker),
            web.post(f"{root}/tests/microphone", self._test_microphone),
            web.post(f"{root}/tests/doctor", self._doctor),
        ]

    async def _show(self, request: web.Request) -> web.Response:
        """`sound` is null on a host that plays by keyboard, or is still loading."""
        table, room = self._loop.table, self._loop.room
        sound = room and {
            "devices": {what: listing._asdict() for what, listing in room.listings().items()},
            "volume": table.volume,
            "max_volume": table.host.levels["volume"].highest,
            "voice": "system" if room.voice == "system" else "auto",
        }
        return _reply("shown", sound=sound, language=table.host.locale.code, languages=languages())

    async def _change(self, request: web.Request) -> web.Response:
        try:
            change = msgspec.json.decode(await request.read(), type=Change)
            async with self._changing:
                await asyncio.to_thread(self._apply, change)
        except _InGame:
            return _reply("inGame", 409)
        except (msgspec.DecodeError, UnicodeError, HostError) as error:
            return _reply("refused", 400, remarks=str(error).splitlines())
        return _reply("saved")

    def _apply(self, change: Change) -> None:
        """Nothing takes effect unless it has been saved."""
        loop, room, values = self._loop, self._loop.room, msgspec.to_builtins(change)
        devices = {what: values[what] for what in ("microphone", "speaker") if what in values}
        for what, name in devices.items():
            _check_device(room, what, name)
        if change.language is not None:
            values |= self._make_ready_for(change.language)
        write_settings(self._data_dir)
        save_settings(self._data_dir, **values)
        saved = load_settings(self._data_dir)
        if change.volume or change.max_volume:
            loop.call(lambda: loop.table.set_volume(saved.volume, saved.max_volume))
        if room:
            for what, name in devices.items():
                room.use_device(what, name)
            if change.voice:
                room.use_voice(change.voice)
        if change.language not in (None, loop.table.host.locale.code):
            loop.post(Heard("", Meaning(SWITCH_LANGUAGE, {"language": change.language})))

    def _make_ready_for(self, language: str) -> dict[str, str]:
        """Returns whatever else must change, or the next start would fail."""
        table = self._loop.table
        if language not in languages():
            raise BadInput(f"There is no language {language[:20]!r}.")
        if language != table.host.locale.code:
            if SWITCH_LANGUAGE not in table.report.expectation.intents:
                raise _InGame
            locale = table.host.speaking(language).locale
            if self._loop.room:
                self._loop.room.fetch_recognizer(locale)
        model = catalogue.load().get(load_settings(self._data_dir).model or "")
        return {"model": ""} if model and not model.knows(language) else {}

    async def _test_speaker(self, request: web.Request) -> web.Response:
        if self._loop.level is None:
            return _reply("noSound", 409)
        self._loop.post(Notice("speaker_test"))
        return _reply("speaking")

    async def _test_microphone(self, request: web.Request) -> web.Response:
        """The sound is played back in the room. The page gets only its level."""
        if not self._loop.room or self._loop.level is None:
            return _reply("noSound", 409)
        if self._testing.locked():
            return _reply("busy", 409)
        async with self._testing:
            level = await asyncio.to_thread(self._loop.room.try_microphone)
        return _reply("noSound", 409) if level is None else _reply("heard", level=level)

    async def _doctor(self, request: web.Request) -> web.Response:
        """In a process of its own, as it loads a second recognizer and a second voice."""
        if self._testing.locked():
            return _reply("busy", 409)
        language = self._loop.table.host.locale.code
        options = [f"--data-dir={self._data_dir}", f"--language={language}"]
        if self._loop.level is not None:
            options.append("--no-devices")  # the host is holding them
        try:
            async with self._testing:
                result = await asyncio.to_thread(_run_doctor, options)
        except subprocess.TimeoutExpired:
            return _reply("tooSlow", 504)
        report = result.stdout.decode(errors="replace")
        return _reply("unwell" if result.returncode else "well", report=report)


def _run_doctor(options: list[str]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        module_command("voice_host", "doctor", *options),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        timeout=DOCTOR_SECONDS,
    )


def _check_device(room: RoomControls | None, what: str, name: str) -> None:
    listing = room.listings().get(what) if room else None
    if not listing or name not in ("", listing.wanted, *listing.offered):
        raise BadInput(f"The host has no {what} called {name[:80]!r}.")


def _reply(outcome: str, status: int = 200, **more: Any) -> web.Response:
    return web.json_response({"outcome": outcome, **more}, status=status, headers=HEADERS)

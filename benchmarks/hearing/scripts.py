"""What the synthetic speakers say in each measure, drawn with a fixed seed for each set."""

import random
from dataclasses import dataclass, replace

import yaml

from benchmarks.hearing.corpus import FOLDER, SCRIPTS
from benchmarks.hearing.voices import VOICES, Speaker, speaker
from voice_host.audio import LISTENING_RATE
from voice_host.audio.samples import joined, silence

PARCELS = FOLDER / "parcels.yaml"
BEFORE_A_SECOND_TRY = 2.0  # seconds


@dataclass(frozen=True)
class Said:
    speaker: Speaker
    wording: str  # before its blanks were filled
    text: str
    meant: str | None  # the words that the host should act on, as they would be typed
    question: str = "yogi.turn"
    twice: bool = False

    def read(self):
        once = self.speaker.say(self.text)
        if not self.twice:
            return once
        again = replace(self.speaker, speed=round(0.93 * self.speaker.speed, 2)).say(self.text)
        return joined([once, silence(BEFORE_A_SECOND_TRY, LISTENING_RATE), again])


class Script:
    """`voices` is a kind of voice: piper, flite or espeak. Each wording comes `times` times."""

    def __init__(self, use, voices=None, language="en"):
        self._use, self._language, self._lists = use, language, SCRIPTS[language][use]
        self.voices = voices or next(iter(VOICES[language][use]))
        self.players = tuple(self._lists["players"])

    def commands(self, times):
        return self._said("commands", self._lists["commands"], times)

    def commands_after_talk(self, times):
        for said in self._said("after talk", {"yogi.turn": self._lists["after_talk"]}, 4 * times):
            talk = random.Random(repr(said)).choice(self._lists["talk_before"])
            # Without punctuation the voice makes no pause.
            yield replace(said, text=f"{talk.replace(',', '').replace('.', '')} {said.text}")

    def near_misses(self, times):
        said = self._said("near misses", {"yogi.turn": self._lists["near_misses"]}, times)
        return [replace(one, meant=None) for one in said]

    def fillings(self, times):
        return self._said("fillings", {"yogi.blank": self._lists["fillings"]}, times)

    def names(self, times):
        return self._said("names", {"lobby.name": self._new_names()}, times)

    def latecomers(self, times):
        texts = [text.format(name=n) for n in self._new_names() for text in self._lists["joining"]]
        return self._said("latecomers", {"yogi.turn": texts}, times)

    def invitations(self, times):
        return self._said("invitations", {"resting": self._lists["invitations"]}, times)

    def childs_words(self, times):
        return self._said("children", self._lists["childs_words"], times, child=True)

    def talk(self, times):
        said = self._said("talk", {"yogi.turn": self._lists["talk"]}, times)
        return [replace(one, meant=None) for one in said]

    def parcels(self, times):
        dice = self._dice("parcels")
        lists = yaml.safe_load(PARCELS.read_text("utf-8"))["lists"]
        for wording in self._lists["parcels"] * times:
            values = {
                name: dice.choice([value for value in listed["values"] if isinstance(value, str)])
                for name, listed in lists.items()
                if name not in ("count", "way")
            }
            values["way"] = dice.choice(["air", "train", "truck"])
            text = wording.format(count=dice.randint(2, 99), bay=dice.randint(1, 40), **values)
            yield Said(speaker(self._use, dice, self.voices), text, text, text)

    def _new_names(self):
        return [name for name in self._lists["names"] if name not in self.players]

    def _said(self, purpose, by_question, times, child=False):
        dice, said = self._dice(purpose), []
        for _ in range(times):
            for question, wordings in by_question.items():
                for wording in wordings:
                    a, b = dice.sample(self.players, 2)
                    text = wording.format(a=a, b=b)
                    who = speaker(self._use, dice, self.voices, child, self._language)
                    closed = text if text[-1] in ".?" else f"{text}."
                    said.append(Said(who, wording, closed, text, question))
        return said

    def _dice(self, purpose):
        return random.Random(f"{self._use} {self.voices} {purpose}")

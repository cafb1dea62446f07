"""`voice-host play` as a process on the virtual devices, with players who speak to it."""

import json
import signal
import subprocess
import sys
import threading

from benchmarks.harness.virtual_audio import wait_for


class LiveHost:
    """A context manager. `reports` are its JSON lines, and `errors` its standard error."""

    def __init__(self, audio, folder, *arguments, program=("-m", "voice_host")):
        self.process = subprocess.Popen(
            [sys.executable, *program, "play", *arguments, "--json", "--data-dir", str(folder)],
            env=audio.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.reports, self.errors = [], []
        self._readers = [
            threading.Thread(target=kept.extend, args=(lines,))
            for kept, lines in (
                (self.reports, map(json.loads, self.process.stdout)),
                (self.errors, self.process.stderr),
            )
        ]
        for reader in self._readers:
            reader.start()

    def wait_until_listening(self):
        wait_for(lambda: self.reports or self.process.poll() is not None, 120, "the first line")
        assert self.reports, self.errors

    def interrupt(self):
        """Ctrl-C; gives the exit status."""
        self.process.send_signal(signal.SIGINT)
        self.process.wait(30)
        for reader in self._readers:
            reader.join()
        return self.process.returncode

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        for reader in self._readers:
            reader.join()
        self.process.communicate()

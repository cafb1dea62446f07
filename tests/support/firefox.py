"""Debian's Firefox, driven over WebDriver BiDi. Playwright can drive only its own build of it."""

import asyncio
import json
import os
import shutil
import subprocess
from contextlib import asynccontextmanager
from itertools import count

import aiohttp

from tests.support.screen import PATIENCE

# With no name lookups it can reach nothing but the test's server, which has a numeric address.
OFFLINE = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
FRUGAL = {"dom.ipc.processPrelaunch.enabled": False, "ui.prefersReducedMotion": 1}


class Tab:
    def __init__(self, socket):
        self._socket = socket
        self._numbers = count()
        self.context = None
        self.errors = []

    async def command(self, method, **params):
        number = next(self._numbers)
        await self._socket.send_json({"id": number, "method": method, "params": params})
        while (message := await self._socket.receive_json(timeout=3 * PATIENCE)).get(
            "id"
        ) != number:
            if message.get("params", {}).get("level") == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    async def open(self, address, size):
        viewport = {"width": size[0], "height": size[1]}
        await self.command("browsingContext.setViewport", context=self.context, viewport=viewport)
        await self.command(
            "browsingContext.navigate", context=self.context, url=address, wait="complete"
        )

    async def evaluate(self, expression):
        reply = await self.command(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({expression})) ?? null))()",
            target={"context": self.context},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    async def wait_for(self, expression):
        async with asyncio.timeout(PATIENCE):
            while not (value := await self.evaluate(expression)):
                await asyncio.sleep(0.05)
        return value

    async def tap(self, selector):
        """With the mouse, once the guard lets a tap through."""
        ready = json.dumps(f"{selector}[aria-disabled=false]")
        box = await self.wait_for(f"document.querySelector({ready})?.getBoundingClientRect()")
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        await self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *press])

    async def write(self, text):
        await self.evaluate("document.querySelector('#words').focus()")
        keys = (*text, "\ue007")  # Enter
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        await self._perform("key", strokes)

    async def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        await self.command("input.performActions", context=self.context, actions=[source])


@asynccontextmanager
async def firefox(profile, **preferences):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "The screen's tests need Firefox on the PATH: sudo apt install firefox-esr"
    settings = (OFFLINE | FRUGAL | preferences).items()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings)
    (profile / "user.js").write_text("".join(lines))
    process = await asyncio.create_subprocess_exec(
        *(program, "--headless", "--no-remote", "--profile", profile),
        *("--remote-debugging-port", "0", "about:blank"),
        env=os.environ | {"HOME": str(profile), "MOZ_CRASHREPORTER_DISABLE": "1"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        address = await _address(profile / "WebDriverBiDiServer.json")
        async with aiohttp.ClientSession() as session, session.ws_connect(address) as socket:
            tab = Tab(socket)
            await tab.command("session.new", capabilities={})
            await tab.command("session.subscribe", events=["log.entryAdded"])
            tab.context = (await tab.command("browsingContext.getTree"))["contexts"][0]["context"]
            yield tab
    finally:
        process.kill()
        await process.wait()


async def _address(file):
    """Firefox writes this file once it listens."""
    async with asyncio.timeout(3 * PATIENCE):
        while not (file.exists() and file.read_text().rstrip().endswith("}")):
            await asyncio.sleep(0.05)
    return "ws://{ws_host}:{ws_port}/session".format(**json.loads(file.read_text()))

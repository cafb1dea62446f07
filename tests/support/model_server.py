"""A download server on loopback, and a catalogue of small models that points at it."""

import hashlib
import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from voice_host.models.catalogue import File, Model

VOSK_FOLDER = "vosk-model-small-en-us-0.15"
VOSK_PARTS = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")


def vosk_zip():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for part in VOSK_PARTS:
            archive.writestr(zipfile.ZipInfo(f"{VOSK_FOLDER}/{part}"), part * 5000)
    return buffer.getvalue()


FILES = {f"{VOSK_FOLDER}.zip": vosk_zip(), "v.onnx.json": b"{}", "v.onnx": b"weights" * 1000}


class ModelServer(ThreadingHTTPServer):
    """Answers as a web server or as the hub. Under /gone/ it has nothing."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.downloads = []
        self.spoil = lambda body: body
        self.open = threading.Event()  # cleared, it stalls halfway through a file
        self.open.set()
        self.halfway = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def stop(self):
        self.open.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients hang up on purpose."""


def small_catalogue(address):
    def files(*names, kind="sha256"):
        sums = {name: {kind: hashlib.new(kind, FILES[name]).hexdigest()} for name in names}
        return tuple(File(name, len(FILES[name]), **sums[name]) for name in names)

    web = (f"{address}/gone", address)
    hub = ("hf://us/voices@main/en",)
    voice = files("v.onnx.json") + files("v.onnx", kind="md5")
    return {
        "vosk-en": Model("vosk-en", "vosk", "", "Apache-2.0", web, files(f"{VOSK_FOLDER}.zip")),
        "piper-v": Model("piper-v", "piper", "", "CC0", hub, voice),
    }


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        name = self.path.rsplit("/", 1)[-1]
        if "/gone/" in self.path or name not in FILES:
            self.send_error(404)
            return None
        self.send_response(200)
        self.send_header("Content-Length", str(len(FILES[name])))
        self.send_header("ETag", hashlib.sha256(FILES[name]).hexdigest())
        self.send_header("X-Repo-Commit", "a" * 40)
        self.end_headers()
        return name

    def do_GET(self):
        if name := self.do_HEAD():
            self.server.downloads.append(name)
            body = self.server.spoil(FILES[name])
            self.wfile.write(body[: len(body) // 2])
            self.server.halfway.set()
            self.server.open.wait()
            self.wfile.write(body[len(body) // 2 :])

    def log_message(self, *arguments):
        pass

import os
import subprocess
import sys
import threading
import time
import warnings
from contextlib import ExitStack
from functools import cache

import httpx
import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from bridge.bidding import frozen
from bridge.lab.practice import supply
from bridge.lab.practice.search import Search
from bridge.model import Auction
from bridge.web.app import create_app
from bridge.web.serving import listen
from bridge.web.storage.settings import Settings, Standing
from bridge.web.storage.store import Store
from tests.web import chromium
from tests.web.fixtures import SYSTEMS, Seat
from tests.web.in_process import client_of

QUICK = Settings(level="easy", partner_level="easy", pace="instant", our_system="spades", their_system="quiet")
PATIENCE = 60_000


@pytest.fixture
def folder(tmp_path):
    """A data folder with the small systems, and quick robots who play them."""
    store = Store(tmp_path / "data")
    store.save_standing(Standing(settings=QUICK))
    store.close()
    (tmp_path / "data" / "systems").mkdir()
    for name, text in SYSTEMS.items():
        (tmp_path / "data" / "systems" / f"{name}.yaml").write_text(text)
    return tmp_path / "data"


@pytest.fixture
def restart(folder):
    """Start the app on the data folder, as often as wanted."""
    with ExitStack() as running:
        yield lambda: Seat(running.enter_context(client_of(create_app(folder, seed=1))))


@pytest.fixture
def seat(restart):
    return restart()


@pytest.fixture
def endless_search(monkeypatch):
    """A search for a deal for `strong-notrump` ends only when it is stopped. The event says that one has begun."""
    begun, auctions_for = threading.Event(), Search.auctions_for

    def search(self, rule, deals):
        while rule.id == "strong-notrump":
            begun.set()
            self.chance(rule, Auction())
            time.sleep(0.02)
        return auctions_for(self, rule, deals)

    monkeypatch.setattr(Search, "auctions_for", search)
    monkeypatch.setattr(supply, "SECONDS", PATIENCE / 1000)
    return begun


class Server:
    """A server in a thread of this process, which starts at once."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()
        self.address = f"http://127.0.0.1:{self.port}/"
        self.seat = Seat(httpx.Client(base_url=self.address, timeout=60, trust_env=False))

    def start(self):
        listener = listen(self.port)
        self.port = listener.getsockname()[1]
        self.running = uvicorn.Server(uvicorn.Config(create_app(self.folder, seed=1), log_config=None, ws="none"))
        self.thread = threading.Thread(target=self.running.run, args=[[listener]], daemon=True)
        self.thread.start()

    def kill(self):
        self.running.should_exit = True
        self.thread.join()


class Command(Server):
    """The real command, in a process of its own."""

    def start(self):
        options = ["--port", str(self.port), "--no-browser", "--data", self.folder, "--seed", "1"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "bridge", "play", *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        self.port = httpx.URL(line.split()[-1]).port

    def kill(self):
        self.process.kill()
        assert "Traceback" not in self.process.communicate()[1]


@pytest.fixture
def server(folder, request):
    """A test that needs the real command asks for it with the parameter "command"."""
    running = Command(folder) if getattr(request, "param", None) == "command" else Server(folder)
    yield running
    running.seat.client.close()
    running.kill()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        if path is None:
            message = "NO CHROMIUM: the browser tests did not run. Run .ci/chromium, or set BRIDGE_CHROMIUM"
            if os.environ.get("CI"):
                pytest.fail(message)
            warnings.warn(message, stacklevel=1)
            pytest.skip(message)
        expect.set_options(timeout=PATIENCE)
        yield playwright.chromium.launch(executable_path=path, args=chromium.FLAGS)


@pytest.fixture(scope="module")
def window(browser):
    """A window costs far more than a tab, so tests share one. Each server's port keeps its storage apart."""

    @cache
    def opened(touch):
        context = browser.new_context(has_touch=touch, is_mobile=touch)
        context.new_page()
        return context

    return opened


@pytest.fixture
def visit(window, server):
    """Open a page of the table. Any error in its console fails the test."""
    pages, errors = [], []

    def open_page(path="", size=(1280, 800), touch=False, color_scheme="light", apart=False):
        """A page that is `apart` shares nothing with the others, as if it were in another browser."""
        pages.append(page := window(touch).new_page())
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(color_scheme=color_scheme)
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.errors = errors
        page.goto((server.address.replace("127.0.0.1", "localhost") if apart else server.address) + path)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not errors


@pytest.fixture
def outdated(folder):
    """A saved system, `older`, whose frozen copy of `standard` is not today's."""
    home = folder / "systems" / "older"
    copy = frozen.built_in_text("standard.yaml").replace("one_notrump: 15..17", "one_notrump: 14..16")
    texts = {frozen.TOP: "extends: standard\nvalues: {opening: 13}\n", "standard.yaml": copy}
    texts[frozen.MANIFEST] = frozen.manifest_text({"standard.yaml": copy})
    home.mkdir(parents=True)
    for name, text in texts.items():
        (home / name).write_text(text, encoding="utf-8")

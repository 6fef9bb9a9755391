import os
import subprocess
import sys
import warnings
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from bridge.web.app import create_app
from bridge.web.settings import Settings, Standing
from bridge.web.store import Store
from tests.web import chromium
from tests.web.fixtures import SYSTEMS, Seat
from tests.web.in_process import client_of

QUICK = Settings(level="easy", partner_level="easy", pace="instant", our_system="spades", their_system="quiet")
PATIENCE = 30_000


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


class Server:
    """The real command, in a process of its own."""

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()
        self.seat = Seat(httpx.Client(base_url=self.address, timeout=60, trust_env=False))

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
        self.address = line.split()[-1]
        self.port = httpx.URL(self.address).port

    def kill(self):
        self.process.kill()
        assert "Traceback" not in self.process.communicate()[1]


@pytest.fixture
def server(folder):
    running = Server(folder)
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


@pytest.fixture
def visit(browser, server):
    """Open a page of the table. Any error in its console fails the test."""
    contexts, errors = [], []

    def open_page(path="", **options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1280, "height": 800}, **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.errors = errors
        page.goto(server.address + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors

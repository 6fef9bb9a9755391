"""The server's guards, its store and its command."""

import socket
import sqlite3
from contextlib import closing

import pytest

from bridge.model import BridgeError
from bridge.web import serving
from bridge.web.guard import MOST_BYTES, MOST_UPLOAD_BYTES
from bridge.web.storage.schema import SCHEMA
from bridge.web.storage.store import FILE_NAME, Store


@pytest.mark.parametrize("host", ["example.org", "127.0.0.1.example.org", "localhost:80@example.org", ""])
def test_other_hosts_are_refused(seat, host):
    for path in ("/", "/api/table"):
        assert seat.client.get(path, headers={"Host": host}).status_code == 403
        assert seat.client.get(path, headers={"Host": "localhost:8752"}).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://example.org"},
        {"Origin": "http://127.0.0.1:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Content-Type": "text/plain"},
        {"Content-Type": "application/x-www-form-urlencoded"},
    ],
)
def test_writes_from_other_sites_are_refused(seat, headers):
    def send(extra):
        own = {"Content-Type": "application/json", "Origin": "http://127.0.0.1", "Sec-Fetch-Site": "same-origin"}
        return seat.client.post("/api/table/settings", content='{"theme": "dark"}', headers=own | extra).status_code

    assert (send(headers), seat.state["settings"]["theme"]) == (403, "auto")
    assert (send({}), seat.state["settings"]["theme"]) == (200, "dark")


def test_requests_have_size_limits_even_when_they_declare_no_length(seat):
    assert seat.attempt("call", call="P" * MOST_BYTES).status_code == 413
    assert seat.upload(b" " * (MOST_UPLOAD_BYTES + 1)).status_code == 413
    assert seat.upload(iter([b" " * MOST_UPLOAD_BYTES, b" "])).status_code == 413


@pytest.mark.parametrize("body", ["{", "[]", '{"files": {"system.yaml": "\\ud800"}, "name": "\\ud800"}', "[" * 9000])
def test_a_malformed_request_gets_a_message(seat, body):
    for path in ("table/call", "table/settings", "editor/check", "editor/save"):
        response = seat.client.post(f"/api/{path}", content=body, headers={"Content-Type": "application/json"})
        assert response.status_code in (200, 400)
        assert response.status_code == 200 or response.json()["error"]


def test_the_page_may_run_only_its_own_scripts(seat):
    assert "default-src 'self'" in seat.client.get("/").headers["Content-Security-Policy"]
    assert seat.client.get("/%2e%2e/app.py").status_code == 404


def test_games_from_a_newer_release_or_a_damaged_file_are_left_alone(folder):
    path = folder / FILE_NAME
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (SCHEMA,)
        db.execute(f"PRAGMA user_version = {SCHEMA + 1}")
    for content, cause in ((path.read_bytes(), "a newer release"), (b"not a database" * 100, "cannot open")):
        path.write_bytes(content)
        with pytest.raises(BridgeError, match=cause):
            Store(folder)
        assert path.read_bytes() == content


def test_a_port_in_use_gets_a_message_or_the_next_free_port(cli, folder, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = cli("play", "--port", port, "--no-browser", "--data", folder)
        assert done.returncode == 1
        assert f"port {port}: it is in use" in done.stderr
        monkeypatch.setattr(serving, "USUAL_PORT", port)
        with serving.listen(None) as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname()[1] != port


def test_a_mistyped_address_leads_back_to_the_table(seat):
    response = seat.client.get("/deals", headers={"Accept": "text/html"})
    assert response.status_code == 404 and 'href="/"' in response.text

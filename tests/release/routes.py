"""A visit to every route of the server, with small systems and known boards, noting the fields of each answer."""

import json
import time
from collections import defaultdict

from tests.release.releases import INPUTS
from tests.web.fixtures import Seat

BOARD = """\
[Board "7"]
[Dealer "S"]
[Vulnerable "None"]
[Deal "N:987.432.543.7654 654.JT9.QJT9.AKQ AKQJT.AKQ.AK2.32 32.8765.876.JT98"]
"""
"""With the small system South plays 1S, and makes ten tricks."""
POSITION = {"hand": "K92.Q43.K8752.64", "auction": "1S P", "dealer": "N", "vul": "None", "ns_score": 0, "ew_score": 60}
QUESTION = POSITION | {"seat": "S", "ns": "small", "ew": "small", "at": 2, "instead": "3NT"}
SETTINGS = {
    "level": "easy", "partner_level": "easy", "judgement": "off", "scoring": "duplicate", "our_system": "small",
    "their_system": "small", "explain": True, "show_hands": True, "take_over": False, "pace": "fast", "theme": "dark",
}  # fmt: skip
KINDS = {dict: "object", list: "list", str: "text", int: "number", float: "number", bool: "boolean"}


def fields(value, path=""):
    """Each field's path and kind. The kind of a null is empty."""
    yield path, KINDS.get(type(value), "")
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from fields(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            if isinstance(inner, dict):
                yield from fields(inner, f"{path}[]")


class Visitor(Seat):
    def __init__(self, client):
        super().__init__(client)
        self.seen = defaultdict(lambda: defaultdict(set))
        """By route and field, the kinds of value."""

    def request(self, method, route, *parts, **given):
        response = self.client.request(method, f"/api/{route.format(*parts)}", **given)
        assert response.is_success, (route, response.text)
        kind = response.headers["content-type"].split(";")[0]
        answer = response.json() if kind == "application/json" else None
        for path, found in fields(answer) if answer is not None else [(kind, "")]:
            self.seen[f"{method} /api/{route}"][path].add(found)
        return answer

    def get(self, route, *parts, **query):
        return self.request("GET", route, *parts, params=query)

    def post(self, route, *parts, **body):
        return self.request("POST", route, *parts, json=body)

    def send(self, route, name, text):
        headers = {"Content-Type": "application/octet-stream"}
        return self.request("POST", route, params={"name": name}, content=text, headers=headers)

    def job(self, route, job):
        while (status := self.get(route + "/{}", job["id"]))["state"] == "running":
            time.sleep(0.1)
        assert status["state"] == "finished", status
        self.post(route + "/{}/cancel", job["id"])


def _systems(visitor):
    small = (INPUTS / "small.yaml").read_text(encoding="utf-8")
    for name in ("small.yaml", "spare.yaml"):
        visitor.send("systems/upload", name, small)
    visitor.post("systems/{}/rename", "spare", to="other")
    visitor.post("systems/{}/delete", "other")
    visitor.get("systems")
    visitor.get("systems/{}/notes", "small", examples=True)
    visitor.post("table/settings", **SETTINGS)


def _table(visitor):
    [deal] = visitor.send("deals/load", "hand.pbn", BOARD)["loaded"]
    played = visitor.move("again", deal=deal)["id"]
    visitor.move("rebid")
    visitor.move("call", call="2S")
    visitor.move("undo")
    visitor.move("call", call=visitor.move("hint")["call"])
    visitor.move("next", new_session=True)
    visitor.move("resume", deal=played)
    visitor.get("table/meanings")
    for _ in range(3):
        visitor.wait()
        visitor.move("card", card=visitor.move("hint")["card"])
    visitor.wait()
    visitor.get("table/signals")
    visitor.move("claim", tricks=0)
    visitor.get("deals/{}/review", played)
    visitor.get("deals/{}/pbn", played)
    visitor.get("deals", files=False, skip=0)
    visitor.post("deals/{}/remove-file", deal)


def _match(visitor):
    result = (INPUTS / "boards.pbn").read_text(encoding="utf-8")
    first, _ = visitor.send("deals/load", "club.pbn", f'{result}\n\n{BOARD}[Contract "4SS="]\n')["loaded"]
    visitor.get("deals/boards", skip=0)
    visitor.get("deals/{}/review", first)
    match = visitor.move("new-match", boards=8, file=first)["match"]["id"]
    visitor.concede()
    visitor.post("matches/{}/other-table", match)
    visitor.get("matches/{}", match)
    visitor.get("matches")
    visitor.move("match", match=match)


def _practice(visitor):
    visitor.move("practise", rule="raise", system="small")
    number = visitor.move("new-set", topic={"system": "small", "name": "Responding"})["practice_set"]["id"]
    visitor.wait()
    visitor.move("call", call="P")
    visitor.move("set", practice_set=number)
    visitor.get("practice", system="small")
    visitor.get("practice/{}", number)


def _ask(visitor):
    visitor.get("ask", **QUESTION)
    visitor.post("ask/link", text=(INPUTS / "boards.pbn").read_text(encoding="utf-8"))
    visitor.job("ask/simulations", visitor.post("ask/simulations", **QUESTION))


def _editor(visitor):
    files = visitor.get("systems/{}/files", "small")
    visitor.post("editor/check", files=files, trial=POSITION)
    visitor.post("editor/check", files={"system.yaml": "nme: Slip"})
    visitor.post("editor/example", files=files, rule="raise")
    visitor.post("editor/card", files=files, name="opening", value="twelve")
    edited = {"system.yaml": visitor.post("editor/card", files=files, name="opening", value="14")["text"]}
    visitor.post("editor/download", files=edited)
    visitor.post("editor/save", files=edited, name="sound")
    visitor.post("editor/save", files=edited, name="sound")
    visitor.post("editor/save", files=files, name="sound", replace=True, bases={"system.yaml": "name: Old"})
    for job in ("compare", "match"):
        visitor.job("editor/jobs", visitor.post(f"editor/jobs/{job}", files=edited, against="small", boards=2))
    visitor.post("editor/jobs/{}/cancel", visitor.post("editor/jobs/check", files=edited)["id"])


def visit(client):
    """For each route, the kinds of value that each field had. It needs a new data folder."""
    visitor = Visitor(client)
    for page in (_systems, _table, _match, _practice, _ask, _editor):
        page(visitor)
    return {
        route: {path: " ".join(sorted(kinds - {""})) for path, kinds in found.items()}
        for route, found in visitor.seen.items()
    }


def as_text(seen):
    """JSON with a line for each route."""
    return "{\n" + ",\n".join(f"{json.dumps(route)}: {json.dumps(seen[route])}" for route in sorted(seen)) + "\n}\n"

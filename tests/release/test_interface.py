"""Programs written against a release: its Python names, flags, JSON and routes, as `record` wrote them down."""

import json
import pkgutil

import pytest

from bridge import read_boards
from bridge.web.app import create_app
from tests.release import interface, routes
from tests.release.releases import HERE, INPUTS, RELEASES
from tests.web.in_process import client_of

WORDING = {"reason", "message", "error", "why_not", "hand", "mismatch", "denies", "shows", "likely", "plan"}
"""The fields that may say something better, as may the following. They keep their types; the others, their values."""
JUDGEMENT = {
    "autoplay": {"played", "cards", "tricks", "score"},
    "check": {"findings"},
    "review": {"grade", "grades", "evidence"},
    "robot": {"card", "rule", "layouts"},
    "simulate": {"calls"},
    "simulate-leads": {"leads"},
}
OUTPUTS = [(release, path.stem) for release in RELEASES for path in sorted((HERE / release / "output").iterdir())]


def recorded(release, name):
    return json.loads((HERE / release / name).read_text(encoding="utf-8"))


def accepts(now, before):
    """Whether every call that suited the parameters `before` suits those of `now`."""
    by_place = [name for name in before if name[0] != "*"]
    names = {name.strip("*=") for name in now}
    required = {name.lstrip("*") for name in now if name[-1] != "="}
    return (
        [name.rstrip("=") for name in now[: len(by_place)]] == [name.rstrip("=") for name in by_place]
        and all(name.strip("*=") in names for name in before)
        and required <= {name.lstrip("*") for name in before}
    )


def test_the_comparison_of_parameters():
    before = ["hand", "seed=", "*limits="]
    assert accepts(["hand=", "seed=", "limits=", "*new="], before)
    for now in (
        "seed= hand *limits=",
        "hand seed *limits=",
        "hand *seed= *limits=",
        "hand seed=",
        "hand seed= *limits= *new",
    ):
        assert not accepts(now.split(), before)


@pytest.mark.parametrize("release", RELEASES)
def test_every_python_name_takes_the_arguments_that_it_did(release):
    changed = {}
    for name, before in recorded(release, "interface.json")["python"].items():
        found = pkgutil.resolve_name(name)
        if before is not None and not accepts(interface.parameters(found), before.split()):
            changed[name] = interface.parameters(found)
    assert not changed


@pytest.mark.parametrize("release", RELEASES)
def test_every_command_keeps_its_flags(release):
    before, now = recorded(release, "interface.json")["flags"], interface.flags()
    assert not [(name, flag) for name, flags in before.items() for flag in flags.split() if flag not in now[name]]


def leaves(value, path=()):
    if isinstance(value, dict) or (isinstance(value, list) and value and isinstance(value[0], dict)):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


def facts(text, free):
    """Each field's value or, if it is free to change, its type."""
    for path, value in leaves([json.loads(line) for line in text.splitlines()]):
        is_signal = path[-1] == "meaning"  # a card's meaning is a sentence; a call's has fields
        if free.isdisjoint(path) and not is_signal:
            yield path, json.dumps(value)
        elif value is not None:
            yield tuple(key for key in path if isinstance(key, str)), type(value)


@pytest.mark.parametrize(("release", "name"), OUTPUTS)
def test_a_command_keeps_its_json_fields(release, name):
    free = WORDING | JUDGEMENT.get(name, set())
    before = set(facts((HERE / release / "output" / f"{name}.jsonl").read_text(encoding="utf-8"), free))
    assert before - set(facts(interface.output(name), free)) == set()


@pytest.mark.parametrize("name", ["autoplay", "bid", "convert", "solve"])
@pytest.mark.parametrize("release", RELEASES)
def test_stored_json_lines_open_whole(release, name):
    path = HERE / release / "output" / f"{name}.jsonl"
    stored, [board] = json.loads(path.read_text(encoding="utf-8")), read_boards(path)
    assert not board.problems
    assert (board.number, str(board.dealer), str(board.vul), str(board.deal)) == (1, "N", "NS", stored["deal"])
    assert str(board.auction or "") == stored.get("auction", "")
    assert " ".join(map(str, board.played)) == stored.get("played", "")
    said = [call["reason"] for call in stored.get("calls", [])] + [
        note["text"] for note in stored.get("call_notes", [])
    ]
    assert [note.text for note in board.call_notes.values()] == said


def test_a_file_of_expected_auctions_is_still_run(cli, tmp_path):
    (tmp_path / "small.yaml").write_text((INPUTS / "small.yaml").read_text().replace("15..17", "16..18"))
    (tmp_path / "auctions.yaml").write_text((INPUTS / "auctions.yaml").read_text())
    done = cli("check", tmp_path / "small.yaml", "--auctions", tmp_path / "auctions.yaml", "--deals", 5, "--json")
    [miss] = [found for found in json.loads(done.stdout)["findings"] if found["kind"] == "unexpected call"]
    assert (miss["example"]["call"], miss["example"]["partscore"]) == ("1S", {"NS": 60, "EW": 0})


def is_kept(before, now):
    """Whether a field is there, and of a kind that it had. Any may be null."""
    return now is not None and (not before or not now or not set(before.split()).isdisjoint(now.split()))


def test_every_route_answers_with_the_fields_that_it_did(tmp_path):
    with client_of(create_app(tmp_path, seed=1)) as client:
        now = routes.visit(client)
    before = recorded("second", "routes.json")
    changed = [
        (route, field)
        for route, fields in before.items()
        for field, kinds in fields.items()
        if not is_kept(kinds, now[route].get(field))
    ]
    assert changed == []

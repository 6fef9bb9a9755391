"""Importing a convention card."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.bidding import Bidder, Files, SystemFileError, load_from, load_system
from bridge.lab.importing import imported, read_card
from bridge.lab.importing.cards import Card
from bridge.lab.importing.systems import entries

CARD = """System type = 0
1NT opening NT style = 1
1NT opening range 14-16 = 1
Cappelletti = 0
Landy = 1
Ghestem = 1
Texas = 0
DOPI = 0
Not defined = 0
Opponent type = 0
"""
SWITCHES = sorted({switch for entry in entries() for switch in entry.card})


def test_a_card_becomes_a_short_system_that_bids_by_it(cli, write, tmp_path):
    done = cli("import", write("club.bbsa", CARD), "-o", tmp_path / "mine.yaml")
    assert done.returncode == 0
    assert "Ghestem: we do not have it" in done.stderr and "DOPI: it is off on the card" in done.stderr
    assert "Landy" not in done.stderr
    bidder = Bidder(load_system(tmp_path / "mine.yaml"))
    assert not bidder.systems[0].warnings
    assert bidder.choose("KQ732.AJ54.32.65", "1NT").rule == "landy"
    assert str(bidder.call("KQ2.AQ3.K875.864", "")) == "1NT"
    assert str(bidder.call("64.AQJ742.A32.86", "1NT P")) == "2D"


@pytest.mark.parametrize(
    "saved",
    [CARD.replace("\n", "\r\n").encode("utf-8-sig"), CARD.encode("utf-16"), f"\n{CARD.upper()}\n".encode()],
)
def test_a_card_as_editors_save_it_gives_the_same_switches(saved):
    def followed(data):
        return imported(read_card(data, "card"), "card").followed

    assert followed(saved) == followed(CARD.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CARD + "Drury\n", "bad.bbsa:11: 'Drury' is not a line"),
        (CARD + "Drury = 7\n", "bad.bbsa:11: 'Drury' must be 0 for off or 1 for on"),
        ("", "no line 'System type"),
        ("Drury = 1\n" * 20_000, "at most 100,000 bytes"),
    ],
    ids=["no number", "no switch", "empty", "long"],
)
def test_a_bad_card_is_refused_and_leaves_the_output(cli, write, text, cause):
    target = write("mine.yaml", "kept")
    done = cli("import", write("bad.bbsa", text), "-o", target)
    assert done.returncode == 1 and cause in done.stderr
    assert target.read_text() == "kept"


def test_a_card_given_as_a_system_names_the_import_command(cli, write):
    assert "bridge import" in cli("why", "1NT", "--system", write("club.bbsa", CARD)).stderr


def test_a_system_that_we_lack_is_named():
    assert "System type 2" in imported(Card(2, {}), "polish").unfollowed[0]


@settings(max_examples=2)
@given(st.sampled_from([0, 1, 3, 4]), st.randoms(use_true_random=False))
def test_any_card_loads_without_a_warning_and_accounts_for_every_switch(system_type, random):
    switches = {name: random.random() < 0.6 for name in SWITCHES}
    result = imported(Card(system_type, switches), "any")
    assert load_from("any.yaml", Files({"any.yaml": result.text}), lazy=True).warnings == []
    followed = {switch for entry in result.followed for switch in entry.card}
    listed = {line.partition(": ")[0] for line in result.unfollowed}
    assert followed | listed >= {name for name, is_on in switches.items() if is_on}


def test_a_switch_that_is_not_followed_says_what_stands_in_its_way():
    card = read_card(b"System type = 0\n1N-2S transfer to clubs = 1\n", "club.bbsa")
    missing = "1N-3C transfer to diamonds and 1NT opening NT style"
    assert f"1N-2S transfer to clubs: we play it only with {missing}" in imported(card, "club").unfollowed


@pytest.mark.parametrize(
    ("text", "said"),
    [("extends: club.bbsa", "bridge import"), ("extends: sayc\nconventions: {Hamilton: on}", "mean 'cappelletti'")],
)
def test_a_card_or_a_conventions_other_name_in_a_system_gets_a_hint(text, said):
    with pytest.raises(SystemFileError, match=said):
        load_from("mine.yaml", Files({"mine.yaml": text}))

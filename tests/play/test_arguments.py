"""What people pass to card play's functions."""

from pathlib import Path

import pytest

from bridge.bidding import load_system
from bridge.model import BridgeError, Side
from bridge.play import autoplay, card_meanings, check_claim, choose_card, declarer_plan
from tests.play.positions import bidder, random_position, view

SPADES = "1S P 2S P 4S AP"
LEADER = view("852.AK74.J83.964", SPADES)
DECLARER = view("AKQJT.A84.A83.42", SPADES, "853.2.97642.J865", "HK", "S")
ENDING = random_position(1, 44)
USES = {
    "card_meanings": lambda given: card_meanings(SPADES, "HK", bidder=given),
    "choose_card": lambda given: choose_card(LEADER, "medium", bidder=given),
    "declarer_plan": lambda given: declarer_plan(DECLARER, given),
    "autoplay": lambda given: autoplay(ENDING, "easy", bidder=given),
}


@pytest.mark.parametrize("use", USES.values(), ids=USES)
def test_a_system_will_do_for_a_bidder(use):
    tiny = Path(__file__).with_name("tiny.yaml")
    assert use("precision") == use(bidder("precision"))
    assert use(tiny) == use(str(tiny)) == use(load_system(tiny)) == use(bidder(tiny))


def test_the_named_system_is_the_one_played():
    assert "from ace-king" in card_meanings(SPADES, "HK", bidder="precision")[0]
    assert "from ace-king" not in card_meanings(SPADES, "HK")[0]


def test_a_file_that_has_changed_is_read_again(tmp_path):
    path, tiny = tmp_path / "ours.yaml", Path(__file__).with_name("tiny.yaml").read_text()
    for word, card in (("ace", "HA"), ("king", "HK")):
        path.write_text(f"{tiny}\ncarding: {{from_ace_king: {word}}}\n")
        assert str(USES["choose_card"](str(path)).card) == card


@pytest.mark.parametrize("use", [*USES.values(), lambda given: declarer_plan(LEADER, given)])
@pytest.mark.parametrize(
    ("given", "message"), [("sacy", "sacy"), (0, "expected a Bidder or a system"), (["sayc"], "expected a Bidder")]
)
def test_any_other_bidder_is_refused(use, given, message):
    with pytest.raises(BridgeError, match=message):
        use(given)


@pytest.mark.parametrize(("function", "position"), [(choose_card, LEADER), (autoplay, ENDING)])
def test_a_bidder_in_the_seeds_place_is_refused(function, position):
    with pytest.raises(BridgeError, match="pass the bidder by name"):
        function(position, "easy", bidder())


def test_a_side_in_the_place_of_the_tricks_is_refused():
    with pytest.raises(BridgeError, match="pass the side by name"):
        check_claim(ENDING, Side.EW)

"""The robot opposite people, whose calls may not mean what ours do."""

import pytest

from bridge import Bidder


@pytest.fixture(scope="module")
def bidder():
    return Bidder("two-over-one")


@pytest.mark.parametrize(
    ("hand", "auction", "call"),
    [
        # A limited hand leaves partner's game alone.
        ("AQ3.KQ72.A94.J82", "1NT P 2C P 2H P 4H P", "P"),
        ("AKJ74.KQ2.Q93.A2", "1S P 2S P 3NT P 4S P", "P"),
        # A strange bid in a suit that may not exist goes back to ours ...
        ("853.AJ84.J95.Q82", "1H P 2H P 5C P", "5H"),
        ("KJ83.K752.JT.AJ5", "1C P 1H P 2H P 5D P", "5H"),
        # ... and so does game in their suit, unless our own length says that the suit is ours.
        ("AKQ974.6.AQ7.532", "1S 3H P P 3S P 4H P", "4S"),
        # A jump cue bid is a raise, and forces nothing higher than our suit.
        ("AQ876.T963.K8.K5", "1H 1S 2D 3H P", "3S"),
        # A strange bid at the five level is not left to play for fear of the six level.
        ("2.AQJ765.AT9.K83", "1H P 1NT P 2H P 5S P", "6H"),
        # A jump is strong over a pre-empt, and weak by responder over an overcall.
        ("Q832.KJ83.J9.A62", "2D 3S P", "4S"),
        ("KQ.QJT542.K3.876", "1H 1S 3D P", "P"),
        # 3NT facing a known fit goes back to it, with a suit to ruff.
        ("AK52.QT83.852.64", "1H P 3H P 3NT P", "4H"),
        # People balance in responder's suit naturally.
        ("Q3.J86.J7654.QJ4", "1C P 1S P 1NT P P 2S P", "P"),
    ],
)
def test_the_robot_stays_sane_after_a_doubtful_call(bidder, hand, auction, call):
    assert str(bidder.call(hand, auction)) == call


@pytest.mark.parametrize("auction", ["1H P 2C P 2S P 5NT", "1NT P 3C P 3NT P 4C"])
def test_a_bid_that_nobody_means_to_play_in_is_taken_as_forcing(bidder, auction):
    said = bidder.explain(auction)
    assert said.off_system and said.forcing


def test_a_doubled_contract_is_not_rescued_upward(bidder):
    said = bidder.why_not("1NT 2S 3NT P 4D P P X", "5D", "J5.AQJ.KQ643.Q42")
    assert said.objection.senses[0].rule == "never-rescue-upward"
    assert str(bidder.call("J5.AQJ.KQ643.Q42", "1NT 2S 3NT P 4D P P X")) == "P"


def test_a_forced_hand_with_nothing_to_say_promises_nothing_new(bidder):
    chosen = bidder.choose("AKJ53.J5.872.Q43", "2D 2S P 3D P")
    assert str(chosen.call) == "3S"
    assert chosen.shows["S"][0] == 5


def test_a_player_has_strayed_from_its_first_call_outside_the_system(bidder):
    hand = "AQ876.T963.K8.K5"
    assert not bidder.meets(hand, "we.strayed", "1S P 2S P")
    assert bidder.meets(hand, "partner.strayed and not me.strayed", "1H P 2H P 5C P")
    assert bidder.meets(hand, "me.strayed and not partner.strayed", "1H P 2H P 5C P 5H P")


def test_a_game_force_lapses_once_somebody_passes_it(bidder):
    hand = "AQ876.T963.K8.K5"
    assert bidder.meets(hand, "game_forced", "1S P 2C P 2H P")
    assert not bidder.meets(hand, "game_forced", "1S P 2C P 2H P P 3D")
    assert not bidder.meets(hand, "game_forced", "1S P 2C P 2H P P 3D P P")


def test_a_doubtful_jump_forces_for_one_round_only():
    standard = Bidder("standard")
    assert standard.explain("1D P 1H P 1NT P 2H P 3S").force != "game"
    assert not standard.meets("AQ876.T963.K8.K5", "we.game_forcing", "1D P 1H P 1NT P 2H P 3S P")


def test_a_hand_that_its_own_calls_misdescribe_falls_back_and_says_so(bidder):
    multi, auction = "KQT874.987.2.Q92", "2D X 2H 3C"
    chosen = bidder.choose(multi, auction)
    assert str(chosen.call) == "P"
    assert "the bidding has left the system" in chosen.reason
    assert bidder.explain(f"{auction} P", multi).rule == chosen.rule
    assert "is the system's call" in bidder.why_not(auction, "P", multi)


def test_a_shaded_call_is_not_a_misread_one(bidder):
    assert "falls back" not in bidder.choose("874.98.QJT872.J9", "2D X 2H 3C").reason


def test_a_splinter_that_is_also_game_is_forcing(bidder):
    assert bidder.explain("1S P 4H").forcing


def test_a_misread_hand_still_answers_a_question(bidder):
    assert str(bidder.call("KQ87.987.J42.Q92", "1NT P 2C P")) == "2S"


def test_a_users_own_term_wins_over_a_newer_fact(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("extends: standard\nterms:\n  named(suit): length(suit) >= 5\n  strayed: hcp >= 10\n")
    mine, hand = Bidder(path), "AQ876.T963.K8.K5"
    assert mine.meets(hand, "partner.named(S) and partner.strayed", "1S P")
    assert not mine.meets(hand, "partner.named(C)", "1C P")
    # The built-in rules still mean the fact.
    assert mine.choose("AKJ74.KQ2.Q93.J2", "1S P 4S P").rule == "game-is-enough"

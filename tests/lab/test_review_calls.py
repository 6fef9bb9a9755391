import attrs
import pytest

from bridge.bidding import Bidder
from bridge.formats import Board, Note
from bridge.lab.review import Grade, Summary, Verdict, boards, review_board, review_page
from bridge.lab.review.calls import Ground, Theme, review_calls
from bridge.lab.review.calls.verdicts import by_the_rules
from bridge.lab.review.calls.wording import call_findings, call_headline, call_meaning
from bridge.lab.review.mistakes import mistakes_in
from bridge.model import DECK, SEATS, Auction, Deal, Game, Hand
from bridge.sampling import sample_deals


@pytest.fixture(scope="module")
def bidder():
    return Bidder("sayc")


def dealt(bidder, hand, calls, seed=0):
    """The last caller has the hand, and the others have what they have shown."""
    auction = Auction.parse(calls)
    (deal,) = sample_deals(hand, auction.upto(len(auction.calls) - 1), 1, system=bidder, seed=seed)
    return deal, auction


def last_call(bidder, hand, calls, notes=None, seed=0):
    return list(review_calls(*dealt(bidder, hand, calls, seed), bidder, notes))[-1]


def pairs_calls(bidder, north, south, calls, notes=None):
    """North deals, and East-West share the other cards evenly."""
    north, south = Hand.parse(north), Hand.parse(south)
    rest = [card for card in DECK if card not in north and card not in south]
    deal = Deal([north, Hand.of(rest[::2]), south, Hand.of(rest[1::2])])
    return list(review_calls(deal, Auction.parse(calls), bidder, notes))[::2]


@pytest.mark.parametrize(
    ("hand", "calls", "verdict", "instead", "mismatch"),
    [
        ("AQ3.KJ4.KQ72.J63", "1NT", Verdict.SYSTEM, None, ""),
        ("AQ3.KJ4.KQ72.J63", "1D", Verdict.SECOND_CHOICE, "1NT", ""),
        ("AQ3.KJ4.K872.863", "1NT", Verdict.MISDESCRIBES, "1D", "North has 13 HCP"),
        ("AQ3.KJ4.KQ72.J63", "1S", Verdict.MISDESCRIBES, "1NT", "North has 3 spades"),
        ("AQ3.KJ4.KQ72.J63", "P", Verdict.MISDESCRIBES, "1NT", "North has 16"),
        ("KQJ932.84.Q72.63", "P", Verdict.SECOND_CHOICE, "2S", ""),
        ("Q83.J74.Q872.863", "P P 1NT P 6NT", Verdict.OUTSIDE, "P", "No hand that has bid this way"),
        ("AQ3.KJ4.KQ72.J63", "5NT", Verdict.OUTSIDE, "1NT", "5NT"),
    ],
)
def test_verdicts(hand, calls, verdict, instead, mismatch):
    standard = Bidder()
    *_, call = by_the_rules(*dealt(standard, hand, calls), [standard] * len(calls.split()))
    assert call.verdict is verdict
    assert (call.system_call and str(call.system_call.call)) == instead
    assert mismatch in call.mismatch and bool(mismatch) == bool(call.mismatch) == (not call.fits)
    assert call.meaning.call == call.call and call.meaning.reason


@pytest.mark.parametrize(
    ("hand", "calls", "theme"),
    [
        ("AQ3.KJ4.KQ72.Q63", "P", Theme.TIMID),
        ("KQ2.A53.J974.Q64", "1NT P P", Theme.TIMID),
        ("J32.J32.J432.432", "1NT P 3NT", Theme.BOLD),
        ("AQ3.KJ42.KQ7.K63", "1C P 1S P P", Theme.FORCE),
        ("KQ9632.3.K72.J63", "1NT P 2D", Theme.CONVENTION),
        ("3.QJ9632.A8742.3", "1NT P 3NT", Theme.FIT),
        ("832.73.J8742.863", "1H P 4H X", Theme.DOUBLE),
    ],
)
def test_a_costly_call_is_a_mistake_with_a_theme_and_a_better_call(bidder, hand, calls, theme):
    call = last_call(bidder, hand, calls)
    assert call.grade.is_mistake and call.theme is theme
    assert call.cost >= 1 and call.better == call.system_call.call
    assert theme in call_headline(call) and call_findings(call)[-1].startswith("The system's call is")
    assert (call.grade is Grade.BLUNDER) is (call.cost >= 8)


def test_a_grand_slam_on_nothing_is_a_blunder(bidder):
    assert last_call(bidder, "KQ2.A53.J974.964", "1NT P 7NT").grade is Grade.BLUNDER


@pytest.mark.parametrize(
    ("hand", "calls"),
    [("AQ3.KJ4.KJ72.863", "1NT"), ("AQ3.KJ4.KQ72.J63", "1D"), ("AQ3.KJ.K872.8632", "1C")],
)
def test_a_cheap_departure_is_a_note_and_no_mistake(bidder, hand, calls):
    call = last_call(bidder, hand, calls)
    assert call.grade in (Grade.SOUND, Grade.CLOSE, Grade.SECOND_CHOICE) and call.theme is None
    assert call.system_call.call.pretty in " ".join(call_findings(call))


def test_a_call_that_does_worse_is_not_offered(tmp_path):
    """This system never responds."""
    (tmp_path / "mute.yaml").write_text(
        "situations:\n- title: All\n  rules:\n"
        "  - {id: open, call: 1NT, when: hcp in 15..17 and shortest >= 2, why: Balanced.}\n"
        "  - {id: pass, call: P, why: Nothing to say.}\n"
    )
    call = last_call(Bidder(tmp_path / "mute.yaml"), "KQ2.A53.J974.Q64", "1NT P 3NT")
    assert (call.grade, call.verdict, call.better) == (Grade.SOUND, Verdict.OUTSIDE, None) and call.cost < -2
    assert "The system's call is" not in " ".join(call_findings(call))
    assert call.to_json()["system_call"]["call"] == "P"


def test_a_decision_is_weighed_and_not_its_result(bidder):
    one, other = (last_call(bidder, "KQ2.A53.J974.Q64", "1NT P P", seed=seed) for seed in (1, 2))
    assert one.evidence and (one.grade, one.evidence) == (other.grade, other.evidence)


@pytest.mark.parametrize(("hand", "calls"), [("KQ2.A53.J974.Q64", "1NT P P"), ("AQ3.KJ4.KQ72.Q63", "P")])
def test_a_timid_pass_is_not_called_too_weak(bidder, hand, calls):
    call = last_call(bidder, hand, calls)
    said = " ".join([call_meaning(call), *call_findings(call)]).lower()
    assert "too weak" not in said and "short of" not in said


MULTI = "KQJ987.83.742.93", "A3.KJ72.Q93.Q872"
LONG_CLUBS = "932.83.74.KQJ987", "AQ87.KJ72.Q93.32"


def test_a_call_that_partner_understood_is_another_method(bidder):
    opening, reply, correction, last = pairs_calls(bidder, *LONG_CLUBS, "2D P 2H P 3C P P P")
    assert (opening.grade, opening.excuse.ground, opening.evidence) == (Grade.CONVENTION, Ground.UNDERSTOOD, None)
    assert (reply.grade, correction.grade) == (Grade.CONVENTION, Grade.CONVENTION)
    assert not last.grade.is_mistake


def test_a_call_that_fits_a_convention_that_is_off_is_named(bidder):
    opening, *_ = pairs_calls(bidder, *MULTI, "2D P 2H P 2S P P P")
    assert (opening.excuse.ground, opening.convention.name) == (Ground.FITS_ANOTHER, "multi-2d")


def test_the_same_call_is_a_mistake_if_partner_believed_it(bidder):
    opening, *_ = pairs_calls(bidder, *LONG_CLUBS, "2D P P P")
    assert opening.grade.is_mistake


def test_a_pass_of_a_weak_notrump_is_not_blamed_for_a_game_that_is_not_there(bidder):
    _, passed = pairs_calls(bidder, "A93.KJ4.K872.J63", "KQ2.A53.Q954.942", "1NT P P P")
    assert (passed.grade, passed.excuse.ground) == (Grade.NOT_JUDGED, Ground.AFTER_MISREADING)


@pytest.mark.parametrize(
    ("hand", "calls", "note", "is_excused"),
    [
        ("J8632.4.Q872.863", "1NT P 2C", Note("Puppet Stayman"), True),
        ("J8632.4.Q872.863", "1NT P 2C", Note("to play in diamonds", alert=True), True),
        ("J8632.4.Q872.863", "1NT P 2C", Note("Stayman", alert=True), False),
        ("J8632.4.Q872.863", "1NT P 2C", Note("Alerted"), True),
        ("J8632.4.Q872.863", "1NT P 2D", Note(alert=True), True),
        ("J8632.4.Q872.863", "1NT P 2D", Note("A poor choice"), False),
        ("9.KQJ7.K9632.932", "1S 1NT", Note("4H & 5+m"), True),
        ("9.KQJ7.K9632.932", "1S 1NT", Note("15-18 HCP; 2-5 !S"), False),
        ("A93.KJ4.K872.J63", "1NT", Note("12-14"), True),
        ("A93.KJ4.K872.J63", "1NT", Note("Shows 15-17 HCP and a balanced hand."), False),
        ("A876.653.972.K42", "1C P 1H", Note("spades"), True),
        ("A876.653.972.K42", "1C P 1H", Note("4+ !H; 6+ total points"), False),
        ("A876.K653.AQ2.42", "1C", Note("2+"), True),
        ("K7.QJ6.K983.KJ32", "1D P 1S P 3NT", Note("3+ !D; 11-21 HCP"), False),
    ],
)
def test_a_true_explanation_of_another_meaning_is_no_mistake(bidder, hand, calls, note, is_excused):
    call = last_call(bidder, hand, calls, {len(calls.split()) - 1: note})
    assert call.system_call and (call.grade is Grade.CONVENTION) is is_excused


def test_a_transfer_that_is_the_systems_call_by_chance_still_excuses_the_answer(bidder):
    hands = "42.AT2.KT9.AJ864", "A5.KJ75.Q7632.53"
    _, transfer, answer = pairs_calls(bidder, *hands, "1C P 1D P 1H", {2: Note("4+♥")})
    assert (transfer.grade, answer.grade) == (Grade.SYSTEM, Grade.CONVENTION)


def test_the_summary_groups_mistakes_by_theme_without_the_kernel(bidder, monkeypatch):
    monkeypatch.setattr(boards, "has_kernel", lambda: False)
    played = [
        ("KQ2.A53.J974.Q64", "1NT P P"),
        ("J32.J32.J432.432", "1NT P 3NT"),
        ("AQ2.A53.K974.J64", "1NT P P"),
        ("AQ3.KJ4.KQ72.J63", "P P 1D"),
    ]
    summary, reviews = Summary("south"), []
    for number, (hand, calls) in enumerate(played, 1):
        board = attrs.evolve(Board.of(Game(*dealt(bidder, hand, calls))), number=number)
        reviews.append(review_board(board, bidder))
        summary.add(reviews[-1])
    (south,) = summary.to_json()["summary"]
    found = [(each["theme"], each["calls"], each["boards"]) for each in south["themes"]]
    assert found == [("too timid", 2, ["1", "3"]), ("too bold", 1, ["2"])]
    costs = [each.call.cost for each in mistakes_in(reviews).calls]
    assert len(costs) == 3 and costs == sorted(costs, reverse=True)
    assert "What to work on" in review_page(reviews) and "What to work on" not in review_page(reviews[3:])
    assert review_board(reviews[0].board, bidder, judgement=SEATS[:1]).calls == reviews[0].calls


def test_their_explained_method_is_no_ground_for_offering_a_bid_in_their_suit(bidder):
    deal = Deal.parse("N:.AKJT974.AKT.KT8 A876.653.972.Q42 KJ543.82.J63.973 QT92.Q.Q854.AJ65")
    *_, transfer, passed = review_calls(deal, Auction.parse("1D X 1H P", "W"), bidder, {2: Note("4+♠")})
    assert transfer.grade is Grade.CONVENTION
    assert not passed.grade.is_mistake and "1♠" not in " ".join([call_meaning(passed), *call_findings(passed)])

"""Declarer's plan, and the words for a calculated card."""

import re

import pytest

from bridge.play import autoplay, declarer_plan
from bridge.play.heuristics.ranking import ranked
from bridge.play.purposes import purpose
from tests.play.positions import bidder, random_position, state_of, view

NOTRUMP, SPADES = "1NT P 3NT AP", "1S P 2S P 4S AP"


@pytest.mark.parametrize(
    ("hand", "dummy", "auction", "lead", "count", "source", "danger"),
    [
        (
            "A72.KQ4.KQJ3.J42",
            "53.A52.T9842.AQ3",
            NOTRUMP,
            "S6",
            (9, 5, None),
            "force out the ♦A",
            "only one stopper",
        ),
        ("AK2.A84.A83.7642", "543.K52.K42.AQJ5", NOTRUMP, "SQ", (9, 7, None), "finesse against the ♣K", "tricks first"),
        ("AK2.A84.A83.J642", "543.K52.K4.AQT98", NOTRUMP, "SQ", (9, 7, None), "finesse against the ♣K", "tricks first"),
        ("AQ52.AJ83.AT83.A", "43.K5.42.KQJ7654", NOTRUMP, "S8", (9, 8, None), "run the clubs if they break", "blocked"),
        ("AKQJT.A84.A83.42", "853.2.97642.J865", SPADES, "HK", (10, 7, 6), "ruff 2 hearts in dummy", "trumps"),
        ("KQJT9.A84.K3.842", "853.972.AQJ4.K65", SPADES, "HK", (10, 5, 6), "discard on dummy's diamonds", ""),
    ],
)
def test_the_plan_counts_and_names_a_source_and_the_danger(hand, dummy, auction, lead, count, source, danger):
    plan = declarer_plan(view(hand, auction, dummy, lead, "S"), bidder())
    assert (plan.needed, plan.sure, plan.losers) == count
    assert plan.sources[0] == source and danger in plan.danger
    assert source in str(plan) and plan.danger in str(plan)


@pytest.mark.parametrize("cards", range(0, 53, 3))
def test_only_declarer_has_a_plan_and_it_counts_the_tricks_left(cards):
    position = random_position(cards, cards)
    declarer = position.contract.declarer
    assert declarer_plan(position.view(declarer.left), bidder()) is None
    plan = declarer_plan(position.view(declarer), bidder())
    assert (plan is None) == (cards in (0, 52))
    assert plan is None or plan.needed == max(0, position.contract.target - position.tricks)


@pytest.mark.parametrize(
    ("hand", "dummy", "auction", "played", "card", "words"),
    [
        ("A72.KQ4.KQJ3.J42", "53.A52.T9842.AQ3", NOTRUMP, "S6 S3 SQ", "S2", "Hold up the ♠A"),
        ("AK2.A84.A83.7642", "543.K52.K42.AQ53", NOTRUMP, "SQ S3 S6 SA C2 C8", "CQ", "Finesse the ♣Q"),
        ("AK2.A843.A832.62", "543.652.64.AK543", NOTRUMP, "SQ S3 S6 SA C2 C8", "C3", "as an entry"),
        ("AK2.A843.A83.AK2", "543.652.7642.J93", NOTRUMP, "SQ S3 S6 SA CA C8", "CJ", "Unblock the ♣J"),
    ],
)
def test_a_card_is_explained_by_what_it_does(hand, dummy, auction, played, card, words):
    state = state_of(view(hand, auction, dummy, played, "S"))
    choices = {str(choice.card): choice for choice in ranked(state)}
    chosen = choices.pop(card)
    assert words in purpose(state, chosen, next(iter(choices.values())).card)


def test_any_card_has_a_purpose_that_names_only_cards_still_in_play():
    for seed in range(300):
        state = state_of(random_position(seed, 1 + seed % 47))
        first, *others = ranked(state)
        gone = {card.pretty for trick in state.play.tricks for card in trick.cards}
        for other in others:
            sentence = purpose(state, other, first.card)
            assert sentence.endswith(".") and not gone & set(re.findall(r"[♠♥♦♣]\w+", sentence))


def test_few_reasons_quote_a_figure_and_none_begins_with_one():
    reasons = [each.reason for seed in range(2) for each in autoplay(random_position(seed, 0), threads=1)[1]]
    assert sum("%" in reason for reason in reasons) < 0.15 * len(reasons)
    assert not any("%" in reason.split(".")[0] or "layouts" in reason for reason in reasons)

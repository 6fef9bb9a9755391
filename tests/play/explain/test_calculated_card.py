"""The words for a calculated card."""

import re

import pytest

from bridge.play import autoplay
from bridge.play.explain.what_a_card_does import what_it_does
from bridge.play.heuristics.ranking import ranked
from tests.play.positions import random_position, state_of, view

NOTRUMP = "1NT P 3NT AP"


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
    assert words in what_it_does(state, chosen, next(iter(choices.values())).card)


def test_any_card_has_a_purpose_that_names_only_cards_still_in_play():
    for seed in range(300):
        state = state_of(random_position(seed, 1 + seed % 47))
        first, *others = ranked(state)
        gone = {card.pretty for trick in state.play.tricks for card in trick.cards}
        for other in others:
            sentence = what_it_does(state, other, first.card)
            assert sentence.endswith(".") and not gone & set(re.findall(r"[♠♥♦♣]\w+", sentence))


def test_few_reasons_quote_a_figure_and_none_begins_with_one():
    reasons = [each.reason for seed in range(2) for each in autoplay(random_position(seed, 0), threads=1)[1]]
    assert sum("%" in reason for reason in reasons) < 0.15 * len(reasons)
    assert not any("%" in reason.split(".")[0] or "layouts" in reason for reason in reasons)

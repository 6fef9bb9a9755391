"""The words for setting up a side suit, or for cashing one to throw losers."""

from __future__ import annotations

from itertools import groupby, takewhile

from bridge.model.cards import JACK
from bridge.play.bits import beating, bit, card_of, cards_of, highest
from bridge.play.english import named, once_gone
from bridge.play.explain.line.playout.stages import Stage
from bridge.play.explain.line.playout.tricks import Playout, cashed_card, is_a_winner, is_cashed
from bridge.play.explain.line.wording import clauses
from bridge.play.explain.line.wording.beginnings import beginning, short_hand_first
from bridge.play.explain.line.wording.clauses import Words
from bridge.play.planning.rehearsing.rehearsal import Record
from bridge.play.planning.steps import Job

LONG_CARDS = 4
"""A suit that wins this round is one that is set up, and not just led towards."""


def setting_up(playout: Playout, stage: Stage, hope: str) -> Words:
    suit, discards = stage.rounds[0].suit, clauses.throwing(playout, stage.rounds)
    if stage.is_incidental:
        return Words(f"run the {suit.word}{discards}{hope or ', if they break well'}")
    if stage.is_resumed and _is_more_of_the_same(playout, stage):
        return Words(f"go on with the {suit.word}{discards}" if discards else "")
    if all(map(is_a_winner, stage.rounds)):
        return _from_the_top(playout, stage, hope, discards)
    if discards and (tops := _only_top_tricks(playout, stage)):
        return Words(clauses.cashing(playout, tops) + clauses.throwing(playout, tops))
    rounds = [each for each in playout.since(stage.rounds[0]) if each.suit is suit]
    is_long = not stage.is_resumed and any(each.is_won and not each.is_ruff for each in rounds[LONG_CARDS - 1 :])
    words = beginning(playout, stage)
    text = f"set up the {suit.word}: " * is_long + words.text + hope
    entry = _to_the_long_cards(playout, stage, words)
    if entry:
        text += f"; then {clauses.reaching(playout, entry)}cash the {suit.word}{discards}"
        return Words(text, (*words.ruffs, entry))
    return words._replace(text=f"{text}; then cash the {suit.word}{discards}" if discards else text)


def going_back_to_their_suit(playout: Playout) -> str:
    """For the tricks that are counted in the suit led. At notrump nobody leads the defenders' long suit for them."""
    position = playout.position
    suit = playout.records[0].suit
    cards = position.suits[suit]
    if position.is_notrump and cards.length < LONG_CARDS:
        return ""
    if theirs := cards_of(suit, beating(playout.unseen(suit), highest(cards.ours))):
        return f"force out {named(theirs)}, if {'it is' if len(theirs) == 1 else 'they are'} still out"
    return f"set up the {suit.word} by force, if the defenders have not gone on with the suit"


def _is_more_of_the_same(playout: Playout, stage: Stage) -> bool:
    """A resumed stage only cashes winners, or goes on forcing out the cards that an earlier one has named."""
    kinds = {clauses.kind(each) for each in stage.rounds}
    earlier = (each for each in playout.before(stage.rounds[0]) if each.lead and each.suit is stage.rounds[0].suit)
    has_begun_forcing = any(len(clauses.forced_out(playout, each)) > 1 for each in earlier)
    return kinds == {"cash"} or (has_begun_forcing and kinds <= {"cash", "give up"})


def _only_top_tricks(playout: Playout, stage: Stage) -> list[Record]:
    """The winners that the stage begins with, if the rounds after them bring no ruff and no trick that is counted."""
    suit = stage.rounds[0].suit
    if playout.counted[suit] > playout.position.sure[suit] or any(each.is_ruff for each in stage.rounds):
        return []
    return list(takewhile(is_cashed, stage.rounds))


def _to_the_long_cards(playout: Playout, stage: Stage, words: Words) -> Record | None:
    """The entry to the long cards, once the other hand has none of the suit to lead."""
    cut_off = (each for each in stage.rounds[1:] if is_cashed(each) and not each.sight.suits[each.suit].there)
    first = next(filter(playout.is_counted, cut_off), None)
    entry = clauses.side_entry(playout, first) if first else None
    work = next(each for each in stage.rounds if not is_cashed(each))
    if entry is None or entry in words.ruffs or entry not in playout.since(work):
        return None
    return entry


def _from_the_top(playout: Playout, stage: Stage, hope: str, discards: str) -> Words:
    """The cards are named if the suit is then left for later, when its other winners may serve as entries."""
    suit, cards = stage.rounds[0].suit, [cashed_card(each) for each in stage.rounds]
    later = playout.since(stage.records[-1])[1:]
    is_left = any(each in playout.told for each in later) and any(each.suit is suit for each in later)
    before = stage.rounds[0].sight.suits[suit]
    may_run = before.is_solid_if_even and before.sure < before.length
    if is_left and not discards and (hope or (may_run and len(cards) > 1)):
        return Words(f"test the {suit.word} with {named(cards)}{hope}")
    if (is_left or stage.job is Job.DISCARD) and all(map(playout.is_sure, cards)):
        return Words(_with_its_crossings(playout, stage) + discards + hope, tuple(stage.crossings))
    ending = hope or _unless_it_falls(playout, stage)
    start = _once_it_has_gone(playout, stage) + short_hand_first(stage.rounds[0])
    return Words(f"play the {suit.word} from the top{start}{discards}{ending}")


def _once_it_has_gone(playout: Playout, stage: Stage) -> str:
    """Their better cards, which the playout has seen fall in the suit that they led, but a reader has not."""
    suit = stage.rounds[0].suit
    theirs = cards_of(suit, beating(playout.unseen(suit), stage.rounds[0].plan.best))
    return f" {once_gone(theirs)}" if theirs else ""


def _unless_it_falls(playout: Playout, stage: Stage) -> str:
    """The playout may drop an honour that the count does not need to fall."""
    suit = stage.rounds[0].suit
    cards = playout.position.suits[suit]
    can_spare_a_trick = cards.sure < playout.counted[suit] < cards.length
    if suit is playout.position.attacked or cards.out < bit(JACK) or not can_spare_a_trick:
        return ""
    return f", giving up a trick to the {card_of(suit, highest(cards.out)).pretty} if it does not fall"


def _with_its_crossings(playout: Playout, stage: Stage) -> str:
    """As a blocked suit needs."""
    found = []
    for is_round, group in groupby(stage.records, stage.rounds.__contains__):
        run = list(group)
        crossing = f"cross to {playout.position.name(run[-1].winner)} with {clauses.entry_name(playout, run[-1])}"
        found.append(clauses.cashing(playout, run) if is_round else crossing)
    return clauses.in_turn(found)

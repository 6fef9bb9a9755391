"""What a suit needs of the defenders' cards, in a player's terms."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from bridge.model import SEATS, Seat, Strain
from bridge.model.cards import JACK
from bridge.play.bits import beating, bit, card_of, cards_of, highest, tops
from bridge.play.english import counted, listed, named
from bridge.play.explain.line.playout.stages import Stage
from bridge.play.explain.line.playout.tricks import Playout, is_cashed, seen_from, winning_card
from bridge.play.explain.line.wording import clauses
from bridge.play.planning.holding import Holding, Way
from bridge.play.planning.odds import Lie, suit_odds
from bridge.play.planning.steps import Step

_CERTAIN = 0.88
"""A suit that fails only to a 4-0 or a 5-1 break is counted on."""
_ENOUGH = 0.96
"""A hope must bring the tricks in this share of the lies that fulfil it, which leaves only a freak break."""
_MOST = 0.6
"""And it must account for this share of the suit's chance."""
_MOST_TO_DROP = 3
"""With more top cards than this, a player speaks of the break."""
_NAMED = 2
"""A hope names only their best cards, and so many at most."""
_SHORT = 2
"""A suit that is played for more rounds than this is played out, even if that means losing one."""
_LIKELY = 0.62
"""With no one thing to hope for, a smaller chance is still said to need luck."""
_SIMPLER = 0.07
"""A simpler hope is preferred, unless another covers this much more."""


class _Hope(NamedTuple):
    words: str
    longest: int = 13
    """The most cards that a defender may have."""
    onside: int = 0
    """The cards that second hand must have: all of them, unless one is enough."""
    one_is_enough: bool = False
    falling: tuple[int, int] = (0, 13)
    """A card, and the most cards that the defender who has it may have."""

    def is_met(self, lie: Lie) -> bool:
        card, most = self.falling
        is_placed = bool(lie.second & self.onside) if self.one_is_enough else lie.second & self.onside == self.onside
        falls = (lie.second if lie.second & card else lie.fourth).bit_count() <= most
        return lie.longer <= self.longest and is_placed and falls


def hoping(playout: Playout, stage: Stage, step: Step, count: int) -> str:
    """What the suit needs, to give the tricks that are counted: ", hoping that West has the ♣K".

    It is either a lie of the suit that is enough for them, or just their number.
    """
    first, suit, position = stage.rounds[0], step.suit, playout.position
    if suit is not position.trump and count <= position.sure[suit]:
        return ""
    finesse = next(filter(clauses.is_finesse, stage.rounds), None)
    if finesse is None and _is_finessed(playout, suit):
        return ""  # These rounds only prepare for a finesse.
    leader = SEATS[finesse.leader] if finesse else position.main
    cards = seen_from(first, leader, suit)
    way = step.way._replace(cashes_first=finesse is not first) if finesse else Way()
    played = position.suits[suit].missing - cards.missing
    tricks, rounds = _tricks_and_rounds(playout, stage, cards, suit, count)
    is_ruffed = any(each.is_ruff and each.is_won for each in stage.rounds)
    chance = _chance(stage, cards, way, tricks, rounds)
    if chance >= _CERTAIN or first.sight.is_stacked(suit):
        return ""
    words = _for_long_cards(playout, stage, cards, played) if is_ruffed else ""
    words = words or _for_tricks(cards, suit, leader, way, tricks, rounds, played)
    if words:
        return f", hoping that {words}"
    is_plain = chance >= _LIKELY or (finesse is not None and count == position.sure[suit] + 1)
    if is_plain:
        return ""
    onside = _needed_onside(cards, way, tricks) if finesse and not is_ruffed else 0
    place = f", with the {card_of(suit, onside).pretty} in {leader.left.word}'s hand" if onside else ""
    return f", hoping {_so_many(playout, suit, count, cards.length - tricks)}{place}"


def _is_finessed(playout: Playout, suit: Strain) -> bool:
    return any(each.suit is suit and clauses.is_finesse(each) for each in playout.told)


def _tricks_and_rounds(playout: Playout, stage: Stage, cards: Holding, suit: Strain, count: int) -> tuple[int, int]:
    """What the suit must bring from this stage on, and the rounds that it has for that."""
    if suit is playout.position.trump:
        return cards.length - _trumps_lost(playout, stage, count), cards.length
    tricks, rounds = _tricks_to_come(playout, stage, count)
    if all(map(is_cashed, stage.rounds)):
        return tricks, rounds
    return tricks, min(max(rounds, cards.tops + 2), cards.length)


def _chance(stage: Stage, cards: Holding, way: Way, tricks: int, rounds: int) -> float:
    is_played_out = rounds > _SHORT and not all(map(is_cashed, stage.rounds))
    return suit_odds(cards, way, cards.length if is_played_out else rounds).chance(tricks)


def _needed_onside(cards: Holding, way: Way, tricks: int) -> int:
    """The one card that a finesse is against, if the tricks hardly ever come with it offside; or else 0."""
    plan = way.finesse(cards)
    card = beating(cards.out, plan.best) if plan else 0
    if card.bit_count() != 1:
        return 0
    odds = suit_odds(cards, way, apart=card)
    return card if odds.chance(tricks, lambda lie: not lie.second & card) <= 1 - _ENOUGH else 0


def _so_many(playout: Playout, suit: Strain, count: int, lost: int) -> str:
    if suit is not playout.position.trump:
        return f"for {clauses.some(count, f'{suit.word[:-1]} trick')}"
    return f"to lose only {counted(lost, 'trump trick')}" if lost else "to lose no trump trick"


def _trumps_lost(playout: Playout, stage: Stage, count: int) -> int:
    """With any that the playout wins but the plan does not count."""
    trump, later = playout.position.trump, playout.since(stage.rounds[0])
    lost = sum(winning_card(each).suit is trump and not each.is_won for each in later)
    return lost + playout.tally[trump] - count


def _tricks_to_come(playout: Playout, stage: Stage, count: int) -> tuple[int, int]:
    """Those of a side suit from this stage on, and the rounds that the playout takes over them."""
    suit = stage.rounds[0].suit
    rounds = [each for each in playout.since(stage.rounds[0]) if each.suit is suit]
    wins = [place + 1 for place, each in enumerate(rounds) if each.is_won and not each.is_ruff]
    tricks = len(wins) - (playout.tally[suit] - count)
    return (tricks, wins[tricks - 1]) if tricks > 0 else (0, 0)


def _for_long_cards(playout: Playout, stage: Stage, cards: Holding, played: int) -> str:
    """The break that lets ruffs set up a suit, if no honour has to fall or to be well placed."""
    rounds = [each for each in playout.since(stage.rounds[0]) if each.suit is stage.rounds[0].suit]
    last_ruff = max(place for place, each in enumerate(rounds) if each.is_ruff)
    lucky = (each for each in rounds if each.is_won and not each.is_ruff and not playout.is_sure(winning_card(each)))
    first = next(lucky, None)
    if first is None or rounds.index(first) < last_ruff or first.sight.suits[first.suit].out:
        return ""
    return next((each.words for each in _breaks(cards, played) if each.longest == rounds.index(first)), "")


@lru_cache(1024)
def _for_tricks(cards: Holding, suit: Strain, leader: Seat, way: Way, tricks: int, rounds: int, played: int) -> str:
    """Empty if they are almost sure, or if no one thing brings them.

    `cards` are seen from the leader. A break counts the cards that the defenders have `played` since the plan was made.
    """
    odds = suit_odds(cards, way, rounds, apart=sum(tops(cards.out, _NAMED)))
    chance = odds.chance(tricks)
    if not 0 < chance < _CERTAIN:
        return ""
    best, most = "", _MOST * chance
    for each in _hopes(cards, suit, leader.left.word, way, played):
        share = sum(lie.chance for lie in odds.lies if each.is_met(lie))
        if most < share < _CERTAIN and odds.chance(tricks, each.is_met) >= _ENOUGH:
            best, most = each.words, share + _SIMPLER
    return best


def _hopes(cards: Holding, suit: Strain, second: str, way: Way, played: int) -> Iterator[_Hope]:
    """The simpler ones first."""
    breaks, places = list(_breaks(cards, played)), list(_places(cards, suit, second, way))
    yield from places
    yield from breaks
    for place, split in product(places, breaks):
        yield place._replace(words=f"{place.words} and {split.words}", longest=split.longest)
    top = highest(cards.out)
    if places and cards.tops == 1 and not played:
        yield _Hope(f"{second} has the {card_of(suit, top).pretty} doubleton", onside=top, falling=(top, 2))
    if 0 < cards.tops <= _MOST_TO_DROP and top >= bit(JACK):
        yield _Hope(f"the {card_of(suit, top).pretty} falls", falling=(top, cards.tops))


def _breaks(cards: Holding, played: int) -> Iterator[_Hope]:
    """There are none to speak of once a defender has thrown a card of the suit."""
    even, (each, is_uneven) = (cards.missing + 1) // 2, divmod(played, 2)
    for longer in () if is_uneven else range(even, min(even + 2, cards.missing)):
        split = f"{longer + each}-{cards.missing - longer + each}"
        yield _Hope(f"they break {'no worse than ' * (longer > even)}{split}", longer)


def _places(cards: Holding, suit: Strain, second: str, way: Way) -> Iterator[_Hope]:
    plan = way.finesse(cards) if way.finesses else None
    honours = beating(cards.out, plan.best) if plan else 0
    names = cards_of(suit, honours) if honours.bit_count() <= _NAMED else []
    for card in reversed(names):
        yield _Hope(f"{second} has the {card.pretty}", onside=bit(card.rank))
    if len(names) == 2:
        either = listed([f"the {card.pretty}" for card in names], "or")
        yield _Hope(f"{second} has {either}", onside=honours, one_is_enough=True)
        yield _Hope(f"{second} has {named(names)}", onside=honours)

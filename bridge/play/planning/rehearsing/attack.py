"""The defenders on lead in a rehearsal: they cash out, give a ruff, lead trumps, or go on with their suit."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from bridge.model import SUITS, Strain
from bridge.play.bits import beating, highest, lowest
from bridge.play.planning.rehearsing.defence import Hands, stops

# What a lead is worth to them, roughly in tricks. The figures only put the suits in order.
_BEATS_THE_CONTRACT, _GIVES_A_RUFF, _CASHES, _CUTS_DOWN_RUFFS = 10, 4, 2, 1.5
_THEIR_FIRST_SUIT, _SETS_ONE_UP = 0.6, 0.6
_FORCES, _SETS_DECLARERS_UP, _UNSEEN = -0.3, -0.5, -1
_GIVES_A_TRICK, _DECLARERS_SUIT, _RUFF_AND_DISCARD = -1.5, -2, -3


class Aim(NamedTuple):
    trump: Strain
    wanted: int
    """The tricks that beat the contract."""
    attacked: Strain
    """The suit of the opening lead."""
    is_passive: bool
    """They open another suit only from its two top cards, or for want of anything better."""


class _Suit(NamedTuple):
    """In the order of play."""

    own: int
    second: int
    partner: int
    fourth: int

    @property
    def ours(self) -> int:
        return self.own | self.partner

    @property
    def theirs(self) -> int:
        return self.second | self.fourth

    @property
    def our_length(self) -> int:
        return max(self.own.bit_count(), self.partner.bit_count())

    @property
    def their_length(self) -> int:
        return max(self.second.bit_count(), self.fourth.bit_count())


class _Option(NamedTuple):
    card: int
    quick: int
    """The tricks that can be taken at once."""
    merit: float


def lead(hands: Hands, seat: int, aim: Aim) -> tuple[Strain, int]:
    own, second, partner, fourth = (hands[(seat + turns) % 4] for turns in range(4))
    ruffers = bool(second[aim.trump]), bool(partner[aim.trump]), bool(fourth[aim.trump])
    suits = {suit: _Suit(own[suit], second[suit], partner[suit], fourth[suit]) for suit in SUITS if own[suit]}
    options = {suit: _option(cards, ruffers, suit is aim.trump) for suit, cards in suits.items()}
    cashes_out = 0 < aim.wanted <= sum([option.quick for option in options.values()])

    def merit(suit: Strain) -> float:
        cards, (_, quick, found) = suits[suit], options[suit]
        if aim.is_passive and suit is not aim.attacked and not _has_the_two_best(cards):
            return _UNSEEN if quick else min(found, 0)
        found += _THEIR_FIRST_SUIT * (suit is aim.attacked)
        if cashes_out and quick:
            found += _BEATS_THE_CONTRACT + (cards.own > cards.partner)  # Its own winners before partner's.
        if suit is aim.trump:
            return found + _CUTS_DOWN_RUFFS * _threatens_a_ruff(second, fourth, aim.trump)
        return found + _length_tricks(cards) if aim.trump is Strain.NT else found

    best = max(suits, key=merit)
    return best, options[best].card


def card_to_lead(hands: Hands, seat: int, suit: Strain) -> int:
    """With no thought of a ruff."""
    cards = _Suit(*(hands[(seat + turns) % 4][suit] for turns in range(4)))
    return _option(cards, (False, False, False), False).card


def _has_the_two_best(cards: _Suit) -> bool:
    return beating(cards.own, highest(cards.theirs | cards.partner)).bit_count() > 1


def _threatens_a_ruff(one: Sequence[int], other: Sequence[int], trump: Strain) -> bool:
    """The short trump hand has a doubleton or less, and so few trumps that a lead or two will draw them."""
    short, long = (one, other) if one[trump].bit_count() < other[trump].bit_count() else (other, one)
    is_short = (short[suit].bit_count() < min(long[suit].bit_count(), 3) for suit in SUITS if suit is not trump)
    return 0 < short[trump].bit_count() <= 2 and any(is_short)


@lru_cache(20_000)
def _length_tricks(cards: _Suit) -> float:
    """What a suit promises at notrump: the tricks to come, less for each stopper that has to be forced out."""
    if cards.their_length > cards.our_length:
        return _DECLARERS_SUIT
    stoppers = stops(cards.theirs, cards.ours, cards.their_length)
    return (cards.our_length - stoppers) / (1 + stoppers / 2)


@lru_cache(20_000)
def _option(cards: _Suit, ruffers: tuple[bool, bool, bool], is_trump: bool) -> _Option:
    """`ruffers` says which of the other three hands have a trump."""
    second, partner, fourth = (has and not is_trump for has in ruffers)
    until_a_ruff = [hand.bit_count() for hand, has in ((cards.second, second), (cards.fourth, fourth)) if has]
    rounds, masters = min([cards.our_length, *until_a_ruff]), beating(cards.ours, highest(cards.theirs))
    partners = cards.partner.bit_count()
    if partner and partners < rounds and partners <= (cards.own & masters).bit_count():
        return _Option(highest(cards.own), partners + 1, _GIVES_A_RUFF)
    if not rounds:
        return _Option(highest(cards.own), 0, _RUFF_AND_DISCARD if until_a_ruff == [0, 0] else _FORCES)
    if masters:
        return _cashing(cards, masters, rounds, bool(until_a_ruff))
    return _without_a_winner(cards, rounds if until_a_ruff else 0)


def _cashing(cards: _Suit, masters: int, rounds: int, may_be_ruffed: bool) -> _Option:
    """The short hand's winners first. A lone ace is better kept, to catch an honour."""
    count = masters.bit_count()
    quick = _off_the_top(cards, rounds)
    is_short = cards.own.bit_count() <= cards.partner.bit_count()
    plays_high = cards.own & masters and (is_short or not cards.partner & masters)
    sets_theirs_up = quick < rounds and (count == 1 or not may_be_ruffed)
    card = highest(cards.own) if plays_high else lowest(cards.own)
    return _Option(card, quick, _SETS_DECLARERS_UP if sets_theirs_up else _CASHES)


def _off_the_top(cards: _Suit, rounds: int) -> int:
    """The rounds that they win in a row. The ace and king drop a doubleton queen, and then the jack is good."""
    ours, second, fourth = cards.ours, cards.second, cards.fourth
    for won in range(rounds):
        if ours < second | fourth:
            return won
        ours, second, fourth = ours ^ highest(ours), second ^ lowest(second), fourth ^ lowest(fourth)
    return rounds


def _without_a_winner(cards: _Suit, rounds_before_a_ruff: int) -> _Option:
    """The top of a sequence, or a card that pins a bare honour; otherwise low, which may give a trick."""
    top = highest(cards.own)
    is_a_sequence = beating(cards.ours, highest(cards.theirs & top - 1)).bit_count() > 1
    is_guarded_honour = beating(cards.theirs, top).bit_count() < min(cards.own.bit_count(), 3)
    gives_a_trick = is_guarded_honour and not is_a_sequence and cards.fourth > top
    pins = any(hand.bit_count() == 1 and top > hand > cards.ours ^ top for hand in (cards.second, cards.fourth))
    is_in_the_way = cards.own.bit_count() < cards.partner.bit_count()
    plays_high = pins or (is_a_sequence and (top > cards.partner or is_in_the_way))
    set_up = rounds_before_a_ruff - stops(cards.theirs, cards.ours, rounds_before_a_ruff)
    return _Option(top if plays_high else lowest(cards.own), 0, _SETS_ONE_UP * set_up + _GIVES_A_TRICK * gives_a_trick)

"""What a playout may be said to earn: the first few stages that bring the contract home, and each suit's tricks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bridge.model import Strain
from bridge.play.bits import cards_of, highest
from bridge.play.explain.line.playout.stages import Stage
from bridge.play.explain.line.playout.tricks import Playout, is_a_winner, seen_from, winning_card
from bridge.play.planning.holding import holding_of
from bridge.play.planning.odds import tricks_against
from bridge.play.planning.rehearsing.rehearsal import Record
from bridge.play.planning.steps import Job, Step

COUNTED_ON = 0.6
"""A trick that the contract does not need is counted only if it comes this often, as with a 3-2 break."""


class Account(NamedTuple):
    stages: list[Stage]
    tricks: dict[Strain, int]
    """No more than the playout wins, and beyond a suit's top tricks only those that the stages or the lead bring."""
    rest: list[Record]
    """The tricks that declarer leads after those stages."""

    @property
    def total(self) -> int:
        return sum(self.tricks.values())


def account_of(playout: Playout, stages: list[Stage], goal: int, most_from_the_lead: int) -> Account:
    """Trumps always have their place. If the goal is not reached, it has all the stages that gain anything.

    What is tried after the winners have been taken is no part of a plan.
    """
    cashed_out = next((place for place, stage in enumerate(stages) if stage.is_cashing_out), len(stages))
    ends = [place + 1 for place, stage in enumerate(stages[:cashed_out]) if stage.step and stage.rounds]
    least = max((end for end in ends if stages[end - 1].job is Job.DRAW), default=0)
    found = []
    for end in [least, *(end for end in ends if end > least)]:
        told = [record for stage in stages[:end] for record in stage.records]
        later = [stage for stage in stages[end:] if not stage.is_incidental]
        rest = [record for stage in later for record in stage.records if record not in told]
        found.append(Account(stages[:end], _earned(playout, stages, end, most_from_the_lead), rest))
    return max(found, key=lambda account: min(account.total, goal))


def without_spare_luck(account: Account, goal: int, chance: Callable[[Strain, int], float]) -> Account:
    """`chance` is that of a suit's giving so many tricks. A told ruff, or a suit that is run, counts in full."""
    tricks = dict(account.tricks)
    ruffing = {each.sight.trump for stage in account.stages for each in stage.records if each.is_ruff and each.is_won}
    run = {stage.step.suit for stage in account.stages if stage.step and all(map(is_a_winner, stage.rounds))}
    spare = [suit for suit in tricks if suit not in ruffing | run]
    for _ in range(account.total - goal) if spare else ():
        suit = min(spare, key=lambda suit: chance(suit, tricks[suit]))
        tricks[suit] -= chance(suit, tricks[suit]) < COUNTED_ON
    return account._replace(tricks=tricks)


def _earned(playout: Playout, stages: Sequence[Stage], end: int, most_from_the_lead: int) -> dict[Strain, int]:
    position, found = playout.position, dict(playout.tally)
    told = {stage.step.suit: stage.step for stage in stages[:end] if stage.step and stage.rounds}
    for suit in position.side_suits:
        most = position.sure[suit]
        if position.led and suit is position.led.suit:
            most = max(most, min(from_the_lead(playout), most_from_the_lead))
        if suit in told:
            most = max(most, by_itself(playout, told[suit]))
        found[suit] = min(found[suit] - _after_untold_work(playout, suit, stages[end:]), most)
    if not position.is_notrump:
        found[position.trump] = _trump_tricks(playout, stages[:end], told.get(position.trump))
    return found


def _after_untold_work(playout: Playout, suit: Strain, untold: Sequence[Stage]) -> int:
    """The tricks that are set up or reached only by a round, given up or finessed, that the plan says nothing of.

    The suit that a defender has led may come good without that, as they go on with it.
    """
    led = playout.position.led
    is_theirs = led is not None and led.suit is suit
    work = (each for stage in untold for each in stage.records if not (is_a_winner(each) or each.is_ruff))
    first = next((each for each in work if each.suit is suit or not is_theirs), None)
    if first is None:
        return 0
    later = sum(each.is_won and winning_card(each).suit is suit for each in playout.since(first))
    return max(later - first.sight.cashable(suit), 0)


def from_the_lead(playout: Playout) -> int:
    """The tricks of the suit that a defender has led, without a step of its own.

    They are this one, if it is won, and those that will be there whatever happens, or on an even break from the top.
    """
    first = playout.records[0]
    won = first.is_won and not first.is_ruff
    if not playout.later:
        return won
    cards = playout.later[0].sight.suits[first.suit]
    if first.is_ruff:  # What third hand's card sets up is an accident.
        return min(cards.sure, sum(playout.is_sure(card) for card in cards_of(first.suit, cards.ours)))
    if any(each.lead and each.suit is first.suit and not each.is_won for each in playout.later):
        return won + cards.sure
    most = won + (cards.length if cards.is_solid_if_even else cards.with_no_break)
    return min(most, by_itself(playout, Step(Job.SET_UP, first.suit)))


def needs_more_work(playout: Playout, account: Account) -> bool:
    """Whether the defenders' cards stand in the way of tricks that are counted in the suit led, and it has no stage."""
    first, led = playout.records[0], playout.position.led
    played = {stage.step.suit for stage in account.stages if stage.step and stage.rounds}
    if led is None or not playout.later or led.suit in played or led.suit is playout.position.trump:
        return False
    cards = playout.later[0].sight.suits[led.suit]
    dealt = playout.position.suits[led.suit]
    is_a_gift = dealt.above(highest(dealt.ours)) > 1
    won = first.is_won and not is_a_gift
    as_a_reader_sees = holding_of(cards.here, cards.there, playout.unseen(led.suit))
    if account.tricks[led.suit] > 1 + as_a_reader_sees.sure and not as_a_reader_sees.tops:
        return True  # They may duck this trick, though they took it in the playout.
    return account.tricks[led.suit] > won + cards.sure and not cards.is_solid_if_even


def by_itself(playout: Playout, step: Step) -> int:
    """What the suit gives on this layout with no help, such as a defender's discard."""
    position, suit = playout.position, step.suit
    if step.job is Job.RUFF or not playout.later:
        return playout.tally[suit]
    leader = position.main if step.leader is None else step.leader
    cards = seen_from(playout.later[0], leader, suit)
    second = sum(each.cards[leader.left][1] for each in playout.later if each.cards[leader.left][0] is suit)
    is_won = position.led is not None and playout.records[0].is_won
    first = is_won and playout.records[0].cards[playout.records[0].winner][0] is suit
    return first + tricks_against(cards, second, step.way)


def _trump_tricks(playout: Playout, stages: Sequence[Stage], drawing: Step | None) -> int:
    """What the suit gives by itself, and one for each ruff that is told and does add a trick."""
    trump = playout.position.trump
    if drawing is None or not playout.later:
        drawing = Step(Job.DRAW, trump)
    ruffed = [record for stage in stages if stage.job is Job.RUFF for record in stage.rounds]
    told = [playout.records[0], *(record for stage in stages if stage.rounds for record in stage.records)]
    ruffs = sum(each.is_ruff and each.is_won and (each in ruffed or each in playout.extra_ruffs) for each in told)
    untold = sum(each not in told and each.winner != playout.position.main for each in playout.extra_ruffs)
    return min(playout.tally[trump] - untold, by_itself(playout, drawing) + ruffs)

"""Declarer on lead, in either hand: the plan picks a suit, and the holding picks the card."""

from collections.abc import Iterator

import attrs

from bridge.model import SUITS, Card, Strain
from bridge.play.choice import Choice
from bridge.play.sight import Sight, above, equals
from bridge.play.thumb.plan import Combination, Plan
from bridge.play.thumb.rule import Maxim

CASH_OUT = Maxim("cash-out", "There are enough winners now, so take them.")
DRAW_TRUMPS = Maxim("draw-trumps", "Draw trumps, so that the defenders cannot ruff a winner.")
RUFF_LOSER = Maxim("ruff-in-the-short-hand", "Ruff a loser in the hand with fewer trumps, which gains a trick.")
PREPARE_RUFF = Maxim("prepare-a-ruff", "Play {suit} before trumps, to ruff the losers in the short hand.")
SET_UP = Maxim("set-up-a-suit", "Work on {suit}, where there are most tricks to gain, while the other suits are held.")
RUFF_OUT = Maxim("ruff-out-a-suit", "Ruff a round of {suit}, to set up the long cards.")
CASH = Maxim("cash-winners", "Take the winners in {suit}.")
EXIT = Maxim("exit", "With nothing to set up, lead {suit}, where it costs least.")
CROSS = Maxim("cross-over", "Cross to the other hand")

TOWARDS = "Lead towards the honour, for a finesse."
RUN = "Run the honour, for a finesse."
SHORT_FIRST = "Play the high cards from the short hand first, so as not to block the suit."
TOP = "Start from the top."
FORCE = "Force out their high card."
DUCK = "Lose the trick that must be lost early, and keep the top card as an entry."


def _cash(cards: Combination) -> tuple[Card, str]:
    here, there = cards.here, cards.there
    mine, theirs = (tuple(c for c in holding if not above(cards.out, c)) for holding in (here, there))
    if theirs and (not mine or (len(there) < len(here) and here[-1].rank < there[0].rank)):
        return here[-1], SHORT_FIRST if len(there) < len(here) else ""
    return here[0], SHORT_FIRST if len(here) < len(there) else ""


def _handle(cards: Combination, may_duck: bool) -> tuple[Card, str, bool]:
    """The card to lead in a suit, why, and whether the suit would be better led from the other hand."""
    here, there, out = cards.here, cards.there, cards.out
    if not out or cards.runs:
        return (*_cash(cards), False)
    mine, opposite = cards.finesse_card(here), cards.finesse_card(there)
    master_opposite = bool(there) and not above(out, there[0])
    if mine and master_opposite and len(there) > 1:
        run = equals(cards.ours, mine, out)
        if len(run) > 1 and not (opposite and opposite in run and len(run) < 3):
            return equals(here, mine, out)[0], RUN, False
    if not cards.tops and len(run := equals(cards.ours, cards.ours[0], out)) > (2 if there else 1):
        honours = [card for card in here if card in run]
        if honours and (len(here) <= len(there) or not there or there[0] not in run):
            return honours[0], FORCE, False
        return here[-1], FORCE, False
    if opposite and (not mine or opposite.rank > mine.rank or master_opposite):
        if cards.tops > 1 and not above(out, here[0]) and len(here) > 1:
            return here[0], "Cash one top card before the finesse, in case the honour drops.", False
        return here[-1], TOWARDS, False
    wrong_hand = bool(mine and there)
    if cards.tops:
        if may_duck and cards.tops == 1 and not mine and cards.length > 3 and len(here) > 1 and len(there) > 1:
            return here[-1], DUCK, False
        return (*_cash(cards), wrong_hand)
    if len(equals(here, here[0], out)) > 1 and here[0] == cards.ours[0]:
        return here[0], FORCE, wrong_hand
    return here[-1], "", wrong_hand


def _entry(plan: Plan, avoid: Strain) -> Card | None:
    """A low card that reaches a winner in the other hand at no cost."""
    sight, found = plan.sight, []
    for suit in SUITS:
        cards = plan.suits[suit]
        if suit is avoid or not cards.here or not cards.there or sight.they_ruff(suit):
            continue
        if sight.is_master(cards.there[0]) and cards.here[-1].rank < cards.there[0].rank:
            if cards.runs or (cards.tops > 1 and not cards.finesse_card(cards.there)):
                found.append((cards.runs, cards.tops, cards.here[-1]))
            elif not sight.notrump and not cards.finesse_card(cards.there) and not cards.finesse_card(cards.here):
                found.append((False, 0, cards.here[-1]))
    return max(found)[2] if found else None


def _play(plan: Plan, suit: Strain, purpose: Maxim) -> Iterator[Choice]:
    cards = plan.suits[suit]
    if cards.here:
        card, how, wrong_hand = _handle(cards, plan.sight.notrump or suit is plan.sight.trump)
    else:
        wrong_hand = True
    if wrong_hand and (entry := _entry(plan, suit)):
        yield Choice(entry, f"{CROSS.sentence}, to lead {suit.word} from there.", CROSS.name)
    if cards.here and not (wrong_hand and purpose is SET_UP):
        choice = purpose.choice(card)
        yield attrs.evolve(choice, reason=f"{choice.reason} {how}".strip())


def _cash_out(plan: Plan) -> Iterator[Choice]:
    sight = plan.sight
    if plan.winners >= sight.tricks_left - 1 and plan.winners >= sight.need and not plan.trumps.out:
        yield from _cash_winners(plan, CASH_OUT)


def _cash_winners(plan: Plan, purpose: Maxim) -> Iterator[Choice]:
    def blocked_first(suit: Strain) -> tuple[bool, bool, int]:
        cards = plan.suits[suit]
        return suit is plan.sight.trump, not (len(cards.here) <= cards.tops < len(cards.there)), -cards.sure

    for suit in sorted(SUITS, key=blocked_first):
        cards = plan.suits[suit]
        if cards.here and cards.sure and not plan.sight.they_ruff(suit):
            card, how = _cash(cards)
            choice = purpose.choice(card)
            yield attrs.evolve(choice, reason=f"{choice.reason} {how}".strip())


def _ruff_losers(plan: Plan) -> Iterator[Choice]:
    if not plan.must_ruff_first and plan.trumps.out:
        return
    suits = [suit for suit in plan.sight.side_suits if plan.losers_to_ruff(suit)]
    for suit in sorted(suits, key=lambda suit: min(len(plan.suits[suit].here), len(plan.suits[suit].there))):
        cards = plan.suits[suit]
        if cards.here and cards.there:
            yield from _play(plan, suit, PREPARE_RUFF)
        elif cards.here:
            yield RUFF_LOSER.choice(cards.here[-1])
        elif entry := _entry(plan, suit):
            yield Choice(entry, f"{CROSS.sentence}, to lead {suit.word} for a ruff.", CROSS.name)


def _draw_trumps(plan: Plan) -> Iterator[Choice]:
    trumps = plan.trumps
    if not trumps.out or not trumps.ours:
        return
    only_masters_out = len(trumps.out) <= len(above(trumps.out, trumps.ours[0])) == 1
    in_control = len(trumps.ours) > len(trumps.out) and trumps.length > (len(trumps.out) + 1) // 2
    if (in_control or trumps.runs) and not only_masters_out:
        yield from _play(plan, plan.sight.trump, DRAW_TRUMPS)


def _set_up(plan: Plan) -> Iterator[Choice]:
    sight = plan.sight

    def promise(suit: Strain) -> float:
        return plan.gain(suit) + 0.25 * len(plan.suits[suit].ours)

    for suit in sorted(sight.side_suits, key=promise, reverse=True):
        cards = plan.suits[suit]
        if plan.gain(suit) > 0.3 and not sight.they_ruff(suit):
            if not cards.there and not cards.tops and plan.trumps.there:
                yield RUFF_OUT.choice(cards.here[-1])
            yield from _play(plan, suit, SET_UP)


def _exit(plan: Plan) -> Iterator[Choice]:
    sight = plan.sight
    for suit in sight.side_suits:
        cards = plan.suits[suit]
        if cards.here and not cards.there and plan.trumps.there and not sight.is_master(cards.here[0]):
            yield RUFF_OUT.choice(cards.here[-1])
    yield from _cash_winners(plan, CASH)
    for suit in sorted(SUITS, key=lambda suit: (suit is sight.trump, -len(plan.suits[suit].ours))):
        if plan.suits[suit].here:
            yield from _play(plan, suit, EXIT)


def follow_the_plan(sight: Sight) -> Iterator[Choice]:
    plan = Plan(sight)
    for step in (_cash_out, _ruff_losers, _draw_trumps, _set_up, _exit):
        yield from step(plan)


RULES = (follow_the_plan,)

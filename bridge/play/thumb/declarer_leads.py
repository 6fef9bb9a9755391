"""Declarer on lead, in either hand: the plan speaks for a suit, and the holding for a card of it."""

from collections.abc import Iterator
from itertools import chain

from bridge.model import SUITS_DOWN, Card, Strain
from bridge.play.choice import Choice
from bridge.play.sight import Sight, above, equals
from bridge.play.thumb.plan import Combination, Plan
from bridge.play.thumb.rule import Maxim
from bridge.play.thumb.weighing import Candidate, Points, weighed

DRAW_TRUMPS = Maxim("draw-trumps", "Draw trumps, so that the defenders cannot ruff a winner.")
RUFF_LOSER = Maxim("ruff-in-the-short-hand", "Ruff a loser in the hand with fewer trumps, which gains a trick.")
RUFF_OUT = Maxim("ruff-a-loser", "Lead {suit} for the other hand to ruff.")
PREPARE_RUFF = Maxim("prepare-a-ruff", "Play {suit}, so that the losers can be ruffed in the short hand.")
QUICK_DISCARD = Maxim("take-a-discard", "Play the winners in {suit}, to throw a loser on them.")
SET_UP = Maxim("set-up-a-suit", "Work on {suit}, where there are tricks to be set up.")
CASH_OUT = Maxim("cash-out", "There are enough winners for the contract, so take them.")
CASH = Maxim("cash-winners", "Take the winners in {suit}.")
UNBLOCK = Maxim("unblock-first", "Clear the short hand's {suit} while there is still a way back to the long ones.")
CROSS = Maxim("cross-over", "Cross to the other hand, to lead towards the honours in this one.")
GO_ON = Maxim("finish-the-suit", "Go on with {suit}: finish one job before starting another.")
EXIT = Maxim("exit", "Lead {suit}, where it costs least.")

_HOW = {
    "cash": "",
    "cash-short-hand": "High cards from the short hand first.",
    "to-a-winner": "",
    "to-the-short-hand": "High cards from the short hand first.",
    "run": "Run the honour, for a finesse.",
    "force": "Force out their high card.",
    "towards": "Lead towards the high cards.",
    "bare-honour": "",
    "low": "",
}


def _technique(cards: Combination, card: Card) -> str:
    """What leading this card is meant to do in its suit."""
    here, there, out = cards.here, cards.there, cards.out
    run, higher = equals(cards.ours, card, out), len(above(out, card))
    winner_there = bool(there) and not above(out, there[0])
    if not higher:
        return "cash-short-hand" if len(here) < len(there) else "cash"
    if len(run) > higher and (higher == 1 or (higher == 2 and card.rank >= 9 and card is not here[-1])):
        if not winner_there:
            return "force"
        if not cards.drops and len(there) > 1:
            return "run"
    if cards.finesse_card(there) and there[0].rank > card.rank:
        return "towards"
    if winner_there:
        return "to-the-short-hand" if cards.may_block else "to-a-winner"
    if there and there[0].rank > card.rank and cards.is_solid_below(there[0]):
        return "force"
    return "bare-honour" if higher <= 2 and card.rank >= 10 else "low"


def _holding_points(cards: Combination, card: Card, technique: str) -> Points:
    here, there, out = cards.here, cards.there, cards.out
    wins = technique.startswith(("cash", "to-"))
    yield technique, 1
    yield "suit-runs", wins and cards.runs
    yield "suit-is-solid", wins and cards.sure == cards.length
    yield "honour-should-drop", wins and cards.drops and not cards.runs
    yield "spends-the-last-stopper", wins and cards.tops == 1 and not cards.runs
    yield "keeps-a-top-card", wins and cards.tops > 1 and not cards.runs
    yield "gives-up-a-finesse", wins and cards.tops == 1 and cards.has_finesse
    yield "sets-up-their-cards", wins and not cards.runs and len(cards.ours) < len(out)
    yield "long-hand-first", technique == "cash" and cards.may_block and not above(out, there[0])
    yield "crashes-honours", len(there) == 1 and len(above(out, there[0])) < 2 and card.rank > there[0].rank
    yield "top-of-a-run", card is not here[-1] and not wins
    yield "away-from-an-honour", not wins and bool(cards.finesse_card(here)) and technique not in ("run", "force")
    yield "away-from-the-ace", technique == "low" and not above(out, here[0])
    yield "towards-a-tenace", technique == "towards" and not above(out, there[0])
    yield "towards-touching-honours", technique in ("towards", "force") and cards.touch(there)
    yield "loses-with-winners-in-hand", not wins and cards.runs
    yield "loser-anyway", not wins and not cards.tops and not cards.has_finesse
    yield "few-cards", len(cards.ours) < len(out) - 1
    yield "length", (len(cards.ours) - len(out)) / 4


def _trump_points(plan: Plan, wins: bool) -> Points:
    trumps = plan.trumps
    short = min(len(trumps.here), len(trumps.there))
    yield "trumps-are-drawn", not trumps.out
    if trumps.out:
        yield DRAW_TRUMPS, len(trumps.ours) > len(trumps.out) or trumps.runs
        yield "draws-with-top-trumps", trumps.runs and wins
        yield "ruffs-come-first", plan.must_ruff_first
        yield "takes-the-last-ruffing-trump", short == 1 and plan.ruffs > 0
        yield "no-ruffs-to-take", not plan.ruffs
        yield "only-their-master-is-out", len(trumps.out) == 1 and not trumps.tops
        yield "loses-the-lead-before-a-discard", not wins and any(map(plan.gives_a_discard, plan.sight.side_suits))
        yield "they-threaten-a-ruff", any(map(plan.sight.they_ruff, plan.sight.side_suits))
        yield "short-of-trumps", trumps.length <= (len(trumps.out) + 1) // 2


def _ruffing_points(plan: Plan, card: Card, wins: bool) -> Points:
    suit, sight = card.suit, plan.sight
    cards, trumps = plan.suits[suit], plan.trumps
    if not cards.there and trumps.there and not wins:
        yield (RUFF_OUT if plan.short_here else RUFF_LOSER), 1
        yield "may-be-overruffed", bool(trumps.out) and len(cards.out) < 3
        yield "ruffs-before-cashing", sight.is_master(cards.here[0])
        yield "ruffs-out-a-long-suit", len(cards.here) > len(cards.out) // 2 + 1
    elif plan.losers_to_ruff(suit):
        yield PREPARE_RUFF, 1
        yield "prepares-a-needed-ruff", plan.must_ruff_first
        yield "one-round-from-a-ruff", min(len(cards.here), len(cards.there)) == 1
        yield "prepares-with-a-winner", wins
    yield QUICK_DISCARD, wins and plan.gives_a_discard(suit)
    yield "winner-may-be-ruffed", wins and bool(trumps.out) and len(cards.out) < 5
    yield "side-suit-before-trumps", bool(trumps.out) and trumps.runs
    yield "runs-into-a-ruff", sight.they_ruff(suit)


def _plan_points(plan: Plan, card: Card, technique: str) -> Points:
    suit, sight = card.suit, plan.sight
    cards, wins = plan.suits[suit], technique.startswith(("cash", "to-"))
    crosses = technique.startswith("to-")
    if suit is sight.trump:
        yield from _trump_points(plan, wins)
    else:
        yield SET_UP, min(plan.gain(suit), 2) if plan.gain(suit) > 0.3 else 0
        yield "best-suit-to-set-up", plan.gain(suit) > 0.3 and plan.gain(suit) == max(map(plan.gain, sight.side_suits))
        yield CASH, wins and cards.runs and not plan.trumps.out
        yield CASH_OUT, wins and plan.winners >= sight.need and not plan.trumps.out
        yield UNBLOCK, wins and cards.is_blocked
        yield "their-suit", suit in plan.their_suits
        if not sight.notrump:
            yield from _ruffing_points(plan, card, wins)
    yield CROSS, crosses and any(plan.is_better_led_from_there(other) for other in SUITS_DOWN if other is not suit)
    yield "leaves-a-finesse-behind", crosses and any(other.finesse_card(other.there) for other in plan.suits)
    yield "spends-the-last-entry", wins and plan.is_last_entry(suit, crosses)
    yield "cuts-the-link", wins and len(cards.here) == 1 and len(cards.there) > 1
    yield "loses-the-lead-with-a-suit-open", not wins and plan.quick_losers > 2
    yield "loses-the-lead-with-tricks-to-spare", not wins and plan.winners >= sight.tricks_left - 1
    yield GO_ON, suit is plan.last_suit and not cards.runs


def _cards_to_consider(cards: Combination) -> Iterator[Card]:
    """The lowest card, and the top of each run of high cards."""
    for card in cards.here:
        if len(above(cards.out, card)) <= (2 if card.rank >= 9 else 1):
            yield equals(cards.here, card, cards.out)[0]
    if above(cards.out, cards.here[-1]) or (cards.there and cards.there[0].rank > cards.here[-1].rank):
        yield cards.here[-1]


def candidates(sight: Sight) -> Iterator[Candidate]:
    plan = Plan(sight)
    for suit in SUITS_DOWN:
        cards = plan.suits[suit]
        for card in dict.fromkeys(_cards_to_consider(cards) if cards.here else ()):
            technique = _technique(cards, card)
            if card is not cards.here[-1] and technique.startswith(("to-", "towards")):
                continue  # The other hand's card is to do the work, so a high one would be wasted.
            points = dict(chain(_holding_points(cards, card, technique), _plan_points(plan, card, technique)))
            yield Candidate(card, points, _plain_reason(plan, suit, technique), _HOW[technique])


def _plain_reason(plan: Plan, suit: Strain, technique: str) -> Maxim:
    if suit is plan.sight.trump and plan.trumps.out:
        return DRAW_TRUMPS
    return CASH if technique.startswith(("cash", "to-")) else SET_UP if plan.gain(suit) > 0.3 else EXIT


def follow_the_plan(sight: Sight) -> Iterator[Choice]:
    return weighed(sight, candidates(sight))


RULES = (follow_the_plan,)

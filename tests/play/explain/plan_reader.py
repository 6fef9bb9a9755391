"""Reads a plan as a pupil would, with the two hands on the table, and fails at a step that cannot be played."""

import re
from collections import Counter

from bridge.model import SUITS, Card, Hand

CARD = r"[♠♥♦♣](?:10|\w)"
CARDS = rf"{CARD}(?:,? (?:and )?{CARD})*"
HAND = "hand|dummy"
NUMBERS = {"a": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
NUMBER = "|".join(NUMBERS)
SUIT_OF = {suit.word[:-1]: suit for suit in SUITS}
SUIT = "|".join(SUIT_OF)


def cards_in(text):
    return [Card.parse(name) for name in re.findall(CARD, text)]


def other(name):
    return "dummy" if name == "hand" else "hand"


class Reader:
    def __init__(self, hand, dummy, theirs, trump):
        self.dealt = {"hand": hand, "dummy": dummy}
        self.theirs, self.trump, self.spent = theirs, trump, set()
        self.ruffs, self.thrown = Counter(), Counter()

    def read(self, text):
        """Gives the number of clauses that it has checked."""
        clauses = {
            rf"(?:cash|unblock|[Ww]in (?:the lead )?in \w+ with|test the \w+ with) the ({CARDS})": self.spend,
            rf"cross to ({HAND}) with the ({CARD})": self.cross,
            rf"return with the ({CARD})": self.spend,
            rf"using ([^.;]*?) to reach ({HAND})": lambda cards, where: self.cross(where, cards),
            rf"run the ({CARD})(?: from ({HAND}))?": self.run,
            rf"lead(?: from ({HAND}))? (?:to finesse|towards) the ({CARDS})": self.lead_towards,
            rf"(?:forc(?:e|ing) out|has) the ({CARDS})": self.find,
            rf"ruff ({NUMBER}) ({SUIT})s? in ({HAND})": self.ruff,
            rf"throwing ([^.;]*?) from ({HAND})": self.throw,
        }
        found = [(each, check) for pattern, check in clauses.items() for each in re.finditer(pattern, text)]
        for each, check in sorted(found, key=lambda pair: pair[0].start()):
            check(*each.groups())
        return len(found)

    def holds(self, where, card):
        return card not in self.spent and any(card in self.dealt[name] for name in ([where] if where else self.dealt))

    def spend(self, names, where=None):
        for card in cards_in(names):
            assert self.holds(where, card), f"{card} is not there to be played"
            self.spent.add(card)

    def cross(self, where, names):
        for card in cards_in(names):
            lower = [low for low in self.dealt[other(where)].suit(card.suit) if low.rank < card.rank]
            assert set(lower) - self.spent, f"nothing can be led to {card}"
        self.spend(names, where)

    def run(self, name, where):
        self.spend(name, where)

    def lead_towards(self, where, names):
        for card in cards_in(names):
            assert self.holds(where and other(where), card), f"{card} is not opposite"
            assert not where or set(self.dealt[where].suit(card.suit)) - self.spent, f"nothing can be led to {card}"

    def find(self, names):
        assert all(card in self.theirs for card in cards_in(names)), f"the defenders do not have {names}"

    def ruff(self, number, suit, where):
        self.ruffs[where] += NUMBERS[number]
        assert self.ruffs[where] <= self.dealt[where].length(self.trump), "there are too few trumps"
        assert NUMBERS[number] <= self.dealt[other(where)].length(SUIT_OF[suit]), "there is nothing to ruff"

    def throw(self, losers, where):
        for number, suit in re.findall(rf"({NUMBER}) ({SUIT})", losers):
            self.thrown[where, suit] += NUMBERS[number]
            assert self.thrown[where, suit] <= self.dealt[where].length(SUIT_OF[suit]), "there is nothing to throw"


def read(game, plan):
    """The plan is for the start of the present trick."""
    contract = game.contract
    gone = Hand.of(card for trick in game.play.tricks for card in trick.cards).mask
    hand, left, dummy, right = (game.deal[contract.declarer.after(turns)].mask & ~gone for turns in range(4))
    line = re.split("If another trick is needed|For an overtrick", plan.text)[0]
    return Reader(Hand(hand), Hand(dummy), Hand(left | right), contract.strain).read(line)

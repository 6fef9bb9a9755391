"""The generated code, held against a plain evaluator that knows only the auction's calls and the cards."""

import random
from collections import defaultdict

import pytest

from benchmarks.bidding import with_a_random_seat
from bridge.bidding import Bidder, built_in_systems, cells, features_of
from bridge.bidding.inference.evaluator import value
from bridge.model import DOUBLE, PASS, REDOUBLE, SEATS, SUITS, Auction, Call, Deal, Game, Hand, Vul
from bridge.model.scoring import trick_points

RANKS = {"ace": "A", "king": "K", "queen": "Q", "jack": "J", "ten": "T"}


def feature(data, hand):
    lengths, held = sorted(map(hand.length, SUITS)), "" if data.suit is None else hand.ranks(data.suit)
    return {
        "hcp": hand.hcp,
        "length": len(held),
        "shortest": lengths[0],
        "second_longest": lengths[2],
        "longest": lengths[3],
        "length_points": sum(max(0, cards - 4) for cards in lengths),
        "shape": tuple(lengths) == data.shape,
        "suit_hcp": sum("JQKA".find(rank) + 1 for rank in held),
        "top3": sum(rank in "AKQ" for rank in held),
        "top5": sum(rank in "AKQJT" for rank in held),
        **{name: rank in held for name, rank in RANKS.items()},
        **{f"{name}s": str(hand).count(rank) for name, rank in RANKS.items()},
    }[data.name]


class Plain:
    """Works each fact out from the auction, with no cache but the engine's reading of each call."""

    def __init__(self, bidder, auction):
        self.bidder, self.auction, self.facts = bidder, auction, {}
        self.made = [
            (seat, call, bidder.turn(auction.upto(place + 1)).rho, auction.upto(place))
            for place, (seat, call) in enumerate(auction.turns())
        ]

    def value(self, expr, hand=None):
        if expr.op in ("number", "truth"):
            return expr.data
        if expr.op == "feature":
            return feature(expr.data, hand)
        if expr.op == "fact":
            if expr not in self.facts:
                self.facts[expr] = (self.of_player if expr.data.player else self.of_table)(*expr.data)
            return self.facts[expr]
        args = [self.value(arg, hand) for arg in expr.args]
        match expr.op:
            case "sum":
                return sum(arg * factor for arg, factor in zip(args, expr.data[0], strict=True)) + expr.data[1]
            case "term":
                return args[0]
            case "not":
                return not args[0]
            case "at_least":
                return args[0] >= args[1]
            case "if":
                return args[1] if args[0] else args[2]
            case "divide":
                return args[0] // expr.data
            case "fine":
                return sorted([-expr.data, args[0], expr.data])[1]
        return {"all": all, "any": any, "min": min, "max": max}[expr.op](args)

    def of_player(self, name, it, player):
        seat = self.auction.turn.after(("me", "lho", "partner", "rho").index(player))
        known = self.bidder.knowledge(self.auction, seat)
        if name in ("min", "max"):
            return known.bounds[it][name == "max"]
        if name in ("low", "likely", "high"):
            return known.estimates[it][("low", "likely", "high").index(name)]
        if name == "second_most":
            return known.counts(it)[-2:][0]
        if name == "game_forcing":
            return self.has_forced_to_game(seat)
        own = [(call, read, before) for caller, call, read, before in self.made if caller is seat]
        facts = self.of_calls(own, it) | self.of_strains(own, it)
        return facts[name] if name in facts else self.of_last_call(own, it)[name]

    def has_forced_to_game(self, seat):
        """By a call within the system, since either partner last passed when the system would not."""
        for caller, call, read, _ in reversed(self.made):
            if caller.side is seat.side and read.off_system and call == PASS:
                return False
            if caller is seat and read.meaning.forcing == "game":
                return True
        return False

    def of_calls(self, own, it):
        opening_turns = [call for call, _, before in own if not before.contract]
        actions = sum(call != PASS for call, _, _ in own)
        meanings = [read.meaning for _, read, _ in own]
        return {
            "opened": any(call.is_bid for call in opening_turns),
            "passed_hand": PASS in opening_turns,
            "acted": actions > 0,
            "actions": actions,
            "turns": len(own),
            "strayed": any(read.off_system for _, read, _ in own),
            "named": any(call.is_bid and call.strain is it for call, _, _ in own),
            "meant": any(it in meaning.means for meaning in meanings),
        }

    def of_strains(self, own, it):
        shown = [self.strain_shown(call, read.meaning, before) for call, read, before in own]
        strains = [strain for strain in shown if strain is not None]
        return {
            "bid": it in strains,
            "bids": strains.count(it),
            "bid_first": strains[:1] == [it],
            "bid_last": strains[-1:] == [it],
        }

    def of_last_call(self, own, it):
        if not own:
            return defaultdict(bool)  # Nothing holds of a call that has not been made.
        last, read, before = own[-1]
        lowest = last.is_bid and next(c for c in before.legal_calls if c.is_bid and c.strain is last.strain)
        return {
            "passed": last == PASS,
            "doubled": last == DOUBLE,
            "redoubled": last == REDOUBLE,
            "level": last.level,
            "jumped": last.is_bid and lowest != last,
            "forcing": read.forcing,
            "passable": read.passable,
            "off_system": read.off_system,
            "artificial": bool(read.meaning.alert),
            "just_bid": last.is_bid and not read.meaning.alert and last.strain is it,
            "means": it in read.meaning.means,
        }

    def strain_shown(self, call, meaning, before):
        """A natural bid's, or that of partner's passable bid, if this is the pass."""
        table = self.bidder.turn(before).contract
        if call == PASS and table.ours and table.passable and table.artificial:
            return table.strain
        return call.strain if call.is_bid and not meaning.alert else None

    def of_table(self, name, it, _):
        if name == "in_deck":
            return self.value(it, Hand(2**52 - 1))
        if name == "step_level":
            return (self.bidder.turn(self.auction).call_table[it] + 2) // 5
        if name == "cheapest":
            return self.cheapest_level(it)
        if name.startswith("contract."):
            return self.of_contract(it)[name] if self.auction.contract else 0
        auction, we = self.auction, self.auction.turn.side
        if name == "game_level":
            return next(n for n in range(1, 8) if self.is_game(n, it, we))
        return {
            "seat": len(auction.calls) % 4 + 1,
            "last_chance": auction.call(PASS).is_over,
            "agreed": self.agreed_suits(we)[-1:] == [it],
            "we.vulnerable": auction.vul.includes(we),
            "they.vulnerable": auction.vul.includes(we.other),
            "we.partscore": auction.partscore[we],
            "they.partscore": auction.partscore[we.other],
        }[name]

    def cheapest_level(self, strain):
        bids = [call for call in self.auction.calls if call.is_bid]
        return next((n for n in range(1, 8) if not bids or Call.bid(n, strain) > bids[-1]), 8)

    def is_game(self, level, strain, side):
        return trick_points(level, strain) + self.auction.partscore[side] >= 100

    def agreed_suits(self, side):
        agreed = [read.meaning.agrees for seat, _, read, _ in self.made if seat.side is side]
        return [suit for suit in agreed if suit is not None]

    def of_contract(self, it):
        contract, we = self.auction.contract, self.auction.turn.side
        side = contract.declarer.side
        since = self.made[max(place for place, call in enumerate(self.auction.calls) if call.is_bid) :]
        bid = since[0][2]
        is_accepted = bid.passable and any(call == PASS and seat.side is side for seat, call, _, _ in since)
        is_real = is_accepted or (bid.passable and bid.meaning.passable == "in trumps")
        return {
            "contract.passable": bid.passable and not is_accepted,
            "contract.level": contract.level,
            "contract.strain": contract.strain is it,
            "contract.ours": side is we,
            "contract.theirs": side is not we,
            "contract.doubled": contract.doubled > 0,
            "contract.redoubled": contract.doubled > 1,
            "contract.artificial": bool(bid.meaning.alert) and not is_real,
            "contract.game": self.is_game(contract.level, contract.strain, side),
        }


def positions(bidder, rng):
    for _ in range(2):
        start = Auction(rng.choice(SEATS), rng.choice(list(Vul)), (), (rng.choice([0, 0, 60]), rng.choice([0, 90])))
        game = Game(Deal.shuffled(rng), start)
        auction = with_a_random_seat(bidder, game, rng) if rng.random() < 0.3 else bidder.bid(game).auction
        yield from ((auction.upto(place), game.deal) for place in range(len(auction.calls)))


@pytest.mark.parametrize("name", built_in_systems())
def test_guards_tests_and_cells_agree_with_the_plain_evaluator(bidders, name):
    bidder, rng, outcomes = bidders[name], random.Random(name), set()
    for auction, deal in positions(bidder, rng):
        turn, plain = bidder.turn(auction), Plain(bidder, auction)
        for bound in (*turn.we.book.general, *turn.we.patterns.situations):
            assert (bound in turn.situations) == bool(plain.value(bound.guard))
        for bound in turn.situations:
            instances = [each for _, group in bound.groups for each in group]
            live = [each for each in instances if turn.call_table[each.slot] >= 0 and plain.value(each.guard)]
            assert [each for group in bound.live(turn.call_table, turn) for each in group if each] == live
            for instance in live:
                hand, test = rng.choice(deal.hands), turn.test(instance.condition)
                features, expected = features_of(hand), bool(plain.value(instance.condition, hand))
                assert bool(value(instance.condition, features, turn)) is expected, (auction, instance.rule.id)
                assert bool(test and test.holds(features, turn)) is expected, (auction, instance.rule.id)
                place = cells.place_of(features.lengths, features.hcp)
                assert test is None or (test.may() if expected else test.may_fail()) >> place & 1
                outcomes.add(expected)
    assert outcomes == {True, False}


def test_a_deep_or_long_condition_compiles(system):
    deep = "min(hcp, " * 12 + "spades" + " + 1)" * 12
    long = " + ".join(f"(hcp >= {points})" for points in range(1, 45))
    loaded = system(f"extends: standard\nterms:\n  deep: {deep}\n  long: {long}\n")
    assert Bidder(loaded).meets("AKQ2.J3.T98.7654", "deep == 10 and long == 10")

import threading
from itertools import islice
from statistics import mean

import pytest

from bridge.bidding import Bidder
from bridge.formats import parse_boards
from bridge.lab.practice import deal_for_rule, practice_deals, supply
from bridge.lab.practice.survey import survey
from bridge.lab.practice.topics import topic_named
from bridge.model import SEATS, BridgeError, Seat, Strain, Vul

N, E, S, W = SEATS


@pytest.fixture(scope="module")
def standard():
    return Bidder("standard")


def deals(bidder, count, **request):
    return [practice.game for practice in islice(practice_deals(bidder, seed=1, **request), count)]


def test_conditions_are_in_the_systems_words(standard):
    games = deals(standard, 16, hands={N: "balanced and hcp in one_notrump", W: "spades >= 7 and ace(S)"})
    for game in games:
        north, west = game.deal[N], game.deal[W]
        assert 15 <= north.hcp <= 17 and min(north.length(Strain(suit)) for suit in range(4)) >= 2
        assert west.length(Strain.S) >= 7 and west.ranks(Strain.S)[0] == "A"
    assert len({game.deal for game in games}) == 16
    assert len({(game.auction.dealer, game.auction.vul) for game in games}) == 16


def test_two_hands_with_the_same_condition_fare_alike(standard):
    """Among shuffled deals in which both hold 15+ HCP, each averages 16.06. The first drawn would have 17.1."""
    games = deals(standard, 150, hands={N: "hcp >= 15", S: "hcp >= 15"})
    for seat in (N, S):
        assert mean(game.deal[seat].hcp for game in games) == pytest.approx(16.06, abs=0.35)


@pytest.mark.parametrize(
    ("hands", "holds"),
    [
        ({N: "spades == 13"}, lambda deal: deal[N].length(Strain.S) == 13),
        (dict.fromkeys(SEATS, "hcp >= 10"), lambda deal: {hand.hcp for hand in deal.hands} == {10}),
        ({E: "aces == 4 and tens == 4"}, lambda deal: str(deal[E]).count("A") == str(deal[E]).count("T") == 4),
    ],
)
def test_a_rare_request_is_met(standard, hands, holds):
    games = deals(standard, 2, hands=hands)
    assert all(holds(game.deal) for game in games) and games[0].deal != games[1].deal


def test_by_auction(standard):
    for game in deals(standard, 8, auction="1NT P 2C", hands={S: "hearts == 4"}):
        assert str(standard.bid(game).auction).startswith("1NT P 2C")
        assert (game.auction.dealer, game.deal[S].length(Strain.H)) == (N, 4)


@pytest.mark.parametrize(("rule", "seat"), [("stayman", S), ("simple-raise", W), ("open-1nt", N)])
def test_for_a_rule(standard, rule, seat):
    for seed in range(3):
        practice = deal_for_rule(standard, rule, seat, seed)
        assert standard.bid(practice.game).auction.upto(len(practice.lead_in.calls)) == practice.lead_in
        assert practice.lead_in.turn is seat
        assert standard.choose(practice.game.deal[seat], practice.lead_in).rule == rule


def test_every_rule_of_a_system_can_be_practised(small):
    bidder = Bidder(small())
    for rule in bidder.systems[0].rules:
        practice = deal_for_rule(bidder, rule.id, seed=0)
        assert bidder.choose(practice.game.deal[S], practice.lead_in).rule == rule.id


def test_a_rule_is_found_behind_a_chain_of_rare_asks(small):
    asks = """meanings: {first: A question., second: Another.}
situations:
  - title: Asks
    if: partner.means(first) or me.means(first) or partner.means(second)
    rules:
      - {id: last-answer, call: 7C, if: partner.means(second), why: Answers.}
      - {id: second-ask, call: 6C, if: me.means(first), when: hcp >= 23, means: second, why: Asks.}
      - {id: first-answer, call: 5C, why: Answers.}
"""
    first = "      - {id: first-ask, call: 4C, when: hcp >= 21 and clubs >= 7, means: first, why: Asks.}\n"
    bidder = Bidder(small(("situations:\n", asks), ("      - id: ask\n", first + "      - id: ask\n")))
    assert str(deal_for_rule(bidder, "last-answer", seed=0).lead_in).endswith("1NT P 4C P 5C P 6C P")


_AFTER_STRAYS = """meanings: {question: Asks., another: Asks again.}
natural:
  - {id: taken-as-another, call: 5NT, if: me.means(question), means: another, why: Taken as asking again.}
situations:
  - title: Over their 2H
    after: 1NT (2H)
    rules:
      - {id: punish, call: X, when: hearts >= 4, why: Has their suit.}
  - title: Questions
    rules:
      - {id: question, call: 4NT, if: partner.opened and not me.acted, when: hcp > 14, means: question, why: Asks.}
      - {id: reply, call: 5C, if: partner.means(question), why: Replies.}
      - {id: second-reply, call: 6C, if: partner.means(another), why: Replies again.}
      - {id: doubled, call: XX, if: me.opened, why: Is not afraid.}
      - {id: unreachable, call: 7C, if: me.opened and partner.opened, why: Cannot be.}
"""


@pytest.mark.parametrize(
    ("rule", "ending"), [("punish", "1NT 2H"), ("second-reply", "4NT P 5C P 5NT P"), ("doubled", "")]
)
def test_a_rule_that_needs_a_call_outside_the_system_is_dealt_after_one(small, rule, ending, monkeypatch):
    monkeypatch.setattr("bridge.lab.practice.requests.MOST_DEALS", 40)
    bidder = Bidder(small(("situations:\n", _AFTER_STRAYS)))
    practice = deal_for_rule(bidder, rule, "W", seed=0)
    assert practice.is_off_system and str(practice.lead_in).endswith(ending) and practice.lead_in.turn is W
    assert bidder.choose(practice.game.deal[W], practice.lead_in).rule == practice.rule == rule


def test_a_rule_that_cannot_come_up_is_refused_in_a_players_words(small):
    with pytest.raises(BridgeError, match=r"^no deal was found for the rule unreachable\. .* cannot come up in Small$"):
        deal_for_rule(small(("situations:\n", _AFTER_STRAYS)), "unreachable", seed=0)


def test_the_command_writes_the_calls_that_the_system_would_not_make(small, cli):
    arguments = "deal", "--system", small(("situations:\n", _AFTER_STRAYS)), "--convention", "over their 2h", "-n", 1
    for more, ending in ((), "1NT 2H"), (("--bid",), "1NT 2H X"):
        done = cli(*arguments, *more)
        assert "never makes" in done.stderr
        assert ending in str(parse_boards(done.stdout)[0].auction)


def test_a_conventions_rules_take_turns(standard):
    found = list(islice(practice_deals(standard, convention="Stayman", seat="E", seed=0), 12))
    assert [each.rule for each in found[::3]] == ["stayman"] * 4 and len({each.rule for each in found}) == 9
    for each in found:
        assert each.rule.startswith("stayman") and not each.is_off_system
        assert standard.bid(each.game).auction.upto(len(each.lead_in.calls)) == each.lead_in
        assert standard.choose(each.game.deal[E], each.lead_in).rule == each.rule


def test_a_situation_is_named_by_its_title_and_goes_with_an_auction_and_conditions(small):
    request = {"convention": "responding to 1NT", "hands": {"S": "spades == 3"}, "dealer": "N", "vul": "EW", "seed": 0}
    for auction in ("", "1NT P"):
        found = list(islice(practice_deals(small(), auction=auction, **request), 20))
        assert {each.rule for each in found} == {"ask", "raise-notrump"}
        assert {(each.game.deal[S].length(Strain.S), each.lead_in.vul) for each in found} == {(3, Vul.EW)}


def test_a_rule_that_needs_one_vulnerability_gets_it(small):
    bidder = Bidder(small(("call: 1NT\n", "call: 1NT\n        if: we.vulnerable and not they.vulnerable\n")))
    for request in ({"rule": "raise-notrump"}, {"auction": "1NT"}):
        assert {game.auction.vul for game in deals(bidder, 5, **request)} == {Vul.NS}


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"hands": {N: "balanced and spades >= 6"}}, "no hand of thirteen cards fits what is asked of North"),
        ({"hands": {N: "stopper(S) and not stopper(S)"}}, "no hand of thirteen"),
        ({"hands": {N: "hcp >= 21", S: "hcp >= 20"}}, "at least 41 HCP"),
        ({"hands": dict.fromkeys(SEATS, "hcp <= 9")}, "at most 36 HCP"),
        ({"hands": {N: "spades >= 7", E: "spades >= 7"}}, "at least 14 spades"),
        ({"hands": {N: "aces >= 3", S: "aces >= 2"}}, "5 aces"),
        ({"hands": {N: "king(H)", S: "king(H)"}}, "only one hand can hold the king of hearts"),
        ({"hands": {N: "hcp <= 5"}, "auction": "1NT"}, "asked of North"),
        ({"hands": {S: "hcp <= 2"}, "rule": "open-1nt"}, "asked of South"),
        ({"auction": "1NT 7NT"}, "East never calls 7NT after 1NT"),
        ({"auction": "1S P", "rule": "stayman"}, "never makes the next call"),
        ({"rule": "staymen"}, "Did you mean 'stayman'"),
        ({"hands": {W: "hcp > 3 and balancd"}}, "West.*character 13.*Did you mean 'balanced'"),
        ({"hands": {W: " "}}, "West.*missing"),
        ({"seat": Seat.W}, "name the rule"),
        ({"convention": "blakwood"}, "Did you mean 'blackwood'"),
        ({"convention": "Jacoby transfers"}, "does not play jacoby-transfers"),
        ({"convention": "stayman", "rule": "stayman"}, "not both"),
        ({"convention": "stayman", "auction": "1S P"}, "convention stayman never makes the next call"),
    ],
)
def test_an_impossible_request_is_refused_with_its_cause(standard, request_, message):
    with pytest.raises(BridgeError, match=message):
        deals(standard, 1, **request_)


def test_the_command_writes_pbn_that_a_seed_repeats(small, cli, tmp_path):
    arguments = "deal", "--system", small(), "--rule", "ask", "-n", 3, "--seed", 7, "--bid"
    text = cli(*arguments).stdout
    assert text == cli(*arguments).stdout
    boards = list(parse_boards(text))
    assert [board.number for board in boards] == [1, 2, 3]
    assert all("1NT P 2C" in str(board.auction) for board in boards)


def test_the_command_takes_every_condition_and_writes_what_the_name_says(small, cli, tmp_path):
    conditions = "--south", "spades >= 5 or spades == 4", "--south", "hcp >= 14"
    done = cli("deal", "--system", small(), "--rule", "Ask", *conditions, "-o", tmp_path / "boards.lin")
    text = (tmp_path / "boards.lin").read_text()
    assert done.returncode == 0 and text.count("md|") == 8
    hands = [board.deal[Seat.S] for board in parse_boards(text)]
    assert all(hand.hcp >= 14 and len(hand.suit(Strain.S)) >= 4 for hand in hands)


def test_a_refusal_leaves_the_output_file_alone(small, write, cli):
    target = write("old.pbn", "old")
    done = cli("deal", "--system", small(), "--north", "hcp > 37", "-o", target)
    assert (done.returncode, done.stdout, target.read_text()) == (1, "", "old")


def test_a_conventions_deals_start_with_its_own_call_at_any_vulnerability(write):
    bidder = Bidder(write("mine.yaml", "extends: standard\nconventions: {jacoby-transfers: on}\n"))
    found = list(islice(practice_deals(bidder, convention="Jacoby transfers", seed=0), 7))
    assert all(each.rule.startswith("transfer-to-") for each in found[::3])
    assert len({each.lead_in.vul for each in found}) > 1


def test_a_survey_finds_auctions_that_deal_for_our_side_and_not_for_theirs(write, monkeypatch):
    """Our 1NT is never opened, so only the opponents respond to one, though both sides have the rules for it."""
    monkeypatch.setattr("bridge.lab.practice.survey._BATCHES", 2)
    monkeypatch.setattr(supply, "_SECONDS_FOR_VARIETY", -1)
    monkeypatch.setattr(supply, "SECONDS", 60)
    ours = write("mine.yaml", "extends: standard\nchanges: [{replace: open-1nt, when: hcp > 37}]\n")
    bidder, names = Bidder(ours, "standard"), ["Responding to 1NT", "Opening the bidding"]
    *_, found = survey(bidder, names)
    assert found["Opening the bidding"]
    for name in filter(found.get, names):
        for auction in found[name]:
            topic = topic_named(bidder.systems[0], None, name)
            assert supply.Supply(bidder, topic, 0).deal([auction], threading.Event()).lead_in.turn is S


def test_a_convention_whose_rules_are_in_a_shared_chapter_can_be_practised(write):
    bidder = Bidder(write("mine.yaml", "extends: sayc\nconventions: {natural-notrump-responses: on}\n"))
    found = next(practice_deals(bidder, convention="natural-notrump-responses", seed=0))
    assert found.rule.startswith("natural-advance-")

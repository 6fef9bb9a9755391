"""What the solver tells a player, on endings whose answers are in every textbook."""

import random

import pytest

from benchmarks.solver_positions import random_position
from bridge.model import Auction, BridgeError, Card, Deal, Game, Position, Seat, Side, Strain, Trick, parse_cards
from bridge.solver import best_line, best_tricks, can_take, card_values, declarer_tricks, trick_table, trick_tables

SQUEEZE = "N:AJ.K.. 43.2.. 2.3..A KQ.A.."
SOLID_SUITS = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")


def ending(deal, trump=Strain.NT, leader=Seat.S, played=""):
    return Position(Deal.parse(deal, None), trump, Trick(leader, parse_cards(played)))


def named(values):
    return {str(card): tricks for card, tricks in values.items()}


def test_a_finesse_works_only_if_the_king_is_onside():
    assert best_tricks(ending("N:AQ... 54... 32... K6...")) == 2
    assert best_tricks(ending("N:AQ... K6... 32... 54...")) == 1


def test_each_card_is_valued_in_mid_trick():
    assert named(card_values(ending("N:AQ... 54... 3... K7...", played="S2"))) == {"SK": 0, "S7": 0}
    assert named(card_values(ending("N:AQ2... 854... 93... K7...", played="ST S6"))) == {"SA": 2, "SQ": 2, "S2": 3}
    assert named(card_values(ending("N:AQ... 54... 3... 6...", played="S2 SK"))) == {"SA": 2, "SQ": 1}


def test_only_the_squeeze_card_takes_the_rest():
    assert named(card_values(ending(SQUEEZE))) == {"S2": 1, "H3": 1, "CA": 3}
    assert best_line(ending(SQUEEZE))[0] == Card.parse("CA")


def test_either_side_can_be_asked_about():
    position = ending("N:AQ2... KJ6... 543... 987...")
    assert [best_tricks(position, side) for side in (None, Side.NS, Side.EW)] == [1, 1, 2]
    assert [can_take(position, tricks) for tricks in (-(10**30), 0, 1, 2, 10**30)] == [True, True, True, False, False]
    assert [can_take(position, tricks, Side.EW) for tricks in range(5)] == [True, True, True, False, False]


def test_a_finished_deal_has_nothing_left():
    position = ending("N:... ... ... ...")
    assert (best_tricks(position), card_values(position), best_line(position)) == (0, {}, ())


def test_the_best_line_takes_the_best_tricks():
    rng = random.Random(1)
    for _ in range(30):
        position = random_position(rng, rng.randint(1, 20))
        side, expected, won = position.turn.side, best_tricks(position), 0
        for card in best_line(position):
            position = position.play(card)
            won += not position.trick.cards and position.turn.side is side
        assert (won, position.tricks_left) == (expected, 0)


def test_a_game_is_solved_where_it_stands():
    game = Game(SOLID_SUITS, Auction.parse("7S P P P"))
    for card in parse_cards("HA D2 C2 S2 SA"):
        game = game.play_card(card)
    assert (best_tricks(game), best_tricks(game, Side.NS)) == (0, 12)
    with pytest.raises(BridgeError, match="the auction is not over"):
        best_tricks(Game(SOLID_SUITS))


def test_a_table_has_the_strains_asked_for():
    table = trick_table(SOLID_SUITS, [Strain.NT, Strain.S])
    assert table.to_json() == {seat: {"S": 13 if seat in "NS" else 0, "NT": 0} for seat in "NESW"}
    assert table[Seat.S, Strain.S] == declarer_tricks(SOLID_SUITS, Strain.S, Seat.S) == 13
    with pytest.raises(BridgeError, match="not solved for hearts"):
        table[Seat.S, Strain.H]


def test_many_tables_come_in_order_and_agree_with_single_contracts():
    rng = random.Random(2)
    deals = [random_position(rng, 12).hands for _ in range(70)]
    for deal, table in zip(deals, trick_tables(iter(deals)), strict=True):
        seat, strain = rng.choice(list(Seat)), rng.choice(list(Strain))
        assert table[seat, strain] == declarer_tricks(deal, strain, seat)


@pytest.mark.parametrize(
    ("deal", "played", "message"),
    [
        ("N:AQ... 54... 32... K...", "", "not North 2, East 2, South 2, West 1"),
        ("N:AQ... 54... 32... K6...", "S7", "not North 2, East 2, South 3, West 2"),
        ("N:AQ... 54... 3... K6...", "SA", "South has played SA, but North still holds it"),
        ("N:AQ... 54... 3... K...", "S2 H2", "West cannot play H2 while holding spades"),
        ("N:AQ... 54... 3... K...", "S2 S2", "S2 is played twice"),
        ("N:A... 5... 3... K...", "S2 S4 S6 S7", "at most three cards"),
    ],
)
@pytest.mark.parametrize("question", [best_tricks, card_values, best_line])
def test_an_impossible_position_is_refused(question, deal, played, message):
    with pytest.raises(BridgeError, match=message):
        question(ending(deal, played=played))

"""Text stands for the value that it spells, and every slip is refused at once."""

import pickle

import attrs
import numpy as np
import pytest

from bridge import model
from bridge.model import PASS, Auction, BridgeError, Card, Contract, Deal, Game, Hand, Rubber, Seat, Side, Strain, Vul

NORTH, EAST, SOUTH = "AKQ42.K32.K32.43", "JT.JT98.JT9.JT98", "9653.AQ4.AQ54.76"
DEAL = f"N:{NORTH} {EAST} {SOUTH} 87.765.876.AKQ52"
HAND = Hand.parse(NORTH)
GAME = Game(Deal.parse(DEAL), Auction.parse("1S P 4S AP"))
LED = GAME.play_card(Card.parse("HJ"))
FOUR_SPADES = Contract(4, Strain.S, Seat.N)
NAMES = {**vars(model), **globals(), "np": np}


@pytest.mark.parametrize(
    "value", [HAND, GAME.deal, GAME.auction, PASS, Card.parse("HT"), Seat.W, Side.EW, Strain.NT, Vul.ALL], ids=str
)
def test_coerce_takes_a_value_or_its_text_and_nothing_else(value):
    kind = type(value)
    assert kind.coerce(value) is value
    assert kind.coerce(str(value)) == value
    for wrong in (2.5, True, b"N", [], GAME, Strain.C if kind is Seat else Rubber()):
        with pytest.raises(BridgeError, match="expected a"):
            kind.coerce(wrong)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Auction().call('1s')", "Auction.parse('1S')"),
        ("Auction.parse('1S P', dealer='E', vul='NS')", "Auction.parse('1S P', Seat.E, Vul.NS)"),
        ("Auction('east', 'both', ['1S', PASS], [60, 0])", "Auction.parse('1S P', Seat.E, Vul.ALL, (60, 0))"),
        ("Auction(calls='1S AP', vul=None)", "Auction.parse('1S P P P')"),
        ("Auction.parse('1S').objection('1C')", "'it is not higher than 1S'"),
        ("Call.bid(3, 'NT')", "Call.parse('3NT')"),
        ("Card('H', 10)", "Card.parse('HT')"),
        ("Contract(4, 'S', 'N')", "FOUR_SPADES"),
        ("Contract.parse('4S', 'North')", "FOUR_SPADES"),
        ("Seat('west'), Seat.coerce(np.int8(3)), Vul('both')", "Seat.W, Seat.W, Vul.ALL"),
        ("Side.coerce(Seat.S), Side.coerce('east-west')", "Side.NS, Side.EW"),
        ("Vul.NS.includes('NS'), Vul.NS.includes('EW')", "True, False"),
        ("HAND.length('S'), HAND.ranks('♥'), HAND.shape", "5, 'K32', (5, 3, 3, 2)"),
        ("'SA' in HAND, 'HA' in HAND", "True, False"),
        ("Hand.of('C4 C3'), Hand(np.uint64(6))", "(Hand.of(HAND.suit('clubs')),) * 2"),
        ("str(HAND.without('SA', 'C3'))", "'KQ42.K32.K32.4'"),
        ("Deal(DEAL[2:].split())", "GAME.deal"),
        ("GAME.deal['N'], GAME.deal.holder('CA')", "HAND, Seat.W"),
        ("tuple(GAME.deal)", "GAME.deal.hands"),
        ("Game(DEAL, '1S P 4S P P').call('pass')", "GAME"),
        ("Game.board(1, DEAL)", "Game(GAME.deal)"),
        ("GAME.play_card('♥J')", "LED"),
        ("GAME.position.play('HJ')", "LED.position"),
        ("Position(DEAL, 'S', Trick('E'))", "GAME.position"),
        ("Trick('E', 'HJ HA').add('S2').winner('S')", "Seat.W"),
        ("View('E', EAST, '1S P 4S AP', play=GAME.play)", "GAME.view('E')"),
        ("View.after('N', NORTH, '1S P 4S AP', SOUTH, 'HJ')", "LED.view(Seat.N)"),
        ("str(LED.view('E').remaining('S'))", "SOUTH"),
        ("north_south_score(FOUR_SPADES, 10, 'NS')", "620"),
        ("[duplicate_score(FOUR_SPADES, 10, vul) for vul in ('None', Vul.EW, 'All')]", "[420, 420, 620]"),
        ("Rubber().record(FOUR_SPADES, 10).total('NS')", "120"),
    ],
)
def test_text_works_as_the_value(typed, meant):
    assert eval(typed, NAMES) == eval(meant, NAMES)


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("Hand(NORTH)", "Hand.parse reads text.*not the text 'AKQ42"),
        ("Hand(-1)", "52 bits"),
        ("Hand(1 << 52)", "52 bits"),
        ("Hand.parse(None)", "expected a hand, not None"),
        ("Hand.of(7)", "expected cards, not 7"),
        ("Hand.sketched('Kxx Qxx Kxxxx x')", "'Kxx Qxx Kxxxx x' has 12 cards"),
        ("Hand.sketched('xxxxxxxxx Ax A A')", "'xxxxxxxxx Ax A A' has more small spades"),
        ("HAND.length(7)", "expected a strain, not 7"),
        ("PASS in HAND", "expected a card, not a Call"),
        ("Deal(DEAL)", "Deal.parse reads text"),
        ("Deal([1, 2, 4, 8])", "expected a hand, not 1"),
        ("Deal([NORTH] * 4)", "North and East both hold SA"),
        ("Deal.shuffled(1)", "random.Random"),
        ("GAME.deal[4]", "expected a seat, not 4"),
        ("GAME.deal[Strain.S]", "expected a seat, not a Strain"),
        ("Auction('1S P')", "Auction.parse reads calls"),
        ("Auction(calls=(Call.parse('2S'), Call.parse('1C')))", "call 2 of the auction: East cannot call 1C"),
        ("attrs.evolve(GAME.auction, calls=[PASS] * 5)", "call 5 of the auction.*is over"),
        ("Auction(calls=PASS)", "expected calls, not a Call"),
        ("Auction(vul=True)", "expected a vulnerability, not True"),
        ("Auction.parse('1S', 'NS')", "'NS' is not a seat"),
        ("Auction.parse('', partscore=(-5, 0))", "part-score as a whole number from 0 to 99, not -5"),
        ("Auction(partscore=(0, 100))", "0 to 99, not 100"),
        ("Auction(partscore=60)", r"like \(60, 0\), not 60"),
        ("Auction().call(7)", "expected a call, not 7"),
        ("GAME.auction.upto(1.5)", "not 1.5"),
        ("Call('1S')", "Call.parse reads text"),
        ("Call(38)", "0 to 37"),
        ("Call.bid(8, 'S')", "level as a whole number from 1 to 7, not 8"),
        ("Card('S', 15)", "2 to 14"),
        ("Card('NT', 2)", "not NT"),
        ("Contract(4, Seat.N, Strain.S)", "expected a strain, not a Seat"),
        ("Contract(4, 'S', 'N', 3)", "0 to 2"),
        ("Seat.N.after(0.5)", "not 0.5"),
        ("imps('450')", "expected a difference in score"),
        ("duplicate_score(FOUR_SPADES, 10, 620)", "expected a vulnerability, not 620"),
        ("Seat(4)", "expected a seat, not 4"),
        ("Game(HAND)", "expected a deal, not a Hand"),
        ("Game(GAME.deal.without('SA'))", "North has 12 cards"),
        ("Game(DEAL, '1S AP', 'HJ')", "expected a Play"),
        ("Game.dealt('one', 0)", "board's number"),
        ("GAME.claim(9.5)", "tricks as a whole number, not 9.5"),
        ("GAME.claim('9')", "not the text '9'"),
        ("GAME.claim(True)", "not True"),
        ("attrs.evolve(GAME, claimed=14)", "0 to 13, not 14"),
        ("GAME.play_card('SA')", "East does not hold SA"),
        ("View('N', HAND.without('SA'), '')", "North has 12 cards"),
        ("Trick('N', 'S2 S3 S4 S5 S6')", "four cards, not 5"),
        ("Trick('N', 'S2 S3 S4 S5').add('S6')", "already has its four"),
        ("Trick('N').winner('S')", "no card"),
        ("Position(DEAL, 'S', Seat.E)", "expected a Trick"),
        ("duplicate_score(FOUR_SPADES, 9.5, False)", "0 to 13, not 9.5"),
        ("north_south_score('4S', 10, 'NS')", "expected a Contract"),
        ("Rubber().record(None, 7)", "expected a Contract"),
    ],
)
def test_a_slip_is_refused_with_its_cause(slip, cause):
    with pytest.raises(BridgeError, match=cause):
        eval(slip, NAMES)


def test_values_pickle():
    values = (
        LED,
        LED.view("N"),
        LED.position,
        LED.claim(9),
        Rubber().record(FOUR_SPADES, 10),
        attrs.evolve(GAME.auction, partscore=(60, 0)),
    )
    again = pickle.loads(pickle.dumps(values))
    assert (again, hash(again)) == (values, hash(values))
    assert again[0].auction.calls[-1] is PASS
    assert again[0].play_card("HA") == LED.play_card("HA")


def test_values_draw_themselves():
    page = LED._repr_html_()
    assert all(part in page for part in ("A K Q 4 2", "North · 15 HCP", "4♠ by North", ">Pass</td>"))
    assert ">?</td>" in Auction()._repr_html_()
    assert "&lt;b&gt;" in HAND.to_html("<b>")

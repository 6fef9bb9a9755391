"""What programs and people leave out or spell their own way: passes, small cards and escapes."""

import json
from urllib.parse import quote, quote_plus

import pytest

from bridge.formats import parse_boards
from bridge.model import Seat, Vul
from tests.formats.lin.test_lin import VIEWER
from tests.formats.samples import CARDS, DEAL, HANDS, LIN, edited, messages, one, played


@pytest.mark.parametrize("word", ["PAS", "Pas", "Passe", "PASSO", "paso"])
def test_a_pass_in_another_language(word):
    for text in (
        f'[Deal "{DEAL}"]\n[Contract "{word}"]\n[Declarer "n"]\n',
        f'[Deal "{DEAL}"]\n[Contract "{word}"]\n[Auction "N"]\n{word} {word} {word} {word}\n',
        f"rs|{word}|md|3{HANDS}|",
        json.dumps({"deal": DEAL, "contract": word}),
    ):
        board = one(text)
        assert (board.passed_out, board.score, board.problems) == (True, 0, ())


SKETCH = ["98xx.Kxx.Axx.Axx", "Qx.Qx.KT98.KQT8x", "AKJTx.A98.Qxx.9x", "xx.JTxxx.Jxx.Jxx"]
FILLED = "N:9832.K32.A32.A32 Q4.Q4.KT98.KQT84 AKJT5.A98.Q54.95 76.JT765.J76.J76"
LETTERED = ["S{}H{}D{}C{}".format(*hand.split(".")) for hand in SKETCH]


@pytest.mark.parametrize(
    "text",
    [
        "N:" + " ".join(SKETCH),
        "Board 3 " + " | ".join(SKETCH).upper(),
        "S:" + " ".join(SKETCH[2:] + SKETCH[:2]),
        "N:" + " ".join(SKETCH[:3]) + " -",
        "\n".join(f"{seat} {hand}" for seat, hand in zip("nesw", SKETCH, strict=True)),
        f'[Deal "N:{" ".join(SKETCH)}"]',
        f"md|3{','.join(LETTERED[2:] + LETTERED[:2])}|",
        json.dumps({"deal": SKETCH}),
        VIEWER + "&".join(f"{seat}={hand}" for seat, hand in zip("nesw", LETTERED, strict=True)),
    ],
)
def test_an_x_is_the_lowest_card_left(text):
    board = one(text)
    assert str(board.deal) == FILLED
    assert (messages(board), board.is_damaged) == ("each x is taken as the lowest card left in its suit", False)


def test_an_x_is_never_an_honour():
    board = one(edited("N:" + " ".join(SKETCH), "AKJTx", "AKJxx"))
    assert board.is_damaged and "more small cards than are left in spades" in messages(board)


def with_cards(cards):
    return LIN[: LIN.index("pc|")] + "".join(f"pc|{card}|" for card in cards.split())


LOWEST = "H H HQ H H H9 H H C C C C D D"
"""`CARDS`, of which all but two are the player's lowest."""
QUERY = f"{VIEWER}s={HANDS.split(',')[0]}&w={HANDS.split(',')[1]}&n={HANDS.split(',')[2]}"


@pytest.mark.parametrize(
    "text",
    [
        with_cards(LOWEST),
        with_cards(LOWEST.replace(" ", "").lower()),
        with_cards("H2 Hx" + LOWEST[3:]),
        edited(with_cards(LOWEST), "pc|HQ|", "pc|H|up|1|pc|HQ|"),
        edited(with_cards("H2" + LOWEST[1:]), "mb|p|", ""),  # the lead shows that a pass was left out
        f"{QUERY}&d=e&a=p1sp3sp4sppp&p={LOWEST.replace(' ', '')}",
        f"{QUERY}&a=-4ss&p={LOWEST.replace(' ', '')}",
    ],
)
def test_a_suit_alone_is_the_players_lowest_card(text):
    board = one(text)
    assert (played(board), board.is_damaged) == (CARDS, False)


@pytest.mark.parametrize(
    ("text", "cards", "cause"),
    [
        (with_cards("H2 HK H H H H H H H"), "H2 HK H4 H8 H3 HQ H9 H6 H", "East has no hearts left"),
        (edited(with_cards("H2 H"), HANDS, ""), "H2 H", "North has no cards shown"),
        (f"md|4{HANDS}|pc|H|", "H", "the contract is not known"),
        (with_cards("H2 HK").removesuffix("K|"), "H2 H", "breaks off"),
    ],
)
def test_a_suit_alone_that_names_no_card_is_damage(text, cards, cause):
    board = one(text)
    assert board.is_damaged and cause in messages(board)
    assert played(board).split() == cards.split()[:-1]


NAMED = edited(LIN, "So,", "Sue de Vries,")


@pytest.mark.parametrize("escape", [quote, quote_plus, lambda text, safe: text.replace(" ", "+")])
@pytest.mark.parametrize("title", ["ah|Board 2|", ""])
def test_lin_that_was_copied_out_of_a_link(escape, title):
    text = edited(NAMED, "ah|Board 2|", title).strip()
    boards = parse_boards(f"{escape(text, safe='|')}\n" * 2)
    assert boards == [one(text)] * 2 and not boards[1].problems
    assert (boards[0].players[Seat.S], boards[0].call_notes[3].text) == ("Sue de Vries", "Limit raise, 4+ ♠")


def test_an_overtrick_keeps_its_plus_in_escaped_lin():
    assert one(f"rs|4SS+1|md|4{HANDS}|ah|Board+2|").tricks == 11


@pytest.mark.parametrize("note", ["5+ clubs", "5+clubs", "11+", "S+H", "50% of the time", "fit+values, 100%25"])
@pytest.mark.parametrize("title", ["ah|Board 2|", ""])
def test_lin_that_is_not_escaped_stays_as_it_is(note, title):
    assert one(edited(LIN, "ah|Board 2|", title, "Limit raise, 4+ !S", note)).call_notes[3].text == note


def test_a_link_is_unescaped_once():
    board = one(f"{VIEWER}lin=" + quote(f"pn|Ann+Bob|md|4{HANDS}|"))
    assert board.players[Seat.S] == "Ann+Bob"


def test_a_link_may_hold_an_auction_alone():
    board = one(f"{VIEWER}a=1np3nppp&d=s&v=b")
    assert (str(board.auction), board.dealer, board.vul) == ("1NT P 3NT P P P", Seat.S, Vul.ALL)
    assert (board.hands, board.problems) == (None, ())

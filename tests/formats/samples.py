"""One board in each format, and random boards for the property tests."""

import attrs
from hypothesis import strategies as st

from bridge.formats import Board, Note, parse_boards
from bridge.model import PASS, Game

DEAL = "N:9862.K53.A32.A52 Q3.Q4.KT98.KQT86 AKJT5.A98.Q74.93 74.JT762.J65.J74"
CALLS = "P 1S P 3S P 4S P P P"
CARDS = "H2 H3 HQ H8 H4 H9 H6 H5 C3 C4 C2 C6 D8 D4"
ALL_CARDS = (
    f"{CARDS} D5 DA D2 D9 DQ D6 C9 C7 CA C8 C5 CT S5 CJ SK S4 S2 S3 SA S7 S6 SQ D7 DJ D3 DT H7 HK CQ HA "
    "ST HT S8 DK SJ HJ S9 CK"
)

PBN = f"""\
[Event "Café pairs"]
[Board "2"]
[West "Wé"]
[North "No"]
[East "Ea"]
[South "So"]
[Dealer "E"]
[Vulnerable "NS"]
[Deal "{DEAL}"]
[Declarer "S"]
[Contract "4S"]
[Result "10"]
[Auction "E"]
Pass 1S Pass 3S =1=
Pass 4S Pass Pass
Pass
[Note "1:Limit raise, 4+ !S"]
[Play "W"]
H2 H3 HQ H8
H6 H5 H4 H9
C4 C2 C6 C3
- - D8 D4
*
"""

HANDS = "SAKJT5HA98DQ74C93,S74HJT762DJ65CJ74,S9862HK53DA32CA52,"
LIN = (
    f"pn|So,Wé,No,Ea|st||md|4{HANDS}|rh||ah|Board 2|sv|n|"
    "mb|p|mb|1S|mb|p|mb|3S|an|Limit raise, 4+ !S|mb|p|mb|4S|mb|p|mb|p|mb|p|pg||"
    + "".join(f"pc|{card}|" for card in CARDS.split())
    + "mc|10|\n"
)


def one(text):
    (board,) = parse_boards(text)
    return board


def edited(text, *changes):
    """The text with each old piece replaced by the new one after it."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def bare(board):
    """The board without what only some formats hold."""
    return attrs.evolve(board, tags=(), comments=())


def messages(board):
    return " / ".join(problem.message for problem in board.problems)


def played(board):
    return " ".join(map(str, board.played))


@st.composite
def boards(draw, texts):
    """A legal game stopped anywhere, with names and notes drawn from `texts`."""
    number, rng = draw(st.integers(1, 64)), draw(st.randoms(use_true_random=True))
    game = Game.dealt(number, rng.randrange(10**6))
    for _ in range(draw(st.sampled_from([0, 3, 99, 99, 99, 99]))):
        if not game.auction.is_over:
            game = game.call(PASS if rng.random() < 0.5 else rng.choice(game.auction.legal_calls[:6]))
    for _ in range(draw(st.just(52) | st.integers(0, 51)) if game.play else 0):
        game = game.play_card(rng.choice(game.legal_cards))
    if game.play and not game.is_over and draw(st.booleans()):
        game = game.claim(game.tricks + rng.randint(0, 13 - len(game.play.tricks)))
    calls = len(game.auction.calls)
    notes = st.builds(Note, texts.filter(bool), st.booleans()) | st.just(Note(alert=True))
    return attrs.evolve(
        Board.of(game, number),
        players=tuple(draw(texts) for _ in range(4)),
        call_notes=draw(st.dictionaries(st.integers(0, calls - 1), notes, max_size=3)) if calls else {},
    )

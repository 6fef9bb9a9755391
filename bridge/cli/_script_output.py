"""What a dealer script's actions print, laid out as dealer has it."""

from collections.abc import Iterator, Sequence
from typing import IO

from bridge.formats import Board, format_boards
from bridge.model import SEATS, SUITS_DOWN, Game, Hand, Seat, printable
from bridge.sampling import deal_of
from bridge.sampling.formulas import DealBatch
from bridge.sampling.scripts import Run
from bridge.sampling.scripts.script import Action, PrintDeal, PrintHands, PrintValues

_COLUMN = 20
_HANDS_ACROSS = 4


def carry_out(run: Run, stream: IO[str]) -> None:
    """Deal, and print all that the script asks for."""
    actions, pages = run.script.actions, list[Game]()
    is_paged = [action for action in actions if isinstance(action, PrintHands)]
    for batch in run.batches():
        for row in range(len(batch) if run.script.prints else 0):
            number = run.produced - len(batch) + row + 1
            game = Game(deal_of(batch.deals[row]), run.script.start(number))
            stream.write("".join(_printed(action, game, number, batch, row) for action in actions))
            if is_paged:
                pages.append(game)
    for action in is_paged:
        for seat in action.seats:
            stream.writelines(_page(seat, [game.deal[seat] for game in pages]))
    write_statistics(run, stream)
    is_pbn = any(isinstance(action, PrintDeal) and action.layout == "printpbn" for action in actions)
    if not is_pbn:
        stream.write(f"Generated {run.generated} hands\nProduced {run.produced} hands\n")


def write_statistics(run: Run, stream: IO[str]) -> None:
    for each in run.statistics:
        stream.writelines(f"{_as_text(line)}\n" for line in each.lines())


def _as_text(text: str) -> str:
    """Tabs are part of a layout; other control codes could steer the terminal."""
    return "\t".join(map(printable, text.split("\t")))


def _printed(action: Action, game: Game, number: int, batch: DealBatch, row: int) -> str:
    if isinstance(action, PrintValues):
        parts = [part if isinstance(part, str) else str(int(batch.values(part)[row])) for part in action.parts]
        return _as_text("".join(parts))
    if not isinstance(action, PrintDeal):
        return ""
    value = "" if action.value is None else str(int(batch.values(action.value)[row]))
    named = [f"{seat.name.lower()} {game.deal[seat]}" for seat in SEATS]
    match action.layout:
        case "printoneline":
            return f"{' '.join(named)} {value}\n"
        case "printcompact":
            return "".join(f"{line}\n" for line in [*named, value] if line)
        case "printew":
            return _side_by_side([game.deal[Seat.W], game.deal[Seat.E]])
        case "printpbn":
            return _as_pbn(game, number)
    return f"{number:4}.\n{_side_by_side(game.deal.hands)}"


def _as_pbn(game: Game, number: int) -> str:
    """Only the first board has the file's heading."""
    lines = format_boards([Board.of(game, number)]).strip().splitlines()
    return "".join(f"{line}\n" for line in lines if number == 1 or not line.startswith("%")) + "\n"


def _side_by_side(hands: Sequence[Hand]) -> str:
    def holding(hand: Hand, suit: int) -> str:
        return f"{' '.join(hand.ranks(SUITS_DOWN[suit]) or '-')} ".ljust(_COLUMN)

    rows = ["".join(holding(hand, suit) for hand in hands).rstrip() for suit in range(len(SUITS_DOWN))]
    return "\n".join(rows) + "\n\n"


def _page(seat: Seat, hands: Sequence[Hand]) -> Iterator[str]:
    yield f"\n\n{seat.word} hands:\n\n\n\n"
    for start in range(0, len(hands), _HANDS_ACROSS):
        some = hands[start : start + _HANDS_ACROSS]
        numbers = "".join(f"{number:4}.".ljust(_COLUMN) for number in range(start + 1, start + len(some) + 1))
        yield f"{numbers.rstrip()}\n{_side_by_side(some)}"
    yield "\f"

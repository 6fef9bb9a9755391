"""DDS, through endplay, as the solver's outside oracle and its peer in speed."""

from collections.abc import Callable, Sequence
from typing import Any

from endplay import _dds, dds, types

from bridge.model import SEATS, STRAINS, Card, Deal, Hand, Position, Seat, Strain, Vul
from bridge.solver import TrickTable

MOST_POSITIONS = 200
"""In one call of DDS's batch entry."""

_dds.SetMaxThreads(1)


def _denom(strain: Strain) -> Any:
    return types.Denom.find(strain.name)


def _board(position: Position) -> Any:
    hands = list(position.hands.hands)
    for seat, card in position.trick.turns():
        hands[seat] = Hand(hands[seat].mask | 1 << card.index)
    board = types.Deal(str(Deal(hands)), first=types.Player(position.trick.leader), trump=_denom(position.trump))
    for card in position.trick.cards:
        board.play(str(card))
    return board


def _values(solved: Any) -> dict[Card, int]:
    return {Card.parse(card.suit.name[0] + card.rank.abbr): tricks for card, tricks in solved}


def card_values(position: Position) -> dict[Card, int]:
    return _values(dds.solve_board(_board(position)))


def prepared_batch(positions: Sequence[Position]) -> tuple[Callable[[], object], Callable[[], list[dict[Card, int]]]]:
    """One function that is nothing but DDS's own batch call, to be timed, and one that then reads its answers."""
    boards, solved = _dds.boards(), _dds.solvedBoards()
    boards.noOfBoards = len(positions)
    for place, position in enumerate(positions):
        boards.deals[place] = _board(position)._data
        boards.target[place], boards.solutions[place], boards.mode[place] = -1, 3, 1

    def read() -> list[dict[Card, int]]:
        return [_values(dds.solve.SolvedBoard(solved.solvedBoard[place])) for place in range(len(positions))]

    return lambda: _dds.SolveAllBoardsBin(boards, solved), read


def trick_table(deal: Deal) -> TrickTable:
    table = dds.calc_dd_table(types.Deal(str(deal)))
    rows = (tuple(table[_denom(strain), types.Player(seat)] for strain in STRAINS) for seat in SEATS)
    return TrickTable(STRAINS, tuple(rows))


def par(table: TrickTable, dealer: Seat, vul: Vul) -> tuple[int, set[tuple[Strain, Seat]]]:
    """North-South's par score, and the strain and declarer of each par contract."""
    results = _dds.ddTableResults()
    for seat in SEATS:
        for strain in STRAINS:
            results.resTable[_denom(strain)][seat] = table[seat, strain]
    theirs = {Vul.NONE: types.Vul.none, Vul.NS: types.Vul.ns, Vul.EW: types.Vul.ew, Vul.ALL: types.Vul.both}[vul]
    found = dds.par(dds.ddtable.DDTable(results), theirs, types.Player(dealer))
    contracts = {(Strain.parse(one.denom.name), Seat(one.declarer)) for one in found} if found.score else set()
    return found.score, contracts

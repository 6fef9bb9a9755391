"""Par: the result when both sides bid perfectly, seeing all the cards."""

import attrs

from bridge.model import CALLS, SEATS, Contract, Seat, Side, Strain, Vul, expect, north_south_score
from bridge.solver.tables import TrickTable

_BIDS = CALLS[3:]


@attrs.frozen
class Par:
    score: int
    """North-South's."""
    contracts: tuple[Contract, ...]
    """The contracts that give it, the lowest in each strain for each declarer. Empty if the deal is passed out."""


def par(table: TrickTable, dealer: Seat | str = Seat.N, vul: Vul | str = Vul.NONE) -> Par:
    """Each side outbids the other while that pays, and a contract that fails is doubled.

    The dealer matters only when both sides can make the same contract: the first to bid it keeps it.
    """
    expect(table, TrickTable, "a TrickTable, like trick_table(deal)")
    dealer, vul = Seat.coerce(dealer), Vul.coerce(vul)

    def played_by(seat: Seat, place: int) -> tuple[Contract, int]:
        """The contract, and its score for declarer's side."""
        bid = _BIDS[place]
        tricks = table[seat, bid.strain]
        contract = Contract(bid.level, bid.strain, seat, int(tricks < bid.level + 6))
        return contract, north_south_score(contract, tricks, vul) * (-1 if seat.side else 1)

    # From 7NT down. `worth` is what a side scores by making a bid, if the others then pass or outbid it, whichever
    # suits them; `best_from` is the most that it scores with this bid or any higher one.
    if_passed: dict[tuple[Side, int], int] = {}
    best_from = {(side, len(_BIDS)): -(10**6) for side in Side}
    for place in reversed(range(len(_BIDS))):
        for side in Side:
            if_passed[side, place] = max(played_by(seat, place)[1] for seat in SEATS[side::2])
            worth = min(if_passed[side, place], -best_from[side.other, place + 1])
            best_from[side, place] = max(worth, best_from[side, place + 1])

    score = 0
    for turn in reversed(range(4)):  # Each player in turn opens, or leaves it to the next.
        side = dealer.after(turn).side
        score = min(score, -best_from[side, 0]) if side else max(score, best_from[side, 0])

    # A contract can be the final one only if the others have no higher bid that would do better for them, and a
    # sacrifice only if there is something to sacrifice against.
    contracts: dict[tuple[Strain, Seat], Contract] = {}
    for side, due in ((Side.NS, score), (Side.EW, -score)):
        threats = [place for place in range(len(_BIDS)) if if_passed[side.other, place] > -due]
        if due < 0 and not threats:
            continue
        for place in range(max(threats, default=0), len(_BIDS)):
            for seat in SEATS[side::2]:
                contract, points = played_by(seat, place)
                if points == due:
                    contracts.setdefault((contract.strain, seat), contract)
    return Par(score, tuple(contracts.values()))

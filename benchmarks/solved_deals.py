"""Reads the reference data's tables of solved deals: `deals.tsv` and `experts.tsv`."""

from collections.abc import Iterator
from pathlib import Path

import attrs

from bridge.model import STRAINS, Auction, Card, Contract, Deal, Game, Seat, Vul, north_south_score, parse_cards


@attrs.frozen
class SolvedDeal:
    """One line: a deal with its double-dummy tricks, and one table's auction."""

    deal: Deal
    auction: Auction
    table: str
    """A hex digit for each declarer and strain."""
    played: tuple[Card, ...] = ()

    @property
    def game(self) -> Game:
        """The board before its first call."""
        return Game(self.deal, self.auction.upto(0))

    def tricks(self, contract: Contract) -> int:
        return int(self.table[contract.declarer * len(STRAINS) + contract.strain], 16)

    def score(self, auction: Auction) -> int:
        """North-South's, double dummy."""
        contract = auction.contract
        return north_south_score(contract, self.tricks(contract), auction.vul) if contract else 0


def solved_deals(path: Path) -> Iterator[SolvedDeal]:
    for line in path.read_text(encoding="utf-8").splitlines():
        dealer, vul, cards, table, calls, *rest = line.split("\t")
        auction = Auction.parse(calls, Seat.parse(dealer), Vul.parse(vul))
        yield SolvedDeal(Deal.parse(cards), auction, table, parse_cards(rest[0]) if rest else ())

"""What a caller may pass as the bidder: a `Bidder`, or anything that one can be made from."""

from functools import cache
from pathlib import Path

from bridge.bidding import Bidder, System, built_in_systems
from bridge.model.arguments import unexpected

BidderOrSystem = Bidder | System | str | Path | None


def bidder_for(given: BidderOrSystem) -> Bidder:
    """A system is played by both sides, and None is the standard one. A file is read anew, as it may have changed."""
    if isinstance(given, Bidder):
        return given
    if given is None:
        return _built_in("standard")
    if not isinstance(given, System | str | Path):
        raise unexpected(given, 'a Bidder or a system, like "sayc"')
    return _built_in(given) if given in built_in_systems() else Bidder(given)


@cache
def _built_in(name: str) -> Bidder:
    return Bidder(name)

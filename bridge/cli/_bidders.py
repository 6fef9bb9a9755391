"""The bidder that a command's options ask for."""

from bridge.bidding import Bidder, System, load_system


def bidder_for(ns: System | str, ew: System | str | None, judgement: bool, seed: int = 0) -> Bidder:
    if not judgement:
        return Bidder(ns, ew)
    from bridge.judgement import Judge  # rules alone need not wait for the simulator

    return Judge(ns, ew, seed=seed)


def bidders_by_side(system: str, opponents: str | None, judgement: bool, seed: int) -> tuple[Bidder, Bidder]:
    """For a robot that plays `system`: when it sits North-South, and when it sits East-West."""
    ours = load_system(system)
    theirs = ours if opponents in (None, system) else load_system(opponents or system)
    first = bidder_for(ours, theirs, judgement, seed)
    return first, first if theirs is ours else bidder_for(theirs, ours, judgement, seed)

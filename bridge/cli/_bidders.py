"""The bidder that a command's options ask for."""

from bridge.bidding import Bidder, System


def bidder_for(ns: System | str, ew: System | str | None, judgement: bool, seed: int = 0) -> Bidder:
    if not judgement:
        return Bidder(ns, ew)
    from bridge.judgement import Judge  # rules alone need not wait for the simulator

    return Judge(ns, ew, seed=seed)

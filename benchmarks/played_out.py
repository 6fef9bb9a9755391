"""Whether judgement's gain against EPBot lasts when the contracts are played out, and not scored double dummy.

EPBOT_LIB=... python -m benchmarks.played_out [-n 1000] [--seed 2026]

The figures are those of `bridge match sayc "python -m benchmarks.epbot" --play hard`, without and with `--judgement a`.
Here both are found on the same boards, and no auction is played twice, so the gain has a narrower interval.
"""

import argparse
from functools import cache

from benchmarks.epbot import EPBot
from benchmarks.partner import score
from benchmarks.play import with_error
from bridge import Auction, Bidder, Game, Judge, autoplay
from bridge.model import Side, imps


def _auction(ours: Bidder, side: Side, epbot: EPBot, game: Game) -> Auction:
    auction = game.auction
    while not auction.is_over:
        robot = ours if auction.turn.side is side else epbot
        auction = auction.call(robot.call(game.deal[auction.turn], auction))
    return auction


def _swings(game: Game, bidders: dict[str, list[Bidder]], epbot: EPBot) -> dict[tuple[str, str], int]:
    @cache
    def played(auction: Auction) -> int:
        return autoplay(Game(game.deal, auction), "hard", bidder=bidders["rules"][0], threads=1)[0].score

    found = {}
    for name, by_side in bidders.items():
        here, there = (_auction(by_side[side], side, epbot, game) for side in Side)
        found[name, "double dummy"] = 0 if here == there else imps(score(game, here) - score(game, there))
        found[name, "played out"] = 0 if here == there else imps(played(here) - played(there))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("-n", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2026)
    given, epbot = parser.parse_args(), EPBot()
    bidders: dict[str, list[Bidder]] = {"rules": [Bidder("sayc")] * 2}
    bidders["judgement"] = [Judge("sayc", seats=side) for side in Side]
    boards = [_swings(Game.dealt(number, given.seed), bidders, epbot) for number in range(1, given.n + 1)]
    gains = {}
    for scoring in "double dummy", "played out":
        rules, judged = ([board[name, scoring] for board in boards] for name in bidders)
        gains[scoring] = [one - other for one, other in zip(judged, rules, strict=True)]
        print(
            f"{scoring}: rules {with_error(rules)}, judgement {with_error(judged)}, gain {with_error(gains[scoring])}"
        )
    print("the gain changes by", with_error([out - solved for solved, out in zip(*gains.values(), strict=True)]))


if __name__ == "__main__":
    main()

"""EPBot, the reference opponent, behind the robot protocol. Its library is loaded from `EPBOT_LIB`.

bridge match sayc "python -m benchmarks.epbot"
bridge match two-over-one "python -m benchmarks.epbot --system two-over-one"
"""

import argparse
import ctypes
import json
import os
import sys

from bridge.model import CALLS, SUITS, Auction, Call, Hand, Seat, Vul

SYSTEMS = {"two-over-one": 0, "sayc": 1, "precision": 3, "acol": 4}
"""EPBot's number for its own version of each system."""
_IMPS = 1
_VULNERABILITY = {Vul.NONE: 0, Vul.EW: 1, Vul.NS: 2, Vul.ALL: 3}


class EPBot:
    def __init__(self, system: str = "sayc") -> None:
        path = os.environ.get("EPBOT_LIB", "")
        if not os.path.isfile(path):
            sys.exit("Set EPBOT_LIB to the path of libEPBot.so (see docs/benchmarks.md).")
        self._library = ctypes.CDLL(path)
        self._library.epbot_create.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(self._library.epbot_create())
        for side in (0, 1):
            self._ask("set_system_type", side, SYSTEMS[system])
        self._ask("set_scoring", _IMPS)

    def _ask(self, function: str, *arguments: int | bytes) -> int:
        result: int = getattr(self._library, f"epbot_{function}")(self._handle, *arguments)
        if result < 0:
            raise RuntimeError(f"epbot_{function} failed with {result}")
        return result

    def call(self, hand: Hand, auction: Auction) -> Call:
        suits = "\n".join(hand.ranks(suit) for suit in SUITS).encode()
        self._ask("new_hand", auction.turn, suits, auction.dealer, _VULNERABILITY[auction.vul], 0, 0)
        for seat, call in auction.turns():
            self._ask("set_bid", seat, call.index + 2 if call.is_bid else call.index, b"")
        code = self._ask("get_bid")
        return CALLS[code - 2 if code >= 5 else code]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--system", choices=SYSTEMS, default="sayc")
    robot = EPBot(parser.parse_args().system)
    for line in sys.stdin:
        request = json.loads(line)
        auction = Auction.parse(request["auction"], Seat.parse(request["dealer"]), Vul.parse(request["vul"]))
        print(json.dumps({"call": str(robot.call(Hand.parse(request["hand"]), auction))}), flush=True)


if __name__ == "__main__":
    main()

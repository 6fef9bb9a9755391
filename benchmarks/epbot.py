"""EPBot, the reference opponent, behind the robot protocol. Its library is loaded from `EPBOT_LIB`.

bridge match sayc "python -m benchmarks.epbot"
bridge match two-over-one "python -m benchmarks.epbot --system two-over-one"
"""

import argparse
import ctypes
import json
import os
import sys

from bridge.lab.importing.cards import Card
from bridge.model import CALLS, SUITS, Auction, Call, Hand, Seat, Vul

SYSTEMS = {"two-over-one": 0, "sayc": 1, "precision": 3, "acol": 4}
"""EPBot's number for its own version of each system."""
_IMPS = 1
_NAME_BYTES = 500
_ANY_HAND = Hand.parse("432.432.432.5432")
_VULNERABILITY = {Vul.NONE: 0, Vul.EW: 1, Vul.NS: 2, Vul.ALL: 3}


def _code(call: Call) -> int:
    return call.index + 2 if call.is_bid else call.index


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

    def play_card(self, card: Card) -> None:
        """For both sides. A switch that this EPBot does not know is ignored."""
        for side in (0, 1):
            self._ask("set_system_type", side, card.system_type)
            for name, is_on in card.switches.items():
                self._library.epbot_set_conventions(self._handle, side, name.encode(), int(is_on))

    def convention(self, auction: Auction) -> str:
        """Its name for the last call."""
        self.call(_ANY_HAND, auction.upto(0))
        for seat, call in auction.turns():
            self._ask("set_bid", seat, _code(call), b"")
        name = ctypes.create_string_buffer(_NAME_BYTES)
        self._library.epbot_get_info_meaning(self._handle, int(auction.turn.right), name, _NAME_BYTES)
        return name.value.decode()

    def _ask(self, function: str, *arguments: int | bytes) -> int:
        result: int = getattr(self._library, f"epbot_{function}")(self._handle, *arguments)
        if result < 0:
            raise RuntimeError(f"epbot_{function} failed with {result}")
        return result

    def call(self, hand: Hand, auction: Auction) -> Call:
        suits = "\n".join(hand.ranks(suit) for suit in SUITS).encode()
        self._ask("new_hand", auction.turn, suits, auction.dealer, _VULNERABILITY[auction.vul], 0, 0)
        for seat, call in auction.turns():
            self._ask("set_bid", seat, _code(call), b"")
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

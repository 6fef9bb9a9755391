"""An outside program at the table, over the robot protocol."""

from __future__ import annotations

import atexit
import json
import os
import signal
import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple, TypeVar

from bridge.model import Auction, BridgeError, Call, Card, Hand, Scoring, View, quoted

T = TypeVar("T")

_LONGEST_LINE = 65_536
_LONGEST_REASON = 500
_STDERR_KEPT = 2000
_running: set[Program] = set()


class Answer(NamedTuple):
    call: Call
    rule: str = ""
    reason: str = ""


class Program:
    """Runs until `close`. Whatever goes wrong with it is a `BridgeError`."""

    def __init__(self, name: str, command: Sequence[str], timeout: float) -> None:
        self._name, self._timeout = name, timeout
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True)
        except OSError as error:
            raise BridgeError(f"the program {quoted(name, 200)} cannot be started: {error.strerror}") from None
        _running.add(self)
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._stderr_tail = b""
        self._stderr_reader = threading.Thread(target=self._read_stderr, daemon=True)
        self._stderr_reader.start()
        threading.Thread(target=self._exchange_lines, daemon=True).start()

    def answer(self, hand: Hand, auction: Auction) -> Answer:
        return self._ask(_facts(hand, auction), lambda line: _call_in(line, auction))

    def card(self, view: View) -> Card:
        played = " ".join(map(str, view.play.cards if view.play else ()))
        facts = _facts(view.hand, view.auction) | {"seat": str(view.seat), "played": played}
        return self._ask(facts | ({"dummy": str(view.dummy)} if view.dummy else {}), lambda line: _card_in(line, view))

    def _ask(self, facts: dict[str, str], read: Callable[[bytes], T]) -> T:
        request = json.dumps(facts)
        self._requests.put(f"{request}\n".encode())
        try:
            return read(self._reply())
        except BridgeError as error:
            self.close()
            self._stderr_reader.join(1)
            lines = self._stderr_tail.decode(errors="replace").strip().splitlines()
            said = f" Its last message was {quoted(lines[-1], 300)}." if lines else ""
            raise BridgeError(f"the program {quoted(self._name, 200)} {error}.{said} It was asked: {request}") from None

    def close(self) -> None:
        """End the program, and whatever it has started."""
        if self in _running:
            _running.discard(self)
            with suppress(OSError):
                if hasattr(os, "killpg"):
                    os.killpg(self._process.pid, signal.SIGKILL)
                self._process.kill()
            self._requests.put(b"")
            self._process.wait()

    def _reply(self) -> bytes:
        try:
            line = self._replies.get(timeout=self._timeout)
        except Empty:
            raise BridgeError(
                f"did not answer within {self._timeout:g} seconds (does it flush each line? --timeout allows more)"
            ) from None
        if line:
            return line
        try:
            status = self._process.wait(1)
        except subprocess.TimeoutExpired:
            raise BridgeError("closed its input or output") from None
        raise BridgeError(f"was killed by signal {-status}" if status < 0 else f"ended with exit status {status}")

    def _exchange_lines(self) -> None:
        """In a thread of its own, since writing can block as well as reading."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin and stdout
        with suppress(OSError), stdin, stdout:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()
                self._replies.put(stdout.readline(_LONGEST_LINE))
        self._replies.put(b"")

    def _read_stderr(self) -> None:
        assert self._process.stderr
        with self._process.stderr as stream:
            while data := os.read(stream.fileno(), _LONGEST_LINE):
                self._stderr_tail = (self._stderr_tail + data)[-_STDERR_KEPT:]


def _facts(hand: Hand, auction: Auction) -> dict[str, str]:
    facts: dict[str, object] = {"hand": hand, "dealer": auction.dealer, "vul": auction.vul, "auction": auction}
    if auction.scoring is not Scoring.IMPS:
        facts["scoring"] = auction.scoring
    return {key: str(value) for key, value in facts.items()}


def _reply_with(line: bytes, key: str, example: str) -> dict[str, Any]:
    text = line.decode("utf-8-sig", "replace").strip()
    try:
        reply = json.loads(text)
    except (ValueError, RecursionError):
        reply = None
    if isinstance(reply, dict) and reply.get("error"):
        raise BridgeError(f"answered with the error {quoted(str(reply['error']), 300)}")
    if not isinstance(reply, dict) or not isinstance(reply.get(key), str):
        raise BridgeError(f"answered {quoted(text)}, and not one line like {json.dumps({key: example})}")
    return reply


def _call_in(line: bytes, auction: Auction) -> Answer:
    reply = _reply_with(line, "call", "1NT")
    try:
        call = Call.parse(reply["call"])
    except BridgeError:
        raise BridgeError(f"answered {quoted(reply['call'])}, which is not a call") from None
    if objection := auction.objection(call):
        raise BridgeError(f"made the illegal call {call}: {objection}")
    rule, reason = (_plain(reply.get(key)) for key in ("rule", "reason"))
    return Answer(call, rule[:80], reason[:_LONGEST_REASON])


def _card_in(line: bytes, view: View) -> Card:
    reply = _reply_with(line, "card", "SA")
    try:
        card = Card.parse(reply["card"])
    except BridgeError:
        raise BridgeError(f"answered {quoted(reply['card'])}, which is not a card") from None
    if card not in view.legal_cards:
        raise BridgeError(f"played the illegal card {card}, with a choice of {' '.join(map(str, view.legal_cards))}")
    return card


def _plain(value: object) -> str:
    return " ".join(value.encode(errors="replace").decode().split()) if isinstance(value, str) else ""


@atexit.register
def close_all() -> None:
    for program in list(_running):
        program.close()

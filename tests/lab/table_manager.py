"""A small Table Manager on loopback, which insists on the protocol's exact forms."""

import re
import socket
import threading

from bridge.model import SEATS, SUITS_DOWN, Call, Card, Vul

_VULS = {Vul.NONE: "Neither", Vul.NS: "N/S", Vul.EW: "E/W", Vul.ALL: "Both"}
_CALLS = {"passes": "P", "doubles": "X", "redoubles": "XX"}


def cards_text(hand):
    return " ".join(f"{suit} {' '.join(hand.ranks(suit)) or '-'}." for suit in SUITS_DOWN)


class Manager(threading.Thread):
    """Runs `script(manager)`. Each line goes out through `spelling`."""

    def __init__(self, script, spelling=str):
        super().__init__(daemon=True)
        self._server = socket.create_server(("127.0.0.1", 0))
        self._server.settimeout(60)
        self.address = f"127.0.0.1:{self._server.getsockname()[1]}"
        self._script, self._spelling, self._lines = script, spelling, {}
        self.finished, self.alerts, self.failure = [], [], None
        self.start()

    def run(self):
        try:
            self._script(self)
        except Exception as error:
            self.failure = error
        finally:
            for line in self._lines.values():
                line.close()
            self._server.close()

    def send(self, seat, text):
        self._lines[seat].write(f"{self._spelling(text)}\r\n")
        self._lines[seat].flush()

    def expect(self, seat, pattern):
        line = self._lines[seat].readline()
        match = re.fullmatch(f"{pattern}\r\n", line)
        assert match, f"{seat.word} sent {line!r}, not {pattern!r}"
        return match

    def answer(self, seat, readiness, text):
        self.expect(seat, f"{seat.word} ready {readiness}")
        self.send(seat, text)

    def seat_one(self):
        connection, _ = self._server.accept()
        connection.settimeout(60)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with connection:
            line = connection.makefile("rw", encoding="ascii", newline="")
        team, word = re.fullmatch(r'Connecting "(.*)" as (\w+) using protocol version 18\r\n', line.readline()).groups()
        seat = next(seat for seat in SEATS if word == seat.word or (word == "ANYPL" and seat not in self._lines))
        self._lines[seat] = line
        self.send(seat, f'{seat.word} ("{team}") seated')
        return seat

    def play(self, games):
        for seat in [self.seat_one() for _ in SEATS]:
            self.answer(seat, "for teams", 'Teams : N/S : "A" E/W : "B"')
            self.expect(seat, f"{seat.word} ready to start")
        for number, game in enumerate(games, 1):
            self.finished.append(self._cards(self._auction(self._dealt(number, game))))
            for seat in SEATS if number % 2 else ():
                self.send(seat, "Timing - N/S : this board  00:06,  total  0:00:33.")
        for seat in SEATS:
            self.send(seat, "End of session")

    def _dealt(self, number, game):
        for seat in SEATS:
            self.send(seat, "Start of board")
            start = f"Dealer {game.auction.dealer.word}. {_VULS[game.auction.vul]} vulnerable."
            self.answer(seat, "for deal", f"Board number {number}. {start}")
            self.answer(seat, "for cards", f"{seat.word}'s cards : {cards_text(game.deal[seat])}")
        return game

    def _auction(self, game):
        while not game.auction.is_over:
            caller = game.turn
            said = self.expect(caller, rf"({caller.word} (?:bids (\d\w+)|(\w+)))( Alert\. [ -~]+)?")
            self.alerts += filter(None, [said[4]])
            for seat in set(SEATS) - {caller}:
                alert = said[4] if said[4] and seat is not caller.partner else ""
                self.answer(seat, f"for {caller.word}'s bid", said[1] + alert)
            game = game.call(Call.parse(said[2] or _CALLS[said[3]]))
        return game

    def _cards(self, game):
        while not game.is_over:
            play, dummy = game.play, game.contract.dummy
            name = "dummy" if play.turn is dummy else play.turn.word
            if not play.trick.cards:
                self.send(play.decider, f"{name.title()} to lead")
            said = self.expect(play.decider, rf"({play.turn.word} plays (\w)([SHDC]))")
            for seat in set(SEATS) - {play.decider}:
                self.answer(seat, f"for {name}'s card to trick {len(play.tricks) + 1}", said[1])
            for seat in () if play.has_begun else set(SEATS) - {dummy}:
                self.answer(seat, "for dummy", f"Dummy's cards : {cards_text(game.deal[dummy])}")
            game = game.play_card(Card.parse(said[3] + said[2]))
        return game

"""Small systems and a known deal, so that no test here hangs on how the built-in systems bid."""

import time

PASSING = """\
  - title: Anything else
    rules:
      - id: pass
        call: P
        why: Has nothing to say.
"""
QUIET = "name: Quiet\nsituations:\n" + PASSING
KEEN = f"""\
name: Keen
situations:
  - title: Opening
    after: start
    rules:
      - id: always-game
        call: 3NT
        why: Bids game on anything.
{PASSING}"""
SPADES = f"""\
name: Spades
values:
  strong: 20
situations:
  - title: Opening
    after: start
    rules:
      - id: strong-spades
        call: 4S
        when: hcp >= strong and spades >= 5
        why: A strong hand with long spades.
      - id: strong-notrump
        call: 2NT
        when: hcp >= 20
        why: A strong hand.
{PASSING}"""
WITH_A_DEAD_TOPIC = SPADES.replace(
    PASSING,
    "  - {title: Never, rules: [{id: never, call: 7C, if: me.opened and partner.opened, why: Cannot be.}]}\n" + PASSING,
)
BOLD = QUIET + "judgement: [{id: bold-game, call: 4S, when: spades >= 5, why: Chooses game.}]\n"
"""Its rules always pass, so any bid is by judgement."""
MARKUP = "<img src=x onerror=alert(1)>"
TOP = "system.yaml"
WITH_CONVENTION = {
    TOP: "conventions:\n  mine: on\n" + SPADES,
    "conventions/mine.yaml": "description: Game on anything.\n" + KEEN.replace(PASSING, ""),
}
SYSTEMS = {"quiet": QUIET, "keen": KEEN, "spades": SPADES}

NORTH, EAST, SOUTH, WEST = "987.432.543.7654", "654.JT9.QJT9.AKQ", "AKQJT.AKQ.AK2.32", "32.8765.876.JT98"
"""South has exactly ten tricks in spades, however the play goes before the last three."""


def pbn(hands=(NORTH, EAST, SOUTH, WEST), dealer="S", board=7, more=""):
    return f'[Board "{board}"]\n[Dealer "{dealer}"]\n[Vulnerable "None"]\n[Deal "N:{" ".join(hands)}"]\n{more}\n'


NORTH_IS_STRONG = pbn((SOUTH, WEST, NORTH, EAST))


def endless_task(tell):
    """For a job that is to be cancelled."""
    time.sleep(600)


class Seat:
    """A player who uses the server's routes directly."""

    def __init__(self, client):
        self.client = client

    def get(self, path):
        response = self.client.get(f"/api/{path}")
        assert response.status_code == 200, response.text
        return response.json()

    def post(self, path, **body):
        response = self.client.post(f"/api/{path}", json=body)
        assert response.status_code == 200, response.text
        return response.json()

    @property
    def state(self):
        return self.get("table")

    def attempt(self, move, **body):
        return self.client.post(f"/api/table/{move}", json={"revision": self.state["revision"], **body})

    def move(self, move, **body):
        return self.post(f"table/{move}", revision=self.state["revision"], **body)

    def choose(self, **settings):
        return self.post("table/settings", **settings)

    def upload(self, content, name="club.pbn"):
        headers = {"Content-Type": "application/octet-stream"}
        return self.client.post("/api/deals/load", params={"name": name}, content=content, headers=headers)

    def sit_at(self, text):
        """Put this board on the table."""
        return self.move("again", deal=self.upload(text).json()["loaded"][0])

    def wait(self):
        """Let the robots move until it is the player's turn, or the deal is over."""
        state = self.state
        while not state["yours"] and state["phase"] != "over":
            state = self.post("table/step", revision=state["revision"])
        return state

    def finish(self):
        """Take every hint, to the end of the deal."""
        while (state := self.wait())["phase"] != "over":
            hint = self.post("table/hint", revision=state["revision"])
            kind = "card" if "card" in hint else "call"
            self.post(f"table/{kind}", revision=state["revision"], **{kind: hint[kind]})
        return state

    def concede(self):
        """Pass, lead if need be, and give up the rest."""
        while (state := self.wait())["phase"] != "over":
            if state["may_claim"]:
                self.move("claim", tricks=0)
            elif state["legal_calls"]:
                self.move("call", call="P")
            else:
                self.move("card", card=state["play"]["legal"][0])
        return state

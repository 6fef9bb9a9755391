import textwrap

import pytest

SMALL = """\
name: Small
values:
  opening: 12
  one_notrump: 15..17
terms:
  balanced: shape in (4333, 4432, 5332)
  stopper(suit): ace(suit) or king(suit) and length(suit) >= 2
situations:
  - title: Opening
    after: start
    rules:
      - id: open-1nt
        call: 1NT
        when: balanced and hcp in one_notrump
        why: Balanced, with {one_notrump} HCP.
      - id: open-suit
        call: 1x
        when: hcp >= opening and length(x) >= longest
        why: Opens the longest suit.
  - title: Responding to 1NT
    after: 1NT (P)
    rules:
      - id: ask
        call: 2C
        when: hcp >= 8 and (hearts == 4 or spades == 4)
        forcing: round
        alert: asks for a major
        why: Looks for a 4-4 fit.
      - id: raise-notrump
        call: 3NT
        when: hcp >= 9
        why: Enough for game.
  - title: Answering
    after: 1NT (P) 2C (P)
    rules:
      - id: answer-major
        call: 4M
        when: length(M) >= 4
        why: Has four {M}.
      - id: answer-none
        call: 3NT
        why: Has no major.
  - title: Responding to a suit
    after: 1x (P)
    rules:
      - id: respond-game
        call: 3NT
        when: hcp >= 6
        why: Hopes for the best.
  - title: Overcalling
    after: (1x)
    rules:
      - id: overcall-notrump
        call: 3NT
        when: hcp >= 17 and stopper(x)
        why: Has their suit stopped.
  - title: Anything else
    rules:
      - id: very-strong
        call: 3NT
        when: hcp >= 18
        why: Too strong to pass.
      - id: pass
        call: P
        why: Nothing to say.
"""


@pytest.fixture
def write(tmp_path):
    """Write a file, and give its path."""

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return path

    return write


@pytest.fixture
def small(write):
    """A small sound system, after some edits: each is a text to find and the text to put in its place."""

    def small(*edits, name="small.yaml"):
        text = SMALL
        for old, new in edits:
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        return write(name, text)

    return small

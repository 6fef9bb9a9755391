"""Practice deals as pages to print: hand diagrams, or a sheet of problems with a sheet of answers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bridge.bidding import Bidder, Explanation
from bridge.lab.lessons.exercise import Exercise, PlayProblem
from bridge.lab.pages import render
from bridge.lab.practice.requests import Practice
from bridge.model import PASS, Auction, BridgeError, Call, Game, Hand, Seat


class Explained(NamedTuple):
    """A deal, with a reason for each call that has been made on it."""

    game: Game
    reasons: tuple[Explanation, ...] = ()
    passes: bool = False
    """Every pass is to be explained."""
    words: tuple[str, ...] = ()
    """What is said of each call: its reason, or a teacher's own."""
    paragraphs: tuple[str, ...] = ()
    number: int | str | None = None

    @property
    def telling(self) -> list[tuple[Seat, Call, str]]:
        """The bids and doubles, and each pass of partner's bid or double."""
        partners = [PASS, PASS, *self.game.auction.calls]
        return [
            (seat, call, words)
            for (seat, call), words, partners_call in zip(self.game.auction.turns(), self.words, partners, strict=False)
            if words and (self.passes or call != PASS or partners_call != PASS)
        ]


class Problem(NamedTuple):
    """The player in turn holds the hand, and is asked for a call."""

    hand: Hand
    auction: Auction
    told: tuple[tuple[Seat, Call, str], ...]
    """The opponents' alerts, which a player at the table would be given."""
    answer: Explanation
    numbers: str
    whole: Explained | None


def unbid(practice: Practice) -> Game:
    """Calls that the system would not make itself have to be given."""
    return Game(practice.game.deal, practice.lead_in) if practice.is_off_system else practice.game


def explained(exercise: Exercise, bidder: Bidder, passes: bool = False) -> Explained:
    start = unbid(exercise.practice)
    game, reasons, words = bidder.bid(start), [], []
    for place, (seat, call) in enumerate(game.auction.turns()):
        choice = bidder.choose(game.deal[seat], game.auction.upto(place))
        reasons.append(choice if choice.call == call else bidder.explain(game.auction.upto(place + 1), game.deal[seat]))
        is_teachers = exercise.is_own and choice.call != call  # The system has no standing to find fault with it.
        words.append(exercise.notes.get(place, "" if is_teachers else reasons[-1].reason))
    paragraphs = exercise.commentary
    if problem := exercise.problem:
        asking = " ".join(filter(None, [so_far(problem.game), problem.question]))
        paragraphs = asking, f"The {problem.key.pretty}. {problem.explanation}"
    elif exercise.remark:
        paragraphs = (f"{exercise.practice.lead_in.turn.word}'s hand is a near thing. {exercise.remark}",)
    return Explained(game, tuple(reasons), passes, tuple(words), paragraphs, exercise.number)


def so_far(game: Game) -> str:
    """The cards played, as sentences."""
    tricks = [trick for trick in (*game.play.tricks, game.play.trick) if trick.cards] if game.play else []
    cards = [" ".join(card.pretty for card in trick.cards) for trick in tricks]
    return " ".join(f"Trick {at + 1}, from {tricks[at].leader.word}: {text}." for at, text in enumerate(cards))


def problem_of(
    exercise: Exercise, bidder: Bidder, seat: Seat | None = None, whole: bool = False, passes: bool = False
) -> Problem:
    """The seat's first call after the lead-in; without a seat, the very next call."""
    if exercise.is_own and exercise.practice.lead_in.is_over:
        raise BridgeError("a quiz asks for the system's next call, and this board's auction is over. Use --interactive")
    deal, auction = exercise.practice.game.deal, exercise.practice.lead_in
    while not auction.is_over and seat not in (None, auction.turn):
        auction = auction.call(bidder.call(deal[auction.turn], auction))
    if auction.is_over:
        raise BridgeError(f"the auction {auction} is over, so there is no call to ask for")
    hand = deal[auction.turn]
    theirs = [
        (caller, call, bidder.explain(auction.upto(count)).alert)
        for count, (caller, call) in enumerate(auction.turns(), 1)
        if caller.side is not auction.turn.side
    ]
    answer = bidder.choose(hand, auction)
    numbers = f"{bidder.own_numbers(auction.call(answer.call), hand)} {exercise.remark}".strip()
    told = tuple(each for each in theirs if each[2])
    return Problem(hand, auction, told, answer, numbers, explained(exercise, bidder, passes) if whole else None)


def deals_page(deals: Iterable[Explained], title: str, remarks: Sequence[str] = ()) -> str:
    return render(__package__, "deals.html", deals=list(deals), title=title, remarks=remarks)


def quiz_page(problems: Iterable[Problem], title: str, remarks: Sequence[str] = ()) -> str:
    """The answers start on a new sheet."""
    return render(__package__, "quiz.html", problems=list(problems), title=title, remarks=remarks)


def play_quiz_page(problems: Iterable[PlayProblem], title: str, remarks: Sequence[str] = ()) -> str:
    return render(__package__, "play_quiz.html", problems=list(problems), title=title, remarks=remarks, so_far=so_far)

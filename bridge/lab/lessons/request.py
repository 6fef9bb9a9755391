"""From what a teacher asks for to the exercises of a set."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, islice

import attrs

from bridge.bidding import Bidder, suggestion
from bridge.formats import Board
from bridge.lab.lessons.bidding_themes import BIDDING_THEMES, BiddingSet
from bridge.lab.lessons.conventions import ConventionSet
from bridge.lab.lessons.exercise import Exercise
from bridge.lab.lessons.play_deals import PlaySet
from bridge.lab.lessons.play_themes import PLAY_THEMES
from bridge.lab.lessons.selection import Selection
from bridge.lab.practice import Practice, practice_deals
from bridge.lab.practice.requests import Request
from bridge.lab.practice.topics import Topic, topic_named
from bridge.model import Auction, BridgeError, Deal, Game, Seat, Vul, quoted
from bridge.sampling import Given, generator
from bridge.sampling.scripts import Script

THEMES = {name: theme.title for name, theme in BIDDING_THEMES.items()}
THEMES |= {name: theme.title for name, theme in PLAY_THEMES.items()}
_MOST_TRIES = 2000


@attrs.frozen(kw_only=True)
class Wanted:
    count: int = 8
    hands: dict[Seat, list[str]] = attrs.field(factory=dict)
    where: Sequence[str] = ()
    script: Script | None = None
    auction: str = ""
    rule: str | None = None
    convention: str | None = None
    theme: str | None = None
    seat: Seat | None = None
    dealer: Seat | None = None
    vul: Vul | None = None
    silent: bool = False
    makes: bool = False
    seed: int | None = None

    @property
    def has_subject(self) -> bool:
        """It says whose call or card is in question."""
        return any(each is not None for each in (self.rule, self.convention, self.theme))


def exercises(bidder: Bidder, wanted: Wanted) -> Iterator[Exercise]:
    if wanted.script:
        dealer = wanted.script.dealer if wanted.dealer is None else wanted.dealer
        wanted = attrs.evolve(wanted, dealer=dealer, vul=wanted.vul or wanted.script.vul)
    seat = Seat.S if wanted.seat is None else wanted.seat
    selection = Selection(bidder, seat.side, wanted.dealer, wanted.vul, wanted.silent, wanted.makes)
    seed = random.Random(wanted.seed).getrandbits(64)
    seats = [seat, seat.partner] if wanted.seat is None else [seat]
    if wanted.theme is not None:
        found = _by_theme(wanted, selection, seats, seed)
    elif wanted.convention is not None and wanted.rule is None and not wanted.auction:
        topic = topic_named(bidder.systems[seat.side], None, wanted.convention)
        assert topic
        request = _request(bidder, wanted, topic, seat, seed)
        found = ConventionSet(request, topic, selection, seats, seed).exercises(wanted.count)
    else:
        found = map(Exercise, _as_described(wanted, selection))
    return islice(found, wanted.count)


def _request(bidder: Bidder, wanted: Wanted, topic: Topic | None, seat: Seat, seed: int) -> Request:
    given = Given.parse(wanted.hands, wanted.where, bidder, Auction()) & (wanted.script or Script("")).given
    return Request(bidder, given, topic, seat, wanted.dealer, wanted.vul, generator(seed))


def _by_theme(wanted: Wanted, selection: Selection, seats: list[Seat], seed: int) -> Iterator[Exercise]:
    name = _theme_named(wanted.theme or "")
    if wanted.auction or wanted.rule is not None or wanted.convention is not None:
        raise BridgeError("a theme has its own auctions: leave out the auction, the rule and the convention")
    if name in BIDDING_THEMES:
        theme = BIDDING_THEMES[name]
        if wanted.silent and any(call != "P" for call in theme.auctions[0].split()[::-1][::2]):
            raise BridgeError(f"the opponents cannot be silent in {theme.title.lower()}")
        request = _request(selection.bidder, wanted, None, seats[0], seed)
        return BiddingSet(request, theme, selection, seats, seed).exercises()
    if wanted.hands or wanted.where or wanted.script:
        raise BridgeError("a theme of play chooses its own cards: leave out the conditions on the hands")
    if (wanted.silent or wanted.makes) and PLAY_THEMES[name].is_defence:
        raise BridgeError("in a theme of defence the opponents bid a contract that can be beaten")
    return PlaySet(name, selection, seats[0], seed).exercises()


def _theme_named(text: str) -> str:
    """By its name or its title, in the singular or the plural."""

    def plain(words: str) -> str:
        return "".join(filter(str.isalnum, words.lower())).removesuffix("s")

    for name, title in THEMES.items():
        if plain(text) in (plain(name), plain(title)):
            return name
    raise BridgeError(f"there is no theme {quoted(text)}.{suggestion(text, THEMES)}")


def _as_described(wanted: Wanted, selection: Selection) -> Iterator[Practice]:
    """Where deals are left out, each board has its own supply, and so keeps its dealer and vulnerability."""

    @cache
    def supply(dealer: Seat | None, vul: Vul | None) -> Iterator[Practice]:
        return practice_deals(
            selection.bidder,
            hands=wanted.hands,
            where=wanted.where,
            script=wanted.script,
            auction=wanted.auction,
            rule=wanted.rule,
            convention=wanted.convention,
            seat=wanted.seat if wanted.has_subject else None,
            dealer=dealer,
            vul=vul,
            seed=None if wanted.seed is None else wanted.seed + supply.cache_info().currsize,
        )

    if not (wanted.silent or wanted.makes):
        yield from supply(wanted.dealer, wanted.vul)
    for number in count(1):
        start, is_free = selection.start(number), not (wanted.auction or wanted.has_subject)
        deals = supply(start.dealer, start.vul) if is_free else supply(wanted.dealer, wanted.vul)
        yield _first_allowed(deals, selection)


def _first_allowed(deals: Iterator[Practice], selection: Selection) -> Practice:
    for practice in islice(deals, _MOST_TRIES):
        if selection.allows(selection.bidder.bid(Game(practice.game.deal, practice.lead_in))):
            return practice
    raise BridgeError(f"none of {_MOST_TRIES:,} such deals has silent opponents or a contract that makes, as asked")


def from_board(board: Board, deal: Deal) -> Exercise:
    """A teacher's own board. Its auction, as far as it has one, is the right answer."""
    start = Game(deal, board.start)
    practice = Practice(start, board.auction or board.start, is_off_system=bool(board.auction))
    commentary = tuple(comment.text for comment in board.comments if comment.after != "%")
    notes = {place: note.text for place, note in board.call_notes.items() if note.text}
    return Exercise(practice, commentary=commentary, notes=notes, number=board.number, is_own=True)

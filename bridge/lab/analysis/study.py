"""`analyse`: reads what is given and what is asked, and puts the questions to deals that fit."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from bridge.bidding import Bidder, System
from bridge.lab.analysis.figures import Analysis, Tally
from bridge.lab.analysis.questions import Averages, Bidding, Contracts, Event, Frequency, Leads, Question, read_contract
from bridge.lab.analysis.work import Work, workers_for
from bridge.model import SEATS, Auction, BridgeError, Contract, Hand, Scoring, Seat, Vul, unexpected, whole_number
from bridge.sampling import Given, SaidOfSeats, generator, sampler_for
from bridge.sampling.formulas import DealBatch
from bridge.sampling.formulas.from_rules import read_formula
from bridge.sampling.given import listed
from bridge.sampling.scripts import Script, load_script
from bridge.sampling.sieve import Sieve

T = TypeVar("T")
Texts = str | Iterable[str]

DEALS, MOST_DEALS = 1000, 10**9
_DEALS_A_JOB = 25
"""A batch has this many deals for each job that the workers can hold, so that they seldom stand idle."""


def analyse(
    hands: SaidOfSeats | None = None,
    *,
    where: Texts = (),
    script: str | Path | None = None,
    auction: Auction | str = "",
    contracts: Contract | str | Iterable[Contract | str] = (),
    leads: Contract | str | None = None,
    averages: Texts = (),
    frequencies: Texts = (),
    calls: Texts = (),
    conventions: Texts = (),
    by: str | None = None,
    system: Bidder | System | str | Path = "standard",
    dealer: Seat | str | None = None,
    vul: Vul | str | None = None,
    scoring: Scoring | str | None = None,
    deals: int = DEALS,
    seed: int = 0,
    estimate: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    on_progress: Callable[[int], None] = lambda done: None,
) -> Analysis:
    """Answer questions about the deals that fit the `hands`, the conditions `where`, a `script` and an `auction`.

    The solver runs on every core. `jobs` asks for so many processes, which bid faster too, and `scheduler` for a Dask
    cluster. The result is the same.
    """
    bidder = system if isinstance(system, Bidder) else Bidder(system)
    read = Script("") if script is None else load_script(script)
    start = _start(Auction.coerce(auction), read, dealer, vul, scoring)
    said, where = _by_seat(hands), _several(where)
    given = Given.parse(said, where, bidder, start) & read.given
    count = whole_number(deals, "the number of deals", 1, MOST_DEALS)
    questions = [
        *_about_the_play(_several(contracts), leads, given, start, estimate),
        *_about_the_cards(_several(averages), _several(frequencies), bidder, start),
        *_about_the_bidding(_several(calls), _several(conventions), bidder, start),
    ]
    if not questions:
        raise BridgeError("nothing is asked: name a contract, leads, an average, a frequency, a call or a convention")
    split = None if by is None else read_formula(by, "the split", bidder, start)
    rng, tally, done = generator(seed), Tally(), 0
    by_auction = sampler_for(bidder, start, given.known, rng)
    constraints = given.added_to(by_auction.constraints, bidder, start)
    with workers_for(jobs and whole_number(jobs, "the jobs", 1, 1024), scheduler) as workers:
        work = Work(workers, estimate)
        sieve = Sieve(constraints, given.known, given.condition, rng, work.tricks)
        for batch in _batches(sieve, count, _DEALS_A_JOB * max(workers.capacity(), 8)):
            columns = [column for question in questions for column in question.columns(batch, work)]
            tally.add(len(batch), columns, batch.numbers(split) if split else None)
            on_progress(done := done + len(batch))
    remarks = [
        *(f"{seat.word}: {'; '.join(map(str, each))}" for seat, each in said.items() if each),
        *(f"Where {text}" for text in where),
        *([f"By the script {read.name}"] if read.name else []),
        *_about_the_auction(start, bidder, by_auction.is_relaxed),
        _method(count, start, estimate),
    ]
    return Analysis(count, tally.figures([question.title for question in questions]), by, tuple(remarks))


def _by_seat(hands: SaidOfSeats | None) -> dict[Seat, list[Hand | str]]:
    if hands is not None and not hasattr(hands, "items"):
        raise unexpected(hands, 'cards or a condition for each seat, like {"N": "hcp >= 15"}')
    return {Seat.coerce(seat): listed(said) for seat, said in (hands or {}).items()}


def _several(given: T | Iterable[T]) -> list[T]:
    """One stands for a list of one. Each counts once."""
    if isinstance(given, Iterable) and not isinstance(given, str):
        return list(dict.fromkeys(given))
    return [given]


def _start(
    auction: Auction, script: Script, dealer: Seat | str | None, vul: Vul | str | None, scoring: Scoring | str | None
) -> Auction:
    """What is given outright comes first, then what the script says."""
    dealer = next(each for each in (dealer, script.dealer, auction.dealer) if each is not None)
    vul = vul or script.vul or auction.vul
    return Auction(dealer, vul, auction.calls, auction.partscore, scoring or auction.scoring)


def _about_the_play(
    contracts: list[Contract | str], leads: Contract | str | None, given: Given, start: Auction, estimate: bool
) -> Iterator[Question]:
    if contracts:
        yield Contracts(list(dict.fromkeys(map(read_contract, contracts))), start)
    if leads is None:
        return
    contract = read_contract(leads)
    leader = contract.declarer.left
    if len(hand := Hand(given.known[leader])) != 13:
        raise BridgeError(f"{leader.word} leads against {contract.pretty}, so give all of {leader.word}'s cards")
    if estimate:
        raise BridgeError("the estimator cannot tell one lead from another: ask for leads without it")
    yield Leads(contract, hand, start)


def _about_the_cards(averages: list[str], frequencies: list[str], bidder: Bidder, start: Auction) -> Iterator[Question]:
    if averages:
        yield Averages({text: read_formula(text, "the average", bidder, start) for text in averages})
    for text in frequencies:
        yield Frequency(text, read_formula(text, "the frequency", bidder, start))


def _about_the_bidding(calls: list[str], conventions: list[str], bidder: Bidder, start: Auction) -> Iterator[Question]:
    events = [*map(Event.of_call, calls), *(Event.of_convention(name, bidder) for name in conventions)]
    if events and start.is_over:
        raise BridgeError("the auction is over, so no call can come up after it")
    if events:
        yield Bidding(list({event.name: event for event in events}.values()), bidder, start)


def _batches(sieve: Sieve, count: int, size: int) -> Iterator[DealBatch]:
    """The first so many deals, whatever the size of a batch."""
    for found, _ in sieve.batches():
        for start in range(0, min(len(found), count), size):
            yield found.only(slice(start, min(start + size, count)))
        count -= len(found)
        if count <= 0:
            return


def _about_the_auction(start: Auction, bidder: Bidder, is_relaxed: bool) -> Iterator[str]:
    if start.calls:
        systems = " and ".join(dict.fromkeys(system.name for system in bidder.systems))
        yield f"The auction starts {start}, from {start.dealer.word}, in {systems}"
    if is_relaxed:
        yield "No deal was found that fits both the cards and the auction, so the calls are read loosely"


def _method(count: int, start: Auction, estimate: bool) -> str:
    vulnerable = " and ".join(seat.word for seat in SEATS if start.vul.includes(seat.side))
    vulnerable = "both sides" if start.vul is Vul.ALL else vulnerable or "nobody"
    tricks = "estimated" if estimate else "solved"
    return f"{count:,} deal{'s' * (count != 1)}, with {vulnerable} vulnerable. Any tricks are {tricks} double dummy"

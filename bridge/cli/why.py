"""`bridge why`."""

import json
import re
from typing import Annotated, Any, NamedTuple

import typer

from bridge.bidding import Bidder, Explanation, load_and_warn
from bridge.cli._bidders import bidder_for
from bridge.cli._calls import show_call, show_note
from bridge.cli._cards import show_meanings
from bridge.cli._display import show
from bridge.cli._options import DealerOption, JsonOption, OpponentsOption, SystemOption, VulOption, note_dashes
from bridge.lab.other_conventions import fitting_convention, other_meanings
from bridge.model import PASS, Auction, BridgeError, Call, Hand, Seat, Side, Vul


def command(
    calls: Annotated[
        list[str], typer.Argument(metavar="AUCTION", help='The calls from the dealer on: "1S P 2S". Or a BBO link.')
    ],
    hand: Annotated[
        str | None, typer.Option("--hand", metavar="HAND", help="The hand that made the last call, spades first.")
    ] = None,
    instead: Annotated[
        str | None, typer.Option("--not", metavar="CALL", help="Say why the last call was not this one.")
    ] = None,
    terms: Annotated[bool, typer.Option("--terms", help="Explain the system's words behind each call.")] = False,
    elsewhere: Annotated[
        bool, typer.Option("--other-meanings", help="List what the last call means by conventions that are off.")
    ] = False,
    played: Annotated[
        str | None,
        typer.Option(
            "--played",
            metavar="CARDS",
            help="Say what these cards, from the opening lead on, mean. --system is then the defenders'.",
        ),
    ] = None,
    dummy: Annotated[
        str | None, typer.Option("--dummy", metavar="HAND", help="Dummy's thirteen cards, with --played.")
    ] = None,
    system: SystemOption = "standard",
    opponents: OpponentsOption = None,
    dealer: DealerOption = None,
    vul: VulOption = None,
    judgement: Annotated[
        bool, typer.Option("--judgement", help="Read the calls as robots with judgement make them. With --hand, weigh.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Explain each call of an auction: what it is for, what it shows and denies, and which rule made it."""
    auction, cards, is_problem = _position(" ".join(calls), dealer, vul)
    if not (auction.calls or is_problem):
        raise BridgeError('give at least one call to explain, as in: bridge why "1S P 2S"')
    _check_card_options(played, dummy, is_about_call=bool(hand or instead))
    if played is not None:
        show_meanings(auction, played, dummy, system, as_json)
        return
    cards = cards if hand is None else Hand.sketched(hand)
    other = None if instead is None else Call.parse(instead)
    caller = auction.turn if is_problem else auction.turn.right
    bidder = _bidder(caller, system, opponents or system, judgement)
    if cards and is_problem:
        auction = auction.call(bidder.call(cards, auction))
    _explain(bidder, auction, _Question(cards, other, terms, judgement, elsewhere), as_json)


class _Question(NamedTuple):
    """What is asked beyond the meaning of each call. The hand and the other call are about the last one."""

    hand: Hand | None = None
    other: Call | None = None
    terms: bool = False
    judgement: bool = False
    elsewhere: bool = False


def _check_card_options(played: str | None, dummy: str | None, is_about_call: bool) -> None:
    if played is not None and is_about_call:
        raise BridgeError("--hand and --not are about the last call: give them without --played")
    if played is None and dummy is not None:
        raise BridgeError("--dummy goes with --played: give the cards from the opening lead on")


def _bidder(caller: Seat, system: str, opponents: str, judgement: bool) -> Bidder:
    """A table at which the caller's side plays `system`."""
    loaded = {name: load_and_warn(name, lazy=True) for name in {system, opponents}}
    ns, ew = (system, opponents) if caller.side is Side.NS else (opponents, system)
    return bidder_for(loaded[ns], loaded[ew], judgement)


def _explain(bidder: Bidder, auction: Auction, last: _Question, as_json: bool) -> None:
    for place, (seat, _) in enumerate(auction.turns(), 1):
        so_far = auction.upto(place)
        question = last if so_far == auction else _Question(terms=last.terms)
        explanation = bidder.explain(so_far, question.hand)
        notes = _notes(bidder, so_far, question, explanation)
        if as_json:
            print(json.dumps({"seat": str(seat), **explanation.to_json(), **notes}))
        else:
            _show(seat, explanation, notes)


def _notes(bidder: Bidder, auction: Auction, question: _Question, explanation: Explanation) -> dict[str, Any]:
    """What is said under the last call's reason."""
    notes: dict[str, Any] = {"denies": bidder.denials(auction)}
    if question.terms:
        notes["terms"] = _terms(bidder, auction, question.other, question.hand)
    notes |= _about_the_hand(bidder, auction, question.hand, question.other)
    if question.elsewhere:
        notes["other_meanings"] = [each.to_json() for each in other_meanings(bidder, auction)]
    if question.judgement and question.hand:
        notes |= _weighed(bidder, auction, question.hand, question.other, explanation)
    return notes


def _terms(bidder: Bidder, auction: Auction, other: Call | None, hand: Hand | None) -> dict[str, str]:
    """The words behind the last call, and behind the other if it is legal."""
    found, before = bidder.terms(auction, hand), auction.upto(len(auction.calls) - 1)
    if other is not None and not before.objection(other):
        found |= bidder.terms(before.call(other), hand)
    return found


def _position(text: str, dealer: str | None, vul: str | None) -> tuple[Auction, Hand | None, bool]:
    if not re.search(r"[=|]|://|\.[A-Za-z]{3,5}$", text):
        note_dashes(text)
        return Auction.parse(text, Seat.parse(dealer or "N"), Vul.parse(vul or "None")), None, False
    from bridge.cli._problems import (  # typed calls need not wait for the file readers
        AuctionOptions,
        read_auction,
    )

    return read_auction(text, AuctionOptions("", dealer, vul))


def _about_the_hand(bidder: Bidder, auction: Auction, hand: Hand | None, other: Call | None) -> dict[str, str]:
    before, made = auction.upto(len(auction.calls) - 1), auction.calls[-1]
    notes = {}
    if hand is not None:
        notes["hand"] = bidder.own_numbers(auction, hand)
        own = Bidder.choose(bidder, hand, before)
        if own.call != made:
            # The reason for a wrong pass has said why not already.
            objection = "" if made == PASS else f"{bidder.why_not(before, made, hand)} "
            notes["instead"] = f"{objection}With this hand the system calls {own.call.pretty}: {own.reason}"
            if fitting := fitting_convention(bidder, auction, hand):
                notes["convention"] = fitting.convention.name
                notes["fits"] = fitting.sentence(bidder.systems[before.turn.side].name)
    if other is not None and not (other == made and "instead" in notes):
        notes["why_not"] = bidder.why_not(before, other, hand, made)
    return notes


def _weighed(bidder: Bidder, auction: Auction, hand: Hand, other: Call | None, made: Explanation) -> dict[str, Any]:
    """A departure's reason has its evidence already."""
    from bridge.judgement import Departure, weigh_call

    if isinstance(made, Departure) and other in (None, made.call, made.instead_of.call):
        return {}
    evidence = weigh_call(hand, auction.upto(len(auction.calls) - 1), made.call, other, system=bidder)
    return {"evidence": evidence.to_json()} if evidence else {}


def _show(seat: Seat, explanation: Explanation, notes: dict[str, Any]) -> None:
    show_call(seat, explanation)
    if notes["denies"]:
        show_note(f"Denies {'; and '.join(notes['denies'])}.")
    for name, meaning in notes.get("terms", {}).items():
        show_note(f"{name[0].upper()}{name[1:]}: {meaning}")
    facts = [f"Alert: {explanation.alert}."] if explanation.alert else []
    facts += ["Not forcing."] if explanation.call.is_bid and not explanation.forcing else []
    facts += [f"Rule {explanation.rule}, {explanation.place}"] if explanation.rule else []
    if facts:
        show_note(" ".join(facts), style="dim")
    for key in ("fits", "hand", "instead", "why_not"):
        if key in notes:
            show()
            show_note(notes[key])
    if "other_meanings" in notes:
        _show_other_meanings(notes["other_meanings"])
    if "evidence" in notes:
        show()
        show_note(notes["evidence"]["text"])


def _show_other_meanings(meanings: list[dict[str, str]]) -> None:
    show()
    show_note("By conventions that are off:" if meanings else "No other convention in the library uses this call.")
    for each in meanings:
        show_note(f"{each['title']} ({each['convention']}): {each['reason']}")

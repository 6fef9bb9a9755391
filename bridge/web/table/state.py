"""The table as the player's seat sees it. Whatever the browser learns of a live deal is put together here."""

from typing import Any

from bridge.model import SEATS, Contract, Game, Hand, Seat, Side, Trick
from bridge.web.storage.records import YOU, Match, PracticeSet, Record, Series
from bridge.web.storage.settings import Settings, Standing
from bridge.web.storage.store import Store
from bridge.web.table.contracts import contract_json
from bridge.web.table.loaded_files import place_in_file
from bridge.web.table.scores import result, score_card, session_json


def your_seat(game: Game, settings: Settings) -> Seat:
    """South; or North, once the player has moved round to play partner's contract."""
    play = game.play
    has_moved = settings.take_over and play and play.has_begun and play.contract.dummy is YOU
    return YOU.partner if has_moved else YOU


def is_your_turn(game: Game, settings: Settings) -> bool:
    return not game.is_over and game.decider is your_seat(game, settings)


def may_claim(game: Game, settings: Settings) -> bool:
    return bool(game.play and game.play.has_begun and is_your_turn(game, settings))


def is_thrown_in(record: Record) -> bool:
    return record.kind == "dealt" and record.outcome is not None and record.outcome.contract is None


def cards_json(hand: Hand) -> list[str]:
    return [str(card) for card in hand]


def trick_json(trick: Trick, contract: Contract) -> dict[str, Any]:
    return {
        "cards": [{"seat": seat.name, "card": str(card)} for seat, card in trick.turns()],
        "winner": trick.winner(contract.strain).name if trick.is_complete else None,
    }


def heading(record: Record) -> dict[str, Any]:
    names = ("id", "kind", "label", "number", "dealer", "vul", "partscore", "created", "level", "judging")
    return {name: getattr(record, name) for name in names} | {"systems": [each.name for each in record.systems]}


def _hands(game: Game, settings: Settings) -> dict[str, list[str]]:
    if game.is_over:
        shown = SEATS if settings.show_hands else [YOU, your_seat(game, settings)]
        return {seat.name: cards_json(game.deal[seat]) for seat in shown}
    view = game.view(your_seat(game, settings))
    seats = [view.seat, *([view.play.contract.dummy] if view.play and view.dummy else [])]
    return {seat.name: cards_json(view.remaining(seat)) for seat in seats}


def _play(game: Game, settings: Settings) -> dict[str, Any] | None:
    play = game.play
    if play is None:
        return None
    played = [seat for seat, _ in play.turns()]
    return {
        "trick": trick_json(play.trick, play.contract),
        "last_trick": trick_json(play.tricks[-1], play.contract) if play.tricks else None,
        "winners": [trick.winner(play.trump).side for trick in play.tricks],
        "won": [play.won(side) for side in Side],
        "held": {seat.name: 13 - played.count(seat) for seat in SEATS},
        "legal": [str(card) for card in game.legal_cards] if is_your_turn(game, settings) else [],
    }


def _practice(record: Record) -> dict[str, str] | None:
    """The player's call beside the rule's, once it is made."""
    if record.wanted is None or record.is_untouched:
        return None
    return {"made": record.calls[record.given].call, "wanted": record.wanted}


def _judged(record: Record) -> dict[str, Any] | None:
    """In practice: the player's latest call, and the system's if that was another."""
    if record.kind != "practice" or record.is_untouched:
        return None
    place = record.your_calls[-1]
    made = record.calls[place]
    is_hinted = str(record.game.auction.upto(place)) in record.hinted
    return {"place": place, "made": made.call, "instead": made.instead, "hinted": is_hinted}


def _practice_set(practice: PracticeSet) -> dict[str, Any]:
    return {"id": practice.id, "size": practice.size, "dealt": len(practice.exercises)}


def _match(match: Match, record: Record, store: Store) -> dict[str, Any]:
    return score_card(store, match) | {"place": match.yours.index(record.id)}


def _interrupted(series: Series, store: Store) -> dict[str, Any] | None:
    """The match or the practice set that waits while a board of it is played again."""
    if series.match:
        card = score_card(store, store.get(Match, series.match))
        return {"kind": "match", "id": series.match, "has_more": card["played"] < len(card["boards"])}
    if series.practice_set:
        practice = store.get(PracticeSet, series.practice_set)
        tried = sum(bool(exercise.attempts) for exercise in practice.exercises)
        return {"kind": "set", "id": practice.id, "has_more": tried < practice.size}
    return None


def table_json(standing: Standing, record: Record, store: Store) -> dict[str, Any]:
    game, settings = record.game, standing.settings
    yours = is_your_turn(game, settings)
    return {
        **heading(record),
        "revision": standing.revision,
        "settings": settings.model_dump(),
        "phase": "over" if game.is_over else "play" if game.play else "bidding",
        "thrown_in": is_thrown_in(record),
        "seat": your_seat(game, settings).name,
        "turn": None if game.is_over else game.turn.name,
        "yours": yours,
        "hands": _hands(game, settings),
        "calls": [
            {"seat": seat.name, **(made.private if game.is_over else made.public)}
            for (seat, _), made in zip(game.auction.turns(), record.calls, strict=True)
        ],
        "legal_calls": [str(call) for call in game.auction.legal_calls] if yours else [],
        "contract": contract_json(game.contract),
        "play": _play(game, settings),
        "may_undo": not (record.is_untouched or record.is_final),
        "may_claim": may_claim(game, settings),
        "counts": record.session == standing.session,
        "score": session_json(store, standing),
        "result": result(record, store) if game.is_over else None,
        "practice": _practice(record),
        "judged": _judged(record),
        "practice_set": record.practice_set and _practice_set(store.get(PracticeSet, record.practice_set)),
        "match": record.match and _match(store.get(Match, record.match), record, store),
        "interrupts": _interrupted(record.interrupts, store),
        **place_in_file(record, store),
    }

"""A review's findings as sentences, the same in the terminal and on the page."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal

from bridge.formats import Board
from bridge.lab.pages import calls_text
from bridge.lab.review.boards import Review
from bridge.lab.review.calls import Grade, Theme
from bridge.lab.review.calls.wording import ADVICE
from bridge.lab.review.cards import CardReview
from bridge.lab.review.mistakes import BadCall, BadCard
from bridge.lab.review.summary import Player
from bridge.model import Auction, Card, Contract, Seat, north_south_score
from bridge.solver import Par, TrickTable

GRADES = {
    Grade.SYSTEM: ("✓", "System calls"),
    Grade.SOUND: ("+", "Sound"),
    Grade.CONVENTION: ("!", "Other convention"),
    Grade.NOT_JUDGED: ("·", "Not judged"),
    Grade.CLOSE: ("≈", "Close calls"),
    Grade.SECOND_CHOICE: ("~", "Second choices"),
    Grade.ERROR: ("✗", "Errors"),
    Grade.BLUNDER: ("✗✗", "Blunders"),
}
"""Each grade's mark, and its heading in the summary."""


def _tricks(count: int) -> str:
    return f"{count} trick{'' if count == 1 else 's'}"


def _signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def title(board: Board) -> str:
    room = board.tag("Room")
    name = "Deal" if board.number is None else f"Board {board.number}"
    return f"{name}, {room.lower()} room" if room and room.lower() in ("open", "closed") else name


def outcome(contract: Contract, tricks: int | None) -> str:
    if tricks is None:
        return contract.pretty
    over = tricks - contract.target
    made = f"made with {over} overtrick{'' if over == 1 else 's'}" if over else "made"
    return f"{contract.pretty}, {f'down {-over}' if over < 0 else made}"


def short_result(board: Board) -> str:
    return outcome(board.contract, board.tricks) if board.contract else "Passed out" if board.passed_out else ""


def who(board: Board, seat: Seat) -> str:
    return f"{board.players[seat]} ({seat.word})" if board.players[seat] else seat.word


def bad_call(mistake: BadCall) -> str:
    """Who called what, and where."""
    call, before = mistake.call, mistake.before
    where = f"after {calls_text(before)}" if before.calls else "as dealer"
    return f"{title(mistake.review.board)}: {call.call.pretty} by {who(mistake.review.board, call.seat)}, {where}"


def bad_card(mistake: BadCard) -> str:
    board, card = mistake.review.board, mistake.card
    cost = f"{mistake.imps} IMP{'s' * (mistake.imps != 1)}"
    contract = board.contract and board.contract.pretty
    return f"{title(board)}, {contract}: {who(board, card.player)} at trick {card.trick}, {cost}"


def no_mistakes(reviews: Sequence[Review], kind: Literal["calls", "cards"]) -> str:
    """It claims no more than was looked at."""
    count = sum(bool(getattr(review, kind)) for review in reviews)
    if not count:
        return f"No {kind} could be judged."
    return f"None, in the {kind} that could be judged on {count} board{'s' * (count > 1)}."


def table_note(board: Board, place: int) -> str:
    """What the players themselves said of a call."""
    note = board.call_notes.get(place)
    if note is None or not (note.text or note.alert):
        return ""
    return f"At the table{', alerted' if note.alert else ''}: {note.text}" if note.text else "Alerted at the table."


def _choices(cards: tuple[Card, ...]) -> str:
    suits = [
        suit.symbol + "/".join(card.pretty[1:] for card in group)
        for suit, group in groupby(cards, lambda card: card.suit)
    ]
    return " or ".join(filter(None, [", ".join(suits[:-1]), suits[-1]]))


def card_finding(card: CardReview) -> str:
    whose = f"{card.seat.word}'s" if card.seat is card.player else "Dummy's"
    cost = f"{whose} {card.card.pretty} cost {_tricks(card.cost)}"
    if card.instead:
        verdict = f"{cost}, and was a mistake. Better was the {card.instead.card.pretty}. {card.instead.reason}"
    else:
        verdict = (
            f"{cost}, but was only unlucky: {_choices(card.better)} works as the cards lie, "
            f"and was not clearly better on what {card.player.word} could see."
        )
    return f"{verdict} Declarer can now take {card.tricks}."


def tricks(review: Review) -> list[tuple[CardReview, ...]]:
    return [review.cards[start : start + 4] for start in range(0, len(review.cards), 4)]


def before_play(review: Review) -> str:
    return "" if review.makeable is None else f"Double dummy, declarer takes {_tricks(review.makeable)}."


def after_play(review: Review) -> str:
    """How the play ended, if not with the last card."""
    claimed, cards = review.board.tricks, review.cards
    if not cards or (len(cards) == 52 and not review.claim_gain):
        return ""
    if claimed is None:
        return f"The record stops here. With best play declarer takes {_tricks(cards[-1].tricks)}."
    if len(cards) == 52:
        return f"The play gives {_tricks(cards[-1].tricks)}, but {claimed} were agreed."
    judged = f"; best play from here gives {cards[-1].tricks}" if review.claim_gain else ", as best play gives"
    return f"The record stops here, and declarer ends with {_tricks(claimed)}{judged}."


def calls_in_line(auction: Auction) -> str:
    return " ".join(call.pretty for call in auction.calls)


def results(review: Review) -> list[tuple[str, str]]:
    """The result, par and the system's own contract, each with a label. Scores are North-South's."""
    board, table, lines = review.board, review.table, []
    if result := short_result(board):
        lines.append(("Result", result + ("." if board.score is None else f". North-South {_signed(board.score)}.")))
    if table is None or review.par is None:
        bid = review.system_auction.contract
        missing = "Par and the play are not judged, as the solver's C++ kernel is not installed."
        return [*lines, ("Par", missing), ("By system", f"{bid.pretty if bid else 'Passed out'}.")]
    lines.append(("Par", f"{_par_contracts(review.par, table)}. North-South {_signed(review.par.score)}."))
    if review.imps is not None and board.score is not None:
        gain, imps = board.score - review.par.score, abs(review.imps)
        better = f"{'North-South' if gain > 0 else 'East-West'} beat par by {abs(gain)}"
        lines.append(
            ("Against par", f"{better}: {imps} IMP{'' if imps == 1 else 's'}." if gain else "The same as par.")
        )
    if contract := review.system_auction.contract:
        made = table[contract.declarer, contract.strain]
        score = _signed(north_south_score(contract, made, board.start.vul))
        lines.append(("By system", f"{outcome(contract, made)} (double dummy). North-South {score}."))
    else:
        lines.append(("By system", "Passed out."))
    return lines


def _par_contracts(par: Par, table: TrickTable) -> str:
    """Partners who make the same contract are named as a side."""
    named: dict[tuple[object, ...], str] = {}
    for contract in par.contracts:
        seat = contract.declarer
        made = table[seat, contract.strain]
        text, key = outcome(contract, made), (str(contract), seat.side, made)
        named[key] = text.replace(seat.word, ("North-South", "East-West")[seat.side]) if key in named else text
    return "; or ".join(named.values()) or "Passed out"


def summary_tables(players: Sequence[Player]) -> dict[str, list[list[str]]]:
    """Two narrow tables by their titles, each with its headings first. A grade that nobody has is left out."""
    grades = [grade for grade in GRADES if grade is Grade.SYSTEM or any(each.grades[grade] for each in players)]
    calls = [["Player", "Boards", *(GRADES[grade][1] for grade in grades)]]
    cards = [["Player", "Lost on lead", "Lost as declarer", "Lost in defence", "Unlucky", "IMPs v. par"]]
    for player in players:
        lost = (*player.lost_by_mistake.values(), player.lost_by_luck)
        calls.append([player.name, str(player.boards), *(str(player.grades[grade]) for grade in grades)])
        cards.append([player.name, *map(str, lost), _signed(player.imps)])
    return {"Calls": calls, "Tricks lost by mistakes and by bad luck, and results": cards}


def habits(players: Sequence[Player]) -> list[list[str]]:
    """Each player's mistaken calls by theme, the costliest first, with the headings first. Empty if there are none."""
    rows = [
        [player.name, habit.theme.capitalize(), str(habit.calls), f"{habit.imps:.0f}", ", ".join(habit.boards)]
        for player in players
        for habit in player.habits
    ]
    return [["Player", "Theme", "Calls", "IMPs lost", "On boards"], *rows] if rows else []


def advice(players: Sequence[Player]) -> list[tuple[str, str]]:
    """The themes that came up, each with what to teach, the costliest over all the players first."""
    costs: dict[Theme, float] = {}
    for player in players:
        for habit in player.habits:
            costs[habit.theme] = costs.get(habit.theme, 0) + habit.imps
    return [(theme.capitalize(), ADVICE[theme]) for theme in sorted(costs, key=lambda theme: -costs[theme])]

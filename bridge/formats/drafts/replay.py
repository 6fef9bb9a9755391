"""Playing a record's cards through, to see how far they fit a deal and a contract."""

from bridge.formats.board import Problem
from bridge.formats.drafts.draft import Draft, Replay
from bridge.model import SEATS, Card, Contract, Hand, Seat, Strain

_SUIT_BITS = (1 << 13) - 1


def column_seat(draft: Draft) -> Seat | None:
    """Who holds the cards of the first column (or the first card), by the deal; else whom the record names."""
    hands, votes, shown = draft.hands.hands if draft.hands else (), [0, 0, 0, 0], 0
    for place, (card, _) in enumerate(draft.cards[:4]):
        if card:
            shown, bit = shown + 1, 1 << card.index
            for seat, hand in enumerate(hands):
                if hand.mask & bit:
                    votes[(seat - place) % 4] += 1
    return SEATS[votes.index(max(votes))] if 2 * max(votes) > shown else draft.first_column


def sort_into_columns(draft: Draft, columns: Seat) -> None:
    """Move each card of a row to its holder's column: some programs write a trick in the order played."""
    if draft.hands is None:
        return
    masks = [hand.mask for hand in draft.hands.hands * 2][columns : columns + 4]
    misplaced = {
        place - place % 4: None
        for place, (card, _) in enumerate(draft.cards)
        if card and not masks[place % 4] >> card.suit * 13 + card.rank - 2 & 1
    }
    warned = False
    for start in misplaced:
        row = draft.cards[start : start + 4]
        bits = {at: 1 << card.index for at, (card, _) in enumerate(row) if card}
        moves = {to: at for at, bit in bits.items() for to in range(4) if masks[to] & bit}
        if len(moves) < len(bits):
            continue
        line = row[0][1]
        draft.cards[start : start + 4] = [row[moves[to]] if to in moves else (None, line) for to in range(4)]
        if draft.card_notes:
            notes = {to: draft.card_notes.pop(start + at, None) for to, at in moves.items()}
            draft.card_notes |= {start + to: note for to, note in notes.items() if note}
        if not warned:
            draft.warn(line, f"trick {start // 4 + 1} is not in its players' columns; the deal shows who played what")
        warned = True


def replay(draft: Draft, contract: Contract, columns: Seat | None) -> Replay:
    """`columns` is the seat of the first column, or None if the cards stand in the order played."""
    key = contract.strain, contract.declarer
    if key not in draft.replays:
        draft.replays[key] = _played_through(draft, contract, columns)
    return draft.replays[key]


def play_evidence(draft: Draft, one: Contract, other: Contract, columns: Seat | None) -> int:
    """Positive if the cards played bear out one contract against the other, and negative for the reverse."""

    def support(contract: Contract) -> int:
        play = replay(draft, contract, None if draft.first_column is None else columns)
        counts = one.strain is not other.strain and len(play.order) == 52
        return len(play.order) + (counts and play.won == draft.stated_tricks(contract))

    return 0 if one == other else support(one) - support(other)


def _played_through(draft: Draft, contract: Contract, columns: Seat | None) -> Replay:
    cards, trump = draft.cards, contract.strain
    dealt = [hand.mask for hand in draft.hands.hands] if draft.hands else [0, 0, 0, 0]
    shown = sum(dealt)
    order: list[int] = []
    declarer, count = int(contract.declarer), len(cards)
    first = None if columns is None else int(columns)
    leader, won, gone, led = (declarer + 1) % 4, 0, 0, trump
    for row in range(0, count, 4):
        best, winner = 0, leader
        for turn in (0, 1, 2, 3):
            seat = (leader + turn) % 4
            place = row + (turn if first is None else (seat - first) % 4)
            card, line = cards[place] if place < count else (None, 0)
            if card is None:
                return Replay(order, won, _after_gap(draft, order, SEATS[seat]))
            suit = card.suit
            bit = 1 << suit * 13 + card.rank - 2
            led = led if turn else suit
            held = dealt[seat] & ~gone
            is_held = held & bit if dealt[seat] else not (shown | gone) & bit
            if not is_held or (suit is not led and held >> 13 * led & _SUIT_BITS):
                cause = _objection(SEATS[seat], card, led, bool(is_held), Hand(gone))
                return Replay(order, won, Problem(line, f"trick {row // 4 + 1} of the play: {cause}", damage=True))
            gone |= bit
            order.append(place)
            strength = card.rank + (40 if suit is trump else 20 if suit is led else 0)
            if strength > best:
                best, winner = strength, seat
        leader = winner
        won += (winner - declarer) % 2 == 0
    return Replay(order, won)


def _objection(seat: Seat, card: Card, led: Strain, is_held: bool, gone: Hand) -> str:
    if is_held:
        return f"{seat.word} cannot play {card} while holding {led.word}"
    return f"{card} is played twice" if card in gone else f"{seat.word} does not hold {card}"


def _after_gap(draft: Draft, order: list[int], seat: Seat) -> Problem | None:
    used = set(order)
    later = [(card, line) for place, (card, line) in enumerate(draft.cards) if card and place not in used]
    if not later:
        return None
    cards = " ".join(str(card) for card, _ in later[:4]) + (" ..." if len(later) > 4 else "")
    cause = f"{seat.word}'s card is not given, so the play is read up to there, without {cards}"
    return Problem(later[0][1], f"trick {len(order) // 4 + 1} of the play: {cause}")

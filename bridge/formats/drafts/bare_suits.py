"""Cards that a record gives by their suit alone, as LIN may for the player's lowest card of it."""

from bridge.formats.drafts.draft import Draft, declared_by
from bridge.model import SEATS, Auction, Card, Contract, Hand, Seat, Trick


def name_bare_suits(draft: Draft, auction: Auction | None) -> None:
    """Follow the play, to see who plays each. It stops at one that the player has no card for."""
    contract = _contract(draft, auction)
    if contract is None:
        _stop(draft, min(draft.bare_suits), "a card is given only by its suit, and the contract is not known")
        return
    trick, gone = Trick(contract.declarer.left), set[Card]()
    for place, (card, line) in enumerate(draft.cards):
        if card is None:
            suit, hand = draft.bare_suits[place], _hand(draft, trick.turn)
            left = [each for each in hand.suit(suit) if each not in gone]
            if not left:
                cause = f"has no {suit.word} left" if hand else "has no cards shown"
                _stop(draft, place, f"a card is given only as {suit}, but {trick.turn.word} {cause}")
                return
            card = left[-1]
            draft.cards[place] = card, line
        gone.add(card)
        trick = trick.add(card)
        if trick.is_complete:
            trick = Trick(trick.winner(contract.strain))


def _contract(draft: Draft, auction: Auction | None) -> Contract | None:
    """An opening lead that is named shows who declares, whatever else the record says."""
    contract = auction.contract if auction else None
    if contract is None and draft.contract and draft.declarer is not None:
        contract = declared_by(draft.contract, draft.declarer)
    lead, _ = draft.cards[0]
    leader = next((seat for seat in SEATS if lead and lead in _hand(draft, seat)), None)
    return contract if contract is None or leader is None else declared_by(contract, leader.right)


def _hand(draft: Draft, seat: Seat) -> Hand:
    return draft.hands[seat] if draft.hands else Hand()


def _stop(draft: Draft, place: int, cause: str) -> None:
    draft.damaged(draft.cards[place][1], f"trick {place // 4 + 1} of the play: {cause}")
    del draft.cards[place:]

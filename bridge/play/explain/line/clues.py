"""What the auction says of an honour that a plan plays against."""

from bridge.model import PASS, Auction, Card, Seat
from bridge.play.bits import card_of
from bridge.play.english import named
from bridge.play.explain.line.story import Story

_MARKED = 0.8
"""A card is spoken of if one defender has it on this share of the layouts, which is well beyond the sample's luck."""


def clues(story: Story, auction: Auction) -> str:
    """Only of a defender who has bid or doubled, as what a pass or a lead says is too faint to teach."""
    position = story.position
    bidders = {seat for seat, call in auction.turns() if call != PASS and seat.side is not position.main.side}
    for seat in sorted(bidders):
        if cards := [card for card in _targets(story) if _is_marked(story, seat, card)]:
            return f"The bidding suggests that {seat.word} has {named(cards)}."
    return ""


def _targets(story: Story) -> list[Card]:
    """The cards that a simple finesse would catch, in the suits that the steps tell of."""
    position, found = story.position, []
    for suit in dict.fromkeys(told.step.suit for told in story.steps if told.step):
        sides = (position.suits[suit], position.suits[suit].turned)
        caught = {cards.catches(cards.finesse) for cards in sides if cards.finesse and cards.missing > cards.tops + 1}
        found += [card_of(suit, card) for card in caught if card.bit_count() == 1 and suit is not position.attacked]
    return found


def _is_marked(story: Story, seat: Seat, card: Card) -> bool:
    return story.share(lambda playout: any(card_of(*each.cards[seat]) is card for each in playout.records)) >= _MARKED

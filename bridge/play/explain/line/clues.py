"""What the auction says of an honour that a plan plays against."""

from bridge.model import PASS, Auction, Card, Seat
from bridge.play.bits import card_of
from bridge.play.english import named
from bridge.play.explain.line.story import Story
from bridge.play.explain.line.wording.clauses import is_finesse

_MARKED = 0.8
"""A card is spoken of if one defender has it on this share of the layouts, which is well beyond the sample's luck."""


def clues(story: Story, auction: Auction) -> str:
    """Only of a defender who has bid or doubled, as what a pass or a lead says is too faint to teach."""
    position = story.position
    bidders = {seat for seat, call in auction.turns() if call != PASS and seat.side is not position.main.side}
    for seat in sorted(bidders):
        if cards := [card for card in _targets(story, seat) if _is_marked(story, seat, card)]:
            return f"The bidding suggests that {seat.word} has {named(cards)}."
    return ""


def _targets(story: Story, seat: Seat) -> list[Card]:
    """The cards that the plan's simple finesses through this defender would catch."""
    position, found = story.position, []
    finesses = (each for each in story.typical.told if each.leader == seat.right and is_finesse(each))
    for suit in dict.fromkeys(each.suit for each in finesses):
        cards = position.sight(seat.right).suits[suit]
        caught = cards.catches(cards.finesse) if cards.finesse and cards.missing > cards.tops + 1 else 0
        if caught.bit_count() == 1 and suit is not position.attacked:
            found.append(card_of(suit, caught))
    return found


def _is_marked(story: Story, seat: Seat, card: Card) -> bool:
    return story.share(lambda playout: any(card_of(*each.cards[seat]) is card for each in playout.records)) >= _MARKED

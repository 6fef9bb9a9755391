"""What to do about a defender's lead that is on the table."""

from bridge.model import Card, Strain
from bridge.play.bits import beating, bit, card_of, highest, lowest
from bridge.play.english import counted
from bridge.play.explain.line.facts import assured, winners, winning_card
from bridge.play.explain.line.story import Story
from bridge.play.planning.holding import Holding, holding_of
from bridge.play.planning.rehearsing.rehearsal import Rehearsal

_NEARLY_ALWAYS, _USUALLY, _SELDOM = 0.98, 0.8, 0.1
_ROUNDS = ("first", "second", "third")


def first_trick(story: Story) -> str:
    position, led = story.position, story.position.led
    if led is None:
        return ""
    record, before = story.typical.records[0], position.sight(position.leader.left).suits[led.suit]
    cards = holding_of(before.here, before.there, before.out ^ bit(led.rank))
    if record.is_ruff and record.counts:
        return f"Ruff the lead in {position.name(record.winner)}."
    if story.line.hold_up and (times := max(cards.here, cards.there).bit_count() - story.line.hold_up[1]) > 0:
        how_long = "once" if times == 1 else "twice"
        sentence = f"hold up in {led.suit.word} {how_long}, to cut the defenders' link in the suit"
    elif bit(led.rank) > cards.ours or _is_hopeless(story, cards):
        sentence = _losing(story, led, before)
    else:
        sentence = _playing(story, led, cards)
    return f"{sentence[0].upper()}{sentence[1:]}.{_gift(story, led)}"


def _is_hopeless(story: Story, cards: Holding) -> bool:
    """There is no honour to try, and the trick is hardly ever won."""
    is_bare = cards.length == 1 or cards.above(highest(cards.ours)) > 2
    return is_bare and story.share(lambda each: each.records[0].counts) < _SELDOM


def _losing(story: Story, led: Card, cards: Holding) -> str:
    position, rounds = story.position, min(cards.held, cards.opposite)
    is_all_lost = cards.above(highest(cards.ours)) >= rounds
    shorter = position.leader.left if cards.held < cards.opposite else position.leader.right
    ruffer = position.main if cards.held == cards.opposite else shorter
    if not is_all_lost or position.trump in (Strain.NT, led.suit) or not 0 < rounds <= len(_ROUNDS):
        return "the defenders win this trick"
    taken = f"the defenders can take {counted(rounds, led.suit.word[:-1])}"
    if rounds == len(_ROUNDS) or not position.sight(ruffer).trumps.here:
        return taken
    return f"{taken}, and the {_ROUNDS[rounds]} round can be ruffed in {position.name(ruffer)}"


def _playing(story: Story, led: Card, cards: Holding) -> str:
    """`cards` are seen from second hand."""
    position, suit, seat = story.position, led.suit, story.position.leader.left
    here, there = position.name(seat), position.name(seat.partner)
    played = story.line.second_hand or story.typical.records[0].cards[seat][1]
    if not cards.here:
        return f"discard from {here}, and {_fourth_hand(story, led, cards)}"
    if played > bit(led.rank) and played & cards.masters:
        keeping = _keeping(story, suit, cards.there, there)
        return f"win the lead in {here} with the {card_of(suit, played).pretty}{keeping}"
    if played != lowest(cards.here):
        backed = f", and win in {there} if it is beaten" if cards.there & cards.masters else ""
        return f"play the {card_of(suit, played).pretty} from {here}{backed}"
    if cards.held == 1 and played > max(bit(led.rank), cards.there):
        return f"the {card_of(suit, played).pretty} has to be played, and may hold the trick"
    if cards.held == 1:
        return _fourth_hand(story, led, cards)
    if cards.there and not _may_win(cards, led):
        return f"play low from {here}"
    return f"play low from {here}, and {_fourth_hand(story, led, cards)}{_keeping(story, suit, cards.here, here)}"


def _may_win(cards: Holding, led: Card) -> bool:
    """Of fourth hand."""
    return highest(cards.there) > bit(led.rank) and cards.above(highest(cards.there)) <= 2


def _fourth_hand(story: Story, led: Card, cards: Holding) -> str:
    seat = story.position.leader.right
    there, card = story.position.name(seat), story.typical.records[0].cards[seat]
    if not cards.there:
        return f"ruff in {there} if need be" if story.position.sight(seat).trumps.here else f"discard from {there}"
    if not _may_win(cards, led):
        return f"play low from {there}"
    if not beating(cards.there & cards.masters, bit(led.rank)):
        return f"let the lead come round to {there}"
    is_usual = story.share(lambda each: each.records[0].cards[seat] == card) > _NEARLY_ALWAYS
    is_the_only_way = not beating(cards.there & ~cards.masters, bit(led.rank))
    if (is_usual or is_the_only_way) and card[1] & cards.masters:
        return f"win in {there} with the {card_of(*card).pretty}"
    return f"win in {there} as cheaply as possible"


def _keeping(story: Story, suit: Strain, held: int, where: str) -> str:
    """The other hand's winner in the suit led, if the line goes on to need it as an entry."""
    for record in story.typical.records[1:]:
        is_crossing = record.lead and record.lead.crosses and record.suit is suit and record.counts
        if is_crossing and record.cards[record.winner][1] & held & story.position.suits[suit].masters:
            return f", keeping the {winning_card(record).pretty} as an entry to {where}"
    return ""


def _gift(story: Story, led: Card) -> str:
    """The tricks beyond the top ones that the lead gives, and that no step accounts for."""
    suit = led.suit
    has_step = any(told.suit is suit and told.source for told in story.steps)

    def tricks(rehearsal: Rehearsal) -> int:
        if has_step:
            return assured(story.position, rehearsal)
        return winners(story.position, rehearsal, suit)

    count = tricks(story.typical)
    if has_step and not story.outlook.is_lead_settled:
        return ""
    if suit is story.position.trump or count <= story.position.sure[suit]:
        return ""
    chance = story.share(lambda each: max(tricks(each), assured(story.position, each)) >= count)
    verb = "count on" if chance > _NEARLY_ALWAYS else "expect" if chance > _USUALLY else "hope for"
    total = counted(count, f"{suit.word[:-1]} trick")
    return f" After this lead, {verb} {total}."

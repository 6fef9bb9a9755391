"""What to do about a defender's lead that is on the table."""

from bridge.model import Card, Strain
from bridge.model.cards import JACK, TEN
from bridge.play.bits import beating, bit, card_of, cards_of, highest, lowest
from bridge.play.english import counted, once_gone
from bridge.play.explain.line.story import Story
from bridge.play.planning.holding import LONG, NINE, Holding, holding_of
from bridge.play.planning.steps import Job

_ALMOST_ALWAYS, _SELDOM = 0.95, 0.1
"""Shares of the layouts: a trick that comes more often "should" come, and one that comes less is given up."""
_WORTH_NAMING = bit(8)
"""Any smaller card is just a low one."""
_MOST_TO_FORCE = 2
"""With more of their cards in the way, there is no time to force them all out."""
_ROUNDS = ("first", "second", "third")


def first_trick(story: Story) -> str:
    position, led = story.position, story.position.led
    if led is None:
        return ""
    record, before = story.typical.records[0], position.sight(position.leader.left).suits[led.suit]
    cards = holding_of(before.here, before.there, before.out ^ bit(led.rank))
    if record.is_ruff and record.is_won:
        return f"Ruff the lead in {position.name(record.winner)}."
    times = max(cards.here, cards.there).bit_count() - story.line.hold_up[1] if story.line.hold_up else 0
    if times > 0 and not record.is_won:
        sentence = _holding_up(led, cards, times)
    elif bit(led.rank) > cards.ours or _is_hopeless(story, cards):
        sentence = _losing(story, led, before)
    elif cards.opposite == 1 and cards.there & cards.masters and cards.there > cards.here > 0:
        sentence = f"win in {position.name(position.leader.right)} with the {card_of(led.suit, cards.there).pretty}"
    else:
        sentence = _playing(story, led, cards)
    return f"{sentence[0].upper()}{sentence[1:]}.{_gift(story, led)}"


def _holding_up(led: Card, cards: Holding, times: int) -> str:
    """With the ace and jack behind the king, it is a Bath coup. The lead is taken to be from a long suit."""
    holding_up = f"hold up in {led.suit.word} {'once' if times == 1 else 'twice'}"
    has_a_tenace = cards.there & cards.masters and cards.above(highest(cards.there & ~cards.masters)) == 1
    if has_a_tenace and times == 1 and led.rank > JACK:
        return f"{holding_up}, so that the suit cannot safely be led again"
    exhausts_the_short_hand = cards.missing + 1 - LONG <= times + 1
    return holding_up + ", to cut the defenders' link in the suit" * exhausts_the_short_hand


def _is_hopeless(story: Story, cards: Holding) -> bool:
    """There is no honour to try, and the trick is hardly ever won."""
    is_bare = cards.length == 1 or cards.above(highest(cards.ours)) > 3
    return is_bare and story.share(lambda each: each.records[0].is_won) < _SELDOM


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
    """`cards` are seen from second hand. Fourth hand is said to win only if it does so in the playout."""
    position, suit, seat = story.position, led.suit, story.position.leader.left
    here, there, record = position.name(seat), position.name(seat.partner), story.typical.records[0]
    played = story.line.second_hand or record.cards[seat][1]
    if not cards.here:
        return f"discard from {here}, and {_fourth_hand(story, led, cards)}"
    if played > bit(led.rank) and played & cards.masters:
        keeping = _keeping(story, suit, cards.there, there)
        return f"win the lead in {here} with the {card_of(suit, played).pretty}{keeping}"
    is_a_try = played >= _WORTH_NAMING and (played != lowest(cards.here) or played > max(bit(led.rank), NINE))
    if cards.held > 1 and (is_a_try or record.winner == seat):
        backed = f", and win in {there} if it is beaten" if cards.there & cards.masters else ""
        return f"play the {card_of(suit, played).pretty} from {here}{backed}"
    if cards.held == 1 and record.winner == seat:
        return f"the {card_of(suit, played).pretty} has to be played, and may hold the trick"
    if cards.there and not _may_win(cards, led):
        return f"play low from {here}" if cards.held > 1 else "the defenders should win this trick"
    if cards.held == 1 and played > max(bit(led.rank), bit(TEN)) and not cards.tops:
        return f"the {card_of(suit, played).pretty} has to be played from {here}"
    if cards.held == 1:
        return _fourth_hand(story, led, cards)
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
    cheapest = highest(cards.there & ~cards.masters)
    if (cheapest < bit(led.rank) or cards.above(cheapest) > 3) and card[1] & cards.masters:
        return f"win in {there} with the {card_of(*card).pretty}"
    return f"win in {there} as cheaply as possible"


def _keeping(story: Story, suit: Strain, held: int, where: str) -> str:
    """The other hand's winner in the suit led, if a step crosses with it, or it is a long suit's only side entry."""
    position, winners = story.position, held & story.position.suits[suit].masters & -bit(JACK)
    crossings = (each for each in story.typical.told if each.lead and each.lead.crosses and each.suit is suit)
    used = next((card for each in crossings if (card := each.cards[each.winner][1] & winners)), 0)
    sight = position.sight(position.main if held & position.suits[suit].here else position.main.partner)
    set_up = (sight.suits[told.step.suit] for told in story.steps if told.step and told.step.suit is not suit)
    is_only_entry = position.is_notrump and not sight.can_be_reached(but=suit)
    if is_only_entry and any(cards.held >= LONG > cards.opposite for cards in set_up):
        used = highest(winners)
    return f", keeping the {card_of(suit, used).pretty} as an entry to {where}" if used else ""


def _gift(story: Story, led: Card) -> str:
    """The tricks beyond the top ones that the lead gives, and that no step accounts for."""
    suit, count = led.suit, story.account.tricks[led.suit]
    has_step = any(told.step and told.step.suit is suit and told.step.job is not Job.RUFF for told in story.steps)
    if has_step or suit is story.position.trump or count <= story.position.sure[suit]:
        return ""
    tricks, theirs = counted(count, "trick"), _to_force_out(story.position.suits[suit], led, count)
    is_usual = story.giving(suit, count) >= _ALMOST_ALWAYS
    if is_usual and _are_there_at_once(story, led, count):
        return f" The {suit.word} should then give {tricks}."
    if theirs:
        return f" The {suit.word} should then give {tricks}, {once_gone(theirs)}."
    if theirs is None and not is_usual:
        return f" With luck, the {suit.word} then give {tricks}."
    return f" The {suit.word} should then give {tricks}{_if_they_break(story, led, count)}."


def _are_there_at_once(story: Story, led: Card, count: int) -> bool:
    """As when the lead comes round to AQ."""
    playout = story.typical
    if not playout.records[0].is_won or not playout.later:
        return False
    cards = playout.later[0].sight.suits[led.suit]
    return count <= 1 + holding_of(cards.here, cards.there, playout.unseen(led.suit)).sure


def _if_they_break(story: Story, led: Card, count: int) -> str:
    first, *later = story.typical.records
    cards = later[0].sight.suits[led.suit] if later else None
    return ", if they break well" if cards and count > first.is_won + cards.with_no_break else ""


def _to_force_out(cards: Holding, led: Card, count: int) -> list[Card] | None:
    """Their cards that must go before so many tricks are sure. None if the tricks need more than force."""
    ours, theirs, rounds, forced = cards.ours, cards.out & ~bit(led.rank), cards.length, 0
    if bit(led.rank) > ours:
        ours, rounds = ours ^ lowest(cards.here) ^ lowest(cards.there), rounds - 1
    for _ in range(rounds):
        winner = lowest(beating(theirs, highest(ours)))
        ours, theirs, forced = ours ^ highest(ours), theirs ^ (winner or lowest(theirs)), forced | winner
        count -= not winner
        if not count:
            return cards_of(led.suit, forced) if forced.bit_count() <= _MOST_TO_FORCE else None
    return None

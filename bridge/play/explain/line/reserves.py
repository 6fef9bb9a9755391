"""The chances that a plan keeps in reserve: for an overtrick, for when a hope fails, or for tricks that are lacking."""

from __future__ import annotations

from collections import Counter

from bridge.model import Seat, Strain
from bridge.model.cards import JACK
from bridge.play.bits import bit, card_of, highest
from bridge.play.english import listed, named
from bridge.play.explain.line.outcome import LIKELY, SURE, is_left_to_force, is_left_to_ruff
from bridge.play.explain.line.playout.account import by_itself
from bridge.play.explain.line.playout.stages import Stage
from bridge.play.explain.line.playout.tricks import Playout
from bridge.play.explain.line.story import Story
from bridge.play.explain.line.wording import clauses
from bridge.play.explain.line.wording.side_suits import LONG_CARDS
from bridge.play.planning.position import Position
from bridge.play.planning.steps import Job, Step

_WORTH_TELLING = 0.1
"""A step in reserve must gain a trick on this share of the layouts."""
_WORTH_AN_OVERTRICK = 0.35
"""The same if the contract is safe, when anything less than a finesse is not worth a pupil's thought."""


def other_chances(story: Story) -> str:
    position, told = story.position, {each.step.suit for each in story.steps if each.step}
    if story.account.total < position.needed:
        is_short_on_top = sum(position.sure.values()) < position.needed
        return _last_chances(story, told) if position.spare >= 0 and is_short_on_top else ""
    if story.account.total == position.tricks_left and story.chance >= SURE:
        return ""
    untold = [step for step in story.line.steps if step.suit not in told and _is_still_there(story, step)]
    chances = [words for step in untold if (words := _as_played(story, step))]
    is_safe = story.chance >= SURE or sum(position.sure.values()) >= position.needed
    purpose = "For an overtrick, if it is safe" if is_safe else "If another trick is needed"
    return f"{purpose}, {', or '.join(chances[:2])}." if chances else ""


def _is_still_there(story: Story, step: Step) -> bool:
    """After the steps that are told: none of the suit has been thrown or ruffed, and a ruff has a trump left for it."""
    position, playout = story.position, story.typical
    if _is_thrown(story, step.suit) or any(each.is_ruff and each.suit is step.suit for each in playout.told):
        return False
    if step.job is not Job.RUFF or step.ruffer is None:
        return True
    trumps = position.sight(step.ruffer).trumps
    ruffs = sum(each.is_ruff and each.winner == step.ruffer for each in playout.told)
    return trumps.held - ruffs > trumps.rounds_to_draw


def _is_thrown(story: Story, suit: Strain) -> bool:
    playout = story.typical
    winners = [each for each in playout.later if each.lead and playout.is_counted(each)]
    return suit in playout.losers_thrown(winners)


def _as_played(story: Story, step: Step) -> str:
    """How a step that the playout never needs is begun on other layouts."""
    found: Counter[str] = Counter()
    for playout, stages in story.stages.items():
        stage = next((stage for stage in stages if stage.step == step and stage.rounds), None)
        if stage and (words := _gain(playout, stage, step)):
            found[words] += 1
    least = _WORTH_TELLING if story.chance < SURE else _WORTH_AN_OVERTRICK
    return found.most_common(1)[0][0] if found.total() >= least * len(story.playouts) else ""


def _gain(playout: Playout, stage: Stage, step: Step) -> str:
    """What the stage does, if it gains a trick."""
    position, suit = playout.position, step.suit
    if ruffs := [each for each in playout.extra_ruffs if each in stage.rounds]:
        return clauses.ruffing(playout, ruffs[:1])
    if step.job in (Job.DRAW, Job.RUFF) or suit is position.attacked:
        return ""
    if min(playout.tally[suit], by_itself(playout, step)) <= position.suits[suit].sure:
        return ""
    if step.leader is not None:
        return next((clauses.finessing(playout, each) for each in stage.rounds if clauses.is_finesse(each)), "")
    if forced := clauses.forced_out(playout, stage.rounds[0]):
        return f"force out {named(forced)}"
    return f"try for a long {suit.word[:-1]}" if position.suits[suit].length >= LONG_CARDS else ""


def _last_chances(story: Story, told: set[Strain]) -> str:
    """What the cards offer beyond the line, with no promise that there is time for it."""
    position = story.position
    idle = [suit for suit in position.side_suits if story.account.tricks[suit] <= position.sure[suit]]
    forcing = [suit for suit in position.side_suits if is_left_to_force(story, suit)]
    honours = [words for suit in idle if suit not in forcing and (words := _honour(position, suit))]
    ruffs = [words for suit in position.side_suits if (words := _last_ruff(story, suit, suit in told))]
    by_force = [f"setting up the {listed([suit.word for suit in forcing], 'or')} by force"] if forcing else []
    chances = [*by_force, *ruffs, *honours]
    if story.chance >= LIKELY:
        return f"For the rest, rely on {listed(chances, 'or')}." if chances else ""
    if chances:
        return f"For more, the chances are {listed([*chances, 'a slip by the defenders'])}."
    return "For more, the cards must lie well or the defenders must help."


def _honour(position: Position, suit: Strain) -> str:
    """A guarded one that has not been counted, in a suit that the other hand can lead."""
    most_above = 2 if position.led and position.led.suit is suit else 1
    for seat in (position.main, position.main.partner):
        cards = position.sight(seat).suits[suit]
        card = highest(cards.ours & ~cards.masters)
        most = min(cards.held - 1, max(most_above, cards.equals(card).bit_count()))
        if card & cards.here >= bit(JACK) and cards.there and cards.above(card) <= most:
            return f"a trick from the {card_of(suit, card).pretty}"
    return ""


def _last_ruff(story: Story, suit: Strain, is_told: bool) -> str:
    """None is offered beside a step's ruff, which may have used the trumps or taken care of the same loser."""
    playout = story.typical
    if any(each in playout.told for each in playout.extra_ruffs) or (is_told and not is_left_to_ruff(story, suit)):
        return ""
    return _ruff(story.position, suit)


def _ruff(position: Position, suit: Strain) -> str:
    trumps = position.suits[position.trump]
    ruffers: list[Seat] = [position.main.partner, *[position.main] * (trumps.held == trumps.opposite)]
    for seat in ruffers if trumps.opposite > 1 else ():
        cards = position.sight(seat).suits[suit]
        if cards.held <= 2 and max(cards.held, cards.sure) < cards.opposite and cards.turned.has_a_loser_to_ruff:
            return f"a {suit.word[:-1]} ruff in {position.name(seat)}"
    return ""

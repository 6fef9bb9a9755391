"""What a plan comes to."""

from bridge.model import Strain
from bridge.play.english import counted, listed
from bridge.play.explain.line.story import Story

SURE = 0.97
"""A line that fails more often than this allows is told with an "if"."""
_AGAINST_THE_ODDS = 0.3
"""Well under a half, as the rehearsals are rough and a player can do better than they do."""
LIKELY = 0.6
"""A contract that makes so often in the rehearsals is not called doubtful, though its steps fall short on paper."""


def outcome(story: Story) -> str:
    position, account = story.position, story.account
    if not position.needed or position.spare < 0:
        return ""
    is_whole = all(account.tricks[suit] >= sure for suit, sure in position.sure.items())
    if account.total < position.needed:
        return _falling_short(story, is_whole)
    chances = story.chance, story.winning(account.total if is_whole else 0), story.likelihood(account)
    opening = "That should make" if min(chances) >= SURE else "If all goes well, that makes"
    warning = " The odds are against it." if story.chance < _AGAINST_THE_ODDS else ""
    has_time_for_all = account.total == position.needed or story.winning(account.total) >= _AGAINST_THE_ODDS
    if is_whole and has_time_for_all:
        floor = "at least " * (not warning and any(_may_give_more(story, suit) for suit in position.side_suits))
        return f"{opening} {floor}{counted(account.total, 'trick')}: {_by_suit(story, account.tricks)}.{warning}"
    winners = {suit: max(account.tricks[suit], sure) for suit, sure in position.sure.items()}
    return f"{opening} the contract, as there are winners enough: {_by_suit(story, winners)}.{warning}"


def _falling_short(story: Story, is_whole: bool) -> str:
    """The steps are counted only if they keep every top trick, and leave no plain one untaken."""
    position, account = story.position, story.account
    if sum(position.sure.values()) >= position.needed:
        return ""
    if not story.steps:
        return "No trick is in sight." * (story.chance < LIKELY)
    if any(is_left_to_force(story, suit) or is_left_to_ruff(story, suit) for suit in position.side_suits):
        return "That is not yet enough."
    if is_whole and account.total:
        tricks = f"{counted(account.total, 'trick')}: {_by_suit(story, account.tricks)}"
        warning = " The odds are against the contract." if story.chance < _AGAINST_THE_ODDS else ""
        return f"That plays for {tricks}. It leaves {position.needed - account.total} to find.{warning}"
    doubt = "is unlikely to" if story.chance < _AGAINST_THE_ODDS else "may not"
    return f"That {doubt} be enough." * (story.chance < LIKELY)


def _may_give_more(story: Story, suit: Strain) -> bool:
    """Of a suit that a step plays, on an even break."""
    is_played = any(told.step and told.step.suit is suit for told in story.steps)
    return is_played and story.account.tricks[suit] < story.position.suits[suit].with_an_even_break


def is_left_to_force(story: Story, suit: Strain) -> bool:
    """Whether knocking out their high cards would give more than the top tricks, and more than the plan counts."""
    cards = story.position.suits[suit]
    return max(story.account.tricks[suit], cards.sure) < cards.with_no_break


def is_left_to_ruff(story: Story, suit: Strain) -> bool:
    """With a trump that the short hand can spare, if no step ruffs."""
    position, playout = story.position, story.typical
    cards, trumps = position.suits[suit], position.suits[position.trump]
    has_ruffed = any(each in playout.told for each in playout.extra_ruffs)
    is_short = cards.opposite <= 2 and max(cards.opposite, story.account.tricks[suit]) < cards.held
    return is_short and cards.has_a_loser_to_ruff and not has_ruffed and trumps.opposite > trumps.rounds_to_draw


def _by_suit(story: Story, winners: dict[Strain, int]) -> str:
    position, playout = story.position, story.typical
    found = [counted(winners[suit], suit.word[:-1]) for suit in position.side_suits if winners[suit]]
    if trumps := winners.get(position.trump):
        has_ruffs = any(each in playout.told for each in playout.extra_ruffs)
        found.insert(0, counted(trumps, "trump trick") + " (ruffs included)" * has_ruffs)
    return listed(found)

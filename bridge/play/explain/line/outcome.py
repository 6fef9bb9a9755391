"""What a plan comes to."""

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
    if account.total < position.needed and (story.chance >= LIKELY or sum(position.sure.values()) >= position.needed):
        return ""
    if account.total < position.needed:
        doubt = "is unlikely to" if story.chance < _AGAINST_THE_ODDS else "may not"
        return f"That {doubt} be enough." if story.steps else "No trick is in sight."
    is_whole = all(account.tricks[suit] >= sure for suit, sure in position.sure.items())
    tricks = counted(account.total, "trick") + f": {_by_suit(story)}" * is_whole
    chances = story.chance, story.winning(account.total if is_whole else 0), story.likelihood(account)
    is_safe = min(chances) >= SURE
    opening = "That should make" if is_safe else "If all goes well, that makes"
    warning = " The odds are against it." if story.chance < _AGAINST_THE_ODDS else ""
    return f"{opening} {tricks if is_whole else 'the contract'}.{warning}"


def _by_suit(story: Story) -> str:
    position, playout, winners = story.position, story.typical, story.account.tricks
    found = [counted(winners[suit], suit.word[:-1]) for suit in position.side_suits if winners[suit]]
    if trumps := winners.get(position.trump):
        has_ruffs = any(each in playout.told for each in playout.extra_ruffs)
        found.insert(0, counted(trumps, "trump trick") + " (ruffs included)" * has_ruffs)
    return listed(found)

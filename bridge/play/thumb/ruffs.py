"""Unable to follow suit: whether to ruff, and how high."""

from bridge.play.sight import Sight, above, equals, merged
from bridge.play.thumb.rule import Suggestions, rule


def _is_ours_already(sight: Sight) -> bool:
    """Whether the other hand has won the trick, or will."""
    if sight.place == 2 and sight.declaring:
        winners = above(sight.masters(sight.partner[sight.led]), sight.best)
        return bool(winners) and not sight.ruffs(sight.seat.left, sight.led)
    if sight.partner_is_winning and sight.is_master(sight.best) and (sight.declaring or not sight.sure_winners):
        return True
    return sight.partner_has_it


def _is_wasted(sight: Sight) -> bool:
    """Whether a defender would be ruffing a loser, in front of a hand that is about to ruff it anyway."""
    loser = sight.best.suit is sight.led and bool(above(sight.unseen[sight.led], sight.best))
    return not sight.declaring and sight.place == 2 and loser and sight.ruffs(sight.seat.left, sight.led)


@rule("Ruff high enough not to be overruffed.")
def ruff_high(sight: Sight) -> Suggestions:
    if sight.place == 4 or _is_ours_already(sight) or _is_wasted(sight):
        return
    if sight.ruffs(sight.seat.left, sight.led):
        yield from sight.sure_winners[-1:]
    elif sight.declaring and sight.unseen[sight.trump] and len(sight.unseen[sight.led]) < 4:
        masters = sight.masters(sight.hand[sight.trump] + sight.partner[sight.trump])
        if len(masters) > len(sight.unseen[sight.trump]):
            yield from sight.masters(sight.beaters)[-1:]


@rule("The next hand may overruff, so ruff with the highest trump that can be spared.")
def ruff_with_a_spare_trump(sight: Sight) -> Suggestions:
    if not sight.declaring or sight.place == 4 or _is_ours_already(sight):
        return
    out = sight.may_hold(sight.seat.left, sight.trump)
    if out and sight.likely_length(sight.seat.left, sight.led) < 1:
        ours = merged(sight.hand[sight.trump], sight.partner[sight.trump])
        spare = [card for card in sight.beaters if len(above(ours, card)) >= (len(out) + 1) // 2]
        yield from equals(sight.beaters, spare[0], out)[-1:] if spare else ()


@rule("Ruff a trick that would otherwise be lost, as cheaply as possible.")
def ruff(sight: Sight) -> Suggestions:
    if sight.beaters and not _is_ours_already(sight) and not _is_wasted(sight):
        if sight.place == 2 and not sight.declaring and sight.need != 1:
            third = sight.may_hold(sight.seat.left, sight.led)
            partner_wins = above(sight.unseen[sight.led], max((sight.best, *third), key=lambda card: card.rank))
            if len(partner_wins) > 1 and third:
                return
        yield sight.beaters[-1]


RULES = (ruff_high, ruff_with_a_spare_trump, ruff)

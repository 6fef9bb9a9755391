"""Unable to follow suit: whether to ruff, and how high."""

from bridge.play.heuristics.rule import Suggestions, rule
from bridge.play.state import PlayState, above, equals, merged


def _is_ours_already(state: PlayState) -> bool:
    """Whether the other hand has won the trick, or will."""
    if state.place == 2 and state.declaring:
        winners = above(state.masters(state.partner[state.led]), state.best)
        return bool(winners) and not state.ruffs(state.seat.left, state.led)
    if state.partner_is_winning and state.is_master(state.best) and (state.declaring or not state.sure_winners):
        return True
    return state.partner_has_it


def _is_wasted(state: PlayState) -> bool:
    """Whether a defender would be ruffing a loser, in front of a hand that is about to ruff it anyway."""
    loser = state.best.suit is state.led and bool(above(state.unseen[state.led], state.best))
    return not state.declaring and state.place == 2 and loser and state.ruffs(state.seat.left, state.led)


@rule("Ruff high enough not to be overruffed.")
def ruff_high(state: PlayState) -> Suggestions:
    if state.place == 4 or _is_ours_already(state) or _is_wasted(state):
        return
    if state.ruffs(state.seat.left, state.led):
        yield from state.sure_winners[-1:]
    elif state.declaring and state.may_hold(state.seat.left, state.trump) and len(state.unseen[state.led]) < 4:
        masters = state.masters(state.hand[state.trump] + state.partner[state.trump])
        if len(masters) > len(state.unseen[state.trump]):
            yield from state.masters(state.beaters)[-1:]


@rule("The next hand may overruff, so ruff with the highest trump that can be spared.")
def ruff_with_a_spare_trump(state: PlayState) -> Suggestions:
    if not state.declaring or state.place == 4 or _is_ours_already(state):
        return
    out = state.may_hold(state.seat.left, state.trump)
    if out and state.likely_length(state.seat.left, state.led) < 1:
        ours = merged(state.hand[state.trump], state.partner[state.trump])
        spare = [card for card in state.beaters if len(above(ours, card)) >= (len(out) + 1) // 2]
        yield from equals(state.beaters, spare[0], out)[-1:] if spare else ()


@rule("Ruff a trick that might otherwise be lost, as cheaply as possible.")
def ruff(state: PlayState) -> Suggestions:
    if state.beaters and not _is_ours_already(state) and not _is_wasted(state):
        if state.place == 2 and not state.declaring and state.need != 1:
            third = state.may_hold(state.seat.left, state.led)
            partner_wins = above(state.unseen[state.led], max((state.best, *third), key=lambda card: card.rank))
            if len(partner_wins) > 1 and third:
                return
        card = state.beaters[-1]
        yield (card, "Overruff, as cheaply as possible.") if state.best.suit is state.trump else card


RULES = (ruff_high, ruff_with_a_spare_trump, ruff)

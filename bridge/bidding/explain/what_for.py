"""What a call is for: the `why` of the rule that makes it, or of its role in this auction."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import takewhile

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.inference import cells
from bridge.bidding.inference.hands import Features
from bridge.bidding.language.expr import Text
from bridge.bidding.language.rules import Role


def purpose(turn: Turn, option: Option, hands: Features | int = cells.EVERYTHING) -> Text:
    """Of a call by one rule, with one hand or with any in a set of cells."""
    return _role(turn, turn.system.roles_for.get(option.instance.rule.id, ()), option, hands) or option.instance.why


def heard(before: Turn, after: Turn, options: Sequence[Option]) -> tuple[Text, ...]:
    """The purpose of the call between two turns, to a listener who has these rules in mind."""
    is_misfit = after.rho.off_system and any(option in before.options for option in options)
    return _common_purposes(before, options, after.rho.knowledge.cells, is_misfit)


def _common_purposes(turn: Turn, options: Sequence[Option], hands: int, is_misfit: bool) -> tuple[Text, ...]:
    """What holds whichever of these rules made the call. Only if nothing does are there two purposes.

    A call that misfits the player's earlier ones was made by none of them, so it gets its plain meaning.
    """
    found = list(dict.fromkeys(purpose(turn, option, hands) for option in options))
    if is_misfit and (plain := _plain_meaning(turn, options, hands)):
        return (plain,)
    if len(found) < 2:
        return tuple(found)
    columns = zip(*(text.sentences for text in found), strict=False)
    if shared := [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]:
        return (Text.of(*[part for sentence in shared for part in (" ", *sentence.parts)][1:]),)
    plain = _plain_meaning(turn, options, hands)
    return (plain,) if plain else tuple(dict.fromkeys(text.sentences[0] for text in found))[:2]


def _plain_meaning(turn: Turn, options: Sequence[Option], hands: int) -> Text | None:
    if options[0].instance.meaning.alert:
        return None
    is_built_in = all(option.instance.rule.is_built_in for option in options)
    general = [role for role in turn.system.general_roles if is_built_in or not role.rule.is_built_in]
    return _role(turn, general, options[0], hands)


def _role(turn: Turn, roles: Iterable[Role], option: Option, hands: Features | int) -> Text | None:
    system = turn.system
    for role in roles:
        for instance in system.role_instances(role):
            if not role.fits_any_call and turn.call_table[instance.slot] != option.call:
                continue
            if turn.holds(instance.guard) and instance.meaning.means <= option.instance.meaning.means:
                test = turn.test(instance.condition)
                if test and (not test.failing(hands) if isinstance(hands, int) else test.holds(hands, turn)):
                    return instance.why
    return None

"""The entry that a step needs after the lead has been lost.

A quiet defence simply hands the lead back, so the playout has no trick that shows the way there.
"""

from __future__ import annotations

from bridge.model import SUITS_DOWN, Card, Strain
from bridge.model.cards import TEN
from bridge.play.bits import card_of
from bridge.play.explain.line.playout.stages import Stage
from bridge.play.explain.line.playout.tricks import Playout, is_cashed
from bridge.play.explain.line.wording import clauses
from bridge.play.planning.rehearsing.rehearsal import Record


def way_back(playout: Playout, stage: Stage) -> str:
    """For the first round of the stage that needs one."""
    entries = ways_back(playout)
    record = next((each for each in stage.rounds if each in entries), None)
    if record is None or clauses.seems_to_be_in(playout, record):
        return ""
    card, position = entries[record], playout.position
    where = position.name(record.leader)
    if card is None and (suit := _suit_of_a_top_card(playout, record)) is not None:
        return f"; the entry to {where} for {_purpose(stage, record)} is a top {suit.word[:-1]}"
    if card is None:
        return f"; this needs an entry to {where}" * (position.is_notrump or record.leader != position.main)
    if any(each.winner == record.leader for each in stage.crossings):
        return f"; another entry to {where} is {_name(playout, card)}"
    return f"; the entry to {where} for {_purpose(stage, record)} is {_name(playout, card)}"


def _suit_of_a_top_card(playout: Playout, record: Record) -> Strain | None:
    """A side suit with plain winners, one of which can be crossed to before a later step cashes the others."""
    for suit in playout.position.side_suits:
        cards = record.sight.suits[suit]
        entry = cards.turned.entry
        is_free = entry and cards.tops > 1 and card_of(suit, entry) not in ways_back(playout).values()
        if suit is not record.suit and is_free and playout.is_sure(card_of(suit, entry)):
            return suit
    return None


def _purpose(stage: Stage, record: Record) -> str:
    """With AQ762 in hand, the finesse is led from dummy, and the entry to hand is for what comes after it."""
    begins_opposite = any(clauses.is_finesse(each) and each.leader != record.leader for each in stage.rounds)
    return "the long cards" if begins_opposite and is_cashed(record) else "this"


def crossing_back(playout: Playout, record: Record) -> str:
    """For long cards that are cashed after the steps."""
    card = ways_back(playout).get(record)
    return f"cross to {playout.position.name(record.leader)} with {_name(playout, card)}, and " if card else ""


def _name(playout: Playout, card: Card) -> str:
    return "a trump" if card.suit is playout.position.trump else f"the {card.pretty}"


def ways_back(playout: Playout) -> dict[Record, Card | None]:
    """Each trick that has to be led from a hand which was handed the lead, with a card that reaches it."""
    found: dict[Record, Card | None] = {}
    for record in playout.later:
        if record.lead and _needs_its_hand(playout, record) and _is_handed_the_lead(playout, record):
            found[record] = next((card for card in _entries(playout, record) if card not in found.values()), None)
    return found


def _needs_its_hand(playout: Playout, record: Record) -> bool:
    """A finesse, a ruff that adds a trick, or a long card at notrump or opposite the long trumps."""
    position = playout.position
    if clauses.kind(record) == "finesse" or record in playout.extra_ruffs:
        return record in playout.told
    is_cut_off = is_cashed(record) and not record.sight.suits[record.suit].there and playout.is_counted(record)
    return is_cut_off and (position.is_notrump or record.leader != position.main)


def _is_handed_the_lead(playout: Playout, record: Record) -> bool:
    """Straight after a lost trick, or after winners that the other hand could not have led to."""
    for each in reversed(playout.records[: playout.records.index(record)]):
        if not each.is_won:
            return True
        if each.leader != record.leader or _needs_its_hand(playout, each) or each.sight.suits[each.suit].there:
            return False
    return False


def _entries(playout: Playout, record: Record) -> list[Card]:
    """Plain winners that no later step plays, with those of the defenders' suit last; or a trump, once drawn."""
    position, sight, found = playout.position, record.sight, []
    later = [each for each in playout.since(record) if each in playout.told]
    for suit in sorted(SUITS_DOWN, key=lambda suit: suit is position.attacked):
        entry = sight.suits[suit].turned.entry
        if not entry or suit is record.suit or any(each.cards[record.leader] == (suit, entry) for each in later):
            continue
        if _is_wanted_elsewhere(playout, record, suit):
            continue
        card = card_of(suit, entry)
        is_spare_trump = sight.is_drawn and not any(each.is_ruff for each in later)
        if is_spare_trump if suit is position.trump else playout.is_sure(card) or _is_set_up(playout, record, card):
            found.append(card)
    return found


def _is_wanted_elsewhere(playout: Playout, record: Record, suit: Strain) -> bool:
    """Of a suit's only winner: it stops their suit at notrump, or it is the ace from AQ and the finesse matters."""
    position, cards = playout.position, record.sight.suits[suit].turned
    if cards.tops > 1:
        return False
    if clauses.has_only_a_stopper(playout, record, suit):
        return True
    later = (each for each in playout.since(record) if each in playout.told)
    is_finessed = any(each.suit is suit and clauses.is_finesse(each) for each in later)
    can_ruff_instead = record.leader == position.main and not position.is_notrump
    is_a_tenace = cards.finesse is not None and cards.catches(cards.finesse).bit_count() == 1
    return is_a_tenace and (is_finessed or can_ruff_instead)


def _is_set_up(playout: Playout, record: Record, card: Card) -> bool:
    """Whether an earlier step has made this honour good, and the plan counts it."""
    is_played = any(each.suit is card.suit and each in playout.told for each in playout.before(record))
    return is_played and card.rank > TEN and playout.counted[card.suit] > playout.position.sure[card.suit]

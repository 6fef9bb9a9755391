"""The kernel against the pure-Python solver, against DDS, and against the reference data."""

import json
import random
from importlib import import_module

import pytest

from benchmarks.solver_positions import random_layouts, random_position, table_from_hex
from bridge.model import DECK, SEATS, STRAINS, Deal, Hand, Position, Trick
from bridge.solver import card_values, has_kernel, pure, solve_layouts, trick_table, trick_tables
from bridge.solver.pure import Question

pytestmark = pytest.mark.skipif(not has_kernel(), reason="the kernel is not built")
ROOM = (2**63, 1, 2**28, 600.0)


@pytest.fixture(scope="module")
def dds():
    pytest.importorskip("endplay")
    return import_module("benchmarks.solver_dds")


@pytest.fixture(scope="module")
def builds():
    portable = import_module("bridge.solver._kernel")
    return [portable, *([import_module("bridge.solver._kernel_bmi2")] if portable.prefers_bmi2() else [])]


def freak_position(rng, size):
    """Dealt in clumps, for long suits, voids and sequences."""
    pack = sorted(rng.sample(DECK, 4 * size), key=lambda card: card.index + rng.gauss(0, 12))
    hands = [Hand.of(pack[seat * size : (seat + 1) * size]) for seat in rng.sample(range(4), 4)]
    position = Position(Deal(hands), rng.choice(STRAINS), Trick(rng.choice(SEATS)))
    for _ in range(rng.randrange(4)):
        position = position.play(rng.choice(position.legal_cards))
    return position


def ask(engine, position, question, target=0):
    layout, played = [hand.mask for hand in position.hands.hands], [card.index for card in position.trick.cards]
    return engine.layouts([layout], position.trump, position.trick.leader, played, question, target, *ROOM)


@pytest.mark.parametrize("question", Question)
def test_small_endings_match_the_python_solver(builds, question):
    rng = random.Random(question)
    for number in range(150):
        position = random_position(rng, rng.randint(1, 20)) if number % 2 else freak_position(rng, rng.randint(1, 5))
        target = rng.randint(0, position.tricks_left + 1)
        expected = ask(pure, position, question, target)[0]
        assert [ask(build, position, question, target)[0] for build in builds] == [expected] * len(builds), position


def test_small_tables_match_the_python_solver(builds):
    rng = random.Random(1)
    deals = [[hand.mask for hand in random_position(rng, 16).hands.hands] for _ in range(10)]
    assert builds[-1].tables(deals, STRAINS, *ROOM[1:])[0] == pure.tables(deals, STRAINS, *ROOM[1:])[0]


def test_every_build_searches_the_same_nodes(builds):
    if len(builds) == 1:
        pytest.skip("this CPU runs only the portable build")
    rng = random.Random(2)
    for _ in range(40):
        position = random_position(rng, rng.randint(24, 44))
        assert ask(builds[0], position, Question.CARD_TRICKS) == ask(builds[1], position, Question.CARD_TRICKS)


def test_positions_in_mid_trick_match_dds(dds):
    rng = random.Random(3)
    for number in range(600):
        position = random_position(rng, rng.randint(5, 46)) if number % 2 else freak_position(rng, rng.randint(2, 10))
        assert card_values(position) == dds.card_values(position), position


def test_layouts_that_share_a_table_match_dds(dds):
    rng = random.Random(4)
    for _ in range(15):
        position = random_position(rng, 28)
        layouts = random_layouts(rng, position, 100)
        batch = solve_layouts(layouts, position.trump, position.trick)
        solve, read = dds.prepared_batch(
            [Position(Deal(map(Hand, one)), position.trump, position.trick) for one in layouts]
        )
        solve()
        assert [dict(zip(batch.cards, row, strict=True)) for row in batch.values] == read()


def test_whole_tables_match_dds(dds):
    rng = random.Random(5)
    for deal in [Deal.shuffled(rng) for _ in range(6)]:
        assert trick_table(deal) == dds.trick_table(deal), deal


def test_a_sample_of_the_reference_deals(data):
    rows = [line.split("\t") for line in random.Random(6).sample((data / "deals.tsv").read_text().splitlines(), 25)]
    assert list(trick_tables(Deal.parse(row[2]) for row in rows)) == [table_from_hex(row[3]) for row in rows]


def test_a_sample_of_the_played_deals_card_by_card(data, dds):
    from benchmarks.solver import trace

    for line in random.Random(7).sample((data / "solved_play.jsonl").read_text().splitlines(), 10):
        record = json.loads(line)
        assert trace(record) == record["trace"], record["deal"]

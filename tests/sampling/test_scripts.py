"""Dealer scripts: the language, the odds, and slips. The program `dealer` is the oracle where it is installed."""

import io
import os
import re
import shutil
import subprocess
from math import comb

import numpy as np
import pytest

from bridge.bidding import Hands
from bridge.cli._script_output import carry_out
from bridge.model import SEATS, BridgeError, Hand, Seat, Vul
from bridge.sampling import Constraint, ImpossibleDeal, generator
from bridge.sampling.formulas import DealBatch
from bridge.sampling.formulas.narrowing import cells_allowed
from bridge.sampling.scripts import Run, load_script, read_script
from bridge.sampling.shuffling import Shuffler

DEALER = shutil.which("dealer", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games")
needs_dealer = pytest.mark.skipif(not DEALER, reason="the program dealer is not installed")

EXPRESSIONS = [
    *(f"{word}(north)" for word in ("hcp", "controls", "losers", "cccc", "tens", "jack", "top2", "top5", "c13", "pt7")),
    *(f"{word}(east, hearts)" for word in ("hcp", "control", "loser", "quality", "aces", "top3", "pt9")),
    "quality(south, spades) + cccc(west)",
    "shape(north, any 4333 + 54xx - any 0xxx + any 5332 - 5xxx)",
    "shape(west, xx6x, any 55xx)",
    "hascard(south, TC) + 2 * hascard(west, 2S)",
    "(hcp(north) - hcp(south)) / 3 + (hcp(east) - 15) % 4",
    "spades(north) > hearts(north) ? 1 : hearts(north) > 4 ? 2 : 3",
    "not hcp(north) > 5",
    "clubs(north) > 2 == diamonds(south) < 4 || hcp(west) > 12 && !spades(east)",
    "hearts(north) > 0 && 13 / hearts(north) > 3",
    "score(vul, x3N, spades(north) + 2) - score(nv, x6H, 13 - clubs(west))",
    "imps(50 * (hcp(north) - 10))",  # dealer departs from the Laws at 420, and from 1200 to 1290
]


def printed(text, **options):
    stream = io.StringIO()
    carry_out(Run(read_script(text), seed=1, **options), stream)
    return stream.getvalue()


def by_dealer(text):
    return subprocess.run([DEALER, "-s", "1"], input=text, capture_output=True, text=True, check=True).stdout


def averages(output):
    return [float(number) for number in re.findall(r"(?m)^\w+: (\S+)$", output)]


@needs_dealer
@pytest.mark.parametrize("condition", ["1", "shape(north, any 7xxx + any 8xxx) || spades(south) > 6"])
def test_every_function_and_operator_gives_what_dealer_does(condition):
    values = ', " ", '.join(EXPRESSIONS)
    script = f"produce 400 condition {condition} action printoneline, printes({values}, \\n)"
    lines = by_dealer(script).splitlines()[:800]
    deals = np.array([[Hand.parse(hand).mask for hand in line.split()[1::2]] for line in lines[::2]])
    theirs = np.array([line.split() for line in lines[1::2]], int)
    batch = DealBatch(deals)
    for place, text in enumerate(EXPRESSIONS):
        assert batch.numbers(read_script(text).condition).tolist() == theirs[:, place].tolist(), text


@needs_dealer
def test_averages_and_the_number_produced_agree_with_dealer():
    script = """
        generate 400000
        predeal south SAQ542, HKJ87
        opens = hcp(west) >= 12 && shape(west, any 4432 + any 5332 - 5xxx)
        opens && hascard(east, AD) && hcp(north) + hcp(south) > 16
        action average "a" hcp(north), average "b" spades(east), average "c" hascard(west, KS)
    """
    ours, theirs = printed(script), by_dealer(script)
    counts = [int(re.search(r"Produced (\d+)", each)[1]) for each in (ours, theirs)]
    assert abs(counts[0] - counts[1]) < 4 * (2 * counts[1]) ** 0.5
    for one, other, deviation in zip(averages(ours), averages(theirs), (3, 1.2, 0.5), strict=True):
        assert abs(one - other) < 4 * deviation * (2 / counts[1]) ** 0.5


@needs_dealer
@pytest.mark.parametrize(
    "action",
    [
        "printall",
        "printew",
        "print(west, north)",
        "printcompact(hcp(north))",
        "printoneline",
        'average "points" hcp(east), average 1 - 3',
        'frequency "f" (hcp(north), 1, 3), frequency (hascard(north, AS), 0, 1)',
        "frequency (hcp(north), 9, 11, spades(north), 3, 4)",
    ],
)
def test_actions_print_as_in_dealer(action):
    whole = "north SAKQ2, HJ3, DT98, C7654 east SJT9, HAKQ2, D765, CJ32 south S876, HT98, DAKQ2, CT98"
    script = f"predeal {whole} produce 5 action {action}"
    ours, theirs = (each.split("Generated")[0].split("\n") for each in (printed(script), by_dealer(script)))
    assert [line.rstrip() for line in ours] == [line.rstrip() for line in theirs]


CONDITIONS = [
    "hcp(north) + hcp(south) >= 30 && hcp(north) <= 15",
    "!(spades(north) < 5 || hcp(north) != 12) or hearts(east) * 2 - clubs(east) > 9",
    "(hcp(west) > 14 ? shape(west, any 4333) : losers(west) < 6) and spades(west) - spades(east) == 2",
    "hcp(south) / 4 == 3 && diamonds(south) % 2 && !hascard(south, AD) && controls(south, spades)",
]


@pytest.mark.parametrize("text", CONDITIONS)
def test_narrowing_loses_no_deal_that_fits(text):
    condition = read_script(text).condition
    fits, _ = DealBatch(Shuffler([0] * 4).random(60_000, generator(1))).meeting(condition)
    allowed = cells_allowed(condition, [Constraint().flags] * 4)
    assert len(fits) > 50
    assert all(allowed[seat][Hands(fits.deals[:, seat]).places].all() for seat in SEATS)


def test_shuffles_are_whole_deals_with_the_right_odds():
    deals = Shuffler([0b111, 0, 1 << 51, 0]).random(40_000, generator(2))
    assert (np.bitwise_or.reduce(deals, axis=1) == 2**52 - 1).all()
    assert {mask.bit_count() for mask in deals[:200].ravel().tolist()} == {13}
    for card in (3, 25, 50):
        assert (deals >> card & 1).mean(axis=0) == pytest.approx(np.array([10, 13, 12, 13]) / 48, abs=0.01)


def test_generate_counts_the_deals_that_the_exact_sampler_skips():
    chance = comb(13, 8) * comb(39, 5) / comb(52, 13)
    run = Run(read_script("generate 2000000 spades(north) == 8 action average 1"), seed=3)
    assert sum(map(len, run.batches())) == pytest.approx(2e6 * chance, rel=0.08)
    assert run.generated == 2_000_000


def test_a_very_rare_hand_comes_at_once_without_a_generate():
    games = list(Run(read_script("hcp(north) >= 33 && shape(north, 4333) dealer west vulnerable EW"), 3, 1).games())
    assert [(game.deal[Seat.N].hcp >= 33, game.auction.dealer, game.auction.vul) for game in games] == [
        (True, Seat.W, Vul.EW)
    ] * 3


def test_point_counts_and_predealt_lengths_follow_the_manual():
    script = "pointcount 1 1 altcount 3 0 0 5 predeal spades(north) == 7 north HAKQ hearts(north) == 3 generate 50"
    output = printed(f'{script} action average "a" hcp(north, hearts), average "b" pt3(north, hearts)')
    assert averages(output) == [2, 5]
    assert averages(printed(f'{script} action average "c" spades(north)')) == [7]


def test_tricks_are_solved_only_for_deals_that_pass_the_rest():
    run = Run(read_script("tricks(north, notrumps) == 13 and hcp(north) + hcp(south) == 40"), 2, 1)
    assert [game.deal[Seat.E].hcp for game in run.games()] == [0, 0]


def test_comments_hold_any_text_and_a_hundred_variables_chain():
    chain = "".join(f"v{n + 1} = v{n} and v{n} // it's \"{n}\n" for n in range(100))
    text = f"# ♠ /* not open\n/* # two\nlines */ v0 = hcp(north) > 20\n{chain}v100"
    assert all(game.deal[Seat.N].hcp > 20 for game in Run(read_script(text), 3, 1).games())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding):
    (path := tmp_path / "a.dl").write_bytes("# für\r\naction average “é” 3\r\nproduce\u00a02".encode(encoding))
    assert (load_script(path).produce, load_script(path).actions[0].label) == (2, "é")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("produce 1\nhpc(north) > 5", r"line 2: unknown word 'hpc'. Did you mean 'hcp'"),
        ("hcp(North) > 5", "line 1: unknown word 'North'. Did you mean 'north'"),
        ("\n\nhcp(north) = 5", "line 3: .*write =="),
        ("hearts = 5", "'hearts' has a meaning of its own"),
        ("a = 1\na = 2", "line 2: 'a' is defined twice"),
        ("a = b\nb = 2", "line 1: 'b' is used before it is defined"),
        ("shape(north, 4433)", "the shape '4433' is not four lengths"),
        ("hascard(north, SA)", "needs a card, rank first"),
        ("(hcp(north) > 5\n", "a bracket is never closed"),
        ("1\n/* open", "line 2: this comment is never closed"),
        ('action average "open 1', "quotation mark is never closed"),
        ('\ntitle "Weak twos"', "line 2: 'title' is a word of a later dialect"),
        ("shape{north, 5M}", "later dialect"),
        ("predeal north SA\nsouth SA", "line 2: North and South are both given SA"),
        ("predeal north SA10", "write the ten"),
        ("vulnerable maybe", "line 1: 'maybe' is not a vulnerability"),
        ("action frequency(1, 5, 2)", "runs backwards"),
        ("action frequency(1, 0, 99999999)", "at most 100,000"),
        ("produce " + "9" * 5000, "is more than"),
        ("!" * 5000 + "1", "nested more than"),
        ("# nothing", "is empty"),
    ],
    ids=lambda value: value[:20],
)
def test_a_slip_gets_a_message_with_its_line(text, message):
    with pytest.raises(BridgeError, match=message):
        read_script(text)


def test_what_cannot_be_dealt_is_said():
    with pytest.raises(ImpossibleDeal, match="no such deal"):
        Run(read_script("hcp(north) > 20 && hcp(south) > 20"))
    with pytest.raises(ImpossibleDeal, match="no such deal"):
        Run(read_script("spades(north) + spades(south) == 14"))
    with pytest.raises(BridgeError, match=r"no deal was found in 0\.1 seconds"):
        list(Run(read_script("aces(north) == 3 && aces(south) == 3"), patience=0.1).games())
    with pytest.raises(BridgeError, match="line 2: this divides by zero"):
        printed("produce 500\naction average 13 / hearts(north)")


def test_the_command_prints_a_scripts_actions_or_writes_its_deals(cli, tmp_path):
    (script := tmp_path / "a.dl").write_text('produce 3 spades(north) == 6 action printoneline, average "s\x1b" 2')
    assert re.fullmatch(
        r"(n \w{6}\..*\n){3}s\\x1b: 2\nGenerated \d+ hands\nProduced 3 hands\n", cli("deal", "--script", script).stdout
    )
    done = cli("deal", "--script", script, "-n", 5, "-o", tmp_path / "a.pbn")
    assert (tmp_path / "a.pbn").read_text().count("[Deal ") == 5
    assert ": 2" in done.stdout

import pytest

from bridge.bidding import load_system
from bridge.lab.check.auctions import read_auctions
from bridge.lab.expected import read_expected
from bridge.model import BridgeError

FILE = """\
format: 1
system: small.yaml
auctions:
  - title: A plain raise
    north: AQ2.KJ3.KQ98.J54
    south: K93.Q42.A752.K63
    calls: 1NT P 3NT P P P
  - title: Only the answer counts
    dealer: W
    vul: All
    partscore: {NS: 40}
    west: 5432.AKQ.AK.5432
    calls: 1NT P 2C P 4S
    from: 2
"""


def test_a_file_is_run_by_its_own_system(small, write):
    small()
    file = read_expected(write("auctions.yaml", FILE))
    assert file.auctions[1].auction.partscore == (40, 0)
    outcome = file.run()
    assert (outcome.mismatches, outcome.rules) == ((), {"open-1nt", "raise-notrump", "pass", "answer-major"})


def test_a_mismatch_says_where_and_why(small, write):
    small()
    path = write("auctions.yaml", FILE.replace("1NT P 3NT P P P", "1NT P 2C"))
    (mismatch,) = read_expected(path).run().mismatches
    for part in (f"{path}:7", "K93.Q42.A752.K63", "should call 2C", "calls 3NT", "Enough for game", "rule ask"):
        assert part in str(mismatch)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", ":1:.*reads format 1"),
        ("K93.Q42", "K9.Q42", ":6:.*12 cards"),
        ("K93.Q42", "A93.Q42", ":6:.*both hold SA"),
        ("P 3NT", "P 1S", ":7:.*not higher"),
        ("from: 2", "from: 9", ":14:.*from 1 to 5"),
        ("west:", "north:", ":8:.*nothing is checked"),
        ("dealer:", "deeler:", ":9:.*Did you mean 'dealer'"),
        ("NS: 40", "NS: 100", ":11:.*0 to 99"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(write, old, new, message):
    text = FILE.replace(old, new).replace("from: 2", "from: 5")
    with pytest.raises(BridgeError, match=message):
        read_expected(write("auctions.yaml", text))


def test_a_folder_gives_the_files_of_the_nearest_system(small, write, tmp_path):
    small()
    write("auctions/small.yaml", FILE.replace("small.yaml", "../small.yaml"))
    write("auctions/standard.yaml", FILE.replace("system: small.yaml\n", ""))
    child = load_system(write("child.yaml", "extends: small\n"))
    assert [file.path.name for file in read_auctions(tmp_path / "auctions", child)] == ["small.yaml"]


def test_check_runs_the_file_and_lists_the_rules_it_never_uses(small, write, cli):
    path = write("auctions.yaml", FILE)
    done = cli("check", small(("hcp >= 9", "hcp >= 9 and hcp != 12"), name="edited.yaml"), "--auctions", path)
    assert done.returncode == 1
    assert f"{path}:7: fault: unexpected call" in done.stdout
    assert "1 of 2 expected auctions pass" in done.stdout
    unused = done.stdout.partition("never use")[2].partition("\n\n")[0]
    assert "open-suit (16)" in unused and "open-1nt" not in unused

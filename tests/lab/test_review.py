import json
from html.parser import HTMLParser

import attrs
import pytest

from bridge.bidding import Bidder
from bridge.formats import Board, Note
from bridge.lab.review import Summary, boards, review_board, review_page, wording
from bridge.lab.review.cards import review_cards
from bridge.lab.review.mistakes import mistakes_in
from bridge.model import Auction, Card, Contract, Deal, Game, Hand, Seat, parse_cards
from bridge.solver import Limits, has_kernel
from tests.formats.samples import ALL_CARDS, CALLS, DEAL, PBN, edited, one

needs_kernel = pytest.mark.skipif(not has_kernel(), reason="whole deals need the solver's kernel")


@pytest.fixture(scope="module")
def bidder():
    return Bidder()


@pytest.mark.parametrize(
    ("fields", "gap"),
    [
        ({"tricks": 10}, ""),
        ({}, "the play stops in trick 2, with no result"),
        ({"played": None, "tricks": 10}, "it has no play"),
        ({"played": None, "auction": "P 1S"}, "the auction stops after 2 calls"),
        ({"played": None, "auction": None}, "it has no auction"),
    ],
)
def test_an_incomplete_record_says_so(bidder, monkeypatch, fields, gap):
    monkeypatch.setattr(boards, "has_kernel", lambda: False)
    review = review_board(played_out("H2 HK H4 HA", **fields), bidder)
    assert review.incomplete == (gap and f"The record is incomplete: {gap}.")
    assert all(("incomplete" in review_page([review], mistakes=only)) is bool(gap) for only in (False, True))


@needs_kernel
def test_a_players_mistakes_come_worst_first(bidder):
    tables = [
        attrs.evolve(played_out("H2 HK H4 HA", tricks=9), players=("", "", "Ann Lee", "")),
        attrs.evolve(played_out(None, auction="P 7NT"), players=("", "", "Ann Lee", "")),
        attrs.evolve(played_out(None, auction="2C 2H"), players=("", "Ann Lee", "Bo", "")),
    ]
    reviews = [review_board(board, bidder) for board in tables]
    found = mistakes_in(reviews, "ann  LEE")
    assert [str(each.call.call) for each in found.calls] == ["7NT", "2C"]
    assert {each.review.board.players[each.call.seat] for each in found.calls} == {"Ann Lee"}
    assert [(str(each.card.card), each.imps, len(each.trick)) for each in found.cards] == [("HA", 12, 3)]
    assert "7NT" in [str(each.call.call) for each in mistakes_in(reviews, "south").calls]
    page = review_page(reviews, player="Ann Lee", mistakes=True)
    assert "Ann Lee (East)" in page and "Bo " not in Page(page).text


def played_out(cards=ALL_CARDS, **fields):
    return one(json.dumps({"dealer": "E", "vul": "NS", "deal": DEAL, "auction": CALLS, "played": cards} | fields))


@needs_kernel
def test_best_play_costs_nothing(bidder):
    review = review_board(played_out().game, bidder)
    assert [(card.cost, card.better, card.tricks) for card in review.cards] == [(0, (), 10)] * 52
    assert (review.makeable, review.claim_gain, review.par.score, review.imps) == (10, 0, 620, 0)
    assert dict(wording.results(review))["Against par"] == "The same as par."


@needs_kernel
def test_a_card_that_costs_is_charged_to_whoever_chose_it(bidder):
    # Declarer crashes the king and ace of hearts, and claims the contract all the same.
    review = review_board(played_out("H2 HK H4 HA", tricks=10), bidder)
    (slip,) = (card for card in review.cards if card.cost)
    assert (slip.card, slip.player, slip.cost, slip.tricks) == (Card.parse("HA"), Seat.S, 1, 9)
    assert slip.better == parse_cards("H9 H8")
    assert wording.card_finding(slip) == (
        "South's ♥A cost 1 trick, and was a mistake. Better was the ♥8. "
        "The other hand's card wins the trick, so play low. Declarer can now take 9."
    )
    assert review.claim_gain == 1 and "best play from here gives 9" in wording.after_play(review)
    summary = Summary()
    summary.add(review)
    found = [(player.name, player.cards, player.lost_as_declarer) for player in summary.players]
    assert found == [("North", 0, 0), ("East", 1, 0), ("South", 2, 1), ("West", 1, 0)]


@needs_kernel
def test_costs_follow_the_reference_solver(data, bidder):
    for line in (data / "solved_play.jsonl").read_text().splitlines()[:2]:
        fields = json.loads(line)
        deal, played, trace = Deal.parse(fields["deal"]), parse_cards(fields["played"]), fields["trace"]
        contract = Contract.parse("1" + fields["strain"], deal.holder(played[0]).right)
        game = Game(deal, Auction.parse(f"1{fields['strain']} AP", contract.declarer))
        cards = review_cards(game, played, trace[0], bidder, False, Limits(threads=1))
        assert [card.tricks for card in cards][: len(trace) - 1] == trace[1:]


@needs_kernel
def test_the_summary_follows_a_player_from_seat_to_seat(bidder):
    summary, board = Summary(), played_out("", tricks=9)
    for players in (("Ann", "Robot", "Bo", "Robot"), ("Bo", "Ann", "Cy", "Di"), ("Bo", "Ann", "Cy", "Di")):
        summary.add(review_board(attrs.evolve(board, players=players), bidder))
    found = {player.name: (player.boards, player.imps, player.calls.total()) for player in summary.players}
    assert (found["Ann"], found["Bo"], found["Robot (East)"]) == ((3, 12, 8), (3, -36, 6), (1, 12, 3))


def test_without_the_kernel_the_calls_are_still_reviewed(bidder, monkeypatch):
    monkeypatch.setattr(boards, "has_kernel", lambda: False)
    review = review_board(one(PBN), bidder)
    assert (len(review.calls), review.cards, review.to_json()["par"]) == (9, (), None)
    assert "kernel is not installed" in review_page([review])


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.addresses, self.text = set(), [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_the_page_stands_alone_and_text_stays_text(bidder):
    nasty = '"><script>alert(1)</script>'
    board = attrs.evolve(one(PBN), number=nasty, players=(nasty,) * 4, call_notes={1: Note(nasty)})
    page = Page(review_page([review_board(board, bidder)] * 2, nasty))
    assert "script" not in page.tags and page.addresses == ["#board-1", "#board-2"]
    assert f"At the table: {nasty}" in page.text and "♠A K J 10 5" in page.text


def test_values_draw_themselves_in_a_notebook():
    board = one(PBN)
    assert Page(Hand.parse("AKQJT98765432...")._repr_html_()).text == "♠A K Q J 10 9 8 7 6 5 4 3 2♥–♦–♣–"
    assert "South · 14 HCP♠A K J 10 5♥A 9 8" in Page(board.deal._repr_html_()).text
    auction = board.auction.upto(3)._repr_html_()
    assert Page(auction).text == "WestNorthEastSouthPass1♠Pass?" and auction.count("></td>") == 2
    assert "4♠ by South\n10 tricks" in Page(board._repr_html_()).text
    assert Board()._repr_html_() is None


@needs_kernel
def test_the_command_prints_each_part(cli):
    done = cli("review", stdin=edited(PBN, '"No"', '"[red]No\x1b[2J"'))
    assert (done.returncode, done.stderr) == (0, "")
    for part in (
        "♠ AKJT5",
        "At the table: Limit raise, 4+ ♠",
        "declarer takes 10 tricks",
        "North-South +620",
        "Boards",
    ):
        assert part in done.stdout
    assert done.stdout.count("[red]No") == 3 and "\x1b" not in done.stdout


@needs_kernel
def test_the_command_goes_on_past_a_damaged_board(cli):
    done = cli("review", "--json", stdin=edited(PBN, "A32.A52", "A32.A5") + "\n" + PBN)
    board, summary = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1 and "line 9" in done.stderr
    assert (len(board["calls"]), len(board["cards"]), board["score"], board["par"]) == (9, 14, 620, 620)
    assert [player["name"] for player in summary["summary"]] == ["No", "Ea", "So", "Wé"]


def test_the_command_writes_a_page_but_not_over_its_input(cli, tmp_path):
    source, page = tmp_path / "club.pbn", tmp_path / "club.html"
    source.write_text(PBN, encoding="utf-8")
    assert cli("review", source, "--html", page).returncode == 0
    written = page.read_text(encoding="utf-8")
    assert "Review of club.pbn" in written
    assert "one of this command's inputs" in cli("review", source, "--html", source).stderr
    assert "no board 7 to" in cli("review", source, "--html", page, "--board", "02, 7").stderr
    assert (source.read_text(encoding="utf-8"), page.read_text(encoding="utf-8")) == (PBN, written)


@needs_kernel
def test_the_command_keeps_to_a_player_and_to_the_mistakes(cli):
    board = {"board": 5, "dealer": "E", "deal": DEAL, "auction": "2C 2H", "players": {"E": "Ann", "S": "Bo"}}
    done = cli("review", "--player", "ann", "--mistakes", "--json", stdin=json.dumps(board))
    mistake, last = map(json.loads, done.stdout.splitlines())
    assert (mistake["board"], mistake["name"], mistake["call"], mistake["grade"]) == (5, "Ann", "2C", "error")
    assert [player["name"] for player in last["summary"]] == ["Ann"] and last["incomplete"][0]["board"] == 5
    text = cli("review", "--player", "Ann", "--mistakes", stdin=json.dumps(board)).stdout
    assert "2♣ by Ann (East), as dealer" in text and "Bo " not in text and "incomplete" in text
    assert "Misused a convention" in text and "What to work on" in text
    assert "The players are Ann, Bo." in cli("review", "--player", "Cy", stdin=json.dumps(board)).stderr

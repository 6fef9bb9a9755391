"""The Python in the releases' docs, as it was written there, but on fewer boards and with a small system."""

import shutil

import pytest

from tests.release.releases import INPUTS


@pytest.fixture(autouse=True)
def users_folder(tmp_path, monkeypatch):
    for source, name in (("small.yaml", "small.yaml"), ("timid.yaml", "mine.yaml"), ("boards.pbn", "club.pbn")):
        shutil.copy(INPUTS / source, tmp_path / name)
    monkeypatch.chdir(tmp_path)


def test_the_readme():
    from bridge import Auction, Bidder, Deal, Game, Hand, autoplay

    bidder = Bidder("standard")
    assert str(bidder.explain(Auction.parse("1S"))).startswith("1S: ")
    answer = bidder.choose(Hand.parse("K92.Q43.K8752.64"), Auction.parse("1S P"))
    assert str(answer) == "2S: " + answer.reason
    deal = Deal.parse("N:AKQ42.K32.K32.43 JT.JT98.JT9.JT98 9653.AQ4.AQ54.76 87.765.876.AKQ52")
    game = bidder.bid(Game(deal))
    assert repr(game.contract) == "<Contract 4S by N>"
    finished, choices = autoplay(game, "medium")
    assert finished.tricks >= game.contract.target
    assert tuple(choice.card for choice in choices) == finished.play.cards


def test_bidding():
    from bridge import Auction, Bidder, BridgeError, Call, Hand, load_system

    bidder = Bidder(load_system("small.yaml"), opponents="mine.yaml")
    hand, auction = Hand.parse("K92.Q43.K8752.64"), Auction.parse("1S P")
    answer = bidder.choose(hand, auction)
    assert answer.call == bidder.call(hand, auction) == Call.parse("4S")
    assert (answer.rule, str(answer.place), answer.alert) == ("raise", "small.yaml:19", "")
    assert (answer.forcing, answer.artificial, answer.off_system) == (False, False, False)
    assert (answer.shows["S"][0], answer.likely["hcp"][0]) == (3, 6)
    assert bidder.explain(auction.call(answer.call), hand=hand).rule == "raise"
    for text in (answer.reason, bidder.why_not(auction, Call.parse("3NT"), hand=hand)):
        assert isinstance(text, str) and "spades" in text
    assert load_system("mine.yaml").name == "Timid"
    with pytest.raises(BridgeError):
        Hand.parse("K92")


def test_the_solver():
    from bridge.model import Deal, Position, Seat, Strain, Trick
    from bridge.solver import best_tricks, card_values

    squeeze = Position(Deal.parse("N:AJ.K.. 43.2.. 2.3..A KQ.A..", None), Strain.NT, Trick(Seat.S))
    assert best_tricks(squeeze) == 3
    assert repr(card_values(squeeze)) == "{<Card S2>: 1, <Card H3>: 1, <Card CA>: 3}"


def test_play_and_claims():
    from bridge.bidding import Bidder
    from bridge.model import Game, Side
    from bridge.play import check_claim, choose_card

    bidder = Bidder("small.yaml")
    game = bidder.bid(Game.dealt(1, seed=8))
    while len(game.play.tricks) < 9:
        game = game.play_card(game.legal_cards[0])
    choice = choose_card(game.view(game.decider), "expert", seed=0, bidder=bidder, threads=1)
    assert choice.card in game.legal_cards and choice.rule and choice.reason
    claim = check_claim(game, 4)
    assert (claim.accepted, len(claim.line)) == (False, 16)
    assert claim.reason.startswith("The claim of 4 fails")
    assert game.claim(check_claim(game, claim.available).total).tricks == game.tricks + claim.available
    assert check_claim(game, 0, Side.EW).accepted


def test_files():
    from bridge.formats import Board, format_boards, read_boards

    [board] = read_boards("club.pbn")
    assert (board.number, str(board.contract), board.tricks, board.problems) == (1, "2S", 8, ())
    record = Board.of(board.game, number=1).explained(calls=["Too weak to open.", "Five or more ♠."])
    assert "an|Five or more !S.|" in format_boards([record], "lin")


def test_the_review():
    from bridge.bidding import Bidder
    from bridge.formats import read_boards
    from bridge.lab.review import Summary, review_board, review_page

    bidder = Bidder("small.yaml")
    reviews = [review_board(board, bidder) for board in read_boards("club.pbn") if board.deal]
    assert [card.cost for review in reviews for card in review.cards] == [0, 0, 1, 0]
    assert "Tuesday" in review_page(reviews, "Tuesday")
    Summary().add(reviews[0])


def test_the_workbench():
    from bridge import Game
    from bridge.lab.check import check_system
    from bridge.lab.match import entrant, play_match
    from bridge.lab.notes import notes_page, system_notes
    from bridge.lab.practice import deal_for_rule

    assert "open-2nt" in [fault.subject for fault in check_system("mine.yaml", 5).faults]
    boards = ((number, Game.dealt(number, seed=1)) for number in range(1, 5))
    low, high = play_match(entrant("mine.yaml"), entrant("small.yaml"), boards, jobs=1).interval
    assert low <= high
    assert "Opens the longest suit" in notes_page(system_notes("mine.yaml"), "html")
    assert 15 <= deal_for_rule("mine.yaml", "open-1nt").game.deal.hands[2].hcp <= 17


def test_text_stands_for_a_value():
    from bridge import Bidder, Game, View, par, trick_table

    deal = "N:AKQ42.K32.K32.43 JT.JT98.JT9.JT98 9653.AQ4.AQ54.76 87.765.876.AKQ52"
    game = Game(deal, "1S P 4S AP").play_card("HJ")
    assert View.after("N", "AKQ42.K32.K32.43", "1S P 4S AP", dummy="9653.AQ4.AQ54.76", played="HJ") == game.view("N")
    assert game.claim(11).score == 450
    table = trick_table(game)
    assert (table["N", "S"], par(table, dealer="N", vul="None").score) == (11, 450)
    bidder = Bidder("small.yaml")
    assert bidder.shown("1NT P", "N").hcp == (15, 17)
    assert bidder.meets("K92.Q43.K8752.64", "balanced and hcp == 8", "1S P")
    assert (bidder.systems[0].name, bidder.systems[0].description) == ("Small", "")


def test_sampling_and_judgement():
    from bridge import Call, Judge, sample_deals, simulate_calls, simulate_leads
    from bridge.judgement import weigh_call

    hand, given = "K92.Q43.K8752.64", {"system": "small.yaml", "seed": 1}
    deals = sample_deals(hand, "1NT P", 5, conditions={"N": "spades >= 4"}, **given)
    assert [each["N"].length("S") >= 4 for each in deals] == [True] * 5
    found = simulate_calls(hand, "1S P", ["2S"], deals=20, **given)
    assert (found.call, found.deals) == (Call.parse("4S"), 20)
    [raised] = [worth for worth in found.calls if worth.call == Call.parse("2S")]
    assert raised.interval[0] <= raised.imps <= raised.interval[1]
    [outcome] = raised.outcomes
    assert (str(outcome.contract), outcome.share) == ("2S", 1) and 0 < outcome.makes < 1
    leads = simulate_leads(hand, "1NT AP", deals=10, **given)
    best = leads.leads[0]
    assert (str(leads.contract), best.card in deals[0]["S"]) == ("1NT", True)
    assert best.interval[0] <= best.beats <= best.interval[1] and 0 < best.tricks < 13
    assert "IMPs" in str(weigh_call(hand, "1S P", "2S", deals=20, **given))
    with pytest.warns(UserWarning, match="no calls for judgement"):
        assert Judge("small.yaml", seats="NS", seed=0).call(hand, "1S P") == found.call


def test_the_fields_of_a_review():
    from bridge import Bidder, read_boards, review_board

    [board] = read_boards("club.pbn")
    review = review_board(board, Bidder("small.yaml"), judgement=False)
    assert (len(review.calls), review.makeable, review.table["N", "S"], review.claim_gain) == (6, 7, 7, 0)
    assert (str(review.system_auction), review.imps) == ("1S P 4S P P P", 6)
    assert review.to_json()["par"] == review.par.score

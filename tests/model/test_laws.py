import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.model import (
    CALLS,
    SEATS,
    Auction,
    BridgeError,
    Game,
    Seat,
    Side,
    Strain,
    Trick,
    View,
    board_dealer,
    board_vul,
    parse_cards,
)


def test_boards_follow_the_printed_cycle():
    assert "".join(str(board_dealer(n)) for n in range(1, 7)) == "NESWNE"
    printed = "None NS EW All NS EW All None EW All None NS All None NS EW None"
    assert " ".join(str(board_vul(n)) for n in range(1, 18)) == printed


@pytest.mark.parametrize(
    ("calls", "contract", "declarer"),
    [
        ("1H P 2H P P P", "2H", "N"),
        ("1C 1H 2H P 4H P P P", "4H", "S"),
        ("1S X XX P P P", "1SXX", "N"),
        ("1S X 2S P P P", "2S", "N"),
        ("P P P 1NT P P X P P P", "1NTX", "W"),
    ],
)
def test_contract_and_declarer(calls, contract, declarer):
    auction = Auction.parse(calls)
    assert auction.is_over
    assert (str(auction.contract), str(auction.contract.declarer)) == (contract, declarer)


def test_a_pass_out_takes_four_passes():
    assert not Auction.parse("P P P").is_over
    game = Game(Game.dealt(1, 0).deal, Auction.parse("P P P P"))
    assert (game.is_over, game.contract, game.score) == (True, None, 0)


@pytest.mark.parametrize(
    ("calls", "cause"),
    [
        ("1S 1H", "East cannot call 1H: it is not higher than 1S"),
        ("X", "nobody has bid"),
        ("1S P X", "your own side's"),
        ("1S X P X", "already doubled"),
        ("1S X P XX", "have not doubled"),
        ("1S X XX P XX", "already redoubled"),
        ("1S P P P 2S", "call 5 of the auction: North cannot call 2S: the auction is over"),
        ("1S 8C", "'8C' is not a call"),
    ],
)
def test_an_illegal_auction_names_the_call(calls, cause):
    with pytest.raises(BridgeError, match=cause):
        Auction.parse(calls)


@given(st.randoms(use_true_random=True))
def test_exactly_the_legal_calls_are_accepted(rng):
    auction = Auction(rng.choice(SEATS))
    while not auction.is_over:
        legal = auction.legal_calls
        assert legal == tuple(call for call in CALLS if not auction.objection(call))
        auction = auction.call(rng.choice(legal[:5]))
    bids = [call for call in auction.calls if call.is_bid]
    assert bids == sorted(set(bids))
    assert Auction.parse(str(auction), auction.dealer) == auction


@pytest.mark.parametrize(("trump", "winner"), [("NT", Seat.N), ("H", Seat.E), ("D", Seat.S), ("C", Seat.N)])
def test_who_wins_a_trick(trump, winner):
    assert Trick(Seat.W, parse_cards("S5 SJ H2 DA")).winner(Strain[trump]) is winner


@given(st.randoms(use_true_random=True), st.sampled_from(["1NT AP", "P 4S AP"]))
def test_the_laws_of_play(rng, calls):
    game = Game(Game.dealt(1, rng.random()).deal, Auction.parse(calls))
    contract = game.contract
    assert game.turn is contract.declarer.left
    assert game.view(game.turn).dummy is None
    while not game.is_over:
        view = game.view(game.decider)
        assert game.decider is not contract.dummy
        assert view.legal_cards == game.legal_cards
        assert View.after(view.seat, view.hand, view.auction, view.dummy, view.play.cards) == view
        for revoke in set(game.position.hands[game.turn]) - set(game.legal_cards):
            with pytest.raises(BridgeError, match="while holding"):
                game.play_card(revoke)
        game = game.play_card(rng.choice(game.legal_cards))
    tricks = game.play.tricks
    assert [trick.leader for trick in tricks[1:]] == [trick.winner(contract.strain) for trick in tricks[:-1]]
    assert game.play.won(Side.NS) + game.play.won(Side.EW) == 13


def test_a_view_gives_no_other_hand():
    game = Game(Game.dealt(1, 0).deal, Auction.parse("1NT AP"))
    with pytest.raises(BridgeError, match="cannot see"):
        game.view(Seat.E).remaining(Seat.S)


def test_a_claim_ends_the_play():
    game = Game(Game.dealt(1, 0).deal, Auction.parse("3NT AP"))
    assert game.claim(10).score == 430
    with pytest.raises(BridgeError, match="0 to 13"):
        game.claim(14)

"""Each kind of false or empty sentence that a reason could hold."""

import pytest

from bridge.bidding import Bidder, SystemFileWarning, features_of
from bridge.bidding.explain.misfit import has
from bridge.bidding.explain.what_it_denies import denials
from bridge.model import Game


@pytest.mark.parametrize(
    ("name", "auction", "words"),
    [
        ("standard", "1D", "A natural opening. Shows 12-21 points and 3+ diamonds."),
        ("standard", "1D P 1S", "Looks for a fit in spades, and keeps the bidding low. Shows 6+ points and 4+ spades."),
        ("standard", "1H P 2H P 3C P 4H", "Accepts the game try, with the top of the raise or help in clubs."),
        ("standard", "1H P 2H P 3C P 3H", "Declines the game try"),
        ("standard", "1S P 3S P P", "Declines the invitation"),
        ("standard", "1S P 2S P", "Not quite the suit or the strength to come in."),
        ("standard", "1H X P P P", "Stays in the doubled contract"),
        ("standard", "1D 1NT 2S P P", "Respects partner's sign-off."),
        ("standard", "1C X", "It has short clubs and support for the others, or else extra strength."),
        ("sayc", "1NT P 2D P 2H P 3NT", "Offers a choice of games"),
        ("acol", "1S P 2S", "6-9 support points"),
        ("sayc", "1D 1S 1NT", "Shows 8-11 HCP and a stopper in their suit."),
        ("sayc", "1S P 2NT P 3C", "a singleton or void in clubs"),
        ("sayc", "1NT P 2D P 2H P 4H", "6+ hearts."),
        ("precision", "2C P 2D P 2S P 2NT", "Shows 12-13 HCP."),
        ("precision", "2D X", "either 13-15 HCP with a balanced hand or 17+ HCP."),
        ("standard", "2D X 2H P 2S 3H 3S 4H 4S", "bidding on in our spades"),
        ("standard", "1C P 1H 2D P P X P 2NT", "Answers the double in notrump"),
        ("sayc", "1NT X 2D P P 4S 4NT", "may ask partner to choose a suit"),
    ],
)
def test_a_call_has_one_meaning_that_fits_its_auction(bidders, name, auction, words):
    said = bidders[name].explain(auction)
    assert words in said.reason
    assert len(said.statement.purposes) == 1


@pytest.mark.parametrize(
    ("hand", "auction", "call", "untrue"),
    [
        ("62.AKJ8.KQ32.Q97", "1S P", "3NT", "no major"),
        ("432.Q2.5432.AKQJ", "", "1C", "longer minor"),
        ("2.7.KQ952.AQJ432", "1C P 1H P", "2C", "five cards"),
        ("K2.J97652.K532.9", "1S P 1NT P 3C P", "3H", "second suit"),
        ("QJ932.Q932.KT7.2", "1S X 1NT 2H 4S P P", "X", "most of the points"),
        ("T.96.AKQJT5.T764", "1H P 2D P 2NT P", "3C", "enough for game"),
    ],
)
def test_a_why_claims_no_more_than_its_rule_asks(bidders, hand, auction, call, untrue):
    said = bidders["standard"].choose(hand, auction)
    assert str(said.call) == call
    assert untrue not in said.reason


def test_a_missing_control_is_not_the_reason_when_the_hand_holds_it(bidders):
    said = bidders["two-over-one"].explain("1H 2C 3C P 4C P 4H P P", "KQT.K9543.AQJ4.8")
    assert said.reason == "Stops here, as partner has gone back to our trumps."


def test_a_count_is_worked_out_and_partner_has_what_was_said(bidders):
    sayc = bidders["sayc"]
    assert "6-9 support points" in sayc.explain("1S P 2S").reason
    assert "Partner has 6-9, so we have 20-23." in sayc.own_numbers("1S P 2S P P", "AKJ32.Q52.K87.43")
    assert sayc.own_numbers("1S P 3S", "K92.Q432.KQ875.6").startswith(
        "You have 10 HCP, plus 2 for the singleton club: 12 support points."
    )
    assert "singleton" in sayc.terms("1S P 3S")["support points"]


@pytest.mark.parametrize("auction", ["1C X 3NT", "P 1NT P P 3C"])
def test_a_call_that_only_freak_hands_make_is_read_naturally(bidders, auction):
    said = bidders["sayc"].explain(auction)
    assert said.off_system
    assert said.reason.startswith("Outside the system: ")
    assert max(said.shows[suit][0] for suit in "SHDC") < 8


def test_a_robot_that_holds_the_freak_is_within_the_system(system):
    rules = """
        extends: standard
        situations:
          - title: Opening
            after: start
            rules:
              - {id: pass, call: P, when: longest <= 7, why: Passes.}
              - {id: rest, call: 3NT, why: Takes the rest.}
    """
    bidder = Bidder(system(rules))
    said = bidder.choose("2.3.54.AJ9876543", "")
    assert (said.rule, said.off_system, bidder.explain("3NT").off_system) == ("rest", False, True)
    assert said.shows["hcp"][0] <= 5


def test_a_denial_is_no_double_negative(bidders):
    assert "a hand with 10+ HCP and no five-card major (that would be a redouble)" in bidders["standard"].denials(
        "1C X 1S"
    )


@pytest.mark.parametrize("name", ["standard", "two-over-one"])
def test_a_hand_has_all_that_its_call_shows_and_nothing_that_it_denies(bidders, name):
    bidder, shown, denied = bidders[name], 0, 0
    for number in range(1, 61):
        game = bidder.bid(Game.dealt(number, 4))
        for place, (seat, _) in enumerate(game.auction.turns()):
            auction, hand = game.auction.upto(place + 1), features_of(game.deal[seat])
            before, said = bidder.turn(auction.upto(place)), bidder.explain(auction)
            assert all(has(hand, demand, before) for demand in said.statement.shows), said
            found = denials(before, bidder.turn(auction), said.statement.shows)
            assert not any(all(has(hand, demand, before) for demand in each.demands) for each in found), said
            shown, denied = shown + len(said.statement.shows), denied + len(found)
    assert min(shown, denied) > 100


def test_every_built_in_role_names_a_rule(bidders):
    systems = [bidder.systems[0] for bidder in bidders.values()]
    titles = {situation.title for system in systems for situation in system.situations}
    known = titles | {rule.id for system in systems for rule in system.all_rules}
    assert not {name for system in systems for role in system.roles for name in role.names} - known


TWO_RULES = """
    situations:
      - title: Opening
        rules:
          - {id: weak, call: 1C, when: hcp <= 9, why: %s}
          - {id: strong, call: 1C, when: hcp >= 13, why: %s}
          - {id: pass, call: P, why: Passes.}
    roles: [%s]
"""


@pytest.mark.parametrize(
    ("weak", "strong", "roles", "heard"),
    [
        ("Opens. Is weak.", "Opens. Is strong.", "", "Opens."),
        ("Is weak.", "Is strong.", "", "Either is weak; or is strong."),
        ("Is weak.", "Is strong.", "{call: 1x, why: 'Bids {x}.'}", "Bids clubs."),
        ("Is weak.", "Is strong.", "{for: Opening, if: seat == 1, why: Deals.}", "Deals."),
        ("Opens.", "Opens.", "{for: [weak, strong], when: hcp >= 13, why: Is strong.}", "Opens."),
    ],
)
def test_what_the_table_hears_of_two_rules(system, weak, strong, roles, heard):
    assert Bidder(system(TWO_RULES % (weak, strong, roles))).explain("1C").reason == heard


def test_a_built_in_role_does_not_hide_a_users_own_words(system):
    mine = Bidder(system("extends: standard\nchanges: [{replace: major-game, why: My own words.}]"))
    assert mine.choose("AKJ32.Q52.A87.43", "1S P 3S P").reason.startswith("My own words.")


def test_a_role_for_no_rule_is_a_slip(system):
    with pytest.warns(SystemFileWarning, match="there is no rule 'major-gaem'. Did you mean 'major-game'"):
        system("extends: standard\nroles: [{for: major-gaem, why: Game.}]")

"""The solver, card play and the review take text as the model does, and refuse a slip at once."""

import pytest

import bridge
from bridge import BridgeError, Deal, Game, model, solver

DEAL = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
GAME = Game(DEAL, "7S AP")
ENDING = model.Position("N:AJ.K.. 43.2.. 2.3..A KQ.A..", "NT", model.Trick("S"))
TABLE = solver.trick_table(Deal.parse(DEAL))
NAMES = {**vars(model), **vars(solver), **{name: getattr(bridge, name) for name in bridge.__all__}, **globals()}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("trick_table(DEAL)", "TABLE"),
        ("TABLE['N', 'S'], TABLE['east', '♠']", "13, 0"),
        ("trick_table(DEAL, 'NT').strains", "(Strain.NT,)"),
        ("trick_table(DEAL, Strain.S).strains", "(Strain.S,)"),
        ("next(trick_tables([DEAL], 'S, H')).strains", "Strain.H, Strain.S"),
        ("declarer_tricks(DEAL, 'H', 'W')", "13"),
        ("par(TABLE, 'E', 'NS').score", "2210"),
        ("best_tricks(ENDING, 'NS'), best_tricks(ENDING, 'EW'), best_tricks(ENDING, Seat.S)", "3, 0, 3"),
        ("can_take(ENDING, 1, 'EW')", "False"),
        ("solve_layouts([[1, 2, 4, 8]], 'C', Trick('N')).values", "(bytes(1),)"),
        ("check_claim(GAME, 0, 'EW').total", "13"),
        ("autoplay(DEAL, 'easy')", "autoplay(Game(Deal.parse(DEAL)), 'easy')"),
        ("choose_card(View('E', '.AKQJT98765432..', '7S AP'), 'easy')", "choose_card(GAME.view(Seat.E), 'easy')"),
        ("review_board(DEAL, Bidder()).table", "TABLE"),
    ],
)
def test_text_works_as_the_value(typed, meant):
    assert eval(typed, NAMES) == eval(meant, NAMES)


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("trick_table(None)", "expected a deal, not None"),
        ("trick_table(DEAL, 'S Z')", "'Z' is not a strain"),
        ("trick_table(DEAL, limits=5)", "expected Limits"),
        ("trick_tables(DEAL)", "expected several deals"),
        ("TABLE['N']", "a declarer and a strain"),
        ("TABLE[Strain.S, Seat.N]", "expected a seat, not a Strain"),
        ("declarer_tricks(DEAL, Seat.N, 'S')", "expected a strain, not a Seat"),
        ("par(GAME.deal)", "expected a TrickTable.*not a Deal"),
        ("best_tricks(GAME.deal)", "expected a Position"),
        ("best_line(ENDING, limits=None)", "expected Limits"),
        ("can_take(ENDING, 1.5)", "not 1.5"),
        ("can_take(ENDING, 0, 'both')", "'both' is not a side"),
        ("Limits(threads='2')", "threads as a whole number"),
        ("Limits(seconds='2')", "cannot be given '2' seconds"),
        ("solve_layouts([1, 2, 4, 8], 'NT', Trick('N'))", "layout 1: expected four masks"),
        ("solve_layouts([[1, 2, 4, 8]], 'NT', 'N')", "expected a Trick"),
        ("choose_card(GAME)", "expected a View.*not a Game"),
        ("choose_card(GAME.view('E'), 3)", "expected a level, not 3"),
        ("choose_card(View.after('N', GAME.deal['N'], '7S AP', played='HA'))", "dummy's hand is needed"),
        ("autoplay(GAME, bidder=3)", "expected a Bidder or a system"),
        ("check_claim(GAME, 9.5)", "not 9.5"),
        ("check_claim(DEAL)", "expected a Game in play"),
        ("review_board(GAME, 'sayc')", "expected a Bidder"),
    ],
)
def test_a_slip_is_refused_with_its_cause(slip, cause):
    with pytest.raises(BridgeError, match=cause):
        eval(slip, NAMES)

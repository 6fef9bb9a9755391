"""What the PBN standard allows, and what real programs write, beyond the usual."""

import io
import json
from urllib.parse import quote

import attrs
import pytest

from bridge.formats import Note, format_boards, parse_boards, write_boards
from bridge.model import SEATS, STRAINS, BridgeError, Seat, Vul
from bridge.solver import has_kernel, trick_table
from tests.formats.lin.test_lin import VIEWER
from tests.formats.samples import CALLS, DEAL, HANDS, LIN, PBN, bare, edited, messages, one, played
from tests.formats.test_round_trips import assert_endplay_agrees

CLEAN = one(PBN)
DEALT = PBN[: PBN.index("[Declarer")]
NO_PLAY = PBN[: PBN.index("[Play")]
NOTE = '[Note "1:Limit raise, 4+ !S"]\n'
NORTH, EAST, SOUTH, WEST = DEAL[2:].split()
LINK = VIEWER + "s=sakjt5ha98dq74c93&w=s74hjt762dj65cj74&n=s9862hk53da32ca52"


def assert_kept(board, formats=("pbn", "json")):
    for format in formats:
        again = one(format_boards([board], format))
        assert bare(again) == bare(board) and not again.is_damaged, format


SAME = {
    "a note's mark is not closed": edited(PBN, "3S =1=", "3S=1"),
    "a note is referred to twice": edited(PBN, "=1=", "=1= =1="),
    "a note is given twice": edited(PBN, NOTE, NOTE * 2),
    "a note in the middle": edited(PBN, NOTE, "", "Pass 4S", f"{NOTE}Pass 4S"),
    "empty tags first": edited(PBN, "[West", '[West ""][North "?"][Contract ""][Result ""][Auction ""]\n[West'),
    "empty tags last": PBN + '[West ""]\n[Result "?"]',
    "a repeat in another spelling": PBN + '[Dealer "East"]\n[Contract "4s"]',
    "the contract has all": edited(PBN, '[Declarer "S"]', "", '"4S"', '"4S by S ="', '[Result "10"]', ""),
    "vulnerability in words": edited(PBN, 'Vulnerable "NS"', 'Vulnerability "North-South"'),
    "no seat heads the play": edited(PBN, '[Play "W"]', '[Play ""]'),
    "calls inside the tag": edited(PBN, '"E"]\nPass', '"Pass', "=1=\n", "=1= ", "Pass\nPass\n", 'Pass Pass"]\n'),
    "a star on the last card": edited(PBN, "D4\n*", "D4*"),
    "LIN, dashes before the dealer": edited(LIN, "mb|p|mb|1S|", "mb|--p1S|"),
    "LIN, an empty repeat": edited(LIN, "sv|n|", "sv|n|sv||", "mc|10|", "mc|10|mc||"),
    "LIN, moves taken back": edited(LIN, "mb|4S|", "mb|6S|an|Wild|mb|p|ub|2|mb|4S|", "pc|H3|", "pc|HK|up|1|pc|H3|"),
    "LIN, a header with no boards first": "vg|Morning|pg||\nvg||\n" + LIN,
    "LIN, encoded as in a link": quote(LIN.strip()),
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_it_reads_as_the_usual_form_does(text):
    board = one(text)
    assert bare(board) == bare(CLEAN) and not board.problems


@pytest.mark.parametrize(
    ("text", "contract"),
    [("4S*", "4SX"), ("4S**", "4SXX"), ("4SD", "4SX"), ("4 S RDBL", "4SXX"), ("4SSx-1", "4SX"), ("3NS", "3NT")],
)
def test_contracts_as_scoring_programs_write_them(text, contract):
    board = one(f'{DEALT}[Declarer "S"][Contract "{text}"]')
    assert (str(board.contract), board.tricks, board.problems) == (contract, 9 if "-" in text else None, ())


def test_a_star_on_a_call_is_an_alert():
    board = one(edited(PBN, "1S", "1S*", "3S =1=", "3S* =1="))
    assert (str(board.auction), board.problems) == (CALLS, ())
    assert board.call_notes == {1: Note(alert=True), 3: Note("Limit raise, 4+ ♠", alert=True)}


@pytest.mark.parametrize("end", ["*", "+", "?"])
def test_a_mark_that_stands_alone_ends_the_auction(end):
    board = one(f'{DEALT}[Auction "E"]\nPass 1S {end}')
    assert (str(board.auction), board.call_notes, board.problems) == ("P 1S", {}, ())


@pytest.mark.parametrize(
    ("tags", "fields"),
    [
        ('[Declarer ""][Contract "3NTX"]', ["3NTX", None, None]),
        ('[Contract "3N"][Result "8"]', ["3NT", None, 8]),
        ('[Declarer "N"]', [None, "N", None]),
        ('[Declarer "N"][Result "EW 4"]', [None, "N", 9]),
        ('[Result "9"]', [None, None, 9]),
    ],
)
def test_a_value_is_kept_without_its_companion(tags, fields):
    board = one(DEALT + tags)
    written = json.loads(format_boards([board], "json"))
    assert [written[name] for name in ("contract", "declarer", "tricks")] == fields
    assert (board.problems, board.score, board.game.play) == ((), None, None)
    assert_kept(board, ("pbn", "json", "lin")[: 2 if fields[1] else 3])


def test_a_side_s_tricks_are_kept_without_a_declarer():
    assert '[Result "EW 4"]' in format_boards([one(DEALT + '[Result "EW 4"]')])


@pytest.mark.parametrize(("rows", "count"), [("+ - D8 D4", 14), ("- - + -", 12)])
def test_play_that_goes_on_has_no_result_yet(rows, count):
    board = one(edited(PBN, '"10"', '"1"', "- - D8 D4\n*", rows))
    assert (board.in_progress, board.tricks, board.score, len(board.played)) == (True, None, None, count)
    assert not board.game.is_over and not board.problems
    written = format_boards([board])
    assert written.endswith(f"C6 C3\n{rows}\n\n") and '[Result "1"]' in written
    assert_kept(board)


def test_a_standing_tag_keeps_its_last_value():
    games = ['[Event "##Day 1"]', "", '[Event "Day 2"]', ""]
    boards = parse_boards("\n\n".join(f'{tag}[Board "{number}"]' for number, tag in enumerate(games)))
    assert [board.tag("Event") for board in boards] == ["Day 1", "Day 1", "Day 2", "Day 2"]


def test_a_skipped_turn_keeps_the_seats():
    board = one(edited(PBN, "Pass 1S Pass", "^S 1S ^S"))
    assert bare(board) == bare(CLEAN) and "skipped" in messages(board) and not board.is_damaged


def test_declarer_and_dummy_swapped():
    board = one(edited(NO_PLAY, '"S"', '"^N"') + '[Play "E"]\nCK C3 C4 CA\n*')
    assert (str(board.auction), board.contract.declarer, played(board)) == (CALLS, Seat.N, "CK C3 C4 CA")
    assert not board.problems and '[Declarer "^N"]' in format_boards([board])
    assert_kept(board)


def test_a_table_s_rows_may_share_lines():
    board = one(f'{DEALT}[DoubleDummyTricks "9a7658a7654357843579"]')
    heading, _, rows = format_boards([attrs.evolve(board, tags=())]).rpartition('"]')
    assert one(f'{heading}"] {" ".join(rows.split())}').double_dummy == board.double_dummy is not None


def test_a_practice_script_leaves_a_sound_deal():
    script = '[Auction "E" ]\nAC 2D =1= AC P\n[Note "1:Weak"]\n'
    board = one(DEALT + script)
    assert (str(board.deal), board.auction, board.is_damaged) == (DEAL, None, False)
    assert script.replace(" ]", "]") in format_boards([board])


@pytest.mark.parametrize("text", [NO_PLAY.replace("[Note", "Generated 9\n[Note"), PBN + "Generated 9"])
def test_text_after_a_section_s_end_is_reported_but_is_no_damage(text):
    board = one(text)
    assert "'Generated'" in messages(board) and not board.is_damaged and str(board.auction) == CALLS


def test_notes_with_one_number_go_to_their_own_sections():
    board = one(edited(PBN, NOTE, "", "H9", "H9 =1=") + NOTE + '[Note "1:Ducks"]')
    assert (board.call_notes, board.card_notes, board.problems) == (CLEAN.call_notes, {5: Note("Ducks")}, ())


def test_a_teacher_s_fragment_is_no_damage():
    board = one('[Deal "N:AQ2... - 54... -"]')
    assert (str(board.hands[Seat.N]), board.problems) == ("AQ2...", ())


def test_export_order_and_marks():
    tags = '[ScoreTable "A"]\n1\n[Score "NS 620"]\n[Annotator "Me"]\n{Lead a \\H}\n'
    written = format_boards([one(edited(PBN, "3S =1=", "3S! $25 =1=", "H9", "H9??") + tags)])
    assert [line[1:].split()[0] for line in written.splitlines() if line[:1] == "["] == [
        *("Event", "Site", "Date", "Board", "West", "North", "East", "South", "Dealer", "Vulnerable", "Deal"),
        *("Scoring", "Declarer", "Contract", "Result", "Annotator", "Score", "Auction", "Note", "Play", "ScoreTable"),
    ]
    for part in ("3S =1= $1 $25\n", "H9 $10\n", '[Note "1:Limit raise, 4+ \\S"]', "{Lead a \\H}", "Wé"):
        assert part in written


def test_a_team_match_goes_to_lin_under_a_header():
    teams = '[HomeTeam "Reds"][VisitTeam "Blues"][Scoring "IMP"][Room "{}"]\n'
    unbid = edited(DEALT, '"2"', '"4"') + '[Declarer "N"][Contract "3NTX"][Result "8"]\n'
    tables = [PBN + teams.format("Open"), PBN + teams.format("Closed"), unbid + teams.format("Closed")]
    boards, stream = parse_boards("\n".join([*tables, edited(unbid, "Café pairs", "?")])), io.StringIO()
    assert write_boards(boards, stream, "lin") == []
    assert stream.getvalue().startswith("vg|Café pairs,,I,2,4,Reds,0,Blues,0|\nrs|4SS=,4SS=,,,,3NNx-1|\nqx|o2|")
    for board, again in zip(boards, parse_boards(stream.getvalue()), strict=True):
        assert (bare(again), set(again.tags), again.problems) == (bare(board), set(board.tags), ())
    assert_endplay_agrees(boards[:2], "lin")


def test_a_header_is_no_board():
    with pytest.raises(BridgeError, match="no board found"):
        parse_boards("% saved by an add-on\nvg|Evening|pn|a,b,c,d|pg||\n")


@pytest.mark.parametrize(
    "link", [f"{LINK}&b=4&a=pp4sppp&c=10", f"{VIEWER}lin=md|3{HANDS}|ah|Board 4|mb|pp4sppp|mc|10|"]
)
def test_a_link_takes_the_viewer_s_defaults(link):
    board = one(link)
    assert (board.dealer, board.vul, board.score, board.problems) == (Seat.N, Vul.NONE, 420, ())


@pytest.mark.parametrize(
    ("written", "note"),
    [
        ("3+", "3+"),
        ("5+H+or+better", "5+H or better"),
        ("3%2B+cards", "3+ cards"),
        ("pi%u0119%u0107%20kart", "pięć kart"),
        ("tr%E8fle%20%uD83D%uDE00", "trèfle 😀"),
        ("12-14%20(weak)", "12-14 (weak)"),
    ],
)
def test_notes_in_links(written, note):
    board = one(f"{LINK}&a=1c({written})ppp")
    assert (board.call_notes, str(board.contract)) == ({0: Note(note)}, "1C")


def test_small_cards_in_a_link():
    board = one(f"{VIEWER}s=sakxxxhaxxdqxxcxx&n=sq2xxhkxxdaxxcaxx")
    assert [str(board.hands[seat]) for seat in (Seat.N, Seat.S)] == ["Q432.K32.A32.A32", "AK765.A54.Q54.54"]
    assert "each x" in messages(board)


def columns():
    suits = zip(*(hand.split(".") for hand in (NORTH, EAST, SOUTH, WEST)), strict=True)
    return "\n".join("".join(f"{' '.join(ranks):20}" for ranks in row) for row in suits)


PLAIN = {
    "Dealer, one line": f"n {NORTH} e {EAST} s {SOUTH} w {WEST} ",
    "Dealer, compact": f"n {NORTH}\ne {EAST}\ns {SOUTH}\nw {WEST}",
    "Dealer, columns": columns(),
    "named in any order": f"South: {SOUTH}, North: {NORTH}, West: {WEST}, East: {EAST}",
    "remarks": f"# from https://example.org/tool\n{DEAL}\n# end",
    "a title with an address": f"See https://example.org/tool for more\n{DEAL}",
}


@pytest.mark.parametrize("text", PLAIN.values(), ids=PLAIN)
def test_deals_as_generators_print_them(text):
    assert [(str(board.deal), board.is_damaged) for board in parse_boards(f"{text}\n\n{text}")] == [(DEAL, False)] * 2
    assert not one(text).problems


@pytest.mark.parametrize("form", ["{deal}\nE N-S {calls}", "{deal} E NS {calls}", "7. E N-S {deal}"])
def test_a_deal_with_its_conditions_and_auction(form):
    text = form.format(deal=DEAL[2:], calls=CALLS)
    for board in parse_boards(f"{text}\n{text}"):
        assert (str(board.deal), board.dealer, board.vul, board.problems) == (DEAL, Seat.E, Vul.NS, ())
        assert str(board.auction) == CALLS if "calls" in form else board.number == 7


@pytest.mark.parametrize("text", [f"{DEAL}\n1S P 2S", f"{DEAL} 1S P 2S", f"{LINK}\n1S P 2S"])
def test_a_line_that_is_not_understood_is_reported(text):
    board = one(text)
    assert "'1S P 2S'" in messages(board) and [comment.text for comment in board.comments] == ["1S P 2S"]


@pytest.mark.skipif(not has_kernel(), reason="needs the C++ kernel")
def test_gib_s_deals_start_with_west_and_hold_their_results():
    table = trick_table(CLEAN.deal)
    seats = (Seat.W, Seat.N, Seat.E, Seat.S)
    digits = "".join(f"{abs(13 * seat.side - table[seat, strain]):X}" for strain in STRAINS[::-1] for seat in seats)
    board = one(f"{WEST} {NORTH} {EAST} {SOUTH}:{digits}")
    assert (str(board.deal), board.problems) == (DEAL, ())
    assert board.double_dummy == tuple(tuple(table[seat, strain] for strain in STRAINS) for seat in SEATS)

import attrs
import pytest

from bridge.formats import Comment, Note, Tag, format_boards, parse_boards
from bridge.model import Seat, Strain, Vul
from tests.formats.samples import CALLS, CARDS, DEAL, PBN, bare, edited, messages, one, played
from tests.formats.test_round_trips import assert_endplay_agrees

CLEAN = one(PBN)


def test_a_board_is_read_whole():
    assert (CLEAN.number, CLEAN.dealer, CLEAN.vul, str(CLEAN.deal)) == (2, Seat.E, Vul.NS, DEAL)
    assert (str(CLEAN.auction), played(CLEAN)) == (CALLS, CARDS)
    assert (CLEAN.contract.pretty, CLEAN.tricks, CLEAN.score, CLEAN.game.score) == ("4♠ by South", 10, 620, 620)
    assert CLEAN.players == ("No", "Ea", "So", "Wé")
    assert CLEAN.call_notes == {3: Note("Limit raise, 4+ ♠")}
    assert (CLEAN.tags, CLEAN.problems) == ((Tag("Event", "Café pairs"),), ())


SAME = {
    "title": "Tuesday pairs [evening]\nDealt by the club; see https://example.org/hands\n\n" + PBN,
    "comment above": '{ a title\n\n[Board "9"]\n% still the comment }\n' + PBN,
    "comments": edited(PBN, '"No"]', '"No"] ; a {remark', "[Dealer", "{ a; remark }\n[Dealer", "1S ", "1S {x\n\ny} "),
    "double spaced": PBN.replace("\n", "\n\n"),
    "one line": PBN.replace("\n", " "),
    "indented": PBN.replace("\n", " \t\n  "),
    "tag over two lines": edited(PBN, '[Deal "', '[Deal\n"', "KQT86 ", "KQT86\n"),
    "spaces in tag": edited(PBN, '[Auction "E"]', '[ Auction  "E" ]'),
    "curly quotes": PBN.replace(' "', " “").replace('"]', "”]"),
    "no quotes": edited(PBN, '"E"', "E", '"2"', "2"),
    "lower case": edited(PBN.lower(), '"wé"', '"Wé"', '"no"', '"No"', '"ea"', '"Ea"', '"so"', '"So"', "lim", "Lim"),
    "all pass": edited(PBN, "Pass Pass\nPass\n", "AP\n"),
    "all pass in words": edited(PBN, "Pass Pass\nPass\n", "All pass\n"),
    "the next file's header": PBN.strip() + "% PBN 2.1\n",
    "padding": edited(PBN, "Pass\n[Note", "Pass - - -\n[Note"),
    "dashes before dealer": edited(PBN, '[Auction "E"]\n', '[Auction "W"]\n- - '),
    "no dealer tag": edited(PBN, '[Dealer "E"]\n', ""),
    "three hands": edited(PBN, " 74.JT762.J65.J74", ""),
    "unknown hand": edited(PBN, "Q3.Q4.KT98.KQT86", "-"),
    "suit letters": edited(PBN, "9862.K53.A32.A52", "S9862.HK53.DA32.CA52"),
    "stray dot, tens, any order": edited(PBN, "A32.A52", "23A.A52.", "KT98", "K1098"),
    "result by side": edited(PBN, '"10"', '"EW 3"'),
    "result by both sides": edited(PBN, '"10"', '"NS 10 EW 3"'),
    "result as made": edited(PBN, '"10"', '"="'),
    "unknown tags": edited(PBN, '"S"', '"?"', '"4S"', '""'),
    "swapped declarer": edited(PBN, '"S"', '"^S"'),
    "no closing mark": edited(PBN, "*\n", ""),
    "plus": edited(PBN, "- - D8 D4\n*", "+ - D8 D4"),
    "note not spaced": edited(PBN, "3S =1=", "3S=1="),
    "notes last": edited(PBN, '[Note "1:Limit raise, 4+ !S"]\n', "") + '[Note "1:Limit raise, 4+ !S"]',
    "harmless repeat": edited(PBN, "[Declarer", '[Board "2"]\n[Declarer'),
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_other_spellings_read_the_same(text):
    board = one(text)
    assert bare(board) == bare(CLEAN)
    assert not board.problems


WARNED = {
    "never closed": edited(PBN, "[Dealer", "{ good game\n[Dealer") + "{ a later comment }",
    "is not PBN": PBN + "\nGenerated 100 hands\nProduced 1 hands\n",
    "a second Contract tag": edited(PBN, "[Result", '[Contract "5S"]\n[Result'),
    "note 7, which is not given": edited(PBN, "1S", "1S =7="),
    "more passes": edited(PBN, "Pass\n[Note", "Pass Pass\n[Note"),
    "closing passes": edited(PBN, "Pass Pass\nPass\n", "\n"),
    "not in its players' columns": edited(PBN, "H6 H5 H4 H9", "H4 H9 H6 H5", "- - D8 D4", "D8 D4"),
    "without DA": edited(PBN, "- - D8", "- DA D8"),
}


@pytest.mark.parametrize(("warning", "text"), WARNED.items(), ids=WARNED)
def test_oddities_are_read_with_one_warning(warning, text):
    board = one(text)
    assert bare(board) == bare(CLEAN)
    assert warning in messages(board)
    assert [problem.damage for problem in board.problems] == [False]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause", "lost"),
    [
        ("A32.A52", "A32.A5", 9, "North has 12 cards", "hands"),
        ("A32.A52", "A32.A53", 9, "North and South both hold C3", "hands"),
        ("A32.A52", "A32.A5Z", 9, "'Z' in clubs", "hands"),
        ('J74"]', "J7", 9, "not a whole tag", "hands"),
        ('"NS"]', '"NS[Foo "x"]', 8, "not a whole tag", "vul"),
        ('"NS"', '"red"', 8, "not a vulnerability", "vul"),
        ('"10"', '"14"', 12, "not a number of tricks", "tricks"),
        ("Pass 4S", "Pass 2S", 15, "not higher than 3S", "auction"),
        ("Pass 1S", "8C 1S", 14, "'8C' is not a call", "auction"),
        ("C4 C2", "C4 C1", 21, "'C1' is not a card", "played"),
        ("C4 C2", "S4 C2", 21, "West cannot play S4 while holding clubs", "played"),
        ("H6 H5", "H2 H5", 20, "H2 is played twice", "played"),
    ],
)
def test_damage_is_placed_and_the_rest_is_read(old, new, line, cause, lost):
    damaged, after = parse_boards(edited(PBN, old, new) + "\n" + PBN)
    assert [(problem.line, problem.damage) for problem in damaged.problems] == [(line, True)]
    assert cause in messages(damaged)
    differing = {
        name
        for name in ("hands", "vul", "contract", "tricks", "played")
        if getattr(damaged, name) != getattr(CLEAN, name)
    }
    assert differing | ({"auction"} if str(damaged.auction) != CALLS else set()) == {lost}
    assert after == CLEAN and not after.problems


@pytest.mark.parametrize("gap", ["", "\n", " \t\n", "\n\n\n", "\n% PBN 2.1\n", ",,,\n"])
def test_games_are_parted(gap):
    assert parse_boards(gap.join([PBN] * 3)) == [CLEAN] * 3


def test_a_list_of_bare_deals():
    assert [str(board.deal) for board in parse_boards(f'[Deal "{DEAL}"]\n' * 3)] == [DEAL] * 3


def test_values_are_inherited():
    text = '[Event "##Cup"]\n[Site "Hall"]\n[Board "1"]\n\n[Site "#"]\n[Date "#"]\n[Board "2"]\n\n[Board "3"]\n'
    found = [(board.tag("Event"), board.tag("Site"), board.tag("Date")) for board in parse_boards(text)]
    assert found == [("Cup", "Hall", None), ("Cup", "Hall", ""), ("Cup", None, None)]


@pytest.mark.parametrize(("heading", "shares"), [("", True), ('[Board "2"]', True), ('[Board "3"]', False)])
def test_a_second_table_shares_the_deal_of_its_own_board_only(heading, shares):
    _, second = parse_boards(f'{PBN}\n{heading}[Declarer "N"]\n[Contract "3N"]\n[Result "8"]\n')
    assert (second.deal, second.vul) == ((CLEAN.deal, Vul.NS) if shares else (None, None))
    assert (str(second.contract), second.tricks, second.auction) == ("3NT", 8, None)


def test_a_broken_deal_is_not_replaced_by_the_one_before():
    assert parse_boards(PBN + "\n" + edited(PBN, 'J74"]', ""))[1].deal is None


def test_passed_out_is_not_unknown():
    passed, unknown = parse_boards('[Contract "Pass"][Declarer ""][Result ""]\n\n[Contract "?"][Result "?"]')
    assert (passed.passed_out, passed.score, unknown.passed_out, unknown.score) == (True, 0, False, None)


def test_notes_marks_and_alerts():
    text = edited(PBN, "1S", "1S! $13", "4S Pass", "4S =2= Pass", "[Play", '[Note "2:Alert."]\n[Play', "H9", "H9?=1=")
    board = one(text + '[Note "1:Ducks"]')
    assert board.call_notes == {1: Note(marks=("!", "$13")), 3: CLEAN.call_notes[3], 5: Note(alert=True)}
    assert board.card_notes == {5: Note("Ducks", marks=("?",))}
    assert one(format_boards([board])) == board


@pytest.mark.parametrize("words", ["Five ♠ or more. ", 'a "b" {c} ', "中", "wait... "])
def test_long_notes_and_comments_keep_within_the_standards_lines(words):
    text = (words * 200).strip()
    board = attrs.evolve(CLEAN.explained([text], cards=[text]), comments=(Comment("chat " * 200, "Result"),))
    written = format_boards([board])
    assert max(len(line.encode()) for line in written.splitlines()) <= 253
    again = one(written)
    assert bare(again) == bare(board) and not again.problems
    assert [comment.text.split() for comment in again.comments] == [["chat"] * 200]
    assert_endplay_agrees([board], "pbn")


def test_quotes_in_values():
    board = one('[A "say \\"hi\\" \\\\ ]"]\n[B "{"x":["y"],"z":1}"]\n[Event "Random]"]')
    assert [tag.value for tag in board.tags] == ['say "hi" \\ ]', '{"x":["y"],"z":1}', "Random]"]


def test_unknown_tags_tables_and_comments_are_kept():
    table = '[ScoreTable "Names\\20L;Score\\5R"]\n"Ann; {Bo}"   620\n"Cy"         -100\n'
    board = one(f'%Creator: Club\n{PBN}[Weather "wet"] {{ very }}\n{table}')
    written = format_boards([board])
    assert table in written and '[Weather "wet"]\n{very}\n' in written and "%Creator: Club\n" in written
    assert Comment("very", "Weather") in board.comments
    assert one(written) == board


def test_double_dummy_tables():
    board = one(f'[Deal "{DEAL}"][DoubleDummyTricks "9a7658a7654357843579"]')
    assert (board.double_dummy[Seat.S][Strain.NT], board.double_dummy[Seat.W][Strain.C]) == (8, 9)
    written = format_boards([board])
    assert "\nN  S 10\n" in written
    assert one(edited(written, "DoubleDummyTricks", "Other")).double_dummy == board.double_dummy


def test_end_positions_and_lone_hands_survive():
    ending = one('[Deal "N:A.2.. K.3.. Q.4.. J.5.."][Declarer "S"][Contract "H"][Play "W"]\nSJ SA SK SQ')
    lone = one('[Deal "S:AKJT5.A98.Q74.93 - - -"]')
    for board in (ending, lone):
        assert board.deal is None and board.hands and not board.problems
        again = one(format_boards([board]))
        assert (again.hands, set(again.tags)) == (board.hands, set(board.tags))
    assert ending.tag("Contract") == "H"

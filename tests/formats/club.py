"""An invented club session, as scoring programs write it."""

DEAL = "N:AQ84.K73.Q92.J65 J92.QT85.K64.T82 KT73.A42.AJ3.KQ4 65.J96.T875.A973"
COLUMNS = "PairId_NS\\2R;PairId_EW\\2R;Contract\\4L;Declarer;Result\\2R;Score_NS\\6R;Score_EW\\6R;Names_NS\\13;Names_EW"
ROWS = """\
 1  1 4S   S 11  "450"      - Ash-Birch     Cedar-Elm
 2  2 3N   S 10  "430"      - Fir-Hazel     Larch-Lime
 3  3 4S   S  9      -   "50" Oak-Van Pine  Rowan-Yew
 4  4 2S   S 11  "200"      - Alder-Beech   Holly-Maple
"""


def board(rows=ROWS, columns=COLUMNS, number=1, deal=DEAL, more=""):
    cards = f'[Deal "{deal}"]\n' if deal else ""
    return f'[Board "{number}"]\n[Dealer "N"]\n[Vulnerable "None"]\n{cards}{more}[ScoreTable "{columns}"]\n{rows}\n'


def line(ns, ew, **values):
    cells = {"NS_PAIR_NUMBER": ns, "EW_PAIR_NUMBER": ew, **{name.upper(): value for name, value in values.items()}}
    return f"<TRAVELLER_LINE>{''.join(f'<{name}>{value}</{name}>' for name, value in cells.items())}</TRAVELLER_LINE>"


LINES = (
    line(1, 4, contract="4 S", played_by="S", lead="5D", tricks=11, score=450),
    line(2, 5, contract="PASS", score=0),
    line(3, 6, score="A6040"),
)


def _hand(seat, cards):
    suits = zip(("SPADES", "HEARTS", "DIAMONDS", "CLUBS"), cards.split("."), strict=True)
    return f"<HAND><DIRECTION>{seat}</DIRECTION>{''.join(f'<{name}>{held}</{name}>' for name, held in suits)}</HAND>"


def usebio(lines=LINES, has_cards=True, name="Zoë Ash", doctype='<!DOCTYPE USEBIO SYSTEM "usebio_v1_2.dtd">'):
    hands = "".join(map(_hand, ("North", "E", "South", "W"), DEAL[2:].split()))
    cards = f"<HANDSET><BOARD><BOARD_NUMBER>1</BOARD_NUMBER>{hands}</BOARD></HANDSET>" if has_cards else ""
    players = "".join(f"<PLAYER><PLAYER_NAME>{each}</PLAYER_NAME></PLAYER>" for each in (name, "Bo Birch"))
    return f"""<?xml version="1.0"?>
{doctype}
<USEBIO Version="1.2"><EVENT EVENT_TYPE="MP_PAIRS"><DATE>30/12/2026</DATE>
<PARTICIPANTS><PAIR><PAIR_NUMBER>1</PAIR_NUMBER>{players}</PAIR></PARTICIPANTS>
<BOARD><BOARD_NUMBER>1</BOARD_NUMBER>{"".join(lines)}</BOARD>
</EVENT>{cards}</USEBIO>
"""

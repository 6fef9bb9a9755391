"""What the review says of a call."""

from bridge.bidding import english
from bridge.judgement import CallWorth, Evidence
from bridge.lab.review.calls.results import CallReview, Excuse, Grade, Ground, Theme, Verdict
from bridge.model import DOUBLE, PASS, REDOUBLE, Call, Seat

ADVICE = {
    Theme.TIMID: "Count your points and shape, and add what partner has shown, before you pass or sign off.",
    Theme.BOLD: "Count the side's points and trumps before you bid on, and do not bid the same values twice.",
    Theme.FIT: "Support partner's suit, and look for eight cards in a major before you settle elsewhere.",
    Theme.FORCE: "Learn which calls are forcing: partner may have much more than has been shown.",
    Theme.CONVENTION: "Go over what the artificial calls show, and how they are answered.",
    Theme.DOUBLE: "Go over when a double is for takeout, and count defensive tricks for one that is not.",
    Theme.DESCRIPTION: "Choose the call that shows your shape and strength: partner will believe it.",
}
"""What to teach for each theme."""

_NAMES = {PASS: "pass", DOUBLE: "double", REDOUBLE: "redouble"}
_DOINGS = {PASS: "passing", DOUBLE: "doubling", REDOUBLE: "redoubling"}
_ALWAYS, _MOSTLY = 0.9, 0.5
"""The shares of the deals on which a call is said to lead to a contract, and to do so mostly."""
_EXCUSES = {
    Ground.EXPLAINED: "Another method, by what was said at the table. It is not judged.",
    Ground.UNDERSTOOD: "Another method, it seems: partner did not take it as the system does. It is not judged.",
    Ground.ANSWER: "Not judged: it answers {call}, which belongs to another method.",
    Ground.AFTER_METHOD: "Not judged from here: {call} belongs to another method.",
    Ground.AFTER_MISREADING: "Not judged from here: the system reads {call} as a different hand.",
    Ground.BID_ON_BETTER: "Not judged: the system would go astray after this call, but the players did not.",
}


def call_meaning(call: CallReview) -> str:
    """A meaning that may not be the player's is marked as the system's. What the hand lacks is left to the findings."""
    meaning = call.meaning
    if call.system_call is None:
        return meaning.reason
    if call.call == PASS:
        # What is said of a wrong pass names the system's call.
        return meaning.text if call.better else "The system would not pass here."
    said = f"{meaning.text} {english.FORCE[meaning.force]}".strip()
    if meaning.off_system:
        return f"Outside the system. {said}".strip()
    return f"In the system: {said}"


def call_findings(call: CallReview) -> list[str]:
    """What there is to say beyond the call's meaning. The system's call is not offered where it did worse."""
    if call.convention:
        return [f"{call.mismatch} It is not judged."]
    if call.excuse:
        return [_excuse(call.excuse)]
    if call.system_call is None or call.evidence is None:
        return []
    own = call.system_call
    worth = _worth(call.evidence, call.seat)
    if call.grade.is_mistake and call.system_worth:
        worth = f"{worth} {_where_they_lead(call.evidence.worth, call.system_worth)}".strip()
    offer = [] if call.evidence.worth.gain > 0 else [f"The system's call is {own.call.pretty}: {own.reason}"]
    return [f"{_verdict(call)} {_mismatch(call)}".strip(), worth, *offer]


def call_headline(call: CallReview) -> str:
    """A few words, for a list of the calls that were not the system's."""
    if call.system_call is None:
        return ""
    if call.convention:
        return f"it seems to be {call.convention.title}, not judged"
    if call.cost is None:
        return "another method, not judged" if call.grade is Grade.CONVENTION else "not judged"
    own = call.system_call.call.pretty
    if call.theme and call.evidence and call.evidence.worth.percent:
        return f"{call.grade}, {call.theme}: the system calls {own}"
    if call.theme:
        return f"{call.grade}, {call.theme}: the system calls {own}, worth {call.cost:.1f} IMPs more"
    if call.grade is Grade.SOUND:
        return "sound judgement, though not the system's call"
    return "not the system's call, but no worse" if call.cost < 0 else f"costs little: the system calls {own}"


def _excuse(excuse: Excuse) -> str:
    return _EXCUSES[excuse.ground].format(call=f"{excuse.seat.word}'s {_NAMES.get(excuse.call, excuse.call.pretty)}")


def _verdict(call: CallReview) -> str:
    if call.theme:
        return f"{'A blunder' if call.grade is Grade.BLUNDER else 'An error'}: {call.theme}."
    if call.grade is Grade.SOUND:
        return "Not the system's call, but a sound decision."
    if call.grade is Grade.CLOSE:
        return f"A close call: with a point {'less' if call.gap > 0 else 'more'} it would be the system's."
    is_no_worse = call.evidence is None or round(call.evidence.worth.gain, 1) >= 0
    return f"Not the system's call, but {'no worse' if is_no_worse else 'it costs little'}."


def _mismatch(call: CallReview) -> str:
    """Nothing, where the meaning has said it: of a pass, and of a call outside the system."""
    is_said = call.call == PASS or (call.verdict is Verdict.OUTSIDE and call.meaning.off_system)
    return "" if is_said else call.mismatch


def _worth(evidence: Evidence, seat: Seat) -> str:
    imps, other = round(evidence.worth.imps, 1), _doing(evidence.against)
    deals = f"On {evidence.worth.deals} deals that fit what {seat.word} could know"
    luck = "" if evidence.is_clear else ", which may be luck"
    if evidence.worth.percent:
        return f"{deals}, it scores an estimated {evidence.worth.percent.mean:.0f}% against {other}{luck}."
    if not imps:
        return f"{deals}, it scores the same as {other}."
    amount = f"an estimated {abs(imps)} IMPs"
    result = f"gains {amount} over {other}" if imps > 0 else f"loses {amount} against {other}"
    return f"{deals}, it {result}{luck}."


def _where_they_lead(made: CallWorth, own: CallWorth) -> str:
    """Nothing, if both most often end in one contract."""
    if made.outcomes[0].contract == own.outcomes[0].contract:
        return ""
    clauses = [_where_it_leads(worth) for worth in (made, own) if worth.outcomes[0].share >= _MOSTLY]
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses)


def _where_it_leads(worth: CallWorth) -> str:
    usual = worth.outcomes[0]
    subject = _doing(worth.call) if usual.share >= _ALWAYS else f"{_doing(worth.call)} mostly"
    if usual.contract is None:
        return f"{subject} lets the deal be passed out"
    makes = f"makes {usual.makes:.0%} of the time"
    if worth.call.is_bid and usual.contract == worth.contract:
        return f"{subject} ends the auction, and {makes}"
    return f"{subject} ends in {usual.contract.pretty}, which {makes}"


def _doing(call: Call) -> str:
    return _DOINGS.get(call, call.pretty)

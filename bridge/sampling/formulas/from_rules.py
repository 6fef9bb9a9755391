"""A formula from the rule language, where each word about a hand says whose: `north.hcp + south.hcp >= 25`."""

from bridge.bidding import Bidder, Expr
from bridge.model import Auction, Side
from bridge.sampling.constraints import turn_of
from bridge.sampling.formulas.formula import Formula, OfHand, Tricks, number

_OPS = {"all": "and", "any": "or", "not": "not", "at_least": ">=", "if": "if", "min": "min", "max": "max"}


def read_formula(text: str, name: str, bidder: Bidder, auction: Auction, is_condition: bool = False) -> Formula:
    """It may use the terms of North-South's system. `name` stands for the text in an error."""
    done: dict[Expr, Formula] = {}

    def converted(expr: Expr) -> Formula:
        if expr not in done:
            if expr.op == "held":
                done[expr] = Formula("hand", data=OfHand(expr.data, expr.args[0], turn_of(bidder, auction, expr.data)))
            else:
                done[expr] = _of_parts(expr, [converted(arg) for arg in expr.args])
        return done[expr]

    return converted(bidder.systems[Side.NS].about_the_deal(text, name, is_condition))


def _of_parts(expr: Expr, parts: list[Formula]) -> Formula:
    if expr.is_constant:
        return number(expr.data)
    match expr.op:
        case "tricks":
            return Formula("tricks", data=Tricks(*expr.data))
        case "term":
            return parts[0]
        case "divide":
            return Formula("//", (parts[0], number(expr.data)))
        case "sum":
            factors, constant = expr.data
            products = list(map(_times, parts, factors))
            return Formula("+", (*products, number(constant)) if constant else tuple(products))
    return Formula(_OPS[expr.op], tuple(parts))


def _times(part: Formula, factor: int) -> Formula:
    return part if factor == 1 else Formula("*", (part, number(factor)))

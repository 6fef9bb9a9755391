"""A card with its reason."""

import attrs

from bridge.model import Card


@attrs.frozen
class Choice:
    """`rule` names the rule of thumb behind the card, or is `calculation` when the layouts overruled the rules."""

    card: Card
    reason: str
    rule: str
    layouts: int = 0
    """How many layouts were solved to find or confirm the card."""

    def to_json(self) -> dict[str, str | int]:
        return {"card": str(self.card), "reason": self.reason, "rule": self.rule, "layouts": self.layouts}

    def __str__(self) -> str:
        return f"{self.card.pretty}: {self.reason}"

"""What the player has chosen, and where the table stands."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

Level = Literal["easy", "medium", "hard", "expert"]
Scoring = Literal["duplicate", "rubber"]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    level: Level = "medium"
    partner_level: Level = "hard"
    """North's card play, and the hints."""
    judgement: Literal["expert", "on", "off"] = "expert"
    """Which robots may depart from the rules of bidding: those at Expert, all, or none."""
    scoring: Scoring = "duplicate"
    our_system: str = Field(default="standard", max_length=100)
    their_system: str = Field(default="standard", max_length=100)
    explain: bool = True
    show_hands: bool = True
    take_over: bool = False
    """Play North's hand when North declares."""
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    theme: Literal["auto", "light", "dark"] = "auto"

    @property
    def judging(self) -> str:
        """The seats of the robots that bid with judgement."""
        levels = {"N": self.partner_level, "E": self.level, "W": self.level}
        return "".join(seat for seat, level in levels.items() if self.judgement in ("on", level))


class Standing(BaseModel):
    """All that is stored besides the deals."""

    revision: int = 0
    """Counts the changes at the table. A move names the revision that it answers, so it cannot be made twice."""
    acted: int = 0
    """The revision after the player's own last move."""
    deal: int = 0
    """The id of the deal on the table; 0 before the first."""
    session: int = 1
    """The run of boards, or the rubber, whose score is being kept."""
    scoring: Scoring = "duplicate"
    """How that session is scored. A change of the setting starts another with the next deal."""
    settings: Settings = Settings()
    working: dict[str, str] = {}
    """For each system's name, the digest of its last version that loaded."""

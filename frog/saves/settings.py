"""The player's settings."""

from dataclasses import asdict, dataclass

CHOICES: dict[str, tuple[object, ...]] = {
    "music": tuple(range(0, 101, 10)),
    "effects": tuple(range(0, 101, 10)),
    "fullscreen": (False, True),
    "frame_cap": (30, 60, 120, 144, 0),
    "shot_guide": (False, True),
    "reduced_motion": (False, True),
    "high_contrast": (False, True),
    "speed": (50, 75, 100),
}


@dataclass
class Settings:
    """There is one, shared by all who need it, so that a change applies at once."""

    music: int = 100
    effects: int = 100
    fullscreen: bool = False
    frame_cap: int = 0  # 0 leaves it to the display.
    shot_guide: bool = True
    reduced_motion: bool = False
    high_contrast: bool = False
    speed: int = 100  # Percent.

    @classmethod
    def restored(cls, saved: object) -> "Settings":
        settings = cls()
        for name, value in saved.items() if isinstance(saved, dict) else ():
            if value in CHOICES.get(name, ()):
                setattr(settings, name, CHOICES[name][CHOICES[name].index(value)])
        return settings

    def saved(self) -> dict[str, object]:
        return asdict(self)

    def turn(self, name: str, way: int) -> None:
        setattr(self, name, self._turned(name, way))

    def can_turn(self, name: str, way: int) -> bool:
        return bool(self._turned(name, way) != getattr(self, name))

    def _turned(self, name: str, way: int) -> object:
        """The next choice or the one before. Only an on/off setting wraps round."""
        choices = CHOICES[name]
        index = choices.index(getattr(self, name)) + way
        return choices[index % 2 if len(choices) == 2 else min(len(choices) - 1, max(0, index))]

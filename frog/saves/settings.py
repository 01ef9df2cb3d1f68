"""The player's settings, and keeping them in the saves."""

from dataclasses import asdict, dataclass, field

from frog.saves.storage import Storage

ENTRY = "settings"
CHOICES: dict[str, tuple[object, ...]] = {
    "music": tuple(range(0, 101, 10)),
    "effects": tuple(range(0, 101, 10)),
    "fullscreen": (False, True),
    "frame_cap": (30, 60, 120, 144, 0),
    "shot_guide": (False, True),
    "reduced_motion": (False, True),
    "high_contrast": (False, True),
    "speed": (50, 75, 100),
    "stick_speed": tuple(range(20, 101, 10)),
    "aim_assist": (False, True),
}
_OF_THE_MACHINE = "language", "music", "effects", "fullscreen", "frame_cap"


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
    stick_speed: int = 100  # Percent.
    aim_assist: bool = False
    language: str = ""  # A code. With none, it is the system's.
    controls: dict[str, object] = field(default_factory=dict)  # As a Keymap saves them, and checked by it.

    @classmethod
    def restored(cls, saved: object) -> "Settings":
        settings = cls()
        for name, value in saved.items() if isinstance(saved, dict) else ():
            if value in CHOICES.get(name, ()):
                setattr(settings, name, CHOICES[name][CHOICES[name].index(value)])
            elif name == "language" and isinstance(value, str):
                settings.language = value
            elif name == "controls" and isinstance(value, dict):
                settings.controls = value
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


def for_a_new_player(storage: Storage) -> dict[str, object]:
    """The current player's language, sound and screen, so that adding somebody changes none."""
    saved = Settings.restored(storage.get(ENTRY)).saved()
    return {name: saved[name] for name in _OF_THE_MACHINE}


class SettingsKeeper:
    """Saves only the settings that the player changes, so that a flag's or another game's are left alone."""

    def __init__(self, storage: Storage, overrides: dict[str, object]) -> None:
        """`overrides` take the place of saved settings, for this run only."""
        self.settings = Settings()
        self._storage, self._overridden = storage, set(overrides)
        self._player = ""  # Whose settings have been loaded.
        self._known: dict[str, object] = {}
        self._adopt(overrides)
        self.load()

    def load(self) -> bool:
        """Whether saved settings have just come: late if the file was locked, and for each new player."""
        if not self._storage.loaded or self._player == self._storage.player.id:
            return False
        self._player = self._storage.player.id
        saved = Settings.restored(self._storage.get(ENTRY)).saved()
        self._adopt({name: value for name, value in saved.items() if name not in self._overridden})
        return True

    def save(self) -> None:
        now = self.settings.saved()
        if changed := {name: value for name, value in now.items() if value != self._known[name]}:
            self._storage.put_fields(ENTRY, changed)
        self._known = now

    def _adopt(self, values: dict[str, object]) -> None:
        for name, value in values.items():
            setattr(self.settings, name, value)
        self._known = self.settings.saved()

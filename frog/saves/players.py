"""The people who share the saves. Each has contents of their own."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from frog.saves.changes import Change, Contents, Erase, SetFields

PROFILE = "profile"  # The entry that holds a player's name, frog and last visit.
FIRST_PLAYER = "first"
DEFAULT_NAME = "Froggy"


class Player(NamedTuple):
    id: str
    name: str = DEFAULT_NAME
    color: str = ""  # Of the frog. Without one it is the usual green.
    last_seen: float = 0

    @classmethod
    def restored(cls, player_id: str, saved: object) -> "Player":
        """A missing or invalid field gets its default."""
        fields = saved if isinstance(saved, dict) else {}
        kinds = {"name": str, "color": str, "last_seen": float}
        return cls(player_id)._replace(
            **{name: fields[name] for name, kind in kinds.items() if isinstance(fields.get(name), kind)}
        )


@dataclass(frozen=True)
class Owner:
    """Whose a change is. While the file is locked, a game may know only a name, or not even that."""

    id: str = ""  # With a name, the id to use if nobody has it. With neither, it is the last to have played.
    name: str = ""


@dataclass(frozen=True)
class Visit:
    """The player becomes the last to have played. A new one gets this name."""

    name: str
    time: float
    kind: Literal["visit"] = "visit"

    def apply(self, contents: Contents) -> None:
        name = {} if contents.entries or contents.records or not self.name else {"name": self.name}
        SetFields(PROFILE, {**name, "last_seen": self.time}).apply(contents)


@dataclass(frozen=True)
class Remove:
    kind: Literal["remove"] = "remove"


@dataclass(frozen=True)
class Owned:
    owner: Owner
    change: Change | Visit | Remove


@dataclass
class Saves:
    """All that the file holds, by player, the oldest first."""

    contents: dict[str, Contents] = field(default_factory=dict)

    @property
    def players(self) -> list[Player]:
        return [Player.restored(each, contents.get(PROFILE)) for each, contents in self.contents.items()]

    def find(self, owner: Owner) -> str:
        """The id of the player that is meant."""
        if owner.name:
            named = (player.id for player in self.players if same_name(player.name, owner.name))
            return next(named, owner.id)
        if owner.id or not self.contents:
            return owner.id or FIRST_PLAYER
        return max(self.players, key=lambda player: player.last_seen).id

    def of(self, owner: Owner) -> Contents:
        return self.contents.get(self.find(owner)) or Contents()

    def apply(self, owned: Owned) -> None:
        player = self.find(owned.owner)
        if isinstance(owned.change, Remove):
            self.contents.pop(player, None)
        else:
            owned.change.apply(self.contents.setdefault(player, Contents()))

    def after(self, changes: Iterable[Owned]) -> "Saves":
        changed = Saves({player: contents.after(()) for player, contents in self.contents.items()})
        for owned in changes:
            changed.apply(owned)
        return changed

    def filled_from(self, other: "Saves") -> "Saves":
        """With whatever only the other has, and the better of what both have."""
        filled = {
            player: self.contents.get(player, Contents()).filled_from(contents)
            for player, contents in other.contents.items()
        }
        return Saves(self.contents | filled)


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


def erases(changes: Iterable[Owned]) -> bool:
    return any(isinstance(owned.change, Erase | Remove) for owned in changes)

"""The map's buttons that start a game, and what each says when it is shut."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from frog.core.messages import filled, tr
from frog.core.skill import SKILL_NAMES
from frog.engine.stack import Scene
from frog.engine.ui.plates import Box
from frog.engine.ui.widgets import Button
from frog.modes.loading import first_playable
from frog.screens.campaign import skill
from frog.screens.campaign.flow import CHALLENGE, ENDLESS, CampaignFlow
from frog.screens.campaign.journey import iron_button, panel
from frog.screens.campaign.journey.panel import BoardPanel, WayToPlay
from frog.screens.campaign.journey.snapshot import ProgressSnapshot
from frog.screens.iron.flow import IronFlow


class _OtherWay(NamedTuple):
    label: str
    how_to_open: str
    why_not: str


_OTHER_WAYS = {
    ENDLESS: _OtherWay(
        tr("Endless"),
        tr("Win a board, and you can play it without end."),
        tr("Only an Adventure board whose chain rolls can be played without end."),
    ),
    CHALLENGE: _OtherWay(
        tr("Challenge"),
        tr("Win a board, and you can play it against the clock."),
        tr("Only an Adventure board whose chain rolls, and that has no boss, has a Challenge."),
    ),
}
_HOW_TO_OPEN_IRON_FROG = tr("Beat the last boss, and you can take them all on again with one life.")


@dataclass(frozen=True)
class PlayButtons:
    """For the board that the panel shows."""

    flow: CampaignFlow
    progress: ProgressSnapshot
    board: BoardPanel
    lay_out: Callable[[], None]  # For when the buttons have gone out of date.
    map_at: Callable[[Path], Scene]

    @property
    def chosen(self) -> Path:
        return self.board.thumbnail.path

    def buttons(self) -> list[Button]:
        """Play is the first. On the board that the run has got to, it is the way onward too."""
        can_play = self.progress.is_open(self.chosen) and not self.board.thumbnail.error
        onward, is_one = self._onward(), can_play and self._play_leads_onward()
        label = onward.label if is_one else tr("Play")
        return [
            WayToPlay(label, partial(self.play, self.chosen), panel.PLAY, 34, is_shut=not can_play),
            *map(self._other_way, _OTHER_WAYS, panel.OTHER_WAYS),
            *([] if is_one else [onward]),
            Button(
                tr("Skill: {skill}", skill=SKILL_NAMES[self.flow.skill]),
                partial(self._ask_for_skill, self.lay_out),
                Box(1153, 678, 250, 76),
                24,
            ),
        ]

    def iron_frog(self) -> Button:
        is_open = self.progress.all_stars[-1] > 0
        action = IronFlow(self.flow).show_ladder if is_open else self._refuse
        return iron_button.IronButton(
            tr("Iron Frog"), action, iron_button.BOX, 23, is_shut=not is_open, why=_HOW_TO_OPEN_IRON_FROG
        )

    def play(self, path: Path) -> None:
        flow = self.flow
        if (kept := flow.kept()) and flow.path_of(kept) == path and kept.run.skill == flow.run.skill:
            self._continue_kept()  # Play has the focus, so one press would otherwise throw the game away.
        elif path == self.chosen and self.board.thumbnail.error:
            flow.play(path)  # Which says what is wrong, unless it has been mended since.
        elif not self.progress.is_open(path):
            self._refuse()
        elif flow.has_chosen_skill or not ((level := first_playable([path])) and level.has_skills):
            flow.play(path)
        else:
            self._ask_for_skill(partial(flow.play, path))

    def _refuse(self) -> None:
        self.flow.services.sound.play("lick-none")

    def _play_leads_onward(self) -> bool:
        flow = self.flow
        if kept := flow.kept():
            return flow.path_of(kept) == self.chosen and kept.run.skill == flow.run.skill
        return self.chosen == self.progress.current

    def _onward(self) -> Button:
        flow, current, kept = self.flow, self.progress.current, self.flow.kept()
        goal, has_begun = flow.path_of(kept) if kept else current, kept or flow.run.level
        if goal and flow.pack.worlds[1:]:
            label = filled(
                tr("Continue {level}") if has_begun else tr("Begin {level}"), level=flow.pack.number(goal)
            )
        else:
            label = tr("Continue") if has_begun else tr("Begin")
        action = self._continue_kept if kept else partial(self.play, current)
        return Button(label, action, Box(1153, 603, 250, 76), 26)

    def _other_way(self, variant: str, box: Box) -> Button:
        is_open = self.progress.stars(self.chosen) > 0 and self.board.offers(variant)
        action = partial(self._play_variant, variant)
        way, is_read = _OTHER_WAYS[variant], self.board.thumbnail.level or self.board.thumbnail.error
        why = way.why_not if is_read and not self.board.offers(variant) else way.how_to_open
        return WayToPlay(way.label, action, box, 21, is_shut=not is_open, why=why)

    def _ask_for_skill(self, then: Callable[[], None]) -> None:
        self.flow.services.stack.push(skill.SkillScene(self.flow, then))

    def _continue_kept(self) -> None:
        self.flow.continue_kept()
        self.lay_out()  # It may have proved unreadable.

    def _play_variant(self, variant: str) -> None:
        flow, path = self.flow, self.chosen
        self.board.thumbnail.read()
        if not (self.board.offers(variant) and self.progress.stars(path)):
            self._refuse()
        else:
            flow.play_variant(path, variant, partial(flow.services.stack.go, partial(self.map_at, path)))

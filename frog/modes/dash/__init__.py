"""Snack Dash: one button, and nine lanes of cats."""

from frog.core.messages import tr
from frog.modes.mode import Mode

MODE = Mode(
    id="dash",
    name=tr("Snack Dash"),
    tagline=tr("cross the cats' lanes"),
    starter={
        "duration": 90,
        "food_points": 1,
        "bonus_points": 5,
        "stages": [
            {"seconds_left": 90, "cat_every": [0.75, 1.5], "cat_speed": [80, 120], "bonus_chance": 0.16},
            {"seconds_left": 60, "cat_every": [0.5, 1.15], "bonus_chance": 0.36, "closed_lanes": [5]},
            {"seconds_left": 30, "cat_every": [0.35, 1.0], "bonus_chance": 0.56},
        ],
    },
    level_lists=["dash"],
)

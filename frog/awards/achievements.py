"""The achievements, a row for each, in the page's order. Ids are in the saves, so they must not change."""

from dataclasses import dataclass
from enum import StrEnum

from frog.awards.conditions import Collect, Condition, Count, Different, Once, Reach, Total
from frog.awards.ledger import Ledger
from frog.awards.patterns import When, at_least, at_most, colors
from frog.awards.statistics import BALLS_POPPED
from frog.modes import adventure, classic


class Metal(StrEnum):
    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"


@dataclass(frozen=True)
class Achievement:
    id: str
    name: str
    how: str
    metal: Metal
    icon: str  # A sprite of any size.
    condition: Condition

    @property
    def best_key(self) -> str:
        return f"best/{self.id}"

    def progress(self, ledger: Ledger) -> int:
        """The nearest that the player has come to its goal."""
        return min(self.condition.goal, max(ledger[self.best_key], self.condition.carried_over(ledger)))


def _won(**facts: object) -> When:
    return When("ended", outcome="won", **facts)


BRONZE, SILVER, GOLD = Metal
_MATCH = When("popped", by=None)
_BOSS_BEATEN = When("boss_beaten")

# fmt: off
ACHIEVEMENTS = (
    # The chain
    Achievement("first_win", "Making Ripples", "Win an Adventure board.",
                BRONZE, "icon", Once(_won())),
    Achievement("big_match", "Quite a Mouthful", "Pop 8 balls in one match.",
                BRONZE, "medal-cluster", Reach(8, "balls", _MATCH)),
    Achievement("coins", "Pond Money", "Take 3 coins in one game.",
                BRONZE, "coin", Count(3, When("coin_taken"))),
    Achievement("combo", "Domino Effect", "Make a x4 combo in Adventure.",
                SILVER, "medal-combo",
                Reach(4, "bonus__combo", When("scored", mode=adventure.MODE.id))),
    Achievement("streak", "On a Roll", "Pop balls with 10 shots in a row, in Adventure.",
                SILVER, "medal-streak", Reach(10, "bonus__streak", When("scored"))),
    Achievement("two_gaps", "Mind the Gaps", "Pop balls with a shot that went through two gaps.",
                GOLD, "medal-gap", Once(When("scored", bonus__gap=at_least(5)))),
    Achievement("comeback", "Not Croaked Yet", "Win after the chain came within 3 balls of the mouth.",
                SILVER, "medal-buoy",
                Once(_won(), after=When("fired", rolls=True, room_left=at_most(3)))),
    Achievement("no_miss", "Waste Not", "Win a board in 30 shots or more, and miss with none.",
                SILVER, "power-accuracy", Once(_won(fired=at_least(30)), without=When("missed"))),
    Achievement("no_swap", "No Take-Backs", "Win a board on Hard without a swap.",
                GOLD, "hint-swap", Once(_won(skill="hard"), without=When("swapped"))),
    # The tongue, special balls and power-ups
    Achievement("lick_power", "Acquired Taste", "Set off a power-up by licking its ball.",
                BRONZE, "lick", Once(When("plucked", ball__power=bool))),
    Achievement("lick_combo", "Lickety-Split", "Make a x3 combo with one lick.",
                SILVER, "medal-lick", Once(When("popped", from_lick=True, combo=at_least(2)))),
    Achievement("power_ups", "Kitchen Sink", "Set off 5 different power-ups in one game.",
                SILVER, "power-lightning", Different(5, "power", When("power_fired"))),
    Achievement("stones", "Rock Concert", "Break 10 stones with matches in one game.",
                BRONZE, "ball-stone", Count(10, When("popped", by="stone"), of="balls")),
    Achievement("ice", "Icebreaker", "Thaw 3 balls with one match.",
                BRONZE, "medal-ice", Reach(3, "balls", When("thawed"))),
    Achievement("wild", "Two-Timer", "Pop two colors at once with a wild ball.",
                SILVER, "ball-wild", Once(When("popped", by=None, balls=colors(2)))),
    # Pads, rails, walls and waves
    Achievement("pads", "Hop, Skip and Pop", "Make matches from 3 different pads in one game.",
                BRONZE, "medal-hop",
                Different(3, "shooter__mount__pad", When("popped", by=None, level__features__pads=bool))),
    Achievement("rail", "Right on Track", "Win a board on a rail with three stars.",
                SILVER, "medal-rail", Once(_won(level__features__rail=bool, stars=3))),
    Achievement("bank", "Pinball Wizard", "Make 5 pops with bank shots in one game.",
                SILVER, "pond/bumper", Count(5, When("scored", bonus__bank=at_least(1)))),
    Achievement("waves", "Surf's Up", "Clear every wave of a board under par.",
                BRONZE, "medal-wave", Once(_won(waves=any, result__beat_par=True))),
    # Bosses
    Achievement("shoot_down", "Return to Sender", "Shoot down 3 of a boss's attacks in one fight.",
                SILVER, "boss-stun", Count(3, When("scored", bonus__shot_down=at_least(1)))),
    Achievement("untouched", "Slippery Customer", "Beat a boss before any of its attacks strikes home.",
                GOLD, "boss-guard", Once(_BOSS_BEATEN, without=When("attack_landed", has_struck=True))),
    Achievement("bank_boss", "Off the Wall", "Beat a boss with bank shots alone.",
                GOLD, "bat-face", Once(_BOSS_BEATEN, without=When("boss_hit", rebounds=0))),
    Achievement("all_bosses", "Top of the Food Chain", "Beat all 6 bosses.",
                GOLD, "alligator-face", Collect(6, "boss", _BOSS_BEATEN, into="bosses")),
    # Puzzles and endless play
    Achievement("puzzles", "Pond Pondering", "Earn three stars in 10 different puzzles.",
                GOLD, "hint-bulb",
                Collect(10, "fingerprint", _won(objective__hints=0, stars=3), into="puzzles")),
    Achievement("endless", "Treading Water", "Last for 3 minutes in Endless.",
                SILVER, "stopwatch", Once(When("hardened", variant="endless", seconds=at_least(180)))),
    # More ways to play
    Achievement("ace", "Ace of Ponds", "Beat a board's ace score in Challenge.",
                GOLD, "medal-multiplier", Once(When("goal_beaten", is_ace=True))),
    Achievement("dailies", "Creature of Habit", "Win 7 daily boards, each on its own day.",
                SILVER, "calendar", Collect(7, "daily", _won(daily=bool), into="dailies")),
    Achievement("iron_frog", "Iron Frog", "Win all 12 boards of Iron Frog on one life.",
                GOLD, "iron-face", Reach(12, "iron_board", _won(iron_board=bool))),
    # Classic
    Achievement("classic_combo", "Snake Charmer", "Make a x3 combo in Classic.",
                BRONZE, "medal-snake", Reach(3, "bonus__combo", When("scored", mode=classic.MODE.id))),
    Achievement("classic_clear", "Clean Plate", "Pop the last ball of the snake in Classic.",
                SILVER, "medal-plate", Once(When("popped", mode=classic.MODE.id, game__balls=()))),
    # Snack Dash
    Achievement("last_second", "Midnight Snack", "Reach a snack in the last second of Snack Dash.",
                BRONZE, "food-0", Once(When("ate", seconds_left=at_most(1)))),
    Achievement("jars", "Spread the Love", "Take 12 jars of peanut butter in one round.",
                SILVER, "jar", Count(12, When("jar_taken"))),
    Achievement("survivor", "Ten Lives", "Eat 55 snacks in Snack Dash, and last until time is up.",
                GOLD, "medal-cat", Once(When("ended", outcome="time_up", crossings=at_least(55)))),
    # Over all games
    Achievement("pop_star", "Pop Star", "Pop 10,000 balls in all.",
                GOLD, "star", Total(10_000, BALLS_POPPED)),
)
# fmt: on

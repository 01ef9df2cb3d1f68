"""The achievements, a row for each, in the page's order. Ids are in the saves, so they must not change."""

from dataclasses import dataclass
from enum import StrEnum

from frog.awards.conditions import Collect, Condition, Count, Different, Once, Reach, Total
from frog.awards.ledger import Ledger
from frog.awards.patterns import When, at_least, at_most, colors
from frog.awards.statistics import BALLS_POPPED
from frog.core.messages import tr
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
    in_puzzles: bool = False  # A puzzle is laid out to give big pops, so it earns only these.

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
    Achievement("first_win", tr("Making Ripples"), tr("Win an Adventure board."),
                BRONZE, "icon", Once(_won())),
    Achievement("big_match", tr("Quite a Mouthful"), tr("Pop 8 balls in one match."),
                BRONZE, "medal-cluster", Reach(8, "balls", _MATCH)),
    Achievement("coins", tr("Pond Money"), tr("Take 3 coins in one game."),
                BRONZE, "coin", Count(3, When("coin_taken"))),
    Achievement("combo", tr("Domino Effect"), tr("Make a x4 combo in Adventure."),
                SILVER, "medal-combo",
                Reach(4, "bonus__combo", When("scored", mode=adventure.MODE.id))),
    Achievement("streak", tr("On a Roll"), tr("Pop balls with 10 shots in a row, in Adventure."),
                SILVER, "medal-streak", Reach(10, "bonus__streak", When("scored"))),
    Achievement("two_gaps", tr("Mind the Gaps"), tr("Pop balls with a shot that went through two gaps."),
                GOLD, "medal-gap", Once(When("scored", bonus__gap=at_least(5)))),
    Achievement("comeback", tr("Not Croaked Yet"),
                tr("Win after the chain came within 3 balls of the mouth."),
                SILVER, "medal-buoy",
                Once(_won(), after=When("fired", rolls=True, room_left=at_most(3)))),
    Achievement("no_miss", tr("Waste Not"), tr("Win a board in 30 shots or more, and miss with none."),
                SILVER, "power-accuracy", Once(_won(fired=at_least(30)), without=When("missed"))),
    Achievement("no_swap", tr("No Take-Backs"), tr("Win a board on Hard without a swap."),
                GOLD, "hint-swap", Once(_won(skill="hard"), without=When("swapped"))),
    # The tongue, special balls and power-ups
    Achievement("lick_power", tr("Acquired Taste"), tr("Set off a power-up by licking its ball."),
                BRONZE, "lick", Once(When("plucked", ball__power=bool))),
    Achievement("lick_combo", tr("Lickety-Split"), tr("Make a x3 combo with one lick."),
                SILVER, "medal-lick", Once(When("popped", from_lick=True, combo=at_least(2)))),
    Achievement("power_ups", tr("Kitchen Sink"), tr("Set off 5 different power-ups in one game."),
                SILVER, "power-lightning", Different(5, "power", When("power_fired"))),
    Achievement("stones", tr("Rock Concert"), tr("Break 10 stones with matches in one game."),
                BRONZE, "ball-stone", Count(10, When("popped", by="stone"), of="balls")),
    Achievement("ice", tr("Icebreaker"), tr("Thaw 3 balls with one match."),
                BRONZE, "medal-ice", Reach(3, "balls", When("thawed"))),
    Achievement("wild", tr("Two-Timer"), tr("Pop two colors at once with a wild ball."),
                SILVER, "ball-wild", Once(When("popped", by=None, balls=colors(2)))),
    # Pads, rails, walls and waves
    Achievement("pads", tr("Hop, Skip and Pop"), tr("Make matches from 3 different pads in one game."),
                BRONZE, "medal-hop",
                Different(3, "shooter__mount__pad", When("popped", by=None, level__features__pads=bool))),
    Achievement("rail", tr("Right on Track"), tr("Win a board on a rail with three stars."),
                SILVER, "medal-rail", Once(_won(level__features__rail=bool, stars=3))),
    Achievement("bank", tr("Pinball Wizard"), tr("Make 5 pops with bank shots in one game."),
                SILVER, "pond/bumper", Count(5, When("scored", bonus__bank=at_least(1)))),
    Achievement("waves", tr("Surf's Up"), tr("Clear every wave of a board under par."),
                BRONZE, "medal-wave", Once(_won(waves=any, result__beat_par=True))),
    # Bosses
    Achievement("shoot_down", tr("Return to Sender"), tr("Shoot down 3 of a boss's attacks in one fight."),
                SILVER, "boss-stun", Count(3, When("scored", bonus__shot_down=at_least(1)))),
    Achievement("untouched", tr("Slippery Customer"),
                tr("Beat a boss before any of its attacks strikes home."),
                GOLD, "boss-guard", Once(_BOSS_BEATEN, without=When("attack_landed", has_struck=True))),
    Achievement("bank_boss", tr("Off the Wall"), tr("Beat a boss with bank shots alone."),
                GOLD, "bat-face", Once(_BOSS_BEATEN, without=When("boss_hit", rebounds=0))),
    Achievement("all_bosses", tr("Top of the Food Chain"), tr("Beat all 6 bosses."),
                GOLD, "alligator-face", Collect(6, "boss", _BOSS_BEATEN, into="bosses")),
    # Puzzles and endless play
    Achievement("puzzles", tr("Pond Pondering"), tr("Earn three stars in 10 different puzzles."),
                GOLD, "hint-bulb",
                Collect(10, "fingerprint", _won(objective__hints=0, stars=3), into="puzzles"),
                in_puzzles=True),
    Achievement("endless", tr("Treading Water"), tr("Last for 3 minutes in Endless."),
                SILVER, "stopwatch", Once(When("hardened", variant="endless", seconds=at_least(180)))),
    # More ways to play
    Achievement("ace", tr("Ace of Ponds"), tr("Beat a board's ace score in Challenge."),
                GOLD, "medal-multiplier", Once(When("goal_beaten", is_ace=True))),
    Achievement("dailies", tr("Creature of Habit"), tr("Win 7 daily boards, each on its own day."),
                SILVER, "calendar", Collect(7, "daily", _won(daily=bool), into="dailies")),
    Achievement("iron_frog", tr("Iron Frog"), tr("Win all 12 boards of Iron Frog on one life."),
                GOLD, "iron-face", Reach(12, "iron_board", _won(iron_board=bool))),
    # Classic
    Achievement("classic_combo", tr("Snake Charmer"), tr("Make a x3 combo in Classic."),
                BRONZE, "medal-snake", Reach(3, "bonus__combo", When("scored", mode=classic.MODE.id))),
    Achievement("classic_clear", tr("Clean Plate"), tr("Pop the last ball of the snake in Classic."),
                SILVER, "medal-plate", Once(When("popped", mode=classic.MODE.id, game__balls=()))),
    # Snack Dash
    Achievement("last_second", tr("Midnight Snack"), tr("Reach a snack in the last second of Snack Dash."),
                BRONZE, "food-0", Once(When("ate", seconds_left=at_most(1)))),
    Achievement("jars", tr("Spread the Love"), tr("Take 12 jars of peanut butter in one round."),
                SILVER, "jar", Count(12, When("jar_taken"))),
    Achievement("survivor", tr("Ten Lives"), tr("Eat 55 snacks in Snack Dash, and last until time is up."),
                GOLD, "medal-cat", Once(When("ended", outcome="time_up", crossings=at_least(55)))),
    # Over all games
    Achievement("pop_star", tr("Pop Star"), tr("Pop 10,000 balls in all."),
                GOLD, "star", Total(10_000, BALLS_POPPED), in_puzzles=True),
)
# fmt: on

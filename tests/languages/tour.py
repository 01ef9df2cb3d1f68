"""Every screen and every shipped text. Each stop is a name and a function that draws it on a canvas.

A stop is drawn in one language after another, so this also shows that an open screen follows a switch.
Screens that can't be open during a switch may wrap their text once, and are built afresh for each.
"""

import re
from dataclasses import replace
from functools import partial

from frog import load_level
from frog.awards.achievements import ACHIEVEMENTS
from frog.content.packs import catalog
from frog.core.bots import BOT_NAMES, BOT_SKILLS
from frog.core.messages import arranged, tr
from frog.core.skill import Skill
from frog.engine.input.bindings import Gamepad, Key
from frog.engine.input.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS, OneGamepad
from frog.engine.mode_view import Contender, MatchState
from frog.engine.ui import hud, tips
from frog.engine.ui.notices import NoticePlace, Notices
from frog.modes import MODES, mode_of, new_bot, start_game
from frog.saves.progress import Run
from frog.screens.awards.toasts import Toasts
from frog.screens.campaign.about import AboutScene
from frog.screens.campaign.ending import EndingScene
from frog.screens.campaign.journey import signs
from frog.screens.campaign.journey.panel import BoardPanel
from frog.screens.campaign.journey.places import Journey
from frog.screens.campaign.skill import SkillScene
from frog.screens.campaign.story import StoryScene
from frog.screens.editor import dialogs, toolbars
from frog.screens.editor.panel.panel import Page
from frog.screens.iron.ending import IronEndingScene
from frog.screens.iron.flow import IronFlow
from frog.screens.iron.progress import IronRun
from frog.screens.match.pauses import GiveUpQuestion
from frog.screens.match.results import MatchResultScene, RoundResultScene
from frog.screens.play.pause import PauseScene, ReadyScene
from frog.screens.play.replay import Recording, watch_again
from frog.screens.play.request import PlayRequest
from frog.screens.play.results import LifeLostScene, ResultScene, Review
from frog.screens.play.session import Session
from frog.screens.settings.afresh import ask_to_start_afresh
from frog.screens.settings.rebinding import ListeningScene
from frog.system import paths
from frog.tools.editing import form
from frog.tools.editing.draft import Draft
from resources.source import catalogs

PACKS = [catalog.shipped_pack(path.parent.name) for path in sorted(paths.LEVELS.glob("*/pack.json"))]


def nothing():
    pass


class Tour:
    def __init__(self, player):
        self.player, self.flow, self.stack = player, player.app.flow, player.app.stack
        self.services = self.flow._services
        self.out = [(tr("Menu"), nothing)]

    def __iter__(self):
        for part in (
            self.menus,
            self.lists,
            self.campaign,
            self.levels,
            self.games,
            self.match,
            self.notices,
            self.editor,
        ):
            self.go(self.flow.menu)
            yield from part()

    def go(self, action):
        action()
        self.stack.cut()
        self.stack.update(0)

    def press(self, label):
        self.go(self.player.button(label).action)

    def here(self, name):
        return name, self.stack.top.draw

    def pages(self, name, count):
        for page in range(count):
            yield self.here(f"{name} {page + 1}")
            self.stack.top.turn_page(1)

    def dialog(self, name, open_it):
        def draw(canvas):
            open_it()
            self.stack.top.draw(canvas)
            self.stack.pop()

        return name, draw

    def menus(self):
        yield self.here("menu")
        self.press("Settings")
        settings = self.stack.top
        for _ in range(3):
            for button in settings.buttons.buttons[:5]:
                settings.buttons.focused = button
                yield self.here(f"settings: {button.label}")
            settings.turn_page(1)
        yield self.dialog("afresh", partial(ask_to_start_afresh, self.services))
        settings._rebind()
        yield self.here("controls")
        yield self.dialog("reset", self.player.button("Reset").action)
        yield "listening", ListeningScene(self.services, self.out[0][0], Key, nothing).draw
        self.go(self.flow.menu)
        self.press("How to Play")
        yield from self.pages("help", len(self.stack.top._tabs))
        self.stack.pop()
        self.press("Awards")
        yield from self.pages("awards", 4)
        self.stack.pop()
        for achievement in ACHIEVEMENTS:
            toasts = Toasts(self.services.sound)
            toasts.add(achievement)
            toasts.update(1)
            yield "toast", partial(toasts.draw, right=270)
        self.press("Players")
        yield self.here("players")
        for label in ("New player", "Delete"):
            yield self.dialog(label, self.player.button(label).action)
        self.go(self.flow.daily)
        self.stack.top._card.board.level.result()
        yield self.here("calendar")

    def lists(self):
        for show in (self.flow.levels, self.flow.editor):
            self.go(show)
            for tab in self.stack.top.tabs:
                self.press(tab)
                yield from self.pages(f"list: {tab}", self.stack.top._pages)

    def campaign(self):
        self.go(self.flow.world_map)
        world_map = self.stack.top
        flow, services = world_map._flow, self.services
        yield self.here("map")
        for label in ("Endless", "Challenge", "Iron Frog"):
            yield f"map: {label} is shut", partial(self.player.button(label).draw, art="button-focus")
        for path in flow.pack.levels:
            panel = BoardPanel(flow, *services.thumbnails.show([path]))
            yield f"map: {path.stem}", partial(panel.draw, progress=world_map.progress)
        journey = Journey(flow.pack)
        for land in journey.lands:
            yield "map's title", partial(signs.draw_title, journey=journey, place=land.places[0], left=0)
            lines = *land.world.story.opening, *land.world.story.before, *land.world.story.after
            story = StoryScene(services, land, lines, False, nothing)
            for story._line in range(len(lines)):
                yield f"story: {land.world.name}", story.draw
        yield "skill", SkillScene(flow, nothing).draw
        yield "about", lambda canvas: AboutScene(services, flow.pack).draw(canvas)
        run = Run(total=1_234_567, skill=Skill.HARD)
        ending = EndingScene(services, flow.pack, run, [3] * len(flow.pack.levels), self.out)
        gathering, statistics, roll = ending._acts
        for turn in gathering._turns:
            gathering._time = turn + 1
            yield "ending", gathering.draw
        yield "statistics", statistics.draw
        for _ in range(6):
            yield "credits", roll.draw
            roll.update(6)
        self.go(IronFlow(flow).show_ladder)
        yield self.here("iron frog")
        iron = IronEndingScene(flow, IronRun(total=1_234_567, skill=Skill.HARD), self.out)
        iron.update(9)
        yield "iron ending", iron.draw

    def levels(self):
        rooms = {"adventure": 236, "classic": 204, "dash": 150}
        for pack in PACKS:
            for path in pack.levels:
                yield path.stem, partial(self._pause, level := load_level(path))
                title = arranged("{number} {name}", number=pack.number(path), name=level.name)
                if level.players == 1:
                    yield f"{path.stem}: title", partial(hud.name_plate, name=title, room=rooms[level.mode])
                if level.hint:
                    yield f"{path.stem}: hint", partial(self._hint, level)

    def _pause(self, level, canvas, rule=""):
        PauseScene(self.services, level, self.out, nothing, rule).draw(canvas)

    def _hint(self, level, canvas):
        label = tips.hint_label(self.services.spell_out(level.hint), 6)
        for row, card in enumerate([label.faces[0], *label.refuge[0].pages]):
            card.draw(canvas, 640, 100 + 140 * row, 1, 1)

    def games(self):
        adventure, puzzle = catalog.shipped("adventure"), catalog.shipped("puzzle")[0]
        games = [(catalog.first_level(mode), "") for mode in MODES]
        games = [game for game in games if load_level(game[0]).players == 1]
        games += [(adventure[0], "endless"), (adventure[0], "challenge"), (adventure[9], ""), (puzzle, "")]
        for path, variant in games:
            level = load_level(path).played_as(Skill.NORMAL, variant)
            session = Session(self.services, PlayRequest(path, level))
            self.go(session.start)
            self.player.wait(0.3)
            yield self.here(f"play: {path.stem} {variant}")
            game = self.player.game
            if variant:
                yield f"pause: {variant}", partial(self._pause, level, rule=game.objective.hint())
            if path == puzzle:
                self.stack.top._view._coach.ask()
                self.player.wait(1)
                yield self.here("a hint")
            if path in (puzzle, adventure[0]) and not variant:
                yield self._result(session, game)
                game = start_game(level, 1)
                bot = new_bot(game, BOT_SKILLS["casual"], 1)
                while not game.outcome:
                    game.step(bot())
            yield self._result(session, game)
        recording = Recording(partial(start_game, level, 1), [])
        self.go(partial(watch_again, self.services, recording, game, session._music))
        yield self.here("replay")
        yield "ready", ReadyScene(self.services, lambda _: None, nothing).draw
        for lives in (None, 1, 2):
            (scene := LifeLostScene(lives, 12_345, nothing)).update(1)
            yield "life lost", scene.draw
        self.go(self.flow.menu)
        yield self.here("menu, with a game to continue")

    def _result(self, session, game):
        ending = mode_of(game.level).frontend.ending(game)
        ending = replace(ending, title=ending.title or session.praise())
        state = replace(session.new_hud_state(game), record=123_456)
        review = Review(nothing, ACHIEVEMENTS[:3])
        scene = ResultScene(self.services, ending, 12_345, state, session.after_a_win(), 9, review)
        scene.update(3)
        return f"result: {game.level.name}", scene.draw

    def match(self):
        self.press("Versus")
        lobby = self.stack.top
        seating, pad = lobby.seating, OneGamepad(Gamepad())
        for devices in ((None, LEFT_KEYS), (RIGHT_KEYS, MOUSE), (pad, None)):
            for seat, device in zip(seating.seats, devices, strict=True):
                seat.device = device
            for path in lobby._paths:
                lobby._choose(path)
                lobby._thumbnail.read()
                lobby.update(0)
                if path == lobby._paths[-1] or pad in devices:
                    yield self.here(f"lobby: {path.stem}")
        seating.seats[1].handicap = 2
        self.press("Start")
        self.player.wait(0.3)
        yield self.here("a round's countdown")
        self.player.game.players[1].queue.add(12)
        yield self.here("stones on their way")
        yield "giving up", GiveUpQuestion(self.services, (tr("Players and board"), nothing)).draw
        ending = mode_of(self.player.game.level).frontend.ending(self.player.game)
        pad.gamepad.is_plugged_in = False
        self.player.wait(1)
        yield self.here("unplugged")
        match = MatchState([Contender(BOT_NAMES["novice"], "green", 2), Contender(tr("Guest"), "violet", 1)])
        choices = [(tr("Rematch"), nothing), (tr("Players and board"), nothing), *self.out]
        for scene in (
            *(RoundResultScene(self.services, match, winner, ending, 9, nothing) for winner in (0, None)),
            MatchResultScene(self.services, match, 0, ending, 9, choices, nothing),
        ):
            scene.update(3)
            yield "a match's result", scene.draw

    def notices(self):
        senders = "storage.py", "kept.py", "ways.py", "afresh.py", "gamepads.py", "screens/flow.py"
        for message in catalogs.read(paths.LOCALE / "de.po"):
            if any(place.endswith(senders) for place, _ in message.locations):
                fields = dict.fromkeys(re.findall(r"\{(\w+)\}", message.id), "0" * 20)
                (notices := Notices()).add(tr(message.id, **fields))
                yield "notice", partial(notices.draw, place=NoticePlace(508))

    def editor(self):
        for path in (catalog.first_level("classic"), catalog.shipped("adventure")[9]):
            draft = Draft(path)
            self.go(partial(self.flow.edit, draft))
            scene = self.stack.top
            for page in Page:
                scene.panel.open(page)
                for _ in range(2):
                    yield f"editor: {page}", self._laid_out
                    scene.panel.scroll(99)
            fields = [*form.level_fields(draft), *form.track_fields(draft, 0)]
            for field in (*fields, *(part for each in fields for part in each.parts if part.label)):
                yield f"editor: {field.label}", partial(scene.panel.draw_help, field=field)
        tips = [each.tip for each in scene.buttons.buttons if getattr(each, "tip", "")]
        for advice in (*toolbars.ADVICE.values(), *tips):
            scene.say(advice)
            yield "editor's advice", scene._draw_advice

        yield from self._editor_dialogs()
        yield "editor's help", dialogs.Help(self.services).draw

    def _editor_dialogs(self):
        controller = self.stack.overlay
        yield self.dialog("editor's packs", self.player.button("Pack").action)
        pack = catalog.shipped_pack("puzzle")
        blank = replace(pack, name="", author="", description="")
        yield self.dialog("editor's form", partial(controller._edit_pack_texts, blank))
        yield self.dialog(
            "editor's question",
            partial(
                controller._ask,
                tr("Restore last time's unsaved changes?"),
                [(tr(label), nothing) for label in ("Restore", "Discard", "Not now")],
            ),
        )

    def _laid_out(self, canvas):
        self.stack.top._laid_out = None
        self.stack.top.update(0)
        self.stack.top.draw(canvas)

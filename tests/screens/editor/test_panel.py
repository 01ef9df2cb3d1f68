import multiprocessing
import subprocess
import sys
import time

from frog.content.packs.reading import open_pack
from tests.editor import BEND
from tests.media import PINK, plain_picture
from tests.scenario import adventure_fields, classic_fields, write_level


def test_typing_has_a_caret_a_selection_and_a_clipboard_and_sets_off_no_shortcut(
    player, author, draft, keyboard
):
    author.press("Name", kind="TextBox")
    author.type("5 my hm")
    player.key(
        "BackSpace", "Home", "Delete", "Delete", "shift+End", "ctrl+c", "End", "space", "ctrl+v", "Tab"
    )
    keyboard("ru")
    player.key(42, 43, 26, 46)
    player.key("Return")
    assert (draft.file.name, draft.file.author) == ("my h my h", "пруд")
    assert (author.scene.toolbox.tool, draft.file.frog, player.scene) == ("Move", (400, 600), "EditorScene")


def test_what_is_being_typed_is_kept_by_a_save_or_a_close_and_dropped_by_escape(player, author, draft):
    for label, ending in ("Name", "ctrl+s"), ("Author", "Escape"), ("Hint", "shift"):
        author.press(label, kind="TextBox")
        author.type("abc")
        player.key(ending)
    player.app.on_close()
    assert (draft.file.name, draft.file.author, draft.file.hint) == ("abc", "", "abc")
    assert ("Save your changes?" in player.texts, '"abc"' in draft.path.read_text()) == (True, True)


def test_a_field_shows_its_meaning_its_error_and_a_way_back(player, author, draft):
    author.page("Rules")
    author.enter("Par", "9999")
    assert author.says("Seconds to beat, for a star and a bonus. Over 0, up to 3,600. Default: 120.")
    assert (author.says("at most 3"), draft.unsaved) == (True, False)
    player.key("BackSpace", "BackSpace", "Return")
    author.press("Raise Par", "laser", "Tongue")
    assert (draft.file.par, draft.file.powerups, draft.file.tongue) == (100, ["laser"], True)
    author.press("Reset Par")
    assert "par" not in draft.text


def test_a_click_on_the_problem_turns_to_its_field(player, author, draft):
    draft.put(("specials",), {"stone": 0.8, "ice": 0.8})
    player.wait(0.02)
    author.press("Problem")
    assert (author.scene.panel.page, author.says("Specials the chances add up to 1.6")) == ("Balls", True)


def test_the_opening_the_waves_and_the_shots_are_painted(player, author, draft):
    author.page("Balls")
    author.press("Stone", kind="Key")
    author.press("Opening 2", "Painted", "Wave 1 5", "Dealt", "Shots 1")
    assert author.says("Shots can't have that kind of ball.")
    player.key("g")
    author.press("Shots 1")
    author.click(*draft.tracks[0].point(5.5))
    author.press("Opening 1", button=3)
    track = draft.file.tracks[0]
    assert (track.opening, track.waves, draft.file.shots) == ("#B__G", ["RRYY#", 20], "G")
    player.key("ctrl+g")
    assert player.ball_drawn_at(*author.on_screen(draft.tracks[0].point(1.5)), 32) == "blue"


def test_every_page_of_a_classic_level_is_drawn_and_its_ramp_and_targets_are_set(player, author, tmp_path):
    draft = author.open(write_level(tmp_path, classic_fields("RG", ramp={})))
    for page, words in ("Board", "Tunnels"), ("Balls", "Palette"), ("Test", "Novice bot"), ("Rules", "Ramp"):
        author.page(page)
        assert words in player.texts
    author.enter("Targets", "10 20, 30")
    author.press("Lower Every", "step")
    assert (draft.level.targets, draft.file.ramp.every, draft.file.miss) == ((10, 20, 30), 44, "step")


def test_a_dropped_picture_is_copied_and_shown_and_a_bad_one_is_explained(player, author, draft, tmp_path):
    (elsewhere := tmp_path.parent / f"{tmp_path.name}-pictures").mkdir()
    (elsewhere / "Sky.PNG").write_bytes(plain_picture())
    (elsewhere / "fake.jpg").write_text("not a picture")
    player.app.on_file_drop(0, 0, [str(elsewhere / "fake.jpg"), str(elsewhere / "Sky.PNG")])
    player.wait(0.3)
    assert author.says("is not a PNG or a JPEG")
    assert sorted(path.name for path in tmp_path.glob("*.*")) == ["level.json", "sky.png"]
    author.wait_for(lambda: player.picture().getpixel((800, 400)) == PINK)
    player.key("ctrl+z")
    author.press("Choose Background")
    player.choose("sky.png")
    assert draft.file.background == "sky.png"


def test_the_bots_play_in_other_processes_until_an_edit_or_leaving(player, author, tmp_path):
    draft = author.open(write_level(tmp_path, adventure_fields("RR", points=BEND, speed=30, goal=9000)))
    for ending in "m", "F5":
        player.key("F6")
        assert (author.says("of 18 games"), bool(multiprocessing.active_children())) == (True, True)
        player.key(ending)
        player.wait(0.45)
        assert not multiprocessing.active_children()
    player.key("F5")
    player.wait(0.45)
    author.press("Ask the bots")
    author.wait_for(lambda: not author.scene.verdict.running)
    assert (author.says("Too hard: no bot won"), player.texts.count("Won 0 of 6")) == (True, 3)
    assert (multiprocessing.active_children(), draft.unsaved) == ([], True)


def test_from_the_menu_a_puzzle_is_made_solved_and_put_in_a_pack(player, author, home):
    player.choose("Editor")
    player.click(*player.app.stack.top.buttons.buttons[1].box[:2])
    author.type("One")
    player.key("Return")
    player.wait(0.45)
    player.key("F6")
    author.wait_for(lambda: author.says("1. Spit red"))
    author.press("Allow only 1 shot", "Pack")
    player.choose("A new pack...")
    player.key("Return")
    assert "It needs a name." in player.texts
    author.press("Name", kind="TextBox")
    author.type("Tales")
    player.choose("Create")
    player.choose("Next level")
    player.choose("Classic")
    player.click(*player.app.stack.top.buttons.buttons[0].box[:2])
    player.choose("Create")
    author.press("Pack")
    player.choose("Its title, description and ending...")
    author.press("Its text", kind="TextBox")
    author.type("Bye")
    player.choose("Save")
    author.press("Pack")
    player.choose("Zip it, to share")
    zipped = open_pack(home / "to share/tales.zip")
    assert (zipped.name, zipped.ending_text, len(zipped.levels)) == ("Tales", "Bye", 2)
    author.press("Exit")
    player.wait(0.45)
    assert player.scene == "StartScene"
    one, two = open_pack(home / "levels/tales").levels
    assert (one.name, '"shot_limit": 1' in one.read_text(), two.name) == (
        "one.json",
        True,
        "my-first-pond.json",
    )


def test_another_program_gets_all_of_a_copied_text_in_any_script(player, author, draft):
    author.press("Name", kind="TextBox")
    author.type("Пруд 池")
    player.key("ctrl+a", "ctrl+x", "ctrl+v", "ctrl+v", "Return")
    script = "import pyglet; print(ascii(pyglet.window.Window(9, 9, visible=False).get_clipboard_text()))"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as other:
        while other.poll() is None:
            player.window.display.select()  # The driver hands on no requests from other programs.
            time.sleep(0.01)
        assert (other.stdout.read().strip(), draft.file.name) == (ascii("Пруд 池"), "Пруд 池" * 2)

import json

import pytest
from hypothesis import given, strategies
from pyglet.window import key, mouse

from frog.engine.input import tables
from frog.engine.input.bindings import Action, Click, Key, Pad
from frog.engine.input.defaults import MENUS
from frog.engine.input.keymap import DEFAULT_KEYMAP, DEVICES, Keymap, NeededError, ReservedError
from frog.engine.input.prompts import spelled_out

CONTROLS = sorted(
    {each for held in DEFAULT_KEYMAP.controls.values() for each in held} | {Key(key.ENTER)}, key=str
)


def test_a_control_is_taken_from_its_action_which_gets_the_old_one_if_it_has_no_other():
    keymap = DEFAULT_KEYMAP.rebound(Action.FIRE, Key(key.H)).rebound(Action.LICK, Key(key.TAB))
    text = "{fire:keys} / {hint:keys} / {lick:keys} / {swap:keys}"
    assert spelled_out(text, keymap) == "H / Space / Tab / Down, S"


def test_some_changes_are_refused():
    with pytest.raises(ReservedError):
        DEFAULT_KEYMAP.rebound(Action.FIRE, Key(key._2))
    with pytest.raises(NeededError):
        DEFAULT_KEYMAP.rebound(Action.HINT, Click(mouse.LEFT))


@given(
    strategies.lists(
        strategies.tuples(*map(strategies.sampled_from, ([*DEFAULT_KEYMAP.controls], CONTROLS))), min_size=8
    )
)
def test_after_any_changes_each_device_can_play_and_use_the_menus_and_they_are_saved(changes):
    keymap = DEFAULT_KEYMAP
    for action, control in changes:
        try:
            keymap = keymap.rebound(action, control)
        except NeededError:
            continue
        assert keymap.holders(control) == [action]
    restored = Keymap.restored(json.loads(json.dumps(keymap.saved())))
    assert all(set(restored.controls[action]) == set(held) for action, held in keymap.controls.items())
    assert all(keymap.on(device, Action.FIRE) for device in DEVICES)
    assert keymap.on(Pad, Action.PAUSE)
    paused = tables.paused(keymap)
    assert all(
        paused.action(each) is action for action in MENUS for each in MENUS[action] if each != Pad("start")
    )


@pytest.mark.parametrize(
    "saved",
    [
        {"fire": []},
        {"fire": "key 32"},
        {"dance": ["key 106"]},
        {"back": ["key 106"]},
        {"hint": ["key 32"]},
        {"hint": ["key -1"]},
        {"hint": [f"key {key.ESCAPE}"]},
        {"hint": ["pad nose"]},
        {"hint": [None, 3]},
    ],
)
def test_senseless_saved_controls_fall_back(saved):
    assert Keymap.restored(saved) == DEFAULT_KEYMAP


def test_a_text_names_the_device_in_hand_and_other_braces_stay():
    assert spelled_out("{lick} licks {0} {lick.x} {") == "Middle click or Up licks {0} {lick.x} {"
    assert spelled_out("Press {lick}", on_gamepad=True) == "Press Y"

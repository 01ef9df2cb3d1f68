from frog.system.paths import STARTERS


def test_a_side_follows_the_other_until_it_is_switched_off_and_can_be_copied(player, author):
    draft = author.open(STARTERS / "5-versus.json")
    author.drag((960, 430), (980, 450))
    assert draft.file.frogs == ((300, 450), (980, 450))
    author.press("Symmetry")
    author.drag((300, 450), (320, 470))
    assert draft.file.frogs == ((320, 470), (980, 450))
    author.press("Symmetry")
    player.choose("The left side, turned half round")
    assert (draft.file.frogs[1], draft.kept_symmetry.turns) == ((960, 314), True)
    player.key("ctrl+z", "ctrl+z", "ctrl+z")
    author.page("Board")
    labels = {each.label for each in author.scene.buttons.buttons}
    assert ({"Frogs", "Pads"} <= labels, labels & {"Rail", "Boss", "Remove the track"}) == (True, set())
    assert not draft.unsaved

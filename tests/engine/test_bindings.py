from frog.engine.input.bindings import Action, Bindings, Click, Key, Pad


def test_each_device_gives_the_action_of_its_row_and_a_later_table_wins():
    bindings = Bindings({Action.FIRE: [Key(1), Click(1), Pad("a")]}, {Action.SWAP: [Click(1)]})
    actions = [bindings.action(control) for control in (Key(1), Pad("a"), Click(1), Key(2))]
    assert actions == [Action.FIRE, Action.FIRE, Action.SWAP, Action.OTHER]


def test_a_modifier_counts_only_where_a_row_asks_for_it():
    bindings = Bindings({"plain": [Key(1)], "save": [Key(2, ctrl=True)], "far": [Key(1, shift=True)]})
    pressed = Key(1, ctrl=True), Key(1, shift=True), Key(2, ctrl=True, shift=True), Key(2)
    assert [bindings.action(key) for key in pressed] == ["plain", "far", "save", Action.OTHER]

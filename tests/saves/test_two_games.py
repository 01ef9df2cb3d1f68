from dataclasses import replace

import pytest

from frog.saves.progress import Run
from frog.saves.settings import Settings, SettingsKeeper
from frog.saves.storage import Storage
from tests.saves.test_storage import save

LEVELS = list("abcde")
START = Run("b", total=2000, boards_won=1)
FAR = Run("d", total=9000, boards_won=3)


def saved_run(home, *moves):
    """Each move is one game's: the run that it last saw, and the one that it saves."""
    for before, after in moves:
        storage = Storage(home)
        storage.put_run("run", before, after, LEVELS)
        storage.close()
    return Run.restored(save(home).get("run"))


@pytest.mark.parametrize(
    ("lesser", "further"),
    [
        (replace(START, lives=2), FAR),
        (replace(FAR, total=8000), FAR),
        (replace(FAR, lives=0), FAR),
        (START, Run("d")),
        (Run("c", total=4000, boards_won=2), replace(FAR, level="a")),
        (Run("gone"), START),
    ],
    ids=["life lost", "lower total", "game over", "further after a game over", "replaying", "unknown level"],
)
def test_the_further_run_is_kept_whichever_is_written_last(tmp_path, lesser, further):
    assert saved_run(tmp_path / "1", (Run(), lesser), (Run(), further)) == further
    assert saved_run(tmp_path / "2", (Run(), further), (Run(), lesser)) == further


@pytest.mark.parametrize(
    ("after", "kept"),
    [
        (replace(FAR, lives=2), replace(FAR, lives=2)),
        (replace(FAR, lives=0), Run("d")),
        (replace(FAR, level="a"), replace(FAR, level="a")),
        (Run(), Run()),
    ],
    ids=["life lost", "game over", "replay", "ending"],
)
def test_a_game_may_lower_its_own_run_though_another_is_writing(home, after, kept):
    assert saved_run(home, (Run(), FAR), (Run(), START), (FAR, after)) == kept


def test_settings_merge_one_by_one_and_neither_game_changes_under_its_player(home):
    games = [(storage, SettingsKeeper(storage, {})) for storage in (Storage(home), Storage(home))]
    for (storage, keeper), names in zip(games, (["music", "fullscreen"], ["effects"]), strict=True):
        for name in names:
            keeper.settings.turn(name, -1)
            keeper.save()
        storage.close()
        assert not keeper.load()
    assert games[1][1].settings == Settings(effects=90)
    assert SettingsKeeper(save(home), {}).settings == Settings(music=90, effects=90, fullscreen=True)

from frog.system.paths import RESOURCES


def test_the_built_art_and_sound_take_at_most_15_mb():
    built = [path for path in RESOURCES.rglob("*") if RESOURCES / "source" not in path.parents]
    assert 0 < sum(path.stat().st_size for path in built if path.is_file()) <= 15_000_000

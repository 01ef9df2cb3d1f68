import numpy as np
import pytest
import soundfile

from frog.engine.audio.tune import Recording, Tune
from frog.system.paths import MUSIC, THEMES, music_file


@pytest.mark.parametrize("name", sorted(path.stem for path in (*THEMES.iterdir(), *MUSIC.iterdir())))
def test_music_runs_30_seconds_and_loops_with_no_gap_or_click(window, name):
    from frog.engine.audio.sources import MusicLoop

    path = music_file(name)
    source, frames = MusicLoop(Tune(Recording(path))), soundfile.info(path).frames
    samples = np.frombuffer(source.get_audio_data(2 * frames + 2000).data, np.int16).astype(int)
    assert frames / source.audio_format.sample_rate >= 30
    assert (samples[frames:] == samples[:1000]).all()
    steps = np.abs(np.diff(samples))
    assert steps[frames - 1] < np.quantile(steps, 0.999)

import json
import zipfile

import numpy as np
import pytest
import soundfile
from PIL import Image, ImageOps

from frog import load_level
from frog.content.media.pictures import load_picture
from frog.content.media.tunes import open_tune
from frog.content.packs import catalog
from frog.content.packs.install import install
from frog.modes import MODES
from frog.modes.loading import inspect_file
from frog.modes.pictures import paint_board
from frog.tools.checking import check, check_pack
from frog.tools.packing import write_zip
from frog.tools.preview import preview
from tests.links import link, try_to_link
from tests.media import PINK, claiming, encoded, level_with, noise, plain_picture, recorded, tone
from tests.packs import write_pack, zip_of
from tests.scenario import adventure_fields, write_level

FIELDS = adventure_fields("RB")


def errors(path):
    return [str(problem) for problem in check([path]).errors]


def shown(tmp_path, data, size=(64, 36)):
    path = level_with(tmp_path, background=data)
    assert errors(path) == []
    return load_picture(load_level(path).background, size)


def heard(tmp_path, data, frames):
    path = level_with(tmp_path, music=data)
    assert errors(path) == []
    tune = open_tune(load_level(path).music)
    played = b"".join(tune.read(1000) for _ in range(frames // 1000))
    return np.frombuffer(played, np.int16).reshape(-1, tune.channels) / 32767


@pytest.mark.parametrize("mode", MODES)
def test_a_background_fills_the_board_in_every_mode_and_changes_no_fingerprint(tmp_path, mode):
    fields = {"mode": mode, **MODES[mode].starter}
    level = load_level(level_with(tmp_path, fields, background=plain_picture(), music=recorded(tone())))
    board = paint_board(level, 0.25)
    assert (np.asarray(board.image) == PINK).all(axis=2).mean() > 0.3
    assert board.is_picture
    assert level.fingerprint == load_level(write_level(tmp_path, fields, "bare.json")).fingerprint


def test_no_channel_leaves_the_picture_bare_unless_the_picture_is_lost(tmp_path):
    path = level_with(tmp_path, FIELDS | {"channel": False}, background=plain_picture())
    level, usual = load_level(path), load_level(write_level(tmp_path / "..", FIELDS, "brook.json"))
    x, y = level.course.tracks[0].point(8)
    assert paint_board(level, 0.25).image.getpixel((x / 4, y / 4)) == PINK
    assert preview(inspect_file(path)).getpixel((x, y)) != PINK
    assert level.fingerprint == usual.fingerprint
    (tmp_path / "sky.png").unlink()
    board = paint_board(load_level(path), 0.25)
    assert board.image == paint_board(usual, 0.25).image
    assert "missing" in board.fault


@pytest.mark.parametrize(
    ("mode", "color", "kind"),
    [
        ("1", 1, "PNG"),
        ("L", 128, "JPEG"),
        ("LA", (128, 255), "PNG"),
        ("I;16", 128 * 257, "PNG"),
        ("P", (128, 128, 128), "PNG"),
        ("CMYK", (0, 0, 0, 127), "JPEG"),
    ],
)
def test_any_ordinary_kind_of_picture_keeps_its_color(tmp_path, mode, color, kind):
    picture = shown(tmp_path, encoded(Image.new(mode, (90, 300), color), kind))
    assert np.asarray(picture.convert("RGB")) == pytest.approx(255 if mode == "1" else 128, abs=2)


@pytest.mark.parametrize("size", [(1, 1), (8192, 1), (1, 8192), (700, 900), (1001, 333)])
def test_any_shape_fills_the_board_with_its_middle(tmp_path, size):
    picture = Image.merge(
        "RGB", [Image.linear_gradient("L").rotate(turn).resize(size) for turn in (0, 90, 180)]
    )
    expected = np.asarray(ImageOps.fit(picture, (64, 36)), int)
    assert np.abs(shown(tmp_path, encoded(picture)) - expected).max() <= 3


@pytest.mark.parametrize("orientation", range(1, 10))
def test_a_photo_is_turned_upright(tmp_path, orientation):
    photo = Image.frombytes("L", (2, 2), bytes([0, 80, 160, 240])).resize((300, 200))
    photo.getexif()[0x0112] = orientation
    expected = np.asarray(ImageOps.fit(ImageOps.exif_transpose(photo), (64, 36)), int)
    picture = shown(tmp_path, encoded(photo, "JPEG", exif=photo.getexif()))
    assert np.abs(picture.convert("L") - expected).max() <= 4


def test_the_themes_ground_shows_through_what_is_transparent(tmp_path):
    picture = Image.new("RGBA", (64, 36))
    picture.paste((*PINK, 255), (0, 0, 32, 36))
    board = paint_board(load_level(level_with(tmp_path, background=encoded(picture))), 0.25).image
    red, green, blue = board.getpixel((315, 175))
    assert board.getpixel((5, 175)) == PINK
    assert min(green, blue) > red + 20


@pytest.mark.parametrize(
    ("kind", "subtype", "rate", "channels"),
    [
        ("OGG", "VORBIS", 44100, 2),
        ("OGG", "OPUS", 48000, 1),
        ("MP3", None, 22050, 1),
        ("MP3", None, 44100, 2),
        ("WAV", "FLOAT", 12345, 1),
        ("WAV", "PCM_24", 96000, 6),
    ],
)
def test_a_tune_loops_with_no_gap_or_click(tmp_path, kind, subtype, rate, channels):
    played = heard(tmp_path, recorded(tone(0.5, rate, channels), kind, rate, subtype), 2 * rate)
    once = soundfile.read(tmp_path / "tune.ogg", always_2d=True)[0][:, :2]
    assert len(once) == round(rate / 2)
    assert np.abs(played - np.tile(once, (5, 1))[: len(played)]).max() < 0.002


def halved(data):
    return data[: len(data) // 2]


def hiss(kind):
    return recorded(np.random.default_rng(1).uniform(-0.5, 0.5, 100_000), kind)


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize(
    ("field", "data", "words"),
    [
        ("background", lambda: claiming(8193, 10), "limit of 8,192 px"),
        ("background", lambda: claiming(90_000, 90_000), "limit of 8,192 px"),
        ("background", lambda: noise("GIF"), "not a PNG or a JPEG"),
        ("background", lambda: b"", "not a PNG or a JPEG"),
        ("background", lambda: halved(noise("PNG")), "cut short"),
        ("background", lambda: halved(noise("JPEG")), "cut short"),
        ("background", lambda: noise("JPEG")[:30], "cut short"),
        ("music", lambda: recorded(np.zeros(60_100), rate=100), "10:01, over the limit of 10 minutes"),
        ("music", lambda: recorded(tone(), "FLAC"), "not an Ogg, an MP3 or a WAV"),
        ("music", lambda: b"ID3\3\0\0\0\0\0\0" + recorded(tone(), "AIFF"), "not an Ogg, an MP3 or a WAV"),
        ("music", lambda: recorded(tone(0)), "no sound"),
        ("music", lambda: recorded(tone(0.1, channels=9)), "limit of 8"),
        ("music", lambda: halved(hiss("OGG")), "cut short"),
        ("music", lambda: halved(hiss("MP3")), "cut short"),
        ("music", lambda: halved(hiss("WAV")), "cut short"),
        ("music", lambda: b"OggS" + bytes(99), "cut short"),
    ],
)
def test_a_bad_file_is_a_located_error_and_the_level_still_loads(tmp_path, field, data, words, zipped):
    path = level_with(tmp_path / "a", **{field: data()})
    if zipped:
        path = zip_of(path.parent, tmp_path / "a.zip") / path.name
    (error,) = check([path]).errors
    text = (tmp_path / "a/brook.json").read_text().splitlines()[error.line - 1]
    assert words in error.message
    assert text[: error.column - 1].endswith(f'"{field}": ')
    assert load_level(path).name


def test_a_slip_in_a_name_gets_a_suggestion(tmp_path):
    (tmp_path / "Sky.png").write_bytes(plain_picture())
    (error,) = errors(write_level(tmp_path, FIELDS | {"background": "sky.pgn"}))
    assert error.endswith('did you mean "Sky.png"?')


@pytest.mark.parametrize("name", ["../sky.png", "..\\sky.png", "{}/sky.png", "link.png", "up/sky.png"])
def test_a_level_opens_nothing_outside_its_folder(tmp_path, name):
    (tmp_path / "sky.png").write_bytes(plain_picture())
    (folder := tmp_path / "a").mkdir()
    if name in ("link.png", "up/sky.png"):
        link(folder / "link.png", tmp_path / "sky.png")
        link(folder / "up", tmp_path)
    path = write_level(folder, FIELDS | {"background": name.format(tmp_path)})
    assert "outside" in errors(path)[0]
    assert not paint_board(load_level(path), 0.1).is_picture


def pack_with_art(folder):
    write_pack(folder, ["one/brook"])
    level_with(folder / "art", background=plain_picture(), music=recorded(tone(), "OGG")).unlink()
    (folder / "art/unused.png").write_bytes(plain_picture())
    if not try_to_link(folder / "one/tune.ogg", folder / "art/tune.ogg"):
        (folder / "art/tune.ogg").rename(folder / "one/tune.ogg")
    return write_level(
        folder / "one", FIELDS | {"background": "..\\art\\sky.png", "music": "tune.ogg"}, "brook.json"
    )


def test_a_pack_is_zipped_with_the_files_that_it_uses_and_plays_from_the_zip(tmp_path):
    pack_with_art(folder := tmp_path / "tales")
    write_zip(folder, check_pack(folder), archive := tmp_path / "out.zip")
    with zipfile.ZipFile(archive) as opened:
        assert sorted(opened.namelist()) == ["art/sky.png", "one/brook.json", "one/tune.ogg", "pack.json"]
    level = load_level(archive / "one/brook.json")
    assert errors(archive) == []
    assert paint_board(level, 0.1).is_picture
    assert any(open_tune(level.music).read(100_000)[-100:])


def test_a_dropped_level_takes_its_files_along_and_replaces_no_others(tmp_path):
    first, second = pack_with_art(tmp_path / "tales"), level_with(tmp_path / "b", background=noise("PNG"))
    copies = [install(path, load_level(path).assets) for path in (first, second, first)]
    assert catalog.installed() == sorted(copies[:2], reverse=True)
    assert copies[2] == copies[0]
    assert [errors(copy) for copy in copies] == [[], [], []]
    assert [json.loads(copy.read_text())["background"] for copy in copies[:2]] == [
        "media/sky.png",
        "media/sky 2.png",
    ]
    assert load_level(copies[0]).fingerprint == load_level(first).fingerprint

"""Sound inputs to start from, and the words of each format. Most come from the shipped files."""

import json
import re
from pathlib import Path
from random import Random

from frog.content.levelfile.document import read_document
from frog.core.game import steps
from frog.modes import MODES
from frog.modes.saved import can_be_saved, save_game
from frog.saves.changes import LevelKey
from frog.saves.progress import Run
from frog.screens.play.kept import KeptGame, Origin
from frog.system import paths
from tests import mixes
from tests.soak.deals import LEVELS, deal

_FIXTURES = Path(__file__).parents[2] / "fixtures"
_SCHEMA = (paths.LEVELS / "level.schema.json").read_text(encoding="utf-8")
_JSON_WORDS = ["//", "/*", "*/", ",", "[", "]", "{", "}", ":", '"', "\\u", "null", "true", "x-", "$schema"]
_FILE_WORDS = ["..", "../", "/", "\\", "C:", "~", ".json", ".zip", ".png", ".ogg", "pack.json", "CON"]

LEVEL_WORDS = sorted({*re.findall(r'"([a-z_]{2,16})"', _SCHEMA), *_JSON_WORDS, *_FILE_WORDS})
PACK_WORDS = [*_JSON_WORDS, *_FILE_WORDS, *MODES, "mode", "narrator", "frog", "boss", "in_order", "all"]
BALL_WORDS = [*"RYBGPWOCrb#*_() 0", "(R)", "(#)", "((", "500", "501"]
SAVE_WORDS = sorted({*re.findall(r"[a-z_]+", (_FIXTURES / "v2/kept-names.txt").read_text()), *LEVEL_WORDS})
DRAWING_WORDS = [*"MmLlHhVvCcSsQqTtAaZz,.-e%", "mm", "em", "<g>", "</g>", "&a;", "<![CDATA[", "xlink:href"]
DRAWING_WORDS += ["matrix", "rotate", "skewX", "scale", "none", "hidden", "polygon", "polyline", "#a", "#b"]

_PATHS = (
    "M 100 200 L 1000 200 C 1200 200 1200 600 1000 600 L 300 600",
    "m0,100 h900 q200,0 200,200 t-200,200 s-300,100 -500,0 v-100",
    "M 0 90 H 900 A 250 250 0 0 1 900 590 a 200 120 30 1 0 -400 0 Z",
)
_SHAPES = (
    '<defs><path id="a" d="M 0 0 Q 300 400 900 0"/><symbol id="b" viewBox="0 0 9 9"><use href="#a"/></symbol>'
    '</defs><use href="#a" x="40" y="90"/><use href="#b" width="50%" height="20"/>',
    '<g transform="translate(9 4) rotate(20) skewX(5)"><polyline points="0,0 800,40 700,400"/></g>',
    '<circle cx="640" cy="360" r="300"/><ellipse cx="90" cy="90" rx="60" ry="20" visibility="hidden"/>',
    '<style>.a{display:none}</style><line class="a" x1="0" y1="9" x2="900" y2="500"/>'
    '<switch><polygon points="50,50 1200,60 600,650" transform="matrix(1 0 0 1 2 3)"/></switch>',
)


def levels():
    random = Random(1)
    drawn = [mix(random) for mix in (mixes.mixed_fields, mixes.versus_fields, mixes.dash_fields) * 4]
    plain = {"mode": "adventure", "frog": [640, 400], "background": "pond.png", "music": "pond.ogg"}
    drawn += [plain | {"tracks": [{"svg": path}]} for path in _PATHS]
    return [path.read_bytes() for path in (*LEVELS, *sorted(_FIXTURES.glob("v1/*.json")))] + _as_json(drawn)


def packs():
    small = {"id": "tales", "unlock": "all", "worlds": [{"levels": ["brook.json", "more/falls.json"]}]}
    return [path.read_bytes() for path in sorted(paths.LEVELS.glob("*/pack.json"))] + _as_json([small])


def ball_strings():
    texts = (path.read_text(encoding="utf-8") for path in LEVELS)
    found = {each for text in texts for each in re.findall(r'"([RYBGPWOC#*_() ]{2,})"', text)}
    return [each.encode() for each in sorted(found)] + [b"30", b"r y(b)"]


def drawings():
    page = 'xmlns="http://www.w3.org/2000/svg" width="160mm" height="90mm" viewBox="0 0 1280 720"'
    bodies = *_SHAPES, *(f'<path d="{path}" style="&a;"/>' for path in _PATHS)
    texts = [*_PATHS, *(f'<!DOCTYPE svg [<!ENTITY a "fill:none">]><svg {page}>{b}</svg>' for b in bodies)]
    values = []
    for path in LEVELS[:60:12]:
        lines = [track["points"] for track in read_document(path).value["tracks"]]
        points = " ".join(f"{x:g},{y:g}" for x, y in lines[0])
        texts.append(
            '<map width="40" height="22" tilewidth="32" tileheight="32"><group offsetx="4" visible="1">'
            f'<objectgroup><object x="1" y="2" rotation="3"><polyline points="{points}"/></object>'
            "</objectgroup></group></map>"
        )
        thing = {"x": 1, "y": 2, "rotation": 3, "polyline": [{"x": x, "y": y} for x, y in lines[0]]}
        layers = [{"offsetx": 4, "visible": True, "layers": [{"objects": [thing]}]}]
        size = {"width": 40, "height": 22, "tilewidth": 32, "tileheight": 32}
        values += [
            lines[0],
            lines,
            {"tracks": [{"points": line} for line in lines]},
            size | {"layers": layers},
        ]
    return [text.encode() for text in texts] + _as_json(values)


def saved_games(count=70):
    """Games of the soak, some seconds in, as the window keeps them."""
    kept = []
    for seed in range(count):
        (game, pilot), saved = deal(37 * seed).start(), None
        for step in range(1, steps(1 + seed % 9) + 1):
            if not can_be_saved(game):
                break
            if step % steps(1) == 0:
                saved = save_game(game)
            game.step(pilot())
        if saved:
            kept.append(KeptGame(Origin("slot"), "Title", LevelKey("id", "", False), Run(), saved, {}))
    return _as_json(each.written() for each in kept)


def _as_json(values):
    return [json.dumps(value).encode() for value in values]

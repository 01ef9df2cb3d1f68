"""No text in the window bypasses translation, and none outgrows its place in any language."""

import gettext
import re

import pytest
from PIL import ImageFont

from frog.content import translations
from frog.core import messages
from frog.engine.text import fonts, typefaces
from frog.system import paths
from tests.driver import Driver
from tests.languages.proof import ProofCanvas
from tests.languages.tour import Tour

# The player's name, buttons' legends, languages' own names, and what the editor shows of a level's file.
NOT_OURS = re.compile(r"Froggy|\b(ABC|[LR][BT])\b|^(English|[RYBGPWOC]+)$|\.json")


class Pseudo(gettext.GNUTranslations):
    """Whatever has a translation loses its plain letters, so any that are left have bypassed the catalogs."""

    def __init__(self):
        with (paths.LOCALE / "de.mo").open("rb") as file:
            super().__init__(file)
        for key, text in self._catalog.items():
            self._catalog[key] = re.sub(r"(\{[\w:]+\})|[A-Za-z]", lambda found: found[1] or "í", text)


def authors_texts(player, stop):
    """These are never translated, and may be cut short."""
    if stop.startswith("editor: "):
        file = player.app.stack.top._draft.file
        return [getattr(file, name) or "" for name in translations.LEVEL_TEXTS]
    return [str(paths.own_levels())] if "Yours" in stop else []


@pytest.fixture(scope="module")
def widest_text():
    """Without FriBiDi, as on most of Windows and macOS, Pillow sets this font with no kerning."""

    def forget():
        for measure in (typefaces.font, fonts._width, fonts._shortened, fonts._wrapped, fonts._balanced):
            measure.cache_clear()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ImageFont.core, "HAVE_RAQM", False)
        forget()
        yield
    forget()


@pytest.fixture(scope="module")
def findings(window, tmp_path_factory, widest_text):
    cut, shorten, pseudo = set(), fonts._shortened, Pseudo()
    bypassed, misfits = {}, {}

    def note_cuts(text, size, room):
        if (short := shorten(text, size, room)) != text:
            cut.add(short)
        return short

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FROG_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setattr(fonts, "_shortened", note_cuts)
        patch.setattr("frog.screens.levels.thumbnails.ThumbnailCache._paint", lambda _, each: each.read())
        player = Driver(window).launch()
        try:
            for stop, draw in Tour(player):
                own = authors_texts(player, stop)
                for language in (*translations.languages(), None):
                    translations.use(language) if language else messages.use_catalog(pseudo)
                    draw(canvas := ProofCanvas(player.app.canvas))
                    canvas.written = [
                        each
                        for each in canvas.written
                        if not NOT_OURS.search(each.text)
                        and not any(each.text.removesuffix("...") in text for text in own)
                    ]
                    if language:
                        misfits |= {f"{language}: {fault}": stop for fault in canvas.faults(cut)}
                    else:
                        bypassed |= {
                            each.text: stop for each in canvas.written if re.search("[A-Za-z]{2}", each.text)
                        }
                translations.use("en")
        finally:
            translations.use("en")
            player.stop()
    return bypassed, misfits


def listed(found):
    return "\n".join(f"{what} ({stop})" for what, stop in found.items())


def test_no_text_bypasses_translation(findings):
    assert not findings[0], listed(findings[0])


def test_every_text_fits_in_every_language(findings):
    assert not findings[1], listed(findings[1])

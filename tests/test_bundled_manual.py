"""The manual that goes in a download."""

import re
import runpy
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_it_has_every_page_and_each_link_and_picture_leads_somewhere(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    runpy.run_path(str(ROOT / "packaging" / "manual.py"))["write"](tmp_path)
    pages = {path.name: path.read_text(encoding="utf-8") for path in tmp_path.glob("*.html")}
    assert set(pages) == {"index.html", *(f"{path.stem}.html" for path in ROOT.glob("docs/*.md"))}
    assert '<a href="levels.html">Making levels</a>' in pages["index.html"]
    for name, page in pages.items():
        for target, heading in re.findall(r'(?:href|src)="([^"#]*)#?([^"]*)"', page):
            assert (tmp_path / (target or name)).is_file(), (name, target)
            assert not heading or f'id="{heading}"' in pages[target or name], (name, heading)

"""The manual, as pages that a browser opens with no connection."""

import shutil
from pathlib import Path
from string import Template

from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin
from project import HERE, ROOT, TITLE

_DOCS = ROOT / "docs"
_WELCOME = f"""# {TITLE}

`README.txt` shows how to type the command `frog`. What a page does with `python` needs the game's source.
"""


def write(folder: Path) -> None:
    """Its first page is the README's list of the others."""
    contents = (ROOT / "README.md").read_text(encoding="utf-8").split("\n## Manual\n")[1].split("\n## ")[0]
    pages = {path.stem: path.read_text(encoding="utf-8") for path in _DOCS.glob("*.md")}
    pages["index"] = _WELCOME + contents.replace("](docs/", "](")
    (folder / "images").mkdir(parents=True)
    for name, text in pages.items():
        (folder / f"{name}.html").write_text(_page(text, folder), encoding="utf-8")


def _page(text: str, folder: Path) -> str:
    """The pictures that it shows are copied to the folder."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").use(anchors_plugin, max_level=4)
    tokens = markdown.parse(text)
    for token in (child for block in tokens for child in block.children or ()):
        if token.type == "link_open":
            token.attrSet("href", str(token.attrs["href"]).replace(".md", ".html"))
        elif token.type == "image":
            shutil.copyfile(_DOCS / str(token.attrs["src"]), folder / str(token.attrs["src"]))
    template = Template((HERE / "files" / "page.html").read_text(encoding="utf-8"))
    return template.substitute(title=TITLE, body=markdown.renderer.render(tokens, markdown.options, {}))

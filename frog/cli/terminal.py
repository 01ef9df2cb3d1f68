"""Progress bars and tables. rich is imported late, as most commands show neither."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from frog.content.levelfile.findings import plain


@contextmanager
def progress_bar(title: str, total: float) -> Iterator[Callable[[float], None]]:
    """Gives a function that advances it. It shows only on a terminal, and leaves nothing behind."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(title, total=total)
        yield lambda amount: progress.advance(task, amount)


def print_table(headings: list[str], rows: list[list[object]], text_columns: int) -> None:
    """The columns after the first `text_columns` hold figures."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="left" if index < text_columns else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    Console().print(table)

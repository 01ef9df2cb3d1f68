"""Numbers as a player reads them."""

from functools import lru_cache

from frog.core.messages import derived, tr_in

_THOUSANDS, _POINT = tr_in("thousands separator", ","), tr_in("decimal point", ".")


@lru_cache(maxsize=256)
def format_number(number: int) -> str:
    return localized(f"{number:,}") if number >= 10_000 else str(number)


def localized(figures: str) -> str:
    """Figures written the English way, with the language's own separators."""
    return derived(_with_separators, figures, _THOUSANDS, _POINT)


def format_percent(percent: float) -> str:
    return tr_in("percentage", "{number}%", number=round(percent))


def format_clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def counted(count: int, thing: str) -> str:
    """English, for the command line."""
    return f"{count} {thing}{'' if count == 1 else 's'}"


def _with_separators(figures: str, thousands: str, point: str) -> str:
    return thousands.join(group.replace(".", point) for group in figures.split(","))

"""Numbers as a player reads them."""


def format_number(number: int) -> str:
    return f"{number:,}" if number >= 10_000 else str(number)


def format_clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"

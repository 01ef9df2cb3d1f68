"""Dates as each language writes them."""

from datetime import date

from frog.core.messages import capitalized, tr, tr_in

MONTHS = (
    *(tr("January"), tr("February"), tr("March"), tr("April"), tr("May"), tr("June")),
    *(tr("July"), tr("August"), tr("September"), tr("October"), tr("November"), tr("December")),
)
WEEKDAYS = (
    *(tr("Monday"), tr("Tuesday"), tr("Wednesday"), tr("Thursday")),
    *(tr("Friday"), tr("Saturday"), tr("Sunday")),
)


def format_day(day: date) -> str:
    weekday, month = WEEKDAYS[day.weekday()], MONTHS[day.month - 1]
    number = tr_in("first of the month", "1") if day.day == 1 else day.day
    return capitalized(tr_in("date", "{weekday}, {month} {day}", weekday=weekday, month=month, day=number))


def format_month(year: int, month: int) -> str:
    return capitalized(tr_in("date", "{month} {year}", month=MONTHS[month - 1], year=year))


def format_date(day: date) -> str:
    """In figures."""
    return tr_in("date", "{year}-{month}-{day}", year=day.year, month=f"{day.month:02}", day=f"{day.day:02}")

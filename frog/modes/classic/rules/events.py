"""What happens only in Classic."""

from frog.core.events import Event, event_class


@event_class
class Ticked(Event):
    kind = "ticked"

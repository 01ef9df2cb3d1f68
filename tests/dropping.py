"""A file manager's side of X11's drag and drop."""

import contextlib

from Xlib import X, Xatom, display
from Xlib.protocol import event


def drop(window, paths, formats, deliver_events):
    """Gives whether the window says that it took them."""
    with contextlib.closing(display.Display()) as server:
        atom, target = server.intern_atom, server.create_resource_object("window", window._window)
        source = server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
        source.change_property(atom("XdndTypeList"), Xatom.ATOM, 32, offered := list(map(atom, formats)))
        enter = [5 << 24 | (len(offered) > 3), *offered]
        for kind, data in (("Enter", enter), ("Position", [0, 300 << 16 | 300]), ("Drop", [])):
            words = [source.id, *data, 0, 0, 0, 0][:5]
            target.send_event(
                event.ClientMessage(window=target, client_type=atom(f"Xdnd{kind}"), data=(32, words))
            )
        for _ in range(10):
            server.sync()
            deliver_events()
            window.display.select()  # As the game's loop does: `dispatch_events` skips selections.
            server.sync()
            while server.pending_events():
                got = server.next_event()
                if got.type == X.SelectionRequest:
                    uris = "".join(f"{path.as_uri()}\r\n" for path in paths)
                    got.requestor.change_property(got.property, got.target, 8, uris.encode())
                    names = "time", "requestor", "selection", "target", "property"
                    got.requestor.send_event(
                        event.SelectionNotify(**{name: getattr(got, name) for name in names})
                    )
                elif got.type == X.ClientMessage and got.client_type == atom("XdndFinished"):
                    return bool(got.data[1][1])
    raise AssertionError("the window never finished the drop")

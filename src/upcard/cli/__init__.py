"""The `upcard` command. Each subcommand is one module."""

import os

_INTERRUPTED = 130


def main() -> None:
    """Loads the rest only now, so that Ctrl-C while it loads gives no traceback."""
    try:
        import signal

        # Python could not raise KeyboardInterrupt from some parts of an import, and would print it.
        usual = signal.getsignal(signal.SIGINT)
        if callable(usual):
            signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
        from . import app

        signal.signal(signal.SIGINT, usual)
        app.main()
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None

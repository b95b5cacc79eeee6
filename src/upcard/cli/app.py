"""Lists the commands, and turns each way of failing into one line and an exit status."""

import sys

import typer

from ..engine.errors import UpcardError
from .serve import serve

app = typer.Typer(add_completion=False)
app.command()(serve)


@app.callback()
def _options() -> None:
    """Solitaire."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", *arguments]
    try:
        app(arguments, prog_name="upcard")
    except UpcardError as error:
        print(f"upcard: {error}", file=sys.stderr)
        sys.exit(2)

"""The `upcard` command. Each subcommand is one module."""

from .app import main

__all__ = ["main"]

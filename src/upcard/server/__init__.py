"""The web server: the page's files, and the routes under /api."""

from .app import create_app

__all__ = ["create_app"]

"""Puts the server together."""

from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI

from . import health
from .headers import SecurityHeaders
from .page import BUILT_PAGE, PageFiles


def create_app(*, page: Path = BUILT_PAGE) -> FastAPI:
    """The ASGI application, serving the built page in the folder `page`."""
    app = FastAPI(
        title="Upcard",
        version=version("upcard"),
        openapi_url="/api/openapi.json",
        # Both documentation pages would load scripts from another origin.
        docs_url=None,
        redoc_url=None,
    )
    app.add_middleware(SecurityHeaders)
    app.include_router(health.router, prefix="/api")
    # Not a mount at "/", which would also catch a route asked with the wrong method.
    app.router.default = PageFiles(page)
    return app

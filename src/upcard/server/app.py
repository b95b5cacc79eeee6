"""Puts the server together."""

from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI

from . import health, solve
from .body_limit import BodyLimit
from .faults import HANDLERS
from .headers import SecurityHeaders
from .page import BUILT_PAGE, PageFiles
from .pool import Pool


def create_app(*, page: Path = BUILT_PAGE, pool: Pool | None = None) -> FastAPI:
    """The ASGI application, serving the built page in the folder `page` and solving on `pool`."""
    app = FastAPI(
        title="Upcard",
        version=version("upcard"),
        openapi_url="/api/openapi.json",
        # Both documentation pages would load scripts from another origin.
        docs_url=None,
        redoc_url=None,
        exception_handlers=HANDLERS,
    )
    app.add_middleware(BodyLimit)
    app.add_middleware(SecurityHeaders)
    app.include_router(health.router, prefix="/api")
    app.include_router(solve.router(pool or Pool()), prefix="/api")
    # Not a mount at "/", which would also catch a route asked with the wrong method.
    app.router.default = PageFiles(page)
    return app

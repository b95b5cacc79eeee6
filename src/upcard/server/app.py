"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI

from . import sync
from .http import health
from .http.body_limit import MOST_BYTES, BodyLimit
from .http.clients import Clients
from .http.faults import HANDLERS
from .http.headers import SecurityHeaders
from .http.page import BUILT_PAGE, PageFiles
from .solving import route
from .solving.limit import SolveLimit
from .solving.pool import Pool
from .store.database import Database
from .store.location import locate


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    app.state.database.close()


def create_app(
    *,
    page: Path = BUILT_PAGE,
    pool: Pool | None = None,
    database: Database | None = None,
    clients: Clients | None = None,
    site_url: str | None = None,
) -> FastAPI:
    """The ASGI application, serving the built page in the folder `page` and solving on `pool`.

    The database is by default that of `upcard serve`, and is not opened until it is needed.
    """
    database = database or Database(locate())
    app = FastAPI(
        title="Upcard",
        version=version("upcard"),
        openapi_url="/api/openapi.json",
        # Both documentation pages would load scripts from another origin.
        docs_url=None,
        redoc_url=None,
        exception_handlers=HANDLERS,
        lifespan=_lifespan,
    )
    app.state.database = database
    app.state.clients = clients or Clients()
    app.add_middleware(BodyLimit, max_body_size=MOST_BYTES)
    app.add_middleware(SecurityHeaders)
    app.include_router(health.router, prefix="/api")
    app.include_router(route.router(pool or Pool(), SolveLimit(database)), prefix="/api")
    app.include_router(sync.router, prefix="/api")
    # Not a mount at "/", which would also catch a route asked with the wrong method.
    app.router.default = PageFiles(page, site_url)
    return app

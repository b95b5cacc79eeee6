"""The route that a proxy or a monitor polls."""

import asyncio
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ..refusals import UnavailableError
from .context import Data

router = APIRouter()

_PATIENCE = 2  # seconds; a monitor that gave up would take the game for down too


class Health(BaseModel):
    status: Literal["ok"]
    database: Literal["up", "down"] = Field(description="While it is down, sync answers 503.")


@router.get("/health")
async def health(database: Data) -> Health:
    """Answers 200 while the game can be served, which needs no database."""
    try:
        async with asyncio.timeout(_PATIENCE):
            await database.run(lambda store: store.check())
    except (UnavailableError, TimeoutError):
        return Health(status="ok", database="down")
    return Health(status="ok", database="up")

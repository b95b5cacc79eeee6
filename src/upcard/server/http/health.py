"""The route that a proxy or a monitor polls."""

import asyncio
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ..refusals import UnavailableError
from .context import Data

router = APIRouter()

_TIMEOUT = 2  # seconds; a monitor that gave up would take the game for down too


class Health(BaseModel):
    status: Literal["ok"]
    database: Literal["up", "full", "down"] = Field(
        description="While it is down, writes get 503. While it is full, new data gets 413."
    )


@router.get("/health")
async def health(database: Data) -> Health:
    """Answers 200 while the game can be served, which needs no database."""
    try:
        async with asyncio.timeout(_TIMEOUT):
            return Health(status="ok", database=await database.state())
    except (UnavailableError, TimeoutError):
        return Health(status="ok", database="down")

"""`POST /api/solve`."""

import asyncio
from functools import partial
from io import BytesIO
from threading import Event
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request
from pydantic import BaseModel, Field
from starlette.requests import ClientDisconnect

from ..engine.deals import LAST_DEAL
from ..engine.errors import RecordError, UpcardError
from ..engine.game import MOST_MOVES, RECORD_VERSION, Game
from ..engine.games import GAMES
from ..files import games_in_stream
from ..solver import Verdict, solve
from .faults import Fault
from .pool import BusyError, Pool

SECONDS = 2
MEGABYTES = 256

_CARD = "[A2-9TJQK][CDHS]"
_RECORD = {
    "title": "Record",
    "type": "object",
    "required": ["game", "deal"],
    "properties": {
        "version": {"const": RECORD_VERSION},
        "game": {"enum": [rules.name for rules in GAMES]},
        "draw": {"enum": [1, 3]},
        "redeal": {"enum": ["keep", "shuffle"]},
        "deal": {
            "oneOf": [
                {"type": "integer", "minimum": 1, "maximum": LAST_DEAL},
                {
                    "type": "array",
                    "items": {"type": "string", "pattern": f"^{_CARD}$"},
                    "minItems": 52,
                    "maxItems": 52,
                    "uniqueItems": True,
                },
            ]
        },
        "moves": {
            "type": "array",
            "items": {"type": "string", "pattern": f"^(D|{_CARD}-[F1-7])$"},
            "maxItems": MOST_MOVES,
        },
    },
    "examples": [{"game": "klondike", "draw": 3, "deal": 7, "moves": ["D", "AC-F"]}],
}
# Written out, because the body goes to the reader of record files and not to a Pydantic model.
_BODY = {
    "description": "One record, in any form that a record file may have.",
    "required": True,
    "content": {"application/json": {"schema": _RECORD}},
}
_FAULTS: dict[int | str, dict[str, Any]] = {
    413: {"model": Fault, "description": "The body is over 1 MB."},
    422: {"model": Fault, "description": "The record or `seconds` is faulty."},
    503: {
        "model": Fault,
        "description": "The solver's queue is full, or the server is stopping.",
        "headers": {
            "Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}
        },
    },
}
_Seconds = Annotated[
    float,
    Query(
        gt=0, allow_inf_nan=False, description=f"Lowers the budget. Over {SECONDS} is {SECONDS}."
    ),
]


class Answer(BaseModel):
    verdict: Verdict
    moves: list[str] = Field(description="From the position to the win; empty unless winnable.")


def router(pool: Pool) -> APIRouter:
    routes = APIRouter()

    @routes.post(
        "/solve",
        response_description="The verdict, which is `unknown` if the budget ran out.",
        responses=_FAULTS,
        openapi_extra={"requestBody": _BODY},
    )
    async def solve_record(request: Request, seconds: _Seconds = SECONDS) -> Answer:
        """Decides the position that a record ends in. The solver sees the hidden cards."""
        body = await request.body()  # first, so that a slow upload holds no place in the pool
        answer = asyncio.create_task(pool.run(partial(_decide, body, min(seconds, SECONDS))))
        gone = asyncio.ensure_future(request.receive())  # after the body, only a disconnect comes
        try:
            await asyncio.wait([answer, gone], return_when=asyncio.FIRST_COMPLETED)
            if not answer.done():
                raise ClientDisconnect
            return answer.result()
        except BusyError:
            raise HTTPException(503, "the solver is busy", {"Retry-After": str(SECONDS)}) from None
        finally:
            answer.cancel()
            gone.cancel()

    return routes


def _decide(body: bytes, seconds: float, stop: Event) -> Answer:
    solution = solve(_only_game(body), seconds=seconds, megabytes=MEGABYTES, stop=stop)
    return Answer(verdict=solution.verdict, moves=solution.moves)


def _only_game(body: bytes) -> Game:
    if not body.strip():
        raise RecordError("the body holds no record")
    games = games_in_stream(BytesIO(body))
    game = next(games)
    if isinstance(game, UpcardError):
        raise game
    if next(games, None) is not None:
        raise RecordError("the body must hold one record, and nothing after it")
    return game

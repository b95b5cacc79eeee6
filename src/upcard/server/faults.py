"""Gives every route's faults one shape: a status, and one line in `detail`."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from ..engine.errors import UpcardError


class Fault(BaseModel):
    detail: str


async def _bad_input(_request: Request, error: UpcardError) -> Response:
    return JSONResponse({"detail": str(error)}, 422)


async def _bad_parameter(_request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    return JSONResponse({"detail": f"{first['loc'][-1]}: {first['msg']}"}, 422)


async def _client_gone(_request: Request, _error: ClientDisconnect) -> Response:
    """Nobody reads this answer, but without it the log would get a traceback."""
    return JSONResponse({"detail": "the client disconnected"}, 400)


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    UpcardError: _bad_input,
    RequestValidationError: _bad_parameter,
    ClientDisconnect: _client_gone,
}

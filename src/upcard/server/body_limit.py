"""Refuses a request body over 1 MB, for every route, before it is in memory."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 1024 * 1024
TOO_LARGE = "the body is over the limit of 1 MB"


class BodyLimit:
    """ASGI middleware that answers 413: at once to a declared length, else as the limit passes."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and _declares_too_much(Headers(scope=scope)):
            await JSONResponse({"detail": TOO_LARGE}, 413)(scope, receive, send)
            return
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MOST_BYTES:
                raise HTTPException(413, TOO_LARGE)
            return message

        await self._app(scope, receive_within_limit, send)


def _declares_too_much(headers: Headers) -> bool:
    try:
        return int(headers.get("content-length", "0")) > MOST_BYTES
    except ValueError:
        return False  # the bytes are still counted

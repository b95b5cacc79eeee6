"""Refuses a request body over 1 MB, for every route, before it is in memory."""

from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import JSONResponse
from starlette.types import Receive, Scope, Send

MOST_BYTES = 1024 * 1024


def too_large() -> JSONResponse:
    return JSONResponse({"detail": "the body is over the limit of 1 MB"}, 413)


class BodyLimit(RequestBodyLimitMiddleware):
    """Starlette counts the bytes. To a declared length it would answer in plain text, and only
    after a route that reads no body, such as one that deletes, had done its work.
    """

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        declared = Headers(scope=scope).get("content-length", "") if scope["type"] == "http" else ""
        if declared.isdecimal() and float(declared) > self.max_body_size:
            await too_large()(scope, receive, send)
        else:
            await super().__call__(scope, receive, send)

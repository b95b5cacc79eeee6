"""What a route can ask for: the database, the caller's address, and the caller's token."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ..refusals import UnknownTokenError
from ..store.database import Database

_bearer = HTTPBearer(auto_error=False, description="A device's token.")

# These are all async, or FastAPI would send each to a thread.


async def _database(request: Request) -> Database:
    database: Database = request.app.state.database
    return database


async def _client(request: Request) -> str:
    client: str = request.app.state.clients.of(request)
    return client


async def _token(sent: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if sent is None:
        raise UnknownTokenError
    return sent.credentials


async def token_of(request: Request) -> str:
    """For a route that needs a token only at times."""
    return await _token(await _bearer(request))


Data = Annotated[Database, Depends(_database)]
Client = Annotated[str, Depends(_client)]
# As it was sent. The store checks it in the transaction that uses it.
Token = Annotated[str, Depends(_token)]

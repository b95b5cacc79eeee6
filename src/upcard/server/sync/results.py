"""`PUT /api/results/{id}` and `GET /api/results`."""

from functools import partial
from typing import Annotated
from uuid import UUID

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import BaseModel, Field

from ..http.context import Data, Token
from ..http.faults import faults
from ..refusals import ConflictError
from . import bodies
from .result_form import Result, plain_form, same_content

router = APIRouter()

_After = Annotated[str, Query(pattern="^[0-9]{0,18}$", description="A page's `next` or `cursor`.")]


class Stored(BaseModel):
    id: UUID


class StoredResult(Result, Stored):
    pass


class ResultPage(BaseModel):
    results: list[StoredResult]
    next: str | None = Field(description="`after` for the next page, or null on the last.")
    cursor: str = Field(description="`after` for whatever comes later than this page.")
    total: int = Field(description="How many results the player has.")


@router.put(
    "/results/{id}", responses=faults(401, 409, 422), openapi_extra=bodies.described(Result)
)
async def put_result(
    request: Request, database: Data, token: Token, result: Annotated[UUID, Path(alias="id")]
) -> Stored:
    """Replays a finished game and stores it durably. Repeating that changes nothing."""
    async with bodies.token_first(database, token):
        sent = await bodies.read(request, Result, partial(plain_form, result))
    if not await database.run(
        lambda store: same_content(store.results.add(token, result, sent), sent)
    ):
        raise ConflictError("another result has this id")
    return Stored(id=result)


@router.get("/results", response_model=ResultPage, responses=faults(401, 422))
async def list_results(database: Data, token: Token, after: _After = "") -> Response:
    """A page of the player's results, in order of arrival."""
    page = await database.run(lambda store: store.results.page(token, int(after or 0)))
    cursor = f'"{page.cursor}"'
    # The results are JSON already, and parsing them again would hold up the event loop.
    return Response(
        f'{{"results":[{",".join(page.bodies)}],"next":{cursor if page.more else "null"},'
        f'"cursor":{cursor},"total":{page.total}}}',
        media_type="application/json",
    )

"""The routes by which a player's devices share results and games."""

from fastapi import APIRouter

from . import games, players, results

router = APIRouter()
for part in (players, results, games):
    router.include_router(part.router)

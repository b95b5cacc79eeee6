"""The route that a proxy or a monitor polls."""

from fastapi import APIRouter

router = APIRouter()


@router.get("/health")
async def health() -> dict[str, str]:
    """Answers 200 when the server can work."""
    return {"status": "ok"}

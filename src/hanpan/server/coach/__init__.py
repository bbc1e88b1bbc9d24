"""The coach's routes: hints, reviews, second tries, daily deals and challenges."""

from fastapi import APIRouter

from hanpan.server.coach import deals, hints, reviews, uploads
from hanpan.server.coach.service import run_coach

router = APIRouter(prefix="/_api", lifespan=run_coach)
for _part in (hints, reviews, uploads, deals):
    router.include_router(_part.router)

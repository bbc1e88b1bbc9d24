"""The coach's routes: hints, reviews, second tries, daily deals and challenges."""

from fastapi import APIRouter

from hanpan.server.coach import deals, hints, reviews, uploads
from hanpan.server.coach.service import open_office

router = APIRouter(prefix="/_api", lifespan=open_office)
for _part in (hints, reviews, uploads, deals):
    router.include_router(_part.router)

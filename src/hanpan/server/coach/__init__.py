"""The coach's routes: hints, reviews, second tries, daily deals and challenges."""

from fastapi import APIRouter

from hanpan.server.coach import _deals, _hints, _reviews, _uploads
from hanpan.server.coach._office import open_office

router = APIRouter(prefix="/_api", lifespan=open_office)
for _part in (_hints, _reviews, _uploads, _deals):
    router.include_router(_part.router)

"""The web application, put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from hanpan.core.refusal import Denied, HanpanError
from hanpan.server import logs
from hanpan.server.api import guests, pages, routes, socket, token_cookie
from hanpan.server.api.guard import Guard, refusal_response
from hanpan.server.api.services import Services
from hanpan.server.errors import invalid
from hanpan.server.logs.club_tables import report_of


def create_app(services: Services) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        services.tables.start()
        yield
        await services.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.services = services
    services.tables.stored.report_of = report_of
    for part in (socket, routes, token_cookie, guests, pages, logs):
        app.include_router(part.router)
    app.mount("/", pages.Pages())
    for kind in (HanpanError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, services=services)
    return app


async def _explain(_: Request, error: Exception) -> Response:
    """Every error's body is a refusal, for which the pages have a sentence."""
    if isinstance(error, RequestValidationError):
        error = invalid(error.errors())
    elif isinstance(error, HTTPException):
        error = Denied(
            error.status_code, "not_found" if error.status_code in (404, 405) else "bad_message", name="HTTP"
        )
    return refusal_response(error if isinstance(error, HanpanError) else Denied(500, "server_error"))

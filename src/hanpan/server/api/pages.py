"""The built client, and the lessons and rules that it loads."""

import asyncio
import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from hanpan.core.refusal import Denied

STATIC = Path(__file__).parents[1] / "static"
router = APIRouter()

# Windows takes these from its registry, where they are often wrong.
for _suffix, _kind in {
    ".js": "text/javascript",
    ".bin": "application/gzip",  # the engine's parts, which must not be compressed again
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}.items():
    mimetypes.add_type(_kind, _suffix)


class Pages(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC, html=True, check_dir=False)

    async def check_config(self) -> None:
        if not STATIC.is_dir():
            raise Denied(503, "pages_not_built")

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        named_by_content = Path(path).parts[:1] == ("assets",)
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if named_by_content else "no-cache"
        return response


@cache
def _content(path: str) -> tuple[bytes, str]:
    from hanpan.content import content_files  # slow to import

    build = content_files().get(path)
    if build is None:
        raise Denied(404, "not_found")
    body = build()
    return body, f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'


@router.get("/content/{path:path}")
async def content(path: str, request: Request) -> Response:
    body, tag = await asyncio.to_thread(_content, path)
    headers = {"ETag": tag, "Cache-Control": "no-cache"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type=mimetypes.guess_type(path)[0])

"""A spare copy of a browser's token, in a cookie.

Safari erases what a page has stored after a week of use without a visit, but keeps a server's cookie.

POST /_api/token/keep      -> KeptToken. The cookie becomes the caller's token.
POST /_api/token/recover   -> KeptToken. The cookie's token, or else as `keep`.

The cookie authorises nothing. Both routes need an `Authorization` header, which no other site can make a
browser send, and no other route reads the cookie.
"""

import re
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from hanpan.server.api.bodies import json_response
from hanpan.server.api.services import TOKEN, TokenDep

router = APIRouter()

_LONGEST_THAT_BROWSERS_ALLOW = 400 * 24 * 3600


@dataclass(frozen=True, slots=True)
class KeptToken:
    token: str


def _cookie_name(request: Request) -> str:
    """Browsers share cookies between the ports of a host, and two servers there must not share a token."""
    port = re.search(r":([0-9]+)$", request.headers.get("host", ""))
    return f"hanpan-token-{port[1]}" if port else "hanpan-token"


@router.post("/_api/token/keep")
async def keep(request: Request, token: TokenDep) -> Response:
    response = json_response(KeptToken(token))
    response.set_cookie(
        _cookie_name(request),
        token,
        max_age=_LONGEST_THAT_BROWSERS_ALLOW,
        # With no path, a browser sends it to these two routes alone, under whatever path a proxy gives them.
        path=None,
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
    return response


@router.post("/_api/token/recover")
async def recover(request: Request, token: TokenDep) -> Response:
    kept = request.cookies.get(_cookie_name(request), "")
    return await keep(request, kept if kept.isascii() and TOKEN.fullmatch(kept) else token)

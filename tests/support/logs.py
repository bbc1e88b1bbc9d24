"""Talks to a shared pad or club as a page does."""

import json
import secrets


def new_key():
    return secrets.token_hex(12)


def edit(value=None, **changed):
    return {"id": secrets.token_hex(8), "key": "round:1", "value": value, "replaces": [], "at": 1} | changed


def exchange(server, kind, keys, **fields):
    body = json.dumps(fields)
    return server.http.post(f"/_api/{kind}", content=body, headers={"Hanpan-Keys": keys})


def refusal(response):
    return response.status_code, response.json()["code"]

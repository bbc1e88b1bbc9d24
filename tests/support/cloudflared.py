"""Stands in for `cloudflared tunnel`: its output, and then Caddy on loopback in the place of Cloudflare.

The lines follow cloudflared 2026.8.2, and the headers Cloudflare's list of them. `plan.json` beside the
command has the `lines` to print, and then a status to `exit` with, a `caddy` to become, or neither.
"""

import json
import os
import sys
import time
from pathlib import Path

folder, arguments = Path(sys.argv[1]), sys.argv[2:]
plan = json.loads((folder / "plan.json").read_text())
(folder / "started.json").write_text(json.dumps({"pid": os.getpid(), "arguments": arguments}))
print(*plan["lines"], sep="\n", file=sys.stderr, flush=True)
if "exit" in plan:
    sys.exit(plan["exit"])
if "caddy" in plan:
    os.dup2(os.open(folder / "caddy.log", os.O_WRONLY | os.O_CREAT), 2)
    origin = {"ORIGIN": arguments[arguments.index("--url") + 1]}
    os.execve(plan["caddy"][0], plan["caddy"], plan["environment"] | origin)
while True:  # says whatever the test puts into `more`
    if (more := folder / "more").exists():
        print(more.read_text(), file=sys.stderr, flush=True)
        more.unlink()
    time.sleep(0.05)

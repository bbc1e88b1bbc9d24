"""`python tether.py COMMAND...` runs the command until standard input closes.

That happens however the parent ends, `kill -9` included, so no tunnel outlives its server.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress

_PATIENCE_SECONDS = 3


def _end_with_input(program: subprocess.Popen[bytes]) -> None:
    os.read(sys.stdin.fileno(), 1)
    program.terminate()
    with suppress(subprocess.TimeoutExpired):
        program.wait(_PATIENCE_SECONDS)
    program.kill()


def main() -> None:
    try:
        program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(str(error))
    threading.Thread(target=_end_with_input, args=[program], daemon=True).start()
    try:
        sys.exit(program.wait())
    except KeyboardInterrupt:  # Windows sends it to every process of a console
        program.kill()


if __name__ == "__main__":
    main()

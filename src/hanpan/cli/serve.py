"""`hanpan serve`."""

import io
from typing import Annotated

import typer

from hanpan.cli.common import DatabaseFlag, command_app, lang, t
from hanpan.games import spec_named

app = command_app()


@app.command(help=t("cli-about-serve"))
def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help=t("cli-serve-port"))] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help=t("cli-serve-lan"))] = False,
    host: Annotated[str | None, typer.Option(metavar="ADDRESS", help=t("cli-serve-host"))] = None,
    database: DatabaseFlag = None,
    origin: Annotated[list[str] | None, typer.Option(metavar="URL", help=t("cli-serve-origin"))] = None,
    limit: Annotated[list[str] | None, typer.Option(metavar="NAME=N", help=t("cli-serve-limit"))] = None,
    bot: Annotated[list[str] | None, typer.Option(metavar="NAME=SPEC", help=t("serve-bot"))] = None,
    open_metrics: Annotated[bool, typer.Option("--open-metrics", help=t("cli-serve-open-metrics"))] = False,
) -> None:
    from hanpan.server.api.services import Services
    from hanpan.server.app import create_app
    from hanpan.server.json_log import start_logging
    from hanpan.server.limits import Limits
    from hanpan.server.listen import addresses, open_port, run
    from hanpan.server.storage.database import read_url, shown
    from hanpan.server.storage.store import Store
    from hanpan.server.workers.own_bots import read_own_bots

    limits, url = Limits.read(limit or ()), read_url(database)
    own_bots = read_own_bots(bot or ())
    with open_port(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as listener:
        store = Store(url)
        own, shared = addresses(listener)
        print(t("cli-serve-address", address=own))
        print(t("cli-serve-database", database=shown(url)))
        for name, own_bot in own_bots.items():
            games = ", ".join(spec_named(game).title(lang()) for game in own_bot.games)
            print(t("serve-bot-offered", name=name, games=games))
        _invite(shared, lan)
        print(t("cli-serve-stop"), flush=True)
        start_logging()
        try:
            run(create_app(Services(store, limits, shared, origin or (), own_bots, open_metrics)), listener)
        except KeyboardInterrupt:
            pass
        finally:
            store.close()


def _invite(address: str | None, lan: bool) -> None:
    if address:
        import segno
        from rich.console import Console

        print(t("cli-serve-phones", address=address))
        drawing = io.StringIO()
        segno.make_qr(address).terminal(drawing, compact=True, border=2)
        # Its blocks are the light squares, so in a light theme's own colours it would be inverted.
        Console().print(drawing.getvalue().rstrip("\n"), style="#ffffff on #000000", soft_wrap=True)
    else:
        print(t("cli-serve-no-network" if lan else "cli-serve-alone"))

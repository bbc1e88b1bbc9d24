"""`hanpan serve`."""

import io
import signal
from contextlib import ExitStack, closing, suppress
from typing import Annotated

import typer

from hanpan.cli.common import DatabaseFlag, command_app, fail, lang, located, t, warn
from hanpan.core.refusal import Refusal
from hanpan.games import spec_named

app = command_app()


@app.command(help=t("cli-about-serve"))
def serve(
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help=t("cli-serve-port"))] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help=t("cli-serve-lan"))] = False,
    share: Annotated[bool, typer.Option("--share", help=t("cli-serve-share"))] = False,
    host: Annotated[str | None, typer.Option(metavar="ADDRESS", help=t("cli-serve-host"))] = None,
    database: DatabaseFlag = None,
    origin: Annotated[list[str] | None, typer.Option(metavar="URL", help=t("cli-serve-origin"))] = None,
    address_header: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            envvar="HANPAN_ADDRESS_HEADER",
            show_envvar=False,
            help=t("cli-serve-address-header"),
        ),
    ] = None,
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
    from hanpan.server.tunnel import ADDRESS_HEADER, Tunnel
    from hanpan.server.workers.own_bots import read_own_bots

    for flag, given in {"--lan": lan, "--host": host, "--open-metrics": open_metrics}.items():
        if share and given:
            fail(t("cli-serve-share-alone", flag=flag))
    limits, url = Limits.read(limit or ()), read_url(database)
    own_bots = read_own_bots(bot or ())
    tunnel = None
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        # A container is stopped by SIGTERM, which would otherwise skip the closing below.
        stack.callback(
            signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, signal.default_int_handler)
        )
        listener = stack.enter_context(open_port(host or ("0.0.0.0" if lan else "127.0.0.1"), port))
        store = stack.enter_context(closing(Store(url)))
        own, shared = addresses(listener)
        if share:
            warn(t("cli-serve-asking"))
            tunnel = stack.enter_context(closing(Tunnel(own.rstrip("/"), _tell_of_tunnel, _stop)))
            shared, address_header = tunnel.address, ADDRESS_HEADER
        print(t("cli-serve-address", address=own))
        print(t("cli-serve-database", database=shown(url)))
        for name, own_bot in own_bots.items():
            games = ", ".join(spec_named(game).title(lang()) for game in own_bot.games)
            print(t("serve-bot-offered", name=name, games=games))
        if shared:
            _invite("cli-serve-friends" if share else "cli-serve-phones", shared)
        else:
            print(t("cli-serve-no-network" if lan else "cli-serve-alone"))
        if share:
            print(t("cli-serve-returning", address=f"{own}#/guests"))
        print(t("cli-serve-stop"), flush=True)
        start_logging()
        services = Services(
            store, limits, shared, origin or (), own_bots, open_metrics, address_header, share
        )
        run(create_app(services), listener)
    if tunnel and tunnel.failure:
        fail(located(tunnel.failure))


def _stop() -> None:
    signal.raise_signal(signal.SIGTERM)


def _tell_of_tunnel(trouble: Refusal | None) -> None:
    warn(located(trouble) if trouble else t("cli-serve-connected"))


def _invite(message: str, address: str) -> None:
    import segno
    from rich.console import Console

    print(t(message, address=address))
    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, compact=True, border=2)
    # Its blocks are the light squares, so in a light theme's own colours it would be inverted.
    Console().print(drawing.getvalue().rstrip("\n"), style="#ffffff on #000000", soft_wrap=True)

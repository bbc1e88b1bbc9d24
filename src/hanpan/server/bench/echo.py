"""The yardstick: the same web server and settings, doing nothing but send each message back."""

from starlette.types import Receive, Scope, Send

from hanpan.server.listen import addresses, open_port, run


async def echo(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "websocket":
        await receive()
        await send({"type": "websocket.accept"})
        while (message := await receive())["type"] == "websocket.receive":
            await send({"type": "websocket.send", "text": message["text"]})


if __name__ == "__main__":
    with open_port("127.0.0.1", 0) as listener:
        print(addresses(listener)[0], flush=True)
        run(echo, listener)

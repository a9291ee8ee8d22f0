"""Keeps the app to this computer. Without accounts, whoever reaches it may read and change all."""

import os
import socket

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from htr_core import HtrError

LOOPBACK = ("127.0.0.1", "localhost", "::1")

# The browser itself then refuses any request to another host, and any framing of the app.
_CONTENT_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; frame-ancestors 'none'"
)


class ServerError(HtrError):
    """The server cannot start as asked."""


def require_loopback(host: str | None) -> None:
    if host not in LOOPBACK:
        raise ServerError(
            f"HTR will not listen on {host or 'every address'}: it has no accounts, so anyone who "
            "reached it could read and change your work. Use 127.0.0.1, and an SSH tunnel to "
            "reach it from another computer."
        )


def require_free_port(host: str, port: int) -> None:
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        # As the server's own socket does, so that a restart need not wait for old connections.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        try:
            probe.bind((host, port))
        except (OSError, OverflowError) as error:
            raise ServerError(
                f"Port {port} is not available ({error}). If HTR is running already, open "
                f"{url_of(host, port)}. Otherwise choose another port with --port."
            ) from error


def url_of(host: str, port: int) -> str:
    return f"http://{_in_url(host)}:{port}"


def guards() -> list[Middleware]:
    """To stand in front of the pages, the websocket and our own routes."""
    hosts = [_in_url(host) for host in LOOPBACK]
    return [Middleware(TrustedHostMiddleware, allowed_hosts=hosts), Middleware(_SameOrigin)]


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


class _SameOrigin:
    """Refuses what a page of another site sends, and keeps our pages from calling other sites."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                response = MutableHeaders(scope=message)
                response["Content-Security-Policy"] = _CONTENT_POLICY
                # Otherwise a browser may mix old and new scripts after an upgrade.
                response.setdefault("Cache-Control", "no-cache")
            await send(message)

        request = Headers(scope=scope)
        if request.get("origin") in (None, f"http://{request['host']}"):
            await self._app(scope, receive, send_with_policy)
        else:
            await PlainTextResponse("Invalid origin header", 403)(scope, receive, send)

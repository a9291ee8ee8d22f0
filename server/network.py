"""Where the server may listen, and which names and sites may reach it."""

import ipaddress
import os
import re
import socket

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit import config

from htr_core import HtrError

LOOPBACK = ("127.0.0.1", "localhost", "::1")
URL_VARIABLE = "HTR_URL"
_EVERY_ADDRESS = (None, "", "0.0.0.0", "::")
_HOST = re.compile(r"(?:(?P<name>[a-z0-9._-]+)|\[(?P<ipv6>[0-9a-f:.]+)\])(?::\d{1,5})?")

# The browser itself then refuses any request to another host, and any framing of the app.
_CONTENT_POLICY = (
    "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data:; frame-ancestors 'none'"
)


class ServerError(HtrError):
    """The server cannot start as asked."""


def public_url() -> str | None:
    """The address that people open, if the operator gave one, as a browser names its origin."""
    given = os.environ.get(URL_VARIABLE)
    if not given:
        return None
    scheme, _, host = given.lower().removesuffix("/").partition("://")
    if scheme not in ("http", "https") or not _HOST.fullmatch(host):
        raise ServerError(
            f"{given} cannot be HTR's address. Give --url a scheme and a host name with no path, "
            "such as https://htr.example.org."
        )
    return f"{scheme}://{host.removesuffix(':443' if scheme == 'https' else ':80')}"


def require_accounts_beyond_loopback(host: str | None, accounts_on: bool) -> None:
    url = public_url()
    if not accounts_on and (url or host not in LOOPBACK):
        raise ServerError(
            f"HTR will not serve {url or host or 'every address'}: it has no accounts, so anyone "
            "who reached it could read and change your work. Turn them on with "
            "`htr user add NAME`, or stay on 127.0.0.1."
        )


def require_free_port(host: str, port: int) -> None:
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        # As the server's own socket does, so that a restart need not wait for old connections.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        try:
            probe.bind((host, port))
        except (OSError, OverflowError) as error:
            raise ServerError(
                f"Port {port} is not available on {host} ({error}). If HTR is running already, "
                f"open {url_of(host, port)}. Otherwise choose another --port or --host."
            ) from error


def url_of(host: str | None, port: int) -> str:
    name = socket.gethostname() if host in _EVERY_ADDRESS else str(host)
    return public_url() or (f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}")


def refusal(host: str, origin: str | None, listening_on: str | None) -> Response | None:
    """Refuses another site's page, also one that has pointed its own name at this computer."""
    url = public_url()
    name, public_name = _name_in(host), _name_in(url.partition("://")[2]) if url else None
    names = {*LOOPBACK, public_name}
    if listening_on not in LOOPBACK:
        names |= {socket.gethostname().lower(), str(listening_on).lower(), _if_address(name)}
    if name is None or name not in names:
        return PlainTextResponse(
            "HTR does not answer to this host name. To use it, turn accounts on and start the "
            "server with --url.",
            400,
        )
    if origin is None or origin == url or (name != public_name and origin == f"http://{host}"):
        return None
    return PlainTextResponse(
        "This request came from another site. Behind a proxy, start the server with --url.", 403
    )


def _name_in(host: str) -> str | None:
    match = _HOST.fullmatch(host.lower())
    return match["name"] or match["ipv6"] if match else None


def _if_address(name: str | None) -> str | None:
    try:
        ipaddress.ip_address(name or "")
    except ValueError:
        return None
    return name


class SameSite:
    """Refuses foreign hosts and origins, and keeps our pages from calling other sites."""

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
                # Otherwise a browser may mix old and new scripts after an upgrade, and a proxy
                # may keep one person's download for the next.
                response.setdefault("Cache-Control", "private, no-cache")
            await send(message)

        request = Headers(scope=scope)
        listening_on = config.get_option("server.address")
        refused = refusal(request.get("host", ""), request.get("origin"), listening_on)
        if scope["type"] == "websocket":
            # If a proxy has rewritten the host, Streamlit would ask the internet for its address.
            del MutableHeaders(scope=scope)["origin"]
        await (refused or self._app)(scope, receive, send_with_policy)

"""Stands in front of every page, route, file and websocket, and lets only a login through."""

from urllib.parse import urlencode

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from db.logins import Login
from db.people import Right
from htr_core import HtrError
from server.accounts import access
from server.accounts.routes import LOGIN
from server.accounts.sockets import WatchedSocket

PUBLIC_PATHS = (LOGIN, "/_stcore/health")


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._sockets: list[WatchedSocket] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or (
            scope["type"] == "http" and scope["path"] in PUBLIC_PATHS
        ):
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        try:
            login = await run_in_threadpool(self._admit, request)
        except HtrError as error:
            await _refusal(request, error)(scope, receive, send)
            return
        MutableHeaders(scope=scope)[access.STAMP_HEADER] = login.stamp
        if scope["type"] == "http":
            await self._app(scope, receive, send)
            return
        socket = WatchedSocket(request, login, receive, send)
        self._sockets.append(socket)
        try:
            await self._app(scope, socket.receive, socket.send)
        finally:
            self._sockets.remove(socket)

    def _admit(self, request: HTTPConnection) -> Login:
        login = access.login_of(request.cookies)
        if login is None:
            raise access.LoggedOutError
        path = request.scope["path"]
        if path.startswith("/media/"):
            # Streamlit would give a download to anyone who knew its address.
            own = [socket for socket in self._sockets.copy() if socket.login == login]
            if not any(path in socket.downloads for socket in own):
                raise access.AccessError("None of your open pages offers this download.")
        elif path.startswith("/_stcore/upload_file/"):
            user = access.user_of(request.cookies)
            if not (user.may_start_projects or Right.DESIGN in user.rights.values()):
                raise access.AccessError("Only designers and owners may upload files.")
        return login


def _refusal(request: HTTPConnection, error: HtrError) -> Response:
    status = error.status if isinstance(error, access.AccessError) else 503
    if status == 401 and "text/html" in request.headers.get("accept", ""):
        path, query = request.url.path, request.url.query
        wanted = f"{path}?{query}" if query else path
        if request.scope.get("method") != "GET" or wanted == "/":
            return RedirectResponse(LOGIN, 303)
        return RedirectResponse(f"{LOGIN}?{urlencode({'next': wanted})}", 303)
    return JSONResponse({"error": str(error)}, status)

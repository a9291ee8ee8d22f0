"""Keeps a page's websocket open only as long as the login and the rights that opened it.

Fragments and callbacks run without the page's own checks, and only this socket can start them.
"""

import asyncio

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import Message, Receive, Send
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from db.logins import Login
from htr_core import HtrError
from server.accounts import access

_CHECK_SECONDS = 2


class WatchedSocket:
    def __init__(self, request: HTTPConnection, login: Login, receive: Receive, send: Send) -> None:
        self.login = login
        self.downloads: set[str] = set()
        """The paths of the files that the page has offered."""
        self._cookies, self._receive, self._send = request.cookies, receive, send
        self._closed = False

    async def receive(self) -> Message:
        """Checks the login before it passes on any message, and now and then while none comes."""
        arrival = asyncio.ensure_future(self._receive())
        try:
            while True:
                arrived, _ = await asyncio.wait([arrival], timeout=_CHECK_SECONDS)
                if arrived and arrival.result()["type"] != "websocket.receive":
                    return arrival.result()
                if not await run_in_threadpool(self._login_stands):
                    await self.send({"type": "websocket.close", "code": WS_1008_POLICY_VIOLATION})
                    return {"type": "websocket.disconnect", "code": WS_1008_POLICY_VIOLATION}
                if arrived:
                    return arrival.result()
        finally:
            arrival.cancel()

    async def send(self, message: Message) -> None:
        if self._closed:
            return
        self._closed = message["type"] == "websocket.close"
        if b"/media/" in (message.get("bytes") or b""):
            sent = ForwardMsg.FromString(message["bytes"])
            self.downloads.add(sent.delta.new_element.download_button.url)
            self.downloads.add(sent.backend_operation_response.deferred_file.url)
        await self._send(message)

    def _login_stands(self) -> bool:
        try:
            return access.login_of(self._cookies) == self.login
        except HtrError:
            return False

"""A local server's client without a browser: HTTP, and Streamlit's websocket."""

import http.client
import json
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any, NamedTuple
from urllib.parse import urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect

PATIENCE = 300
_Headers = Mapping[str, str] | None


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes


class Client:
    def __init__(self, port: int) -> None:
        self.port, self.cookie = port, ""

    def log_in(self, name: str, password: str) -> None:
        response = self.submit("/login", name=name, password=password)
        self.cookie = response.headers["Set-Cookie"].partition(";")[0]

    def request(
        self, path: str, headers: _Headers = None, body: object = None, method: str | None = None
    ) -> Response:
        """A body that is no string is sent as JSON."""
        method = method or ("POST" if body else "GET")
        text = body if isinstance(body, str | None) else json.dumps(body)
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        with closing(connection):
            connection.request(method, path, text, {"Cookie": self.cookie, **(headers or {})})
            response = connection.getresponse()
            return Response(response.status, response.headers, response.read())

    def submit(self, path: str, headers: _Headers = None, **fields: str) -> Response:
        form = {"Content-Type": "application/x-www-form-urlencoded", **(headers or {})}
        return self.request(path, form, urlencode(fields), "POST")

    @contextmanager
    def socket(self, resumed_id: str | None = None) -> Iterator[ClientConnection]:
        protocols: Any = ["streamlit", "none", *filter(None, [resumed_id])]
        with connect(
            f"ws://127.0.0.1:{self.port}/_stcore/stream",
            subprotocols=protocols,
            additional_headers={"Cookie": self.cookie},
            open_timeout=PATIENCE,
            max_size=None,
            proxy=None,
        ) as socket:
            yield socket


class Tab:
    """Streamlit's websocket, as a browser tab uses it."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.received: list[ForwardMsg] = []

    def run(self, url_path: str, project_id: int, button_id: str | None = None) -> None:
        """Have a page drawn, to its end."""
        message = BackMsg()
        message.rerun_script.page_name = url_path
        message.rerun_script.query_string = f"project={project_id}"
        if button_id:
            message.rerun_script.widget_states.widgets.add(id=button_id, trigger_value=True)
        self.socket.send(message.SerializeToString())
        self.received = [self.receive()]
        while not ends_a_run(self.received[-1]):
            self.received.append(self.receive())

    def receive(self) -> ForwardMsg:
        message = ForwardMsg()
        message.ParseFromString(self.socket.recv(PATIENCE, decode=False))
        return message

    def elements(self, kind: str) -> list[Any]:
        drawn = [each.delta.new_element for each in self.received]
        return [getattr(each, kind) for each in drawn if each.WhichOneof("type") == kind]


def ends_a_run(message: ForwardMsg) -> bool:
    is_cut_short = message.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN
    return message.HasField("script_finished") and not is_cut_short

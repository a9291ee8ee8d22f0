"""A test server's client without a browser, to see exactly what the server sends and refuses."""

import http.client
import json
from contextlib import closing, contextmanager
from urllib.parse import urlencode

from seeding import PASSWORD
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

PATIENCE = 120
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
    "Sec-WebSocket-Protocol": "streamlit",
}


def call_of(project, **fields):
    """The body of a call to one of our routes."""
    layer = project.layer
    owner = {"workspace": project.workspace.id, "user": layer.user_id, "project": layer.project_id}
    return owner | fields


class Client:
    def __init__(self, server, name=None):
        self.server, self.cookie = server, ""
        if name:
            response = self.submit("/login", name=name, password=PASSWORD)
            self.cookie = response.headers["Set-Cookie"].partition(";")[0]

    def request(self, path, headers=None, body=None, method=None):
        """The response, with its content in `body`. A body that is no string is sent as JSON."""
        method = method or ("POST" if body else "GET")
        text = body if isinstance(body, str | None) else json.dumps(body)
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        with closing(connection):
            connection.request(method, path, text, {"Cookie": self.cookie} | (headers or {}))
            response = connection.getresponse()
            response.body = response.read()
            return response

    def submit(self, path, headers=None, **fields):
        form = {"Content-Type": "application/x-www-form-urlencoded"} | (headers or {})
        return self.request(path, form, urlencode(fields), "POST")

    @contextmanager
    def tab(self, resumed_id=None):
        with connect(
            f"ws://127.0.0.1:{self.server.port}/_stcore/stream",
            subprotocols=["streamlit", "none", *filter(None, [resumed_id])],
            additional_headers={"Cookie": self.cookie},
            open_timeout=PATIENCE,
            max_size=None,
            proxy=None,
        ) as socket:
            yield Tab(socket)


class Tab:
    """Streamlit's websocket, as a browser tab uses it."""

    def __init__(self, socket):
        self.socket, self.received = socket, []

    def open(self, url_path, project, pressing=None):
        message = BackMsg()
        message.rerun_script.page_name = url_path
        message.rerun_script.query_string = f"project={project.project.id}"
        if pressing:
            message.rerun_script.widget_states.widgets.add(id=pressing.id, trigger_value=True)
        self.socket.send(message.SerializeToString())
        self.received = []
        while True:
            sent = ForwardMsg.FromString(self.socket.recv(PATIENCE))
            self.received.append(sent)
            if sent.HasField("script_finished") and (
                sent.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
            ):
                return self

    @property
    def id(self):
        return self.received[0].new_session.initialize.session_id

    @property
    def top_bar(self):
        bar = [each.navigation for each in self.received if each.HasField("navigation")][-1]
        return {page.page_name.lower() for page in bar.app_pages if not page.is_hidden}

    def elements(self, kind):
        drawn = [each.delta.new_element for each in self.received]
        return [getattr(each, kind) for each in drawn if each.HasField(kind)]

    @property
    def alerts(self):
        return " ".join(each.body for each in self.elements("alert"))

    def download(self, button):
        """The address of its file, which may be made only now."""
        if button.url:
            return button.url
        message = BackMsg()
        request = message.backend_operation_request
        request.request_id, request.session_id = "download", self.id
        request.deferred_file.file_id = button.deferred_file_id
        self.socket.send(message.SerializeToString())
        while True:
            sent = ForwardMsg.FromString(self.socket.recv(PATIENCE))
            if sent.HasField("backend_operation_response"):
                return sent.backend_operation_response.deferred_file.url

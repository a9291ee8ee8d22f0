"""A test server's client without a browser, to see exactly what the server sends and refuses."""

from contextlib import contextmanager

from seeding import PASSWORD
from streamlit.proto.BackMsg_pb2 import BackMsg

from benchmarks import clients

PATIENCE = clients.PATIENCE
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


class Client(clients.Client):
    def __init__(self, server, name=None):
        super().__init__(server.port)
        if name:
            self.log_in(name, PASSWORD)

    @contextmanager
    def tab(self, resumed_id=None):
        with self.socket(resumed_id) as socket:
            yield Tab(socket)


class Tab(clients.Tab):
    def open(self, url_path, project, pressing=None):
        self.run(url_path, project.project.id, pressing and pressing.id)
        return self

    @property
    def id(self):
        return self.received[0].new_session.initialize.session_id

    @property
    def top_bar(self):
        bar = [each.navigation for each in self.received if each.HasField("navigation")][-1]
        return {page.page_name.lower() for page in bar.app_pages if not page.is_hidden}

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
        while not (sent := self.receive()).HasField("backend_operation_response"):
            pass
        return sent.backend_operation_response.deferred_file.url

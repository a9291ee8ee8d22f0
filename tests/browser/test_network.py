"""Every request here goes to a server that the test started, on loopback."""

import json

import pytest
from clients import UPGRADE, Client, call_of
from seeding import Seeded, story
from servers import HTR_SERVE, STREAMLIT_RUN


def request(server, path, headers, body=None):
    response = Client(server).request(path, headers, body)
    return response.status, response.body


def assert_guarded(server):
    project = Seeded(server.workspace, story())
    doors = [
        ("/", {}, None, 200),
        ("/api/review/view", {}, call_of(project, document=project.ids[0]), 200),
        ("/_stcore/stream", UPGRADE, None, 101),
    ]
    for path, headers, body, welcome in doors:
        assert request(server, path, headers | {"Origin": server.url}, body)[0] == welcome
        assert request(server, path, headers | {"Host": "other.invalid"}, body)[0] == 400
        for origin in ["http://other.invalid", "http://127.0.0.1", "null"]:
            assert request(server, path, headers | {"Origin": origin}, body)[0] == 403


def refusal_of(server):
    assert server.launch().process.wait(120) != 0
    assert "Traceback" not in server.log.read_text()
    return " ".join(server.log.read_text().split())


def test_a_foreign_host_or_origin_is_refused(shared_server):
    assert_guarded(shared_server)


def test_streamlit_run_has_the_same_guards_whatever_the_environment_says(new_server, page):
    unsafe = {
        "STREAMLIT_BROWSER_GATHER_USAGE_STATS": "true",
        "STREAMLIT_CLIENT_TOOLBAR_MODE": "developer",
    }
    server = new_server(launcher=STREAMLIT_RUN, environment=unsafe).start()
    assert_guarded(server)
    page.goto(server.url)
    page.get_by_text("Next step").wait_for()
    assert page.get_by_text("Deploy").count() == 0
    assert f"HTR is at {server.url}" in server.log.read_text()


def test_an_address_beyond_loopback_is_refused(new_server):
    launcher = [*HTR_SERVE[:-1], "--host", "0.0.0.0", "--port"]
    assert "it has no accounts" in refusal_of(new_server(launcher=launcher))


@pytest.mark.parametrize(
    ("taken", "message"), [("port", "is not available"), ("folder", "Another HTR server")]
)
def test_a_port_or_workspace_in_use_is_explained(new_server, shared_server, taken, message):
    server = new_server()
    setattr(server, taken, getattr(shared_server, taken))
    assert message in refusal_of(server)


def test_the_routes_refuse_strangers_work_and_skip_malformed_operations(shared_server):
    project = Seeded(shared_server.workspace, story())
    key = next(iter(project.view().suggestions))
    operations = [{"id": "broken"}, project.operation("accept", key).model_dump()]
    call = call_of(project, operations=operations)
    for stranger in [{"workspace": "another"}, {"user": 99}]:
        assert request(shared_server, "/api/review/save", {}, call | stranger)[0] == 409
    assert request(shared_server, "/api/review/save", {}, ["nonsense"])[0] == 400
    assert project.view().decisions == {}

    status, answer = request(shared_server, "/api/review/save", {}, call)
    assert (status, list(json.loads(answer)["refused"])) == (200, ["broken"])
    assert list(project.view().decisions) == [key]

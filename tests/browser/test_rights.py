"""Every page and route, for every role. They are listed from the app, so none can be forgotten."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from clients import PATIENCE, UPGRADE, Client, call_of
from seeding import PASSWORD, Seeded, add_account, assign, story
from servers import Server
from starlette.routing import Mount
from websockets.exceptions import ConnectionClosed

import app
import pages
from db import members
from db.people import Right
from db.team import assigning

PAGES = {
    Right.ANNOTATE: {"home", "review", "events"},
    Right.DESIGN: {"documents", "ontology", "map", "history", "corpora"},
    Right.OWN: {"adjudication", "quality", "team", "export"},
}
# By the folder of a route's path.
ROUTES = {"/api/review": Right.ANNOTATE, "/api/review/adjudication": Right.OWN}
OWN_ACCOUNT = {"/login", "/logout", "/account", "/account/check"}
STREAMLITS = ["/", "/review", "/media/a.txt", "/_stcore/metrics", "/_stcore/host-config"]
NAMES = {Right.OWN: "olga", Right.DESIGN: "dee", Right.ANNOTATE: "ann", 0: "stranger"}
PROXY = "https://htr.invalid"


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"), environment={"HTR_URL": PROXY})
    # With no documents, opening every page does not set off the model and UMAP.
    owner = Seeded(server.workspace)
    add_account(owner.database, "olga")
    people = {
        right: owner.member(name, Right(right) if right else None) for right, name in NAMES.items()
    }
    # Rights elsewhere must count for nothing here.
    Seeded(server.workspace).member("dee", Right.OWN)
    server.start()
    clients = {right: Client(server, name) for right, name in NAMES.items()}
    yield SimpleNamespace(server=server, project=owner, people=people, clients=clients)
    server.stop()
    assert "Traceback" not in server.log.read_text()
    assert not (server.folder / "errors.log").exists()


def test_every_page_has_its_right():
    files = {each.stem for each in Path(pages.__file__).parent.glob("[a-z]*.py")}
    wanted = {name: right for right, names in PAGES.items() for name in names}
    assert {each.name: each.right for each in app.SCREENS} == wanted
    assert files == wanted.keys()


@pytest.mark.parametrize("held", NAMES, ids=NAMES.values())
def test_a_page_opens_only_with_its_right(team, held):
    allowed = {"home"}.union(*(names for right, names in PAGES.items() if right <= held))
    with team.clients[held].tab() as tab:
        for screen in app.SCREENS:
            tab.open("" if screen.name == "home" else screen.name, team.project)
            assert tab.top_bar == allowed
            refusal = "This is for the project's" if held else "not in a project"
            if screen.name in allowed:
                assert not held or refusal not in tab.alerts
            else:
                assert refusal in tab.alerts
                assert not tab.elements("heading")
            if not held:
                assert team.project.project.name not in str(tab.received)


def test_a_route_answers_only_with_its_right(team):
    calls = [each.path for each in app.ROUTES if not isinstance(each, Mount)]
    for path in set(calls) - OWN_ACCOUNT:
        needed = ROUTES[path.rpartition("/")[0]]
        for held, client in team.clients.items():
            body = call_of(team.people[held], document=1)
            status = client.request(path, body=body).status
            assert (status == 403) == (held < needed), (path, NAMES[held], status)
            assert status < 500
    assert all(each.path.endswith("/static") for each in app.ROUTES if isinstance(each, Mount))


def test_nothing_answers_without_a_login(team):
    nobody = Client(team.server)
    for path in {each.path for each in app.ROUTES} - {"/login"} | set(STREAMLITS):
        for method in ("GET", "POST"):
            assert nobody.request(path, method=method).status == 401, path
    assert nobody.request("/_stcore/stream", UPGRADE).status == 401
    assert nobody.request("/_stcore/upload_file/a/b", method="PUT").status == 401
    page = nobody.request("/review?project=1", {"Accept": "text/html"})
    assert page.headers["Location"] == "/login?next=%2Freview%3Fproject%3D1"


def test_only_designers_upload(team):
    refusals = {
        held: client.request("/_stcore/upload_file/a/b", method="PUT").body
        for held, client in team.clients.items()
    }
    assert {held for held, body in refusals.items() if b"Only designers" in body} == {0, 1}


def test_a_download_is_only_for_the_login_that_was_offered_it(team):
    designer = team.clients[Right.DESIGN]
    with designer.tab() as tab:
        tab.open("ontology", team.project)
        url = tab.download(tab.elements("download_button")[0])
        assert b"Conflict:Attack" in designer.request(url).body
        assert team.clients[Right.ANNOTATE].request(url).status == 403
        assert Client(team.server).request(url).status == 401


def test_annotators_reach_only_their_own_documents_and_work(team):
    project = Seeded(team.server.workspace, story(), story("other", " More."))
    ann, dee = project.member("ann", Right.ANNOTATE), project.member("dee", Right.ANNOTATE)
    client = team.clients[Right.ANNOTATE]

    def view(caller, index):
        return client.request("/api/review/view", body=call_of(caller, document=project.ids[index]))

    dee.accept_all_and_finish(0)
    assert json.loads(view(ann, 0).body)["decisions"] == {}
    assert view(dee, 0).status == 409
    late = ann.operation("accept", next(iter(ann.view(0).suggestions))).model_dump()
    assign(ann, most=1)
    assert view(ann, 1).status == 200
    assert b"Rebels" not in view(ann, 0).body
    saved = client.request("/api/review/save", body=call_of(ann, operations=[late]))
    assert list(json.loads(saved.body)["refused"]) == [late["id"]]


@pytest.mark.parametrize("loss", ["the right", "the login"])
def test_an_open_page_and_its_callbacks_end_with(team, loss):
    project = Seeded(team.server.workspace, story())
    assign(project, most=1)
    max_ = project.member("max", Right.OWN)
    client = Client(team.server, "max")
    with client.tab() as tab, client.tab() as idle:
        idle.open("", project)
        tab.open("team", project)
        [button] = [each for each in tab.elements("button") if each.label == "Take back 1"]
        tab_id = tab.id
        if loss == "the right":
            members.set_right(
                project.database, project.project.id, max_.layer.user_id, Right.DESIGN
            )
        else:
            client.request("/logout", method="POST")
        with pytest.raises(ConnectionClosed):
            tab.open("team", project, pressing=button)
        with pytest.raises(ConnectionClosed):
            while True:
                idle.socket.recv(PATIENCE)
    # A tab that connects again asks for its old state, in which the callback lives.
    with (client if loss == "the right" else team.clients[0]).tab(tab_id) as tab:
        assert tab.open("team", project, pressing=button).id != tab_id
    assert assigning.in_use(project.database, project.project.id)

    with team.clients[Right.OWN].tab() as tab:
        tab_id = tab.open("team", project).id
    with team.clients[Right.OWN].tab(tab_id) as tab:
        assert tab.open("team", project, pressing=button).id == tab_id
    assert not assigning.in_use(project.database, project.project.id)


def test_logging_in_behind_a_proxy(team):
    nobody, proxied = Client(team.server), {"Host": "htr.invalid", "Origin": PROXY}

    def log_in(headers, wanted="/", password=PASSWORD):
        return nobody.submit(f"/login?next={wanted}", headers, name="ann", password=password)

    response = log_in(proxied, "/events")
    assert response.headers["Location"] == "/events"
    for flag in ("HttpOnly", "Secure", "SameSite=lax", "Max-Age=43200"):
        assert flag in response.headers["Set-Cookie"]
    for headers in (proxied, {"Origin": PROXY}):
        assert team.clients[0].request("/_stcore/stream", UPGRADE | headers).status == 101
    assert log_in(proxied | {"Origin": "https://other.invalid"}).status == 403
    assert log_in({}, password="x" * 20_000).status == 413
    for elsewhere in ("//other.invalid", "/%5Cother.invalid", "/%09/other.invalid"):
        response = team.clients[0].request(f"/login?next={elsewhere}")
        assert response.headers["Location"] == "/"

    guesser = proxied | {"X-Forwarded-For": "192.0.2.7"}
    assert [log_in(guesser, password="wrong").status for _ in range(6)] == [401] * 5 + [429]
    assert log_in(proxied | {"X-Forwarded-For": "192.0.2.8"}).status == 303

"""Turns a request's cookie into a user, or refuses."""

from collections.abc import Mapping

from starlette.requests import HTTPConnection

from db import logins, people, projects
from db.people import ROLES, Right, User
from htr_core import HtrError
from server.workspace import served

# The gate puts the login's stamp here. Streamlit resumes a page's state, with its callbacks, only
# for the same value.
STAMP_HEADER = "X-Htr-Login"


class AccessError(HtrError):
    """Nothing was read or changed. A client keeps its unsaved work, and may send it again."""

    status = 403


class LoggedOutError(AccessError):
    status = 401

    def __init__(self) -> None:
        super().__init__("You are not logged in. Log in to carry on.")


def cookie_name() -> str:
    """Browsers share cookies among ports, so each workspace needs a name of its own."""
    return f"htr-{served().id[:8]}"


def login_of(cookies: Mapping[str, str]) -> logins.Login | None:
    return logins.find(served().database, cookies.get(cookie_name(), ""))


def user_of(cookies: Mapping[str, str]) -> User:
    login = login_of(cookies)
    if login is None:
        raise LoggedOutError
    with served().database.read() as session:
        return people.user_in(session, login.user_id)


def require(user: User, project_id: int, right: Right) -> None:
    if project_id not in user.rights:
        raise AccessError("There is no such project, or you are not a member of it.")
    if not user.may(right, project_id):
        raise AccessError(lacking(right))


def lacking(right: Right) -> str:
    holders = " and ".join(f"{role}s" for held, role in ROLES.items() if held >= right)
    return f"This is for the project's {holders}. An owner can change your role."


def layer_for(request: HTTPConnection, project_id: int, right: Right) -> projects.Layer:
    """The caller's layer, if they hold `right`. It queries, so keep it off the event loop."""
    user = user_of(request.cookies)
    require(user, project_id, right)
    return projects.layer_of(served().database, project_id, user.id)

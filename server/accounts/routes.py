"""Logging in and out, and changing a password. Plain forms, since only HTTP can set a cookie."""

import re
from collections.abc import Callable
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.templating import Jinja2Templates

from db import logins
from htr_core import HtrError
from htr_core.errors import InputError
from server.accounts import access, passwords
from server.failures import explain
from server.workspace import served

LOGIN = "/login"
_MAX_FORM_BYTES = 16_384
# Browsers read `//host` and `/\host` as another site, also with a tab between the two.
_OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")
_templates = Jinja2Templates(Path(__file__).with_name("templates"))

_Form = dict[str, str]


def _login_page(request: Request, form: _Form, error: str = "", status: int = 200) -> Response:
    if request.method != "POST" and access.login_of(request.cookies):
        return _onward(request)
    values = {"name": form.get("name", ""), "error": error}
    return _templates.TemplateResponse(request, "login.html", values, status)


def _log_in(request: Request, form: _Form) -> Response:
    name, password = form.get("name", ""), form.get("password", "")
    token = passwords.log_in(served().database, name, password, _address(request))
    _end_login(request)
    return _with_login(_onward(request), request, token)


def _account_page(request: Request, _: _Form, error: str = "", status: int = 200) -> Response:
    user = access.user_of(request.cookies)
    if not user.has_account:
        return _onward(request)
    values = {
        "name": user.name,
        "error": error,
        "changed": "changed" in request.query_params,
        "min_length": passwords.MIN_LENGTH,
    }
    return _templates.TemplateResponse(request, "account.html", values, status)


def _change_password(request: Request, form: _Form) -> Response:
    old, new = form.get("old", ""), form.get("new", "")
    if new != form.get("again"):
        raise InputError("The two new passwords differ.")
    name = access.user_of(request.cookies).name
    token = passwords.change(served().database, name, old, new, _address(request))
    return _with_login(RedirectResponse("/account?changed", 303), request, token)


def _log_out(request: Request) -> Response:
    _end_login(request)
    response = RedirectResponse(LOGIN, 303)
    response.delete_cookie(access.cookie_name())
    return response


def _check(request: Request) -> Response:
    """Tells an open page whether it is still that of this browser's login."""
    return PlainTextResponse(request.headers[access.STAMP_HEADER])


def _end_login(request: Request) -> None:
    logins.end(served().database, request.cookies.get(access.cookie_name(), ""))


def _with_login(response: Response, request: Request, token: str) -> Response:
    response.set_cookie(
        access.cookie_name(),
        token,
        max_age=int(logins.LIFETIME.total_seconds()),
        httponly=True,
        samesite="lax",
        # Behind a proxy, only the browser is sure to know how it connected.
        secure=request.headers.get("origin", str(request.url)).startswith("https:"),
    )
    return response


def _onward(request: Request) -> Response:
    wanted = request.query_params.get("next", "")
    return RedirectResponse(wanted if _OWN_PATH.fullmatch(wanted) else "/", 303)


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _form_route(
    path: str, show: Callable[..., Response], submit: Callable[[Request, _Form], Response]
) -> Route:
    def respond(request: Request, form: _Form) -> Response:
        try:
            return (submit if request.method == "POST" else show)(request, form)
        except HtrError as error:
            status = error.status if isinstance(error, access.AccessError) else 400
            return show(request, form, explain(error), status)

    async def endpoint(request: Request) -> Response:
        async with request.form(max_files=0) as form:
            return await run_in_threadpool(respond, request, {k: str(v) for k, v in form.items()})

    return Route(path, endpoint, methods=["GET", "POST"], max_body_size=_MAX_FORM_BYTES)


ROUTES: list[BaseRoute] = [
    _form_route(LOGIN, _login_page, _log_in),
    _form_route("/account", _account_page, _change_password),
    Route("/logout", _log_out, methods=["POST"]),
    Route("/account/check", _check),
]

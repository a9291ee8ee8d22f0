import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest
from seeding import PASSWORD, add_account
from typer.testing import CliRunner

from cli.user import user as user_command
from db import accounts, logins, people
from db.models.base import now
from db.people import Right
from htr_core import HtrError
from server import network
from server.accounts import passwords
from server.accounts.passwords import ThrottledError, WrongPasswordError

HERE, ELSEWHERE = "first address", "second address"


@pytest.fixture
def htr_user(workspace):
    def run(*arguments, password=PASSWORD):
        arguments = [*arguments, "--workspace", str(workspace.folder)]
        return CliRunner().invoke(
            user_command, arguments, f"{password}\r\n", catch_exceptions=False
        )

    return run


def pass_time(monkeypatch, delay):
    monkeypatch.setattr(logins, "now", lambda: now() + delay)


def test_the_first_account_takes_over_the_work_done_alone(seeded, htr_user):
    database = seeded.database
    assert logins.find(database, "").user_id == seeded.layer.user_id
    htr_user("add", "Olga")
    assert logins.find(database, "") is None

    token = passwords.log_in(database, " olga", PASSWORD, HERE)
    assert logins.find(database, token).user_id == seeded.layer.user_id
    account = accounts.named(database, "Olga")
    assert account.user.rights == {seeded.project.id: Right.OWN}
    assert account.password_hash.startswith("$argon2id$")
    stored = b"".join(each.read_bytes() for each in seeded.workspace.folder.glob("htr.sqlite3*"))
    assert PASSWORD.encode() not in stored
    assert token.encode() not in stored


def test_a_first_account_with_an_imported_name_keeps_both_layers(seeded):
    imported = seeded.as_user("ann").layer
    added = add_account(seeded.database, "ann")
    assert (added.id, added.rights) == (imported.user_id, {seeded.project.id: Right.OWN})
    alone = people.first_user(seeded.database)
    assert (alone.name, alone.rights) == ("local", {})


def test_an_operator_manages_accounts(seeded, htr_user):
    database = seeded.database
    add_account(database, "olga")
    add_account(database, "ann")
    htr_user("grant", "ann", "designer")
    htr_user("rename", "ann", "Anna")
    assert f"Anna\tactive\tdesigner in {seeded.project.name}\n" in htr_user("list").stdout

    token = passwords.log_in(database, "anna", PASSWORD, HERE)
    before = logins.find(database, token)
    htr_user("revoke", "anna")
    assert logins.find(database, token) not in (before, None)
    htr_user("reset", "anna", password="cafe\u0301 au lait")
    assert logins.find(database, token) is None

    token = passwords.log_in(database, "anna", "caf\u00e9 au lait", HERE)
    htr_user("disable", "anna")
    assert logins.find(database, token) is None
    with pytest.raises(WrongPasswordError):
        passwords.log_in(database, "anna", "caf\u00e9 au lait", HERE)
    htr_user("enable", "anna")
    assert "Anna\tactive\tin no project\n" in htr_user("list").stdout


@pytest.mark.parametrize(
    ("arguments", "password", "message"),
    [
        (["add", "OLGA"], PASSWORD, "has an account already"),
        (["add", "ann"], "short", "8 to 256 characters"),
        (["add", "ann"], "", "on standard input"),
        (["add", "a\x1b[2J"], PASSWORD, "visible characters"),
        (["reset", "nobody"], PASSWORD, "no account named"),
        (["revoke", "olga"], "", "needs an owner"),
        (["grant", "olga", "owner", "--project", "other"], "", "no project named"),
    ],
)
def test_a_wrong_command_is_explained(seeded, htr_user, arguments, password, message):
    add_account(seeded.database, "olga")
    with pytest.raises(HtrError, match=message):
        htr_user(*arguments, password=password)
    assert len(accounts.list_all(seeded.database)) == 1


def test_a_login_expires(workspace, monkeypatch):
    add_account(workspace.database, "olga")
    token = passwords.log_in(workspace.database, "olga", PASSWORD, HERE)
    pass_time(monkeypatch, logins.LIFETIME - timedelta(minutes=5))
    assert logins.find(workspace.database, token)
    pass_time(monkeypatch, logins.LIFETIME)
    assert logins.find(workspace.database, token) is None


def test_guessing_is_throttled_without_locking_the_user_out_elsewhere(workspace, monkeypatch):
    database = workspace.database
    add_account(database, "olga")
    for _ in range(logins.MOST_FAILURES_OF_NAME_AT_ADDRESS):
        with pytest.raises(WrongPasswordError):
            passwords.log_in(database, "olga", "a guess", HERE)
    assert passwords.log_in(database, "olga", PASSWORD, ELSEWHERE)
    with pytest.raises(ThrottledError, match="minutes"):
        passwords.log_in(database, "OLGA", PASSWORD, HERE)
    pass_time(monkeypatch, logins.THROTTLE_PERIOD)
    assert passwords.log_in(database, "olga", PASSWORD, HERE)


def test_many_names_at_one_address_and_one_name_at_many_are_throttled(workspace):
    waits = [logins.note_attempt(workspace.database, f"name {n}", HERE) for n in range(60)]
    assert waits.count(None) == logins.MOST_FAILURES_AT_ADDRESS
    waits = [logins.note_attempt(workspace.database, "olga", f"address {n}") for n in range(60)]
    assert waits.count(None) == logins.MOST_FAILURES_OF_NAME


@pytest.mark.parametrize(
    ("host", "url"), [("0.0.0.0", ""), (None, ""), ("127.0.0.1", "https://htr.invalid")]
)
def test_reaching_beyond_this_computer_needs_accounts(monkeypatch, host, url):
    monkeypatch.setenv(network.URL_VARIABLE, url)
    network.require_accounts_beyond_loopback(host, accounts_on=True)
    with pytest.raises(network.ServerError, match="htr user add"):
        network.require_accounts_beyond_loopback(host, accounts_on=False)


@pytest.mark.parametrize("url", ["htr.invalid", "https://htr.invalid/htr", "ftp://htr.invalid"])
def test_an_address_that_cannot_work_is_refused(monkeypatch, url):
    monkeypatch.setenv(network.URL_VARIABLE, url)
    with pytest.raises(network.ServerError, match="with no path"):
        network.public_url()


@pytest.mark.parametrize(
    ("listening_on", "host", "origin", "status"),
    [
        ("127.0.0.1", "htr.invalid", "https://htr.invalid", None),
        ("127.0.0.1", "127.0.0.1:8501", "https://htr.invalid", None),
        ("127.0.0.1", "[::1]:8501", "http://[::1]:8501", None),
        ("127.0.0.1", "htr.invalid", "http://htr.invalid", 403),
        ("127.0.0.1", "htr.invalid", "https://htr.invalid:8443", 403),
        ("127.0.0.1", "192.0.2.7:8501", None, 400),
        ("127.0.0.1", "", None, 400),
        ("0.0.0.0", "192.0.2.7:8501", "http://192.0.2.7:8501", None),
        ("0.0.0.0", "192.0.2.7:8501", "http://192.0.2.8:8501", 403),
        ("0.0.0.0", "other.invalid", "http://other.invalid", 400),
        ("0.0.0.0", "other.invalid/127.0.0.1", None, 400),
    ],
)
def test_hosts_and_origins(monkeypatch, listening_on, host, origin, status):
    """These are only compared. Nothing is sent."""
    monkeypatch.setenv(network.URL_VARIABLE, "https://HTR.invalid:443/")
    refusal = network.refusal(host, origin, listening_on)
    assert (refusal and refusal.status_code) == status


def test_the_first_page_waits_for_no_heavy_library():
    """Streamlit imports the top of Plotly by itself, but not its costly parts."""
    heavy = {"torch", "transformers", "umap", "sklearn", "scipy", "pandas", "plotly.express"}
    code = f"import sys, app, pages.home; print(sorted({heavy} & sys.modules.keys()))"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"[]"

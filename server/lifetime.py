"""What happens as the server starts and stops, however it was launched."""

import os
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from streamlit import config

from db import people
from htr_core import HtrError
from server.failures import log_to
from server.jobs import JobFunction, running_jobs
from server.network import LOOPBACK, require_accounts_beyond_loopback, url_of
from server.workspace import served

_TURN_SECONDS = 0.0002
"""A save gives up Python's lock at every query. With the usual 5 ms, a page that is being drawn
would keep it waiting that long each time."""


@asynccontextmanager
async def lifetime(job_kinds: Mapping[str, JobFunction], _app: object) -> AsyncIterator[None]:
    host = config.get_option("server.address")
    try:
        workspace = served()
        require_accounts_beyond_loopback(host, people.accounts_on(workspace.database))
    except HtrError as error:
        print(error, file=sys.stderr, flush=True)
        os._exit(1)  # any exception from here would be printed with its traceback
    log_to(workspace.folder)
    url = url_of(host, config.get_option("server.port"))
    print(f"HTR is at {url}, with its workspace in {workspace.folder}", file=sys.stderr)
    if host not in LOOPBACK and not url.startswith("https:"):
        print(
            "Warning: passwords and documents cross the network unencrypted. Put a TLS proxy in "
            "front of HTR, and name it with --url.",
            file=sys.stderr,
        )
    print("Press Ctrl+C to stop it.", file=sys.stderr, flush=True)
    sys.setswitchinterval(_TURN_SECONDS)
    with running_jobs(workspace, job_kinds):
        yield

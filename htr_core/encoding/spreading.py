"""Encoding several lots of sentences at once: beside a GPU, or on a Dask cluster."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

from htr_core.encoding.cache import TEXTS_PER_SHARD, Encode, Encoded
from htr_core.errors import ModelError

SCHEDULER_VARIABLE = "HTR_SCHEDULER"

_FEWEST_TO_SEND = 16
"""A selected sentence or two is encoded sooner than it is sent."""
_PATIENCE_SECONDS = 60


def sentences_at_once() -> int:
    """A batch that keeps every encoder busy."""
    address = os.environ.get(SCHEDULER_VARIABLE)
    workers = len(connect(address).nthreads()) if address else 1
    return max(4, 2 * workers) * TEXTS_PER_SHARD


def spread(
    encode: Encode, lots: list[list[str]], *, kind: str, precision: str, space: str
) -> Iterator[Encoded]:
    """`encode` belongs to a model of this device kind, precision and vector space."""
    address = os.environ.get(SCHEDULER_VARIABLE)
    if address and sum(map(len, lots)) >= _FEWEST_TO_SEND:
        yield from _on_cluster(connect(address), lots, precision, space)
    elif kind == "cpu":
        yield from map(encode, lots)
    else:
        # One thread splits words and tokenises while the other waits for the device.
        with ThreadPoolExecutor(2) as pool:
            for future in _ahead(lambda lot: pool.submit(encode, lot), lots, 2):
                yield future.result()


def connect(address: str) -> Any:
    """A client of the scheduler, made again if the last one lost it."""
    if _client(address).status != "running":
        _client.cache_clear()
    return _client(address)


@cache
def _client(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise ModelError(
            "A scheduler needs Dask. In HTR's folder, run: pip install '.[cluster]'"
        ) from None
    try:
        return Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ModelError(
            f"No Dask scheduler answers at {address} ({error}). Start one with `dask scheduler`, "
            "and give its address, such as tcp://127.0.0.1:8786."
        ) from error


def _on_cluster(
    client: Any, lots: list[list[str]], precision: str, space: str
) -> Iterator[Encoded]:
    """Dask itself hands a dead worker's lots to the others."""
    from distributed import KilledWorker
    from distributed.client import FutureCancelledError
    from distributed.exceptions import WorkerStartTimeoutError

    def submit(lot: list[str]) -> Any:
        return client.submit(_encode_on_worker, lot, precision, space, pure=False)

    try:
        for future in _ahead(submit, lots, 2 * max(len(client.nthreads()), 1)):
            while True:
                try:
                    encoded = future.result(timeout=5)
                    break
                except TimeoutError:
                    client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
            yield encoded
    except (WorkerStartTimeoutError, KilledWorker, FutureCancelledError, OSError) as error:
        raise ModelError(
            f"The Dask cluster stopped encoding ({type(error).__name__}). Check that its scheduler "
            "runs and has workers with 2 GB of memory each. What was encoded is in the cache."
        ) from error


def _encode_on_worker(texts: list[str], precision: str, space: str) -> Encoded:
    from htr_core.encoding.model import load_model

    model = load_model("auto", precision)
    if model.space != space:
        raise ModelError(
            "A Dask worker has other weights or libraries than this machine, so its vectors would "
            "not fit. Install the same version of HTR, with its requirements.txt, on every worker."
        )
    return model.encode(texts)


def _ahead(submit: Callable[[list[str]], Any], lots: list[list[str]], most: int) -> Iterator[Any]:
    """Futures in order, with only a few submitted early, so that results cannot pile up."""
    waiting: deque[Any] = deque()
    for lot in lots:
        waiting.append(submit(lot))
        if len(waiting) > most:
            yield waiting.popleft()
    while waiting:
        yield waiting.popleft()

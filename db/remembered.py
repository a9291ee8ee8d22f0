"""Costly answers, each kept for as long as the stamp of what it rests on stays the same."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from sqlalchemy.orm import Session

_Key = TypeVar("_Key")
_Answer = TypeVar("_Answer")


class Remembered(Generic[_Key, _Answer]):
    """One answer for each key in each open database. Threads may share it."""

    def __init__(self) -> None:
        self._known: WeakKeyDictionary[object, dict[_Key, tuple[object, _Answer]]]
        self._known = WeakKeyDictionary()

    def answers(
        self,
        session: Session,
        stamps: Mapping[_Key, object],
        work_out: Callable[[list[_Key]], Iterable[tuple[_Key, _Answer]]],
    ) -> dict[_Key, _Answer]:
        """`work_out` is given the keys whose stamp is new."""
        known = self._known.setdefault(session.get_bind(), {})
        kept = {key: known[key] for key in stamps if key in known}
        found = {key: answer for key, (stamp, answer) in kept.items() if stamp == stamps[key]}
        if changed := [key for key in stamps if key not in found]:
            for key, answer in work_out(changed):
                known[key], found[key] = (stamps[key], answer), answer
        return found

"""Learning in the background: docs/learning.md says what is learnt from, and who gets to see it."""

from db.learning import JOB
from server.jobs import JobFunction
from server.learning.job import learn

JOBS: dict[str, JobFunction] = {JOB: learn}

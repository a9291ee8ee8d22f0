"""The background job that lays out a project's map. It needs no model, only the vectors."""

import os
import warnings
from pathlib import Path
from typing import Any

import htr_core
from db import jobs
from ontology_editor.map import layout
from server.jobs import RunningJob
from server.page import Current

KIND = "map"
FEWEST_POINTS = 20
_NEIGHBOURS = 15


def request(current: Current, unplaced: layout.Layout) -> None:
    """Have these points laid out. Their layout replaces the project's when it is ready."""
    layout.save(unplaced, _request_path(current.workspace.folder, current.project.id))
    jobs.enqueue(current.database, current.project.id, KIND)


def fit_map(job: RunningJob) -> None:
    unplaced = layout.load(_request_path(job.workspace.folder, job.project_id))
    if unplaced:
        job.report("Arranging the points (the first time on a computer takes a minute or two)")
        layout.save(fit(unplaced), layout.path_of(job.workspace.folder, job.project_id))


def _request_path(workspace: Path, project_id: int) -> Path:
    return layout.path_of(workspace, project_id).with_suffix(".request.npz")


def fit(unplaced: layout.Layout) -> layout.Layout:
    # Numba reads this as it loads. Without it, an install that is read-only compiles every time.
    os.environ.setdefault("NUMBA_CACHE_DIR", str(htr_core.cache_folder() / "numba"))
    from sklearn.neighbors import NearestNeighbors
    from umap.umap_ import UMAP

    vectors = unplaced.vectors
    # Exact neighbours are quick at this size, and spare numba from compiling a search index.
    search = NearestNeighbors(n_neighbors=_NEIGHBOURS, metric="cosine").fit(vectors)
    distances, neighbours = search.kneighbors(vectors)
    reducer: Any = UMAP(  # type: ignore[no-untyped-call]
        n_neighbors=_NEIGHBOURS,
        metric="cosine",
        min_dist=0.6,
        precomputed_knn=(neighbours, distances),
        compatibility_layout=True,
        random_state=0,
        n_jobs=1,
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # It misses the index, which `transform` uses.
        return unplaced._replace(places=reducer.fit_transform(vectors))

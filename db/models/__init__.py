"""The tables. Spans are code points in the document's text, end exclusive."""

from db.models import corpora, deletions, learning, quality, queues, teams
from db.models.base import Base
from db.models.decisions import (
    ArgumentRow,
    EventRow,
    HistoryRow,
    LayerRow,
    MentionRow,
    RejectionRow,
    StatusRow,
)
from db.models.projects import (
    DocumentRow,
    DraftRow,
    JobRow,
    LabelRow,
    ProjectRow,
    SettingRow,
    SuggestionRow,
    UserRow,
    VersionRow,
)

__all__ = [
    "ArgumentRow",
    "Base",
    "DocumentRow",
    "DraftRow",
    "EventRow",
    "HistoryRow",
    "JobRow",
    "LabelRow",
    "LayerRow",
    "MentionRow",
    "ProjectRow",
    "RejectionRow",
    "SettingRow",
    "StatusRow",
    "SuggestionRow",
    "UserRow",
    "VersionRow",
    "corpora",
    "deletions",
    "learning",
    "quality",
    "queues",
    "teams",
]

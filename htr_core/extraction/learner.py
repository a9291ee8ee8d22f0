"""What was learnt from annotated documents. It refers to types and roles by id."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import torch
from torch import Tensor
from torch.nn.functional import normalize

from htr_core.encoding.cache import Array
from htr_core.encoding.words import WordTable
from htr_core.extraction.correction import Correction, Label, Views
from htr_core.extraction.mixing import Mixing
from htr_core.extraction.pairs import Pairs
from htr_core.ontology import EventType

if TYPE_CHECKING:
    from htr_core.timeml.detector import Detector


@dataclass(frozen=True, eq=False)
class Learner:
    mixing: Mixing
    triggers_seen: dict[str, Tensor]
    """By type id, the meanings of marked triggers. Words like them become candidates."""
    stems_seen: dict[str, set[int]]
    triggers: Correction | None = None
    roles: Correction | None = None
    detector: "Detector | None" = None
    """For the triggers of an open type."""


def trigger_views(table: WordTable, words: Array) -> Views:
    """What a word means, and what it does in its sentence."""
    return [table.meanings(words), normalize(table.states(words))]


def pair_views(table: WordTable, pairs: Pairs) -> Views:
    """The argument as a word, how it stands to its trigger, and the trigger."""
    stance = normalize(torch.cat([pairs.direct.roles, pairs.direct.links], dim=1))
    trigger = table.meanings(pairs.triggers[pairs.owners])
    return [*trigger_views(table, pairs.words), stance, trigger]


def type_label(event_type: EventType) -> Label:
    return "any type", event_type.id


def role_labels(event_type: EventType) -> list[Label]:
    """Roles of one name, such as Place, share what is learnt across types."""
    return [
        ("any role", ("named", role.name.casefold()), (event_type.id, role.id))
        for role in event_type.roles
    ]

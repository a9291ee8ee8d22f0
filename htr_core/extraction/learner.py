"""What was learnt from annotated documents. It refers to types and roles by id."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from torch import Tensor

from htr_core.extraction.correction import Correction, Label
from htr_core.extraction.edges import Edges
from htr_core.extraction.mixing import Mixing
from htr_core.ontology import EventType

if TYPE_CHECKING:
    from htr_core.timeml.attributes import Classes
    from htr_core.timeml.detector import Detector


@dataclass(frozen=True, eq=False)
class Learner:
    mixing: Mixing
    triggers_seen: dict[str, Tensor]
    """By type id, the meanings of marked triggers. Words like them become candidates."""
    stems_seen: dict[str, set[int]]
    triggers: Correction | None = None
    roles: Correction | None = None
    edges: Edges | None = None
    detector: "Detector | None" = None
    """For the triggers of an open type."""
    classes: "Classes" = field(default_factory=dict)


def type_label(event_type: EventType) -> Label:
    return "any type", event_type.id


def role_labels(event_type: EventType) -> list[Label]:
    """Roles of one name, such as Place, share what is learnt across types."""
    return [
        ("any role", ("named", role.name.casefold()), (event_type.id, role.id))
        for role in event_type.roles
    ]

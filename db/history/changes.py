"""Ways to reorganise a published ontology, and what each does to a decision. Labels are ids."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from db.decisions import Decision, LookAgain
from db.errors import ConflictError
from htr_core import Event, EventType, Ontology, Role
from htr_core.ontology import new_id


class _Change(BaseModel):
    type_id: str
    role_id: str | None = None
    """Set where the change is to one role, and not to the whole type."""

    def rewrite(self, decision: Decision, summary: str) -> Decision:
        """Changes labels and queues new looks. It never adds or drops an event or an argument."""
        return decision

    def concerns(self, event: Event) -> bool:
        roles = (each.role for each in event.arguments)
        return event.type == self.type_id and (not self.role_id or self.role_id in roles)

    def _locate(self, ontology: Ontology) -> tuple[list[Any], Any, str]:
        """The list that holds the type or role, the part itself, and its name in a sentence."""
        event_type = _find(ontology.event_types, self.type_id)
        if not self.role_id:
            return ontology.event_types, event_type, event_type.name
        role = _find(event_type.roles, self.role_id)
        return event_type.roles, role, f"the role {role.name} of {event_type.name}"


class Rename(_Change):
    """Also moves a type within the tree, since its group is the start of its name."""

    kind: Literal["rename"] = "rename"
    name: str

    def edit(self, ontology: Ontology) -> str:
        _, part, title = self._locate(ontology)
        part.name = self.name
        return f"Renamed {title} to {self.name}"


class Delete(_Change):
    kind: Literal["delete"] = "delete"

    def edit(self, ontology: Ontology) -> str:
        siblings, part, title = self._locate(ontology)
        siblings.remove(part)
        return f"Deleted {title}"


class MoveRole(_Change):
    """Events keep their type, so the role's arguments stay behind, as if it were deleted."""

    kind: Literal["move"] = "move"
    to_type_id: str
    new_id: str = Field(default_factory=new_id)

    def edit(self, ontology: Ontology) -> str:
        siblings, role, title = self._locate(ontology)
        target = _find(ontology.event_types, self.to_type_id)
        siblings.remove(role)
        target.roles.append(role.model_copy(update={"id": self.new_id}))
        return f"Moved {title} to {target.name}"


class Merge(_Change):
    """A type into another type, or a role into another role of its type."""

    kind: Literal["merge"] = "merge"
    into_id: str
    roles: dict[str, str] = {}
    """For types, what each role becomes. One that becomes an id new to the target is added."""

    def edit(self, ontology: Ontology) -> str:
        siblings, part, title = self._locate(ontology)
        siblings.remove(part)
        target = _find(siblings, self.into_id)
        _absorb(target, part)
        for role in [] if self.role_id else part.roles:
            wanted = self.roles.get(role.id, role.id)
            if twin := next((each for each in target.roles if each.id == wanted), None):
                _absorb(twin, role)
            else:
                target.roles.append(role.model_copy(update={"id": wanted}))
        return f"Merged {title} into {target.name}"

    def rewrite(self, decision: Decision, summary: str) -> Decision:
        result = decision.model_copy(deep=True)
        roles = {self.role_id: self.into_id} if self.role_id else self.roles
        type_id = self.type_id if self.role_id else self.into_id
        for event in (result.event, result.suggestion):
            if event and event.type == self.type_id:
                event.type = type_id
                for argument in event.arguments:
                    argument.role = roles.get(argument.role, argument.role)
        if look := result.look_again:
            look.types = [type_id if each == self.type_id else each for each in look.types]
        return result


class Split(_Change):
    """A new type or role takes some of the anchors, or descriptions, of an old one."""

    kind: Literal["split"] = "split"
    new_id: str = Field(default_factory=new_id)
    name: str
    description: str = ""
    taken: list[str] = []

    def edit(self, ontology: Ontology) -> str:
        siblings, part, title = self._locate(ontology)
        made = part.model_copy(deep=True, update={"id": self.new_id, "name": self.name})
        made.notes = ""
        if self.role_id:
            part.descriptions = [each for each in part.descriptions if each not in self.taken]
            made.descriptions = [self.description, *self.taken]
        else:
            part.anchors = [each for each in part.anchors if each not in self.taken]
            made.description, made.anchors, made.examples = self.description, self.taken, []
            made.open = False
        siblings.insert(siblings.index(part) + 1, made)
        return f"Split {self.name} from {title}"

    def rewrite(self, decision: Decision, summary: str) -> Decision:
        if not self.concerns(decision.event):
            return decision
        return queued(decision, [self.type_id, *([] if self.role_id else [self.new_id])], summary)

    def rejoined(self) -> Merge:
        if self.role_id:
            return Merge(type_id=self.type_id, role_id=self.new_id, into_id=self.role_id)
        return Merge(type_id=self.new_id, into_id=self.type_id)


Change = Annotated[Rename | Delete | MoveRole | Merge | Split, Field(discriminator="kind")]
CHANGES: TypeAdapter[Change] = TypeAdapter(Change)


def queued(decision: Decision, types: list[str], why: str) -> Decision:
    """A confirmed event, marked for a new look that chooses among `types`."""
    if decision.verdict == "rejected":
        return decision
    earlier = decision.look_again.types if decision.look_again else []
    look = LookAgain(types=list(dict.fromkeys([*earlier, *types])), why=why)
    return decision.model_copy(update={"look_again": look})


def likely_role(role: Role, target: EventType) -> Role | None:
    """The target's role of the same name, or else of the same group."""
    namesakes = [each for each in target.roles if each.name.casefold() == role.name.casefold()]
    grouped = [each for each in target.roles if role.group and each.group == role.group]
    return next(iter(namesakes + grouped), None)


def _find(parts: list[Any], wanted: str) -> Any:
    for part in parts:
        if part.id == wanted:
            return part
    raise ConflictError("That type or role is not in the published ontology. Choose another.")


def _absorb(target: EventType | Role, part: Any) -> None:
    if target.notes != part.notes:
        target.notes = f"{target.notes}\n\n{part.notes}"
    if isinstance(target, Role):
        target.descriptions += part.descriptions
        # No entity types means any.
        both = target.entity_types and part.entity_types
        target.entity_types = target.entity_types + part.entity_types if both else []
        return
    target.open |= part.open
    target.anchors += part.anchors
    target.examples += part.examples
    against = target.counter_examples + part.counter_examples
    target.counter_examples = [each for each in against if each not in target.examples]

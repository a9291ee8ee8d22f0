"""The entities, values and times of an APF file: those imported, and those that arguments add."""

import re

from htr_core.documents import Argument
from htr_core.formats.apf import vocabulary
from htr_core.formats.apf.charseqs import part
from htr_core.formats.apf.sgm import Sgm
from htr_core.formats.apf.vocabulary import TIME, remark, stated, type_of
from htr_core.formats.mentions import UNKNOWN_ENTITY_TYPE, Inventory, Mention
from htr_core.formats.preserved import Ids
from htr_core.formats.xml import Builder, Element, attributes_of

_VALUE_TYPES = ("Numeric", "Contact-Info", "Crime", "Job-Title", "Sentence")
_XML_NAME = re.compile(r"[^\W\d][\w.-]*")


class Names:
    """APF's ids, which are unique in a file. A cluster's name is the id of its entity or event."""

    def __init__(self, used: set[str | None], reserved: set[str | None], builder: Builder) -> None:
        self._used = used
        self._ids = Ids(used | reserved)
        self._builder = builder

    def new(self, prefix: str, wanted: str | None = None) -> str:
        is_usable = wanted not in self._used and _XML_NAME.fullmatch(wanted or "")
        name = wanted if wanted and is_usable else self._ids.new(prefix)
        self._used.add(name)
        return name

    def of_cluster(self, prefix: str, cluster: str | None) -> str:
        name = self.new(prefix, cluster)
        if cluster not in (None, name):
            self._builder.note("Clusters renamed or split, as APF needs one id and type for each")
        return name


class Entities:
    def __init__(
        self,
        elements: list[Element],
        inventory: Inventory,
        sgm: Sgm,
        names: Names,
        builder: Builder,
    ) -> None:
        self.elements = elements
        self._inventory = inventory
        self._sgm = sgm
        self._names = names
        self._builder = builder
        self._imported = vocabulary.mentions_in(elements)
        self._owners = {
            (stated(each, "ID"), type_of(each)): each for each, _ in self._imported.values()
        }
        self._ids = list(map(self._place, inventory.mentions))

    def ids_of(self, argument: Argument) -> tuple[str, str]:
        """Those of its entity and of its mention."""
        return self._ids[self._inventory.position_of(argument)]

    def _place(self, mention: Mention) -> tuple[str, str]:
        key = mention.cluster, mention.entity_type
        owner, element = self._imported.get(mention.id or "", (None, None))
        if (
            owner is not None
            and element is not None
            and (stated(owner, "ID"), type_of(owner)) == key
        ):
            self._correct_head(element, mention)
            return owner.get("ID", ""), element.get("ID", "")
        if mention.cluster is None or key not in self._owners:
            self._owners[key] = self._new_owner(mention)
        owner = self._owners[key]
        element = self._new_mention(mention, owner)
        # The DTD puts an entity's mentions before its attributes.
        owner.insert(len(owner) - len(owner.findall("entity_attributes")), element)
        return owner.get("ID", ""), element.get("ID", "")

    def _correct_head(self, element: Element, mention: Mention) -> None:
        if mention.head and (imported := element.find("head")) is not None:
            head = part("head", mention.head, self._sgm, self._builder)
            if list(map(attributes_of, imported)) != [attributes_of(head[0])]:
                element.replace(imported, head)

    def _new_owner(self, mention: Mention) -> Element:
        kind = mention.entity_type
        tag = "timex2" if kind == TIME else "value" if kind in _VALUE_TYPES else "entity"
        given = {"ID": self._names.of_cluster("E", mention.cluster)}
        wanted = {} if tag == "timex2" else {"TYPE": kind}
        if tag == "entity":
            wanted |= {"SUBTYPE": mention.keys.get("entity_subtype"), "CLASS": None}
        owner = self._with_fillers(
            tag, given, wanted, [] if mention.cluster is not None else ["ID"]
        )
        self.elements.append(owner)
        return owner

    def _new_mention(self, mention: Mention, owner: Element) -> Element:
        is_entity = owner.tag == "entity"
        given = {"ID": self._names.new(f"{owner.get('ID')}-")}
        wanted = {"TYPE": mention.keys.get("mention_type")} if is_entity else {}
        unset = ["head"] if is_entity and not mention.head else []
        element = self._with_fillers(f"{owner.tag}_mention", given, wanted, unset)
        element.append(part("extent", mention.span, self._sgm, self._builder))
        if is_entity:
            element.append(part("head", mention.head or mention.span, self._sgm, self._builder))
        elif mention.head:
            self._builder.note("Heads of values and times, left out as APF has none")
        return element

    def _with_fillers(
        self, tag: str, given: dict[str, str], wanted: dict[str, str | None], unset: list[str]
    ) -> Element:
        unknown = [key for key, value in wanted.items() if value is None]
        filled = wanted | dict.fromkeys(unknown, UNKNOWN_ENTITY_TYPE)
        element = self._builder.element(tag, given | filled)
        remark(element, unset=" ".join(unknown + unset))
        change = f"Required entity attributes written as {UNKNOWN_ENTITY_TYPE}, against ACE's DTD"
        self._builder.note(change, len(unknown))
        return element

// Events carry ids. This gives their names, also for labels that have left the ontology.

export class Labels {
  constructor(ontology, lastNames) {
    this.types = ontology.event_types;
    this.attributes = ontology.attributes;
    this.names = new Map(lastNames.map((row) => [JSON.stringify(row.slice(0, 3)), row[3]]));
    this.byId = new Map(this.types.map((type) => [type.id, type]));
    this.families = [...new Set(this.types.map(({ name }) => familyOf(name)))];
  }

  /** The definition, if the type is still in the ontology. */
  type(id) {
    return this.byId.get(id);
  }

  roles(typeId) {
    return this.type(typeId)?.roles ?? [];
  }

  typeName(id) {
    return this.#name("event type", "", id);
  }

  /** `Attack` for `Conflict:Attack`. */
  shortTypeName(id) {
    const name = this.typeName(id);
    return name.split(":").at(-1) || name;
  }

  roleName(typeId, id) {
    return this.#name("role", typeId, id);
  }

  attributeName(id) {
    return this.#name("attribute", "", id);
  }

  /** Types of one family, such as `Justice:`, share a colour. */
  typeHue(id) {
    return hue(this.families.indexOf(familyOf(this.typeName(id))));
  }

  #name(...key) {
    return this.names.get(JSON.stringify(key));
  }
}

const familyOf = (name) => name.split(":")[0];

/** Steps of the golden angle, which keep neighbours far apart. */
export const hue = (index) => Math.round(250 + 137.5 * index) % 360;

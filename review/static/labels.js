// Events carry ids. This gives their names, also for labels that have left the ontology.

export class Labels {
  #looks = new Map();

  constructor(ontology, attributes, lastNames) {
    this.types = ontology.event_types;
    this.attributes = attributes;
    this.entityTypes = ontology.entity_types;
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

  role(typeId, id) {
    return this.roles(typeId).find((role) => role.id === id);
  }

  typeName(id) {
    return this.#name("event type", "", id);
  }

  /** A type's names and colour. Types of one family, such as `Justice:`, share a colour. */
  look(id) {
    if (!this.#looks.has(id)) {
      const name = this.typeName(id);
      const shortName = name.split(":").at(-1) || name;
      this.#looks.set(id, { name, shortName, hue: hue(this.families.indexOf(familyOf(name))) });
    }
    return this.#looks.get(id);
  }

  roleName(typeId, id) {
    return this.#name("role", typeId, id);
  }

  attributeName(id) {
    return this.#name("attribute", "", id);
  }

  entityTypeName(id) {
    return this.#name("entity type", "", id);
  }

  #name(...key) {
    return this.names.get(JSON.stringify(key));
  }
}

const familyOf = (name) => name.split(":")[0];

/** Steps of the golden angle, which keep neighbours far apart. */
export const hue = (index) => Math.round(250 + 137.5 * index) % 360;

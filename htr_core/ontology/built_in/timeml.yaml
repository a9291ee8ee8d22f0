# TimeML has no semantic types. Its attributes belong to the events of every ontology.
name: timeml
event_types:
- name: EVENT
  description: Anything that happens or occurs, or a state that begins, ends or changes.
  open: true
  notes: |-
    Mark verbs, nouns and adjectives that tell of something that happens, or of a state that is tied to a time.

    Mark one word, the head: "has been *buying*", "would not be *ready*", "a sharp *rise* in prices". Particles stay outside. So do auxiliaries and negation, which show in the attributes.

    Where one event governs another, mark both: "*began* to *fall*", "*made* an *offer*".

    Leave out statements that hold in general ("Cats eat mice") and lasting properties ("the tall tower").

    Class: REPORTING (say), PERCEPTION (see), ASPECTUAL (begin), I_ACTION (try, promise), I_STATE (believe, want), STATE (own, be ill), or else OCCURRENCE.

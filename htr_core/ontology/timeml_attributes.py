"""The attributes that TimeML gives every event, with their values."""

TIMEML_VALUES = {
    "class": ("OCCURRENCE", "REPORTING", "PERCEPTION", "ASPECTUAL", "STATE", "I_STATE", "I_ACTION"),
    "pos": ("VERB", "NOUN", "ADJECTIVE", "PREPOSITION", "OTHER"),
    "tense": ("NONE", "PAST", "PRESENT", "FUTURE", "INFINITIVE", "PRESPART", "PASTPART"),
    "aspect": ("NONE", "PROGRESSIVE", "PERFECTIVE", "PERFECTIVE_PROGRESSIVE"),
    "polarity": ("POS", "NEG"),
    # TimeML allows any text here, and its corpora write the modal itself.
    "modality": ("NONE", "would", "could", "may", "might", "can", "must", "should", "have_to"),
}

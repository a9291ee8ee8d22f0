"""Verb-neutral wordings of VerbNet's thematic roles, written for this project."""

THEMATIC_ROLES = {
    "initial_location": [
        "The origin.",
        "The place that someone leaves.",
        "The starting point of the movement.",
        "The origin that something comes from.",
        "The location where the trip begins.",
        "The country or city that people depart from.",
    ],
    "source": [
        "The source that something comes from.",
        "The origin of the thing.",
        "The one that something is taken from.",
    ],
    "destination": [
        "The destination.",
        "The place that someone arrives at.",
        "The end point of the movement.",
        "The destination that something is brought to.",
        "The location where the trip ends.",
        "The country or city that people head for.",
    ],
    "instrument": [
        "The instrument that is used.",
        "The tool with which it is done.",
        "The device or weapon that someone uses.",
        "The means that is used to do it.",
    ],
    "recipient": [
        "The recipient.",
        "The receiver who gets something.",
        "The one that something is addressed to.",
    ],
    "beneficiary": ["The beneficiary.", "The one for whom it is done.", "The party who benefits."],
    "topic": ["The topic.", "The subject that it is about.", "The matter that is discussed."],
    "asset": ["The price.", "The amount of money.", "The sum that is paid."],
    "result": ["The result.", "The outcome that follows.", "The effect that is brought about."],
    "cause": ["The cause.", "The factor that brings it about.", "The thing that is responsible."],
    "material": ["The material that it is made of.", "The parts that are used."],
    "extent": ["The amount of the change.", "The size of the difference."],
    "co-agent": ["The other party who takes part.", "The partner with whom it is done."],
}

"""A small corpus with plain gaps and ambiguities, and an ontology that has them all."""

from htr_core import Ontology

ARRESTS = [
    "Police arrested two men.",
    "Officers arrested a woman on Monday.",
    "Police arrested the protesters outside the ministry.",
    "Police detained nine protesters.",
    "Officers detained a suspect at the border.",
    "Soldiers detained three journalists on Friday.",
    "Police detained the driver after a chase.",
]
SHOOTING = [
    "The soldiers fired at the crowd.",
    "Rebels fired rockets at the town.",
    "A gunman fired three shots at the police.",
    "Troops fired shells at the port.",
]
SACKING = [
    "The company fired its chief executive.",
    "The board fired the manager on Monday.",
    "The club fired its coach after the season.",
]
COOKING = [
    "She cooked the rice for dinner.",
    "He cooked a stew on Sunday.",
    "The chef cooked the fish in butter.",
    "They baked bread in the morning.",
    "She baked a cake for the party.",
    "He fried two eggs for breakfast.",
    "The chef roasted a chicken.",
]
OTHERS = [
    "The blast killed three soldiers.",
    "Gunmen killed a guard at the gate.",
    "Rebels attacked the village at dawn.",
    "Troops attacked the rebel camp.",
    "The militants blew up a bridge.",
    "Rebels blew up the pipeline on Tuesday.",
    "The government and its leader are popular.",
]
TEXTS = [*ARRESTS, *SHOOTING, *SACKING, *COOKING, *OTHERS]

_ONTOLOGY = """
event_types:
- name: Arrest
  description: The police arrest a suspect.
  anchors: [arrest]
  roles:
  - name: Officer
    descriptions: [The officer who arrests someone.]
  - name: Person
    descriptions: [The person who is arrested.]
- name: Attack
  description: Someone attacks with weapons.
  anchors: [attack, fire, bombard]
"""


def ontology():
    return Ontology.from_yaml(_ONTOLOGY, "test")

# Role descriptions at each of the paper's five steps, model-written for this benchmark before it
# was run. In order: initial, label included, label refined, character stressed, characters
# detached. Roles that are not listed, such as Place, keep the description that they have.
Conflict:Attack:
  Attacker:
  - The one who starts the violence.
  - The attacker, the one who starts the violence.
  - The attacker who starts the violence.
  - The attacker who assaults, bombs or fires at others.
  - [The attacker who assaults others., The attacker who bombs others., The attacker who fires at others.]
  Target:
  - What the violence is aimed at.
  - The target that the violence is aimed at.
  - The target or victim that the violence is aimed at.
  - The target or victim that is assaulted, struck or damaged.
  - [The victim who is assaulted., The target that is struck or damaged.]
  Instrument:
  - What the violence is done with.
  - The instrument that the violence is done with.
  - The weapon that the violence is done with.
  - The weapon that is fired or set off to cause harm.
  - [The weapon that is fired to cause harm., The weapon that is set off to cause harm.]
Movement:Transport:
  Artifact:
  - Whoever or whatever changes place.
  - The artifact, whoever or whatever changes place.
  - The passenger or load that changes place.
  - The passenger or load that travels or is carried elsewhere.
  - [The passenger who travels elsewhere., The load that is carried elsewhere.]
  Agent:
  - The one who is responsible for the move.
  - The agent who is responsible for the move.
  - The carrier who is responsible for the move.
  - The carrier who drives or ships others elsewhere.
  - [The carrier who drives others elsewhere., The carrier who ships goods elsewhere.]
  Vehicle:
  - What the move is made in.
  - The vehicle that the move is made in.
  - The vehicle that the move is made in.
  - The vehicle that carries passengers or goods.
  - [The vehicle that carries passengers., The vehicle that carries goods.]
  Origin:
  - Where the move begins.
  - The origin, where the move begins.
  - The origin, where the move begins.
  - The origin that people leave or goods are sent from.
  - [The origin that people leave., The origin that goods are sent from.]
  Destination:
  - Where the move ends.
  - The destination, where the move ends.
  - The destination, where the move ends.
  - The destination that people reach or goods are sent to.
  - [The destination that people reach., The destination that goods are sent to.]
Life:Die:
  Victim:
  - The one whose life ends.
  - The victim whose life ends.
  - The victim whose life ends.
  - The victim who passes away or is slain.
  - [The victim who passes away., The victim who is slain.]
  Agent:
  - The one who causes the death.
  - The agent who causes the death.
  - The killer who causes the death.
  - The killer who murders or executes a person.
  - [The killer who murders a person., The killer who executes a person.]
  Instrument:
  - What the death is caused with.
  - The instrument that the death is caused with.
  - The weapon that the death is caused with.
  - The weapon that a person is shot or stabbed with.
  - [The weapon that a person is shot with., The weapon that a person is stabbed with.]
Justice:Arrest-Jail:
  Person:
  - The one who loses their freedom.
  - The person who loses their freedom.
  - The prisoner who loses their freedom.
  - The prisoner who is seized or locked up.
  - [The prisoner who is seized., The prisoner who is locked up.]
  Agent:
  - The one who takes another into custody.
  - The agent who takes another into custody.
  - The officer who takes another into custody.
  - The officer who seizes or locks up a suspect.
  - [The officer who seizes a suspect., The officer who locks up a suspect.]
Contact:Meet:
  Entity:
  - Those who come together.
  - The entities who come together.
  - The attendees who come together.
  - The attendees who confer or call on each other in person.
  - [The attendees who confer in person., The attendees who call on each other in person.]
Conflict:Demonstrate:
  Entity:
  - Those who gather in public.
  - The entities who gather in public.
  - The demonstrators who gather in public.
  - The demonstrators who chant demands or parade through the streets.
  - [The demonstrators who chant demands., The demonstrators who parade through the streets.]
  Police:
  - Those who keep order.
  - The police who keep order.
  - The police who keep order.
  - The police who watch or break up the crowd.
  - [The police who watch the crowd., The police who break up the crowd.]
Contact:Phone-Write:
  Entity:
  - Those who are in touch from afar.
  - The entities who are in touch from afar.
  - The correspondents who are in touch from afar.
  - The correspondents who send or get a call or a letter.
  - [The correspondent who sends a call or a letter., The correspondent who gets a call or a letter.]
Transaction:Transfer-Money:
  Giver:
  - The one whom the money leaves.
  - The giver whom the money leaves.
  - The payer whom the money leaves.
  - The payer who hands over or lends a sum.
  - [The payer who hands over a sum., The payer who lends a sum.]
  Recipient:
  - The one whom the money reaches.
  - The recipient whom the money reaches.
  - The payee whom the money reaches.
  - The payee who is given or borrows a sum.
  - [The payee who is given a sum., The payee who borrows a sum.]

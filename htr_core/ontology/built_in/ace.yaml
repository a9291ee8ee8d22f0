# The labels of ACE 2005. The anchors and descriptions are HTR's own, not the ACE guidelines.
name: ace
event_types:
- name: Life:Be-Born
  description: A baby is born.
  anchors: [born, birth, give birth, childbirth, newborn]
  roles:
  - name: Person
    descriptions:
    - The person or baby who is born.
    entity_types: [PER]
  - name: Time
    descriptions:
    - The time when the person is born.
    group: time
  - name: Place
    descriptions:
    - The place where the person is born.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Life:Marry
  description: Two people get married.
  anchors: [marry, marriage, wed, wedding, remarry, elope]
  roles:
  - name: Person
    descriptions:
    - The person who gets married.
    - The bride or groom whom someone marries.
    entity_types: [PER]
  - name: Time
    descriptions:
    - The time when the wedding is held.
    group: time
  - name: Place
    descriptions:
    - The place where the wedding is held.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Life:Divorce
  description: A married couple legally ends their marriage.
  anchors: [divorce, annulment, annul, breakup, split up]
  roles:
  - name: Person
    descriptions:
    - The person who gets divorced.
    - The husband or wife whom someone divorces.
    entity_types: [PER]
  - name: Time
    descriptions:
    - The time when the couple divorces.
    group: time
  - name: Place
    descriptions:
    - The place where the couple divorces.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Life:Injure
  description: A person is physically hurt or wounded.
  anchors: [injure, injury, wound, hurt, maim, bruise, hospitalize]
  roles:
  - name: Agent
    descriptions:
    - The attacker who injures someone.
    entity_types: [PER, ORG, GPE]
  - name: Victim
    descriptions:
    - The victim who is injured or wounded.
    entity_types: [PER]
  - name: Instrument
    descriptions:
    - The weapon or instrument that causes the injury.
    entity_types: [WEA, VEH]
  - name: Time
    descriptions:
    - The time when the victim is injured.
    group: time
  - name: Place
    descriptions:
    - The place where the victim is injured.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Life:Die
  description: A person dies or is killed.
  anchors: [die, death, kill, killing, dead, murder, assassinate, suicide, slay, fatality]
  roles:
  - name: Agent
    descriptions:
    - The killer who kills someone.
    entity_types: [PER, ORG, GPE]
  - name: Victim
    descriptions:
    - The victim who dies.
    - The victim who is killed.
    entity_types: [PER]
  - name: Instrument
    descriptions:
    - The weapon or instrument that is used to kill.
    entity_types: [WEA, VEH]
  - name: Time
    descriptions:
    - The time when the victim dies.
    group: time
  - name: Place
    descriptions:
    - The place where the victim dies.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Movement:Transport
  description: People, vehicles or weapons travel or are moved from one place to another.
  anchors: [travel, arrive, transport, move, trip, flee, deploy, evacuate, return, leave]
  roles:
  - name: Agent
    descriptions:
    - The transporter who moves or sends someone or something.
    entity_types: [PER, ORG, GPE]
  - name: Artifact
    descriptions:
    - The traveller who moves to another place.
    - The passengers or cargo that are transported.
    entity_types: [PER, WEA, VEH]
  - name: Vehicle
    descriptions:
    - The vehicle that carries the passengers or cargo.
    entity_types: [VEH]
  - name: Price
    descriptions:
    - The price that is paid for the journey.
  - name: Origin
    descriptions:
    - The origin that the traveller or cargo comes from.
    entity_types: [GPE, LOC, FAC]
  - name: Destination
    descriptions:
    - The destination that the traveller or cargo goes to.
    entity_types: [GPE, LOC, FAC]
  - name: Time
    descriptions:
    - The time when the journey is made.
    group: time

- name: Transaction:Transfer-Ownership
  description: Goods, property or a company are bought, sold or otherwise change owner.
  anchors: [buy, sell, purchase, sale, acquire, acquisition, takeover, confiscate]
  roles:
  - name: Buyer
    descriptions:
    - The buyer who buys or acquires something.
    entity_types: [PER, ORG, GPE]
  - name: Seller
    descriptions:
    - The seller who sells or gives up something.
    entity_types: [PER, ORG, GPE]
  - name: Beneficiary
    descriptions:
    - The beneficiary for whom something is bought.
    entity_types: [PER, ORG, GPE]
  - name: Artifact
    descriptions:
    - The goods or property that are bought or sold.
    - The company that is acquired.
    entity_types: [VEH, WEA, FAC, ORG]
  - name: Price
    descriptions:
    - The price that is paid for the purchase.
  - name: Time
    descriptions:
    - The time when the sale is made.
    group: time
  - name: Place
    descriptions:
    - The place where the sale is made.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Transaction:Transfer-Money
  description: Money is paid, given, lent or borrowed, other than to buy something.
  anchors: [pay, payment, donate, donation, lend, loan, borrow, fund, reimburse]
  roles:
  - name: Giver
    descriptions:
    - The giver who pays or donates money.
    - The lender who lends money.
    entity_types: [PER, ORG, GPE]
  - name: Recipient
    descriptions:
    - The recipient who receives money.
    - The borrower who borrows money.
    entity_types: [PER, ORG, GPE]
  - name: Beneficiary
    descriptions:
    - The beneficiary on whose behalf the money is paid.
    entity_types: [PER, ORG, GPE]
  - name: Money
    descriptions:
    - The amount of money that is paid, given or lent.
  - name: Time
    descriptions:
    - The time when the money is paid.
    group: time
  - name: Place
    descriptions:
    - The place where the money is paid.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Business:Start-Org
  description: A new company or organization is founded.
  anchors: [founded, founding, establish, set up, incorporate, co-found]
  roles:
  - name: Agent
    descriptions:
    - The founder who starts the organization.
    entity_types: [PER, ORG, GPE]
  - name: Org
    descriptions:
    - The new company or organization that is founded.
    entity_types: [ORG]
  - name: Time
    descriptions:
    - The time when the organization is founded.
    group: time
  - name: Place
    descriptions:
    - The place where the organization is founded.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Business:Merge-Org
  description: Two or more companies or organizations join to become one.
  anchors: [merge, merger, amalgamate, consolidate, joint venture]
  roles:
  - name: Org
    descriptions:
    - The company or organization that merges with another.
    entity_types: [ORG]
  - name: Time
    descriptions:
    - The time when the organizations merge.
    group: time
  - name: Place
    descriptions:
    - The place where the organizations merge.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Business:Declare-Bankruptcy
  description: A company or person is declared unable to pay its debts.
  anchors: [bankruptcy, bankrupt, insolvency, insolvent, receivership]
  roles:
  - name: Org
    descriptions:
    - The company or debtor that goes bankrupt.
    entity_types: [PER, ORG, GPE]
  - name: Time
    descriptions:
    - The time when bankruptcy is declared.
    group: time
  - name: Place
    descriptions:
    - The place where bankruptcy is declared.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Business:End-Org
  description: A company or organization closes for good.
  anchors: [dissolve, disband, liquidate, shut down, closure, dissolution]
  roles:
  - name: Org
    descriptions:
    - The company or organization that is closed or dissolved.
    entity_types: [ORG]
  - name: Time
    descriptions:
    - The time when the organization closes.
    group: time
  - name: Place
    descriptions:
    - The place where the organization closes.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Conflict:Attack
  description: Someone uses physical violence to harm people or damage things.
  anchors: [attack, bomb, shoot, shell, war, fight, assault, invade, airstrike, explosion]
  roles:
  - name: Attacker
    descriptions:
    - The attacker who attacks, shoots or bombs.
    entity_types: [PER, ORG, GPE]
  - name: Target
    descriptions:
    - The victim who is attacked.
    - The target that is hit or damaged.
    entity_types: [PER, ORG, VEH, FAC, WEA, LOC]
  - name: Instrument
    descriptions:
    - The weapon or instrument that is used in the attack.
    entity_types: [WEA, VEH]
  - name: Time
    descriptions:
    - The time when the attack happens.
    group: time
  - name: Place
    descriptions:
    - The place where the attack happens.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Conflict:Demonstrate
  description: A crowd gathers in public to protest or to make demands.
  anchors: [protest, demonstrate, demonstration, rally, march, riot, picket, walkout]
  roles:
  - name: Entity
    descriptions:
    - The demonstrators who protest or march.
    - The workers who go on strike.
    entity_types: [PER, ORG]
  - name: Time
    descriptions:
    - The time when the protest is held.
    group: time
  - name: Place
    descriptions:
    - The place where the protest is held.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Contact:Meet
  description: People come together in one place to talk face to face.
  anchors: [meet, meeting, summit, talks, conference, negotiate, visit, convene]
  roles:
  - name: Entity
    descriptions:
    - The participant who meets and talks with others face to face.
    - The participant whom someone meets or visits.
    entity_types: [PER, ORG, GPE]
  - name: Time
    descriptions:
    - The time when the meeting is held.
    group: time
  - name: Place
    descriptions:
    - The place where the meeting is held.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Contact:Phone-Write
  description: People communicate from a distance, by telephone or in writing.
  anchors: [phone, telephone, call, email, write, letter, message]
  roles:
  - name: Entity
    descriptions:
    - The caller or sender who phones or writes to someone.
    - The recipient who is phoned or written to.
    entity_types: [PER, ORG, GPE]
  - name: Time
    descriptions:
    - The time when the call is made or the message is sent.
    group: time

- name: Personnel:Start-Position
  description: A person starts a job or takes office.
  anchors: [hire, appoint, appointment, recruit, employ, inaugurate, take office]
  roles:
  - name: Person
    descriptions:
    - The person who is hired or appointed.
    entity_types: [PER]
  - name: Entity
    descriptions:
    - The employer that hires or appoints someone.
    entity_types: [ORG, GPE]
  - name: Position
    descriptions:
    - The position or job that the person takes up.
  - name: Time
    descriptions:
    - The time when the person starts the job.
    group: time
  - name: Place
    descriptions:
    - The place where the person starts the job.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Personnel:End-Position
  description: A person leaves a job or is removed from office.
  anchors: [resign, resignation, retire, quit, dismiss, sack, oust, step down, lay off]
  roles:
  - name: Person
    descriptions:
    - The person who resigns or retires.
    - The employee who is dismissed.
    entity_types: [PER]
  - name: Entity
    descriptions:
    - The employer that the person stops working for.
    entity_types: [ORG, GPE]
  - name: Position
    descriptions:
    - The position or job that the person leaves.
  - name: Time
    descriptions:
    - The time when the person leaves the job.
    group: time
  - name: Place
    descriptions:
    - The place where the person leaves the job.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Personnel:Nominate
  description: A person is put forward as a candidate for a position.
  anchors: [nominate, nomination, renominate, shortlist, put forward]
  roles:
  - name: Person
    descriptions:
    - The nominee who is proposed for a position.
    entity_types: [PER]
  - name: Agent
    descriptions:
    - The nominator who proposes a candidate.
    entity_types: [PER, ORG, GPE]
  - name: Position
    descriptions:
    - The position for which the candidate is nominated.
  - name: Time
    descriptions:
    - The time when the candidate is nominated.
    group: time
  - name: Place
    descriptions:
    - The place where the candidate is nominated.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Personnel:Elect
  description: Voters choose a person for an office.
  anchors: [elect, election, reelect, reelection, vote, ballot]
  roles:
  - name: Person
    descriptions:
    - The candidate who is elected.
    entity_types: [PER]
  - name: Entity
    descriptions:
    - The voters who elect someone.
    entity_types: [PER, ORG, GPE]
  - name: Position
    descriptions:
    - The position or office to which the winner is elected.
  - name: Time
    descriptions:
    - The time when the election is held.
    group: time
  - name: Place
    descriptions:
    - The place where the election is held.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Justice:Arrest-Jail
  description: The authorities arrest a person or put them in prison.
  anchors: [arrest, detain, detention, jail, imprison, apprehend, custody, incarcerate]
  roles:
  - name: Person
    descriptions:
    - The suspect who is arrested or detained.
    - The prisoner who is jailed.
    entity_types: [PER]
  - name: Agent
    descriptions:
    - The police or authority that arrests or jails someone.
    entity_types: [PER, ORG, GPE]
  - name: Crime
    descriptions:
    - The crime for which the person is arrested.
  - name: Time
    descriptions:
    - The time when the person is arrested or jailed.
    group: time
  - name: Place
    descriptions:
    - The place where the person is arrested or jailed.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Justice:Release-Parole
  description: The authorities let a person out of prison or custody.
  anchors: [release, parole, free, set free, bail]
  roles:
  - name: Person
    descriptions:
    - The prisoner who is released.
    entity_types: [PER]
  - name: Entity
    descriptions:
    - The authority that releases the prisoner.
    entity_types: [PER, ORG, GPE]
  - name: Crime
    descriptions:
    - The crime for which the prisoner was held.
  - name: Time
    descriptions:
    - The time when the prisoner is released.
    group: time
  - name: Place
    descriptions:
    - The place where the prisoner is released.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Justice:Trial-Hearing
  description: A court holds a trial or hearing on a case.
  anchors: [trial, hearing, retrial, stand trial, court-martial, proceedings]
  roles:
  - name: Defendant
    descriptions:
    - The defendant who stands trial.
    entity_types: [PER, ORG, GPE]
  - name: Prosecutor
    descriptions:
    - The prosecutor who argues the case against the defendant.
    entity_types: [PER, ORG, GPE]
  - name: Adjudicator
    descriptions:
    - The judge or court that hears the case.
    entity_types: [PER, ORG, GPE]
  - name: Crime
    descriptions:
    - The crime for which the defendant is tried.
  - name: Time
    descriptions:
    - The time when the trial is held.
    group: time
  - name: Place
    descriptions:
    - The place where the trial is held.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Justice:Charge-Indict
  description: The authorities formally accuse someone of a crime.
  anchors: [charge, indict, indictment, prosecute, accuse, arraign]
  roles:
  - name: Defendant
    descriptions:
    - The defendant who is charged or indicted.
    entity_types: [PER, ORG, GPE]
  - name: Prosecutor
    descriptions:
    - The prosecutor who brings the charges.
    entity_types: [PER, ORG, GPE]
  - name: Adjudicator
    descriptions:
    - The judge or grand jury that issues the indictment.
    entity_types: [PER, ORG, GPE]
  - name: Crime
    descriptions:
    - The crime with which the defendant is charged.
  - name: Time
    descriptions:
    - The time when the charges are brought.
    group: time
  - name: Place
    descriptions:
    - The place where the charges are brought.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Justice:Sue
  description: Someone takes another party to court in a civil case.
  anchors: [sue, lawsuit, suit, litigation, litigate, countersue]
  roles:
  - name: Plaintiff
    descriptions:
    - The plaintiff who sues someone.
    entity_types: [PER, ORG, GPE]
  - name: Defendant
    descriptions:
    - The defendant who is sued.
    entity_types: [PER, ORG, GPE]
  - name: Adjudicator
    descriptions:
    - The judge or court that hears the lawsuit.
    entity_types: [PER, ORG, GPE]
  - name: Crime
    descriptions:
    - The crime or wrong that the lawsuit is about.
  - name: Time
    descriptions:
    - The time when the lawsuit is filed.
    group: time
  - name: Place
    descriptions:
    - The place where the lawsuit is filed.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Justice:Convict
  description: A court finds a defendant guilty.
  anchors: [convict, conviction, guilty, find guilty, verdict]
  roles:
  - name: Defendant
    descriptions:
    - The defendant who is found guilty.
    entity_types: [PER, ORG, GPE]
  - name: Adjudicator
    descriptions:
    - The judge, jury or court that convicts the defendant.
    entity_types: [PER, ORG, GPE]
  - name: Crime
    descriptions:
    - The crime of which the defendant is convicted.
  - name: Time
    descriptions:
    - The time when the defendant is convicted.
    group: time
  - name: Place
    descriptions:
    - The place where the defendant is convicted.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Justice:Sentence
  description: A court sets the punishment of a convicted defendant.
  anchors: [sentence, sentencing, resentence, condemn to death, prison term]
  roles:
  - name: Defendant
    descriptions:
    - The defendant who is sentenced.
    entity_types: [PER, ORG, GPE]
  - name: Adjudicator
    descriptions:
    - The judge or court that passes the sentence.
    entity_types: [PER, ORG, GPE]
  - name: Crime
    descriptions:
    - The crime for which the defendant is sentenced.
  - name: Sentence
    descriptions:
    - The sentence or punishment that is imposed.
  - name: Time
    descriptions:
    - The time when the sentence is passed.
    group: time
  - name: Place
    descriptions:
    - The place where the sentence is passed.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Justice:Fine
  description: A court or authority orders someone to pay money as a punishment.
  anchors: [fine, fined, penalty, penalize, forfeit]
  roles:
  - name: Entity
    descriptions:
    - The offender who is fined.
    entity_types: [PER, ORG, GPE]
  - name: Adjudicator
    descriptions:
    - The court or authority that imposes the fine.
    entity_types: [PER, ORG, GPE]
  - name: Money
    descriptions:
    - The amount of money that the offender must pay.
  - name: Crime
    descriptions:
    - The crime for which the fine is imposed.
  - name: Time
    descriptions:
    - The time when the fine is imposed.
    group: time
  - name: Place
    descriptions:
    - The place where the fine is imposed.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Justice:Execute
  description: The state puts a condemned person to death.
  anchors: [execute, execution, put to death, hanging, lethal injection]
  roles:
  - name: Person
    descriptions:
    - The condemned prisoner who is executed.
    entity_types: [PER]
  - name: Agent
    descriptions:
    - The state or executioner that carries out the execution.
    entity_types: [PER, ORG, GPE]
  - name: Crime
    descriptions:
    - The crime for which the prisoner is executed.
  - name: Time
    descriptions:
    - The time when the execution is carried out.
    group: time
  - name: Place
    descriptions:
    - The place where the execution is carried out.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Justice:Extradite
  description: One state hands a person over to another to face justice.
  anchors: [extradite, extradition, hand over, deport, rendition]
  roles:
  - name: Agent
    descriptions:
    - The government or authority that extradites someone.
    entity_types: [PER, ORG, GPE]
  - name: Person
    descriptions:
    - The suspect who is extradited.
    entity_types: [PER]
  - name: Destination
    descriptions:
    - The destination country to which the suspect is sent.
    entity_types: [GPE, LOC, FAC]
  - name: Origin
    descriptions:
    - The country of origin from which the suspect is sent.
    entity_types: [GPE, LOC, FAC]
  - name: Crime
    descriptions:
    - The crime for which the suspect is extradited.
  - name: Time
    descriptions:
    - The time when the suspect is extradited.
    group: time

- name: Justice:Acquit
  description: A court finds a defendant not guilty.
  anchors: [acquit, acquittal, exonerate, exoneration, not guilty]
  roles:
  - name: Defendant
    descriptions:
    - The defendant who is acquitted.
    entity_types: [PER, ORG, GPE]
  - name: Adjudicator
    descriptions:
    - The judge, jury or court that acquits the defendant.
    entity_types: [PER, ORG, GPE]
  - name: Crime
    descriptions:
    - The crime of which the defendant is acquitted.
  - name: Time
    descriptions:
    - The time when the defendant is acquitted.
    group: time
  - name: Place
    descriptions:
    - The place where the defendant is acquitted.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Justice:Appeal
  description: Someone asks a higher court to change a court's decision.
  anchors: [appeal, appellate, lodge an appeal, cassation, judicial review]
  roles:
  - name: Defendant
    descriptions:
    - The defendant whose case is appealed.
    entity_types: [PER, ORG, GPE]
  - name: Plaintiff
    descriptions:
    - The plaintiff or appellant who appeals against a ruling.
    entity_types: [PER, ORG, GPE]
  - name: Prosecutor
    descriptions:
    - The prosecutor who argues the appeal for the state.
    entity_types: [PER, ORG, GPE]
  - name: Adjudicator
    descriptions:
    - The judge or higher court that hears the appeal.
    entity_types: [PER, ORG, GPE]
  - name: Crime
    descriptions:
    - The crime that the appeal concerns.
  - name: Time
    descriptions:
    - The time when the appeal is made.
    group: time
  - name: Place
    descriptions:
    - The place where the appeal is made.
    group: place
    entity_types: [GPE, LOC, FAC]

- name: Justice:Pardon
  description: A head of state or government lifts a person's punishment.
  anchors: [pardon, clemency, amnesty, reprieve, commutation]
  roles:
  - name: Defendant
    descriptions:
    - The defendant or convict who is pardoned.
    entity_types: [PER, ORG, GPE]
  - name: Adjudicator
    descriptions:
    - The president or authority who grants the pardon.
    entity_types: [PER, ORG, GPE]
  - name: Crime
    descriptions:
    - The crime for which the pardon is granted.
  - name: Time
    descriptions:
    - The time when the pardon is granted.
    group: time
  - name: Place
    descriptions:
    - The place where the pardon is granted.
    group: place
    entity_types: [GPE, LOC, FAC]

entity_types:
- name: PER
  description: A person or a group of people.

- name: ORG
  description: An organization, such as a company, party, army or agency.

- name: GPE
  description: A country, region or town, with its government and people.

- name: LOC
  description: A location with no government of its own, such as a river or a border.

- name: FAC
  description: A building or other structure, such as an airport, road or bridge.

- name: VEH
  description: A vehicle, such as a car, ship or aircraft.

- name: WEA
  description: A weapon, such as a gun, bomb or missile.

- name: Time
  description: A date, a time of day or a period.

- name: Numeric
  description: An amount of money or a percentage.

- name: Crime
  description: An offence, such as murder or fraud.

- name: Job-Title
  description: The name of a post or office.

- name: Sentence
  description: A punishment that a court imposes.

attributes:
- name: Polarity
  notes: Negative if the text says that the event did not happen.
  values: [Positive, Negative]

- name: Tense
  notes: When the event happens, seen from the time of writing.
  values: [Past, Present, Future, Unspecified]

- name: Genericity
  notes: Specific for particular occurrences, Generic for events of a kind in general.
  values: [Specific, Generic]

- name: Modality
  notes: Asserted if the text presents the event as real. Other if it is only believed, wanted, threatened or supposed.
  values: [Asserted, Other]

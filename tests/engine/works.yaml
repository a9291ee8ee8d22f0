# A domain that nothing was tuned on. Model-written, like the sentences in works.txt.
name: works
event_types:
- name: Hire
  description: An employer gives someone a job.
  anchors: [hire, recruit, appoint]
  roles:
  - {name: Employer, descriptions: [The company that hires someone.]}
  - {name: Employee, descriptions: [The worker who is hired.]}
  - {name: Time, group: time}
- name: Breach
  description: Intruders break into a computer system.
  anchors: [hack, breach, infiltrate, compromise]
  roles:
  - {name: Intruder, descriptions: [The hacker who breaks in.]}
  - {name: System, descriptions: [The network or server that is hacked.]}
  - {name: Time, group: time}
- name: Harvest
  description: Farmers gather a crop.
  anchors: [harvest, pick, reap]
  roles:
  - {name: Farmer, descriptions: [The farmer who harvests.]}
  - {name: Crop, descriptions: [The crop or fruit that is harvested.]}
  - {name: Place, group: place}
- name: Ship
  description: Goods are sent from one place to another.
  anchors: [ship, export, deliver, send]
  roles:
  - {name: Sender, descriptions: [The company that sends the goods.]}
  - {name: Goods, descriptions: [The goods that are shipped.]}
  - {name: Origin, descriptions: [The place that the goods are sent from.]}
  - {name: Destination, descriptions: [The place that the goods are sent to.]}
- name: Repair
  description: Something broken is made to work again.
  anchors: [repair, fix, mend, restore]
  roles:
  - {name: Repairer, descriptions: [The engineer who repairs something.]}
  - {name: Item, descriptions: [The machine or structure that is repaired.]}
  - {name: Place, group: place}
  - {name: Time, group: time}

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE arguments (
	id INTEGER NOT NULL, 
	event_id INTEGER NOT NULL, 
	mention_id INTEGER NOT NULL, 
	role_id TEXT NOT NULL, 
	CONSTRAINT pk_arguments PRIMARY KEY (id), 
	CONSTRAINT fk_arguments_event_id FOREIGN KEY(event_id) REFERENCES events (id), 
	CONSTRAINT fk_arguments_mention_id FOREIGN KEY(mention_id) REFERENCES mentions (id)
);
INSERT INTO "arguments" VALUES(1,1,1,'11b39c93777e');
INSERT INTO "arguments" VALUES(2,1,2,'6007db63e18e');
INSERT INTO "arguments" VALUES(3,2,3,'2969c65933f5');
INSERT INTO "arguments" VALUES(4,2,4,'978354db0c00');
INSERT INTO "arguments" VALUES(5,2,5,'33b93476cf59');
CREATE TABLE documents (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	text TEXT NOT NULL, 
	sentences JSON NOT NULL, 
	tokens JSON, 
	pos JSON, 
	date TEXT, 
	split TEXT, 
	meta JSON NOT NULL, 
	preserved JSON NOT NULL, 
	encoded BOOLEAN NOT NULL, 
	suggested_version_id INTEGER, 
	created DATETIME NOT NULL, 
	CONSTRAINT pk_documents PRIMARY KEY (id), 
	CONSTRAINT fk_documents_project_id FOREIGN KEY(project_id) REFERENCES projects (id), 
	CONSTRAINT fk_documents_suggested_version_id FOREIGN KEY(suggested_version_id) REFERENCES ontology_versions (id), 
	CONSTRAINT uq_documents_project_id_digest UNIQUE (project_id, digest), 
	CONSTRAINT uq_documents_project_id_name UNIQUE (project_id, name)
);
INSERT INTO "documents" VALUES(1,1,'finished','266c43e6423f56246ed4c53960844dd51aeb448e717ccfe6c0af2209635948b9','Rebels shelled the old port on Monday. Police arrested two men in Tolvik. The harbour is quiet. Four workers died.','[[0, 38], [39, 73], [74, 95], [96, 114]]',NULL,NULL,NULL,NULL,'{}','{}',1,1,'2027-01-02 12:28:30.968409');
INSERT INTO "documents" VALUES(2,1,'begun','d9174364fdd7585997e0938e4da9be614d4c02ce23a7b68f74fd3886db01b2a7','Rebels shelled the old port on Monday. Police arrested two men in Tolvik. The harbour is quiet. Four workers died. ￿0 😀','[[0, 38], [39, 73], [74, 95], [96, 114], [115, 118]]',NULL,NULL,NULL,NULL,'{}','{}',1,1,'2027-01-02 12:28:31.024389');
INSERT INTO "documents" VALUES(3,1,'new','75370899f50b8817dd8f374d388415743f46ec279e1013de647acf1e4d99c638','Rebels shelled the old port on Monday. Police arrested two men in Tolvik. The harbour is quiet. Four workers died. More.','[[0, 38], [39, 73], [74, 95], [96, 114], [115, 120]]',NULL,NULL,NULL,NULL,'{}','{}',1,1,'2027-01-02 12:28:31.047405');
CREATE TABLE events (
	"key" TEXT NOT NULL, 
	type_id TEXT NOT NULL, 
	attributes JSON NOT NULL, 
	cluster TEXT, 
	origin TEXT NOT NULL, 
	suggestion JSON, 
	look_again JSON, 
	id INTEGER NOT NULL, 
	document_id INTEGER NOT NULL, 
	layer_id INTEGER NOT NULL, 
	start INTEGER NOT NULL, 
	"end" INTEGER NOT NULL, 
	head_start INTEGER, 
	head_end INTEGER, 
	CONSTRAINT pk_events PRIMARY KEY (id), 
	CONSTRAINT fk_events_document_id FOREIGN KEY(document_id) REFERENCES documents (id), 
	CONSTRAINT fk_events_layer_id FOREIGN KEY(layer_id) REFERENCES layers (id), 
	CONSTRAINT uq_events_document_id_layer_id_key UNIQUE (document_id, layer_id, "key")
);
INSERT INTO "events" VALUES('6dd7a5c78dff:46:54','6dd7a5c78dff','{}',NULL,'accepted','{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}',NULL,1,1,1,46,54,NULL,NULL);
INSERT INTO "events" VALUES('a207eef05afa:7:14','a207eef05afa','{}',NULL,'accepted','{"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}',NULL,2,1,1,7,14,NULL,NULL);
CREATE TABLE history (
	operation_id TEXT NOT NULL, 
	user_id INTEGER NOT NULL, 
	version_id INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	"before" JSON, 
	"after" JSON, 
	undoes TEXT, 
	created DATETIME NOT NULL, 
	id INTEGER NOT NULL, 
	document_id INTEGER NOT NULL, 
	layer_id INTEGER NOT NULL, 
	CONSTRAINT pk_history PRIMARY KEY (id), 
	CONSTRAINT fk_history_document_id FOREIGN KEY(document_id) REFERENCES documents (id), 
	CONSTRAINT fk_history_layer_id FOREIGN KEY(layer_id) REFERENCES layers (id), 
	CONSTRAINT fk_history_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT fk_history_version_id FOREIGN KEY(version_id) REFERENCES ontology_versions (id), 
	CONSTRAINT uq_history_operation_id UNIQUE (operation_id)
);
INSERT INTO "history" VALUES('72a624b7d4b04b8d8fad7d270c597a99',1,1,'accept','6dd7a5c78dff:46:54',NULL,'{"verdict": "confirmed", "event": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "origin": "accepted", "score": 0.9, "reason": {"matched": "arrested"}}, "suggestion": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}}',NULL,'2027-01-02 12:28:31.160021',1,1,1);
INSERT INTO "history" VALUES('5c4556af0f54465f9126e6cd8115156b',1,1,'accept','a207eef05afa:7:14',NULL,'{"verdict": "confirmed", "event": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "origin": "accepted", "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}, "suggestion": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}}',NULL,'2027-01-02 12:28:31.208322',2,1,1);
INSERT INTO "history" VALUES('f07246969f50491c8f1ca33a238d0030',1,1,'finish','status',NULL,1,NULL,'2027-01-02 12:28:31.245306',3,1,1);
INSERT INTO "history" VALUES('d01cd8c680f94c6abbb6338658569bf3',1,1,'reject','6dd7a5c78dff:46:54',NULL,'{"verdict": "rejected", "event": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "origin": "accepted", "score": 0.9, "reason": {"matched": "arrested"}}, "suggestion": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}}',NULL,'2027-01-02 12:28:31.301229',4,2,1);
CREATE TABLE jobs (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	state TEXT NOT NULL, 
	step TEXT NOT NULL, 
	done INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	error TEXT NOT NULL, 
	created DATETIME NOT NULL, 
	CONSTRAINT pk_jobs PRIMARY KEY (id), 
	CONSTRAINT fk_jobs_project_id FOREIGN KEY(project_id) REFERENCES projects (id)
);
INSERT INTO "jobs" VALUES(1,1,'pre-annotation','queued','',0,0,'','2027-01-02 12:28:30.975820');
CREATE TABLE labels (
	project_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	type_id TEXT NOT NULL, 
	label_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_labels PRIMARY KEY (project_id, kind, type_id, label_id), 
	CONSTRAINT fk_labels_project_id FOREIGN KEY(project_id) REFERENCES projects (id)
);
INSERT INTO "labels" VALUES(1,'event type','','a207eef05afa','Conflict:Attack');
INSERT INTO "labels" VALUES(1,'role','a207eef05afa','2969c65933f5','Attacker');
INSERT INTO "labels" VALUES(1,'role','a207eef05afa','978354db0c00','Target');
INSERT INTO "labels" VALUES(1,'role','a207eef05afa','6fdf3c9bc618','Instrument');
INSERT INTO "labels" VALUES(1,'role','a207eef05afa','33b93476cf59','Time');
INSERT INTO "labels" VALUES(1,'role','a207eef05afa','e9463dccf054','Place');
INSERT INTO "labels" VALUES(1,'event type','','6dd7a5c78dff','Justice:Arrest-Jail');
INSERT INTO "labels" VALUES(1,'role','6dd7a5c78dff','6007db63e18e','Person');
INSERT INTO "labels" VALUES(1,'role','6dd7a5c78dff','11b39c93777e','Agent');
INSERT INTO "labels" VALUES(1,'role','6dd7a5c78dff','22611ceccd0b','Crime');
INSERT INTO "labels" VALUES(1,'role','6dd7a5c78dff','33b93476cf59','Time');
INSERT INTO "labels" VALUES(1,'role','6dd7a5c78dff','e9463dccf054','Place');
INSERT INTO "labels" VALUES(1,'event type','','9c587892940b','Life:Die');
INSERT INTO "labels" VALUES(1,'role','9c587892940b','11b39c93777e','Agent');
INSERT INTO "labels" VALUES(1,'role','9c587892940b','d72cee2eb13b','Victim');
INSERT INTO "labels" VALUES(1,'role','9c587892940b','6fdf3c9bc618','Instrument');
INSERT INTO "labels" VALUES(1,'role','9c587892940b','33b93476cf59','Time');
INSERT INTO "labels" VALUES(1,'role','9c587892940b','e9463dccf054','Place');
INSERT INTO "labels" VALUES(1,'event type','','f0a180c97e96','Life:Injure');
INSERT INTO "labels" VALUES(1,'role','f0a180c97e96','11b39c93777e','Agent');
INSERT INTO "labels" VALUES(1,'role','f0a180c97e96','d72cee2eb13b','Victim');
INSERT INTO "labels" VALUES(1,'role','f0a180c97e96','6fdf3c9bc618','Instrument');
INSERT INTO "labels" VALUES(1,'role','f0a180c97e96','33b93476cf59','Time');
INSERT INTO "labels" VALUES(1,'role','f0a180c97e96','e9463dccf054','Place');
INSERT INTO "labels" VALUES(1,'event type','','1fb7cb7d683e','Conflict:Demonstrate');
INSERT INTO "labels" VALUES(1,'role','1fb7cb7d683e','2ed3bb60c9af','Entity');
INSERT INTO "labels" VALUES(1,'role','1fb7cb7d683e','33b93476cf59','Time');
INSERT INTO "labels" VALUES(1,'role','1fb7cb7d683e','e9463dccf054','Place');
INSERT INTO "labels" VALUES(1,'entity type','','65824b5a3cfe','PER');
INSERT INTO "labels" VALUES(1,'entity type','','0e6739cd5c48','ORG');
INSERT INTO "labels" VALUES(1,'entity type','','767ac024d0ee','GPE');
INSERT INTO "labels" VALUES(1,'entity type','','093cba12ca34','LOC');
INSERT INTO "labels" VALUES(1,'entity type','','49f2783c4121','FAC');
INSERT INTO "labels" VALUES(1,'entity type','','94e933443685','VEH');
INSERT INTO "labels" VALUES(1,'entity type','','4da2b05bfca1','WEA');
INSERT INTO "labels" VALUES(1,'entity type','','33b93476cf59','Time');
INSERT INTO "labels" VALUES(1,'entity type','','36752d6cd147','Numeric');
INSERT INTO "labels" VALUES(1,'entity type','','22611ceccd0b','Crime');
INSERT INTO "labels" VALUES(1,'entity type','','641169f9bf18','Job-Title');
INSERT INTO "labels" VALUES(1,'entity type','','e006e2f17808','Sentence');
INSERT INTO "labels" VALUES(1,'attribute','','589bc4b7a26b','Polarity');
INSERT INTO "labels" VALUES(1,'attribute','','2cacf6c14ec8','Tense');
INSERT INTO "labels" VALUES(1,'attribute','','535e862484a9','Genericity');
INSERT INTO "labels" VALUES(1,'attribute','','5e99d7d126db','Modality');
CREATE TABLE layers (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	user_id INTEGER, 
	CONSTRAINT pk_layers PRIMARY KEY (id), 
	CONSTRAINT fk_layers_project_id FOREIGN KEY(project_id) REFERENCES projects (id), 
	CONSTRAINT fk_layers_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT uq_layers_project_id_user_id UNIQUE (project_id, user_id)
);
INSERT INTO "layers" VALUES(1,1,1);
CREATE TABLE mentions (
	entity_type_id TEXT, 
	cluster TEXT, 
	id INTEGER NOT NULL, 
	document_id INTEGER NOT NULL, 
	layer_id INTEGER NOT NULL, 
	start INTEGER NOT NULL, 
	"end" INTEGER NOT NULL, 
	head_start INTEGER, 
	head_end INTEGER, 
	CONSTRAINT pk_mentions PRIMARY KEY (id), 
	CONSTRAINT fk_mentions_document_id FOREIGN KEY(document_id) REFERENCES documents (id), 
	CONSTRAINT fk_mentions_layer_id FOREIGN KEY(layer_id) REFERENCES layers (id)
);
INSERT INTO "mentions" VALUES(NULL,NULL,1,1,1,39,45,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,2,1,1,55,62,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,3,1,1,0,6,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,4,1,1,15,27,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,5,1,1,31,37,NULL,NULL);
CREATE TABLE ontology_drafts (
	project_id INTEGER NOT NULL, 
	ontology JSON NOT NULL, 
	threshold DOUBLE NOT NULL, 
	row_version INTEGER NOT NULL, 
	CONSTRAINT pk_ontology_drafts PRIMARY KEY (project_id), 
	CONSTRAINT fk_ontology_drafts_project_id FOREIGN KEY(project_id) REFERENCES projects (id)
);
INSERT INTO "ontology_drafts" VALUES(1,'{"name": "ace", "event_types": [{"name": "Conflict:Attack", "id": "a207eef05afa", "notes": "", "description": "Someone uses physical violence to harm people or damage things.", "anchors": ["attack", "bomb", "shoot", "shell", "war", "fight", "assault", "invade", "airstrike", "explosion", "pound"], "examples": [], "counter_examples": [], "roles": [{"name": "Attacker", "id": "2969c65933f5", "notes": "", "descriptions": ["The attacker who attacks, shoots or bombs."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Target", "id": "978354db0c00", "notes": "", "descriptions": ["The victim who is attacked.", "The target that is hit or damaged."], "group": null, "entity_types": ["PER", "ORG", "VEH", "FAC", "WEA", "LOC"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that is used in the attack."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the attack happens."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the attack happens."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Justice:Arrest-Jail", "id": "6dd7a5c78dff", "notes": "", "description": "The authorities arrest a person or put them in prison.", "anchors": ["arrest", "detain", "detention", "jail", "imprison", "apprehend", "custody", "incarcerate"], "examples": [], "counter_examples": [], "roles": [{"name": "Person", "id": "6007db63e18e", "notes": "", "descriptions": ["The suspect who is arrested or detained.", "The prisoner who is jailed."], "group": null, "entity_types": ["PER"]}, {"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The police or authority that arrests or jails someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Crime", "id": "22611ceccd0b", "notes": "", "descriptions": ["The crime for which the person is arrested."], "group": null, "entity_types": []}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the person is arrested or jailed."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the person is arrested or jailed."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Life:Die", "id": "9c587892940b", "notes": "", "description": "A person dies or is killed.", "anchors": ["die", "death", "kill", "killing", "dead", "murder", "assassinate", "suicide", "slay", "fatality"], "examples": [], "counter_examples": [], "roles": [{"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The killer who kills someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Victim", "id": "d72cee2eb13b", "notes": "", "descriptions": ["The victim who dies.", "The victim who is killed."], "group": null, "entity_types": ["PER"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that is used to kill."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the victim dies."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the victim dies."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Life:Injure", "id": "f0a180c97e96", "notes": "", "description": "A person is physically hurt or wounded.", "anchors": ["injure", "injury", "wound", "hurt", "maim", "bruise", "hospitalize"], "examples": [], "counter_examples": [], "roles": [{"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The attacker who injures someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Victim", "id": "d72cee2eb13b", "notes": "", "descriptions": ["The victim who is injured or wounded."], "group": null, "entity_types": ["PER"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that causes the injury."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the victim is injured."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the victim is injured."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Conflict:Demonstrate", "id": "1fb7cb7d683e", "notes": "", "description": "A crowd gathers in public to protest or to make demands.", "anchors": ["protest", "demonstrate", "demonstration", "rally", "march", "riot", "picket", "walkout"], "examples": [], "counter_examples": [], "roles": [{"name": "Entity", "id": "2ed3bb60c9af", "notes": "", "descriptions": ["The demonstrators who protest or march.", "The workers who go on strike."], "group": null, "entity_types": ["PER", "ORG"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the protest is held."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the protest is held."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}], "entity_types": [{"name": "PER", "id": "65824b5a3cfe", "notes": "", "description": "A person or a group of people."}, {"name": "ORG", "id": "0e6739cd5c48", "notes": "", "description": "An organization, such as a company, party, army or agency."}, {"name": "GPE", "id": "767ac024d0ee", "notes": "", "description": "A country, region or town, with its government and people."}, {"name": "LOC", "id": "093cba12ca34", "notes": "", "description": "A location with no government of its own, such as a river or a border."}, {"name": "FAC", "id": "49f2783c4121", "notes": "", "description": "A building or other structure, such as an airport, road or bridge."}, {"name": "VEH", "id": "94e933443685", "notes": "", "description": "A vehicle, such as a car, ship or aircraft."}, {"name": "WEA", "id": "4da2b05bfca1", "notes": "", "description": "A weapon, such as a gun, bomb or missile."}, {"name": "Time", "id": "33b93476cf59", "notes": "", "description": "A date, a time of day or a period."}, {"name": "Numeric", "id": "36752d6cd147", "notes": "", "description": "An amount of money or a percentage."}, {"name": "Crime", "id": "22611ceccd0b", "notes": "", "description": "An offence, such as murder or fraud."}, {"name": "Job-Title", "id": "641169f9bf18", "notes": "", "description": "The name of a post or office."}, {"name": "Sentence", "id": "e006e2f17808", "notes": "", "description": "A punishment that a court imposes."}], "attributes": [{"name": "Polarity", "id": "589bc4b7a26b", "notes": "Negative if the text says that the event did not happen.", "values": ["Positive", "Negative"]}, {"name": "Tense", "id": "2cacf6c14ec8", "notes": "When the event happens, seen from the time of writing.", "values": ["Past", "Present", "Future", "Unspecified"]}, {"name": "Genericity", "id": "535e862484a9", "notes": "Specific for particular occurrences, Generic for events of a kind in general.", "values": ["Specific", "Generic"]}, {"name": "Modality", "id": "5e99d7d126db", "notes": "Asserted if the text presents the event as real. Other if it is only believed, wanted, threatened or supposed.", "values": ["Asserted", "Other"]}]}',0.25,2);
CREATE TABLE ontology_versions (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	change JSON, 
	undoes INTEGER, 
	user_id INTEGER NOT NULL, 
	created DATETIME NOT NULL, 
	ontology JSON NOT NULL, 
	threshold DOUBLE NOT NULL, 
	contexts JSON, 
	gaps JSON NOT NULL, 
	CONSTRAINT pk_ontology_versions PRIMARY KEY (id), 
	CONSTRAINT fk_ontology_versions_project_id FOREIGN KEY(project_id) REFERENCES projects (id), 
	CONSTRAINT fk_ontology_versions_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT uq_ontology_versions_project_id_number UNIQUE (project_id, number)
);
INSERT INTO "ontology_versions" VALUES(1,1,1,'',NULL,NULL,1,'2027-01-02 12:28:30.872738','{"name": "ace", "event_types": [{"name": "Conflict:Attack", "id": "a207eef05afa", "notes": "", "description": "Someone uses physical violence to harm people or damage things.", "anchors": ["attack", "bomb", "shoot", "shell", "war", "fight", "assault", "invade", "airstrike", "explosion"], "examples": [], "counter_examples": [], "roles": [{"name": "Attacker", "id": "2969c65933f5", "notes": "", "descriptions": ["The attacker who attacks, shoots or bombs."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Target", "id": "978354db0c00", "notes": "", "descriptions": ["The victim who is attacked.", "The target that is hit or damaged."], "group": null, "entity_types": ["PER", "ORG", "VEH", "FAC", "WEA", "LOC"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that is used in the attack."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the attack happens."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the attack happens."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Justice:Arrest-Jail", "id": "6dd7a5c78dff", "notes": "", "description": "The authorities arrest a person or put them in prison.", "anchors": ["arrest", "detain", "detention", "jail", "imprison", "apprehend", "custody", "incarcerate"], "examples": [], "counter_examples": [], "roles": [{"name": "Person", "id": "6007db63e18e", "notes": "", "descriptions": ["The suspect who is arrested or detained.", "The prisoner who is jailed."], "group": null, "entity_types": ["PER"]}, {"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The police or authority that arrests or jails someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Crime", "id": "22611ceccd0b", "notes": "", "descriptions": ["The crime for which the person is arrested."], "group": null, "entity_types": []}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the person is arrested or jailed."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the person is arrested or jailed."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Life:Die", "id": "9c587892940b", "notes": "", "description": "A person dies or is killed.", "anchors": ["die", "death", "kill", "killing", "dead", "murder", "assassinate", "suicide", "slay", "fatality"], "examples": [], "counter_examples": [], "roles": [{"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The killer who kills someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Victim", "id": "d72cee2eb13b", "notes": "", "descriptions": ["The victim who dies.", "The victim who is killed."], "group": null, "entity_types": ["PER"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that is used to kill."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the victim dies."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the victim dies."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Life:Injure", "id": "f0a180c97e96", "notes": "", "description": "A person is physically hurt or wounded.", "anchors": ["injure", "injury", "wound", "hurt", "maim", "bruise", "hospitalize"], "examples": [], "counter_examples": [], "roles": [{"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The attacker who injures someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Victim", "id": "d72cee2eb13b", "notes": "", "descriptions": ["The victim who is injured or wounded."], "group": null, "entity_types": ["PER"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that causes the injury."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the victim is injured."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the victim is injured."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Conflict:Demonstrate", "id": "1fb7cb7d683e", "notes": "", "description": "A crowd gathers in public to protest or to make demands.", "anchors": ["protest", "demonstrate", "demonstration", "rally", "march", "riot", "picket", "walkout"], "examples": [], "counter_examples": [], "roles": [{"name": "Entity", "id": "2ed3bb60c9af", "notes": "", "descriptions": ["The demonstrators who protest or march.", "The workers who go on strike."], "group": null, "entity_types": ["PER", "ORG"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the protest is held."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the protest is held."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}], "entity_types": [{"name": "PER", "id": "65824b5a3cfe", "notes": "", "description": "A person or a group of people."}, {"name": "ORG", "id": "0e6739cd5c48", "notes": "", "description": "An organization, such as a company, party, army or agency."}, {"name": "GPE", "id": "767ac024d0ee", "notes": "", "description": "A country, region or town, with its government and people."}, {"name": "LOC", "id": "093cba12ca34", "notes": "", "description": "A location with no government of its own, such as a river or a border."}, {"name": "FAC", "id": "49f2783c4121", "notes": "", "description": "A building or other structure, such as an airport, road or bridge."}, {"name": "VEH", "id": "94e933443685", "notes": "", "description": "A vehicle, such as a car, ship or aircraft."}, {"name": "WEA", "id": "4da2b05bfca1", "notes": "", "description": "A weapon, such as a gun, bomb or missile."}, {"name": "Time", "id": "33b93476cf59", "notes": "", "description": "A date, a time of day or a period."}, {"name": "Numeric", "id": "36752d6cd147", "notes": "", "description": "An amount of money or a percentage."}, {"name": "Crime", "id": "22611ceccd0b", "notes": "", "description": "An offence, such as murder or fraud."}, {"name": "Job-Title", "id": "641169f9bf18", "notes": "", "description": "The name of a post or office."}, {"name": "Sentence", "id": "e006e2f17808", "notes": "", "description": "A punishment that a court imposes."}], "attributes": [{"name": "Polarity", "id": "589bc4b7a26b", "notes": "Negative if the text says that the event did not happen.", "values": ["Positive", "Negative"]}, {"name": "Tense", "id": "2cacf6c14ec8", "notes": "When the event happens, seen from the time of writing.", "values": ["Past", "Present", "Future", "Unspecified"]}, {"name": "Genericity", "id": "535e862484a9", "notes": "Specific for particular occurrences, Generic for events of a kind in general.", "values": ["Specific", "Generic"]}, {"name": "Modality", "id": "5e99d7d126db", "notes": "Asserted if the text presents the event as real. Other if it is only believed, wanted, threatened or supposed.", "values": ["Asserted", "Other"]}]}',0.25,'["Rebels shelled the old port on Monday. Police arrested two men in Tolvik. The harbour is quiet. Four workers died."]','{}');
INSERT INTO "ontology_versions" VALUES(2,1,2,'',NULL,NULL,1,'2027-01-02 12:28:31.322360','{"name": "ace", "event_types": [{"name": "Conflict:Attack", "id": "a207eef05afa", "notes": "", "description": "Someone uses physical violence to harm people or damage things.", "anchors": ["attack", "bomb", "shoot", "shell", "war", "fight", "assault", "invade", "airstrike", "explosion", "pound"], "examples": [], "counter_examples": [], "roles": [{"name": "Attacker", "id": "2969c65933f5", "notes": "", "descriptions": ["The attacker who attacks, shoots or bombs."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Target", "id": "978354db0c00", "notes": "", "descriptions": ["The victim who is attacked.", "The target that is hit or damaged."], "group": null, "entity_types": ["PER", "ORG", "VEH", "FAC", "WEA", "LOC"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that is used in the attack."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the attack happens."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the attack happens."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Justice:Arrest-Jail", "id": "6dd7a5c78dff", "notes": "", "description": "The authorities arrest a person or put them in prison.", "anchors": ["arrest", "detain", "detention", "jail", "imprison", "apprehend", "custody", "incarcerate"], "examples": [], "counter_examples": [], "roles": [{"name": "Person", "id": "6007db63e18e", "notes": "", "descriptions": ["The suspect who is arrested or detained.", "The prisoner who is jailed."], "group": null, "entity_types": ["PER"]}, {"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The police or authority that arrests or jails someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Crime", "id": "22611ceccd0b", "notes": "", "descriptions": ["The crime for which the person is arrested."], "group": null, "entity_types": []}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the person is arrested or jailed."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the person is arrested or jailed."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Life:Die", "id": "9c587892940b", "notes": "", "description": "A person dies or is killed.", "anchors": ["die", "death", "kill", "killing", "dead", "murder", "assassinate", "suicide", "slay", "fatality"], "examples": [], "counter_examples": [], "roles": [{"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The killer who kills someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Victim", "id": "d72cee2eb13b", "notes": "", "descriptions": ["The victim who dies.", "The victim who is killed."], "group": null, "entity_types": ["PER"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that is used to kill."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the victim dies."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the victim dies."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Life:Injure", "id": "f0a180c97e96", "notes": "", "description": "A person is physically hurt or wounded.", "anchors": ["injure", "injury", "wound", "hurt", "maim", "bruise", "hospitalize"], "examples": [], "counter_examples": [], "roles": [{"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The attacker who injures someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Victim", "id": "d72cee2eb13b", "notes": "", "descriptions": ["The victim who is injured or wounded."], "group": null, "entity_types": ["PER"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that causes the injury."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the victim is injured."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the victim is injured."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Conflict:Demonstrate", "id": "1fb7cb7d683e", "notes": "", "description": "A crowd gathers in public to protest or to make demands.", "anchors": ["protest", "demonstrate", "demonstration", "rally", "march", "riot", "picket", "walkout"], "examples": [], "counter_examples": [], "roles": [{"name": "Entity", "id": "2ed3bb60c9af", "notes": "", "descriptions": ["The demonstrators who protest or march.", "The workers who go on strike."], "group": null, "entity_types": ["PER", "ORG"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the protest is held."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the protest is held."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}], "entity_types": [{"name": "PER", "id": "65824b5a3cfe", "notes": "", "description": "A person or a group of people."}, {"name": "ORG", "id": "0e6739cd5c48", "notes": "", "description": "An organization, such as a company, party, army or agency."}, {"name": "GPE", "id": "767ac024d0ee", "notes": "", "description": "A country, region or town, with its government and people."}, {"name": "LOC", "id": "093cba12ca34", "notes": "", "description": "A location with no government of its own, such as a river or a border."}, {"name": "FAC", "id": "49f2783c4121", "notes": "", "description": "A building or other structure, such as an airport, road or bridge."}, {"name": "VEH", "id": "94e933443685", "notes": "", "description": "A vehicle, such as a car, ship or aircraft."}, {"name": "WEA", "id": "4da2b05bfca1", "notes": "", "description": "A weapon, such as a gun, bomb or missile."}, {"name": "Time", "id": "33b93476cf59", "notes": "", "description": "A date, a time of day or a period."}, {"name": "Numeric", "id": "36752d6cd147", "notes": "", "description": "An amount of money or a percentage."}, {"name": "Crime", "id": "22611ceccd0b", "notes": "", "description": "An offence, such as murder or fraud."}, {"name": "Job-Title", "id": "641169f9bf18", "notes": "", "description": "The name of a post or office."}, {"name": "Sentence", "id": "e006e2f17808", "notes": "", "description": "A punishment that a court imposes."}], "attributes": [{"name": "Polarity", "id": "589bc4b7a26b", "notes": "Negative if the text says that the event did not happen.", "values": ["Positive", "Negative"]}, {"name": "Tense", "id": "2cacf6c14ec8", "notes": "When the event happens, seen from the time of writing.", "values": ["Past", "Present", "Future", "Unspecified"]}, {"name": "Genericity", "id": "535e862484a9", "notes": "Specific for particular occurrences, Generic for events of a kind in general.", "values": ["Specific", "Generic"]}, {"name": "Modality", "id": "5e99d7d126db", "notes": "Asserted if the text presents the event as real. Other if it is only believed, wanted, threatened or supposed.", "values": ["Asserted", "Other"]}]}',0.25,NULL,'{}');
CREATE TABLE projects (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	created DATETIME NOT NULL, 
	CONSTRAINT pk_projects PRIMARY KEY (id), 
	CONSTRAINT uq_projects_name UNIQUE (name)
);
INSERT INTO "projects" VALUES(1,'Harbour','2027-01-02 12:28:30.862356');
CREATE TABLE rejections (
	"key" TEXT NOT NULL, 
	type_id TEXT NOT NULL, 
	start INTEGER NOT NULL, 
	"end" INTEGER NOT NULL, 
	event JSON NOT NULL, 
	suggestion JSON, 
	id INTEGER NOT NULL, 
	document_id INTEGER NOT NULL, 
	layer_id INTEGER NOT NULL, 
	CONSTRAINT pk_rejections PRIMARY KEY (id), 
	CONSTRAINT fk_rejections_document_id FOREIGN KEY(document_id) REFERENCES documents (id), 
	CONSTRAINT fk_rejections_layer_id FOREIGN KEY(layer_id) REFERENCES layers (id), 
	CONSTRAINT uq_rejections_document_id_layer_id_key UNIQUE (document_id, layer_id, "key")
);
INSERT INTO "rejections" VALUES('6dd7a5c78dff:46:54','6dd7a5c78dff',46,54,'{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "origin": "accepted", "score": 0.9, "reason": {"matched": "arrested"}}','{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}',1,2,1);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('workspace_id','452eb91061d941dc88de2353407f68bb');
CREATE TABLE statuses (
	finished_version_id INTEGER, 
	id INTEGER NOT NULL, 
	document_id INTEGER NOT NULL, 
	layer_id INTEGER NOT NULL, 
	CONSTRAINT pk_statuses PRIMARY KEY (id), 
	CONSTRAINT fk_statuses_document_id FOREIGN KEY(document_id) REFERENCES documents (id), 
	CONSTRAINT fk_statuses_finished_version_id FOREIGN KEY(finished_version_id) REFERENCES ontology_versions (id), 
	CONSTRAINT fk_statuses_layer_id FOREIGN KEY(layer_id) REFERENCES layers (id), 
	CONSTRAINT uq_statuses_document_id_layer_id UNIQUE (document_id, layer_id)
);
INSERT INTO "statuses" VALUES(1,1,1,1);
INSERT INTO "statuses" VALUES(NULL,2,2,1);
CREATE TABLE suggestions (
	document_id INTEGER NOT NULL, 
	type_id TEXT NOT NULL, 
	start INTEGER NOT NULL, 
	"end" INTEGER NOT NULL, 
	score DOUBLE, 
	event JSON NOT NULL, 
	imported BOOLEAN NOT NULL, 
	CONSTRAINT pk_suggestions PRIMARY KEY (document_id, type_id, start, "end"), 
	CONSTRAINT fk_suggestions_document_id FOREIGN KEY(document_id) REFERENCES documents (id)
);
INSERT INTO "suggestions" VALUES(1,'a207eef05afa',7,14,0.9,'{"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}',0);
INSERT INTO "suggestions" VALUES(1,'6dd7a5c78dff',46,54,0.9,'{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}',0);
INSERT INTO "suggestions" VALUES(2,'a207eef05afa',7,14,0.9,'{"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}',0);
INSERT INTO "suggestions" VALUES(2,'6dd7a5c78dff',46,54,0.9,'{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}',0);
INSERT INTO "suggestions" VALUES(3,'a207eef05afa',7,14,0.9,'{"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}',0);
INSERT INTO "suggestions" VALUES(3,'6dd7a5c78dff',46,54,0.9,'{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}',0);
CREATE TABLE users (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT uq_users_name UNIQUE (name)
);
INSERT INTO "users" VALUES(1,'local');
CREATE INDEX ix_jobs_project_id ON jobs (project_id);
CREATE INDEX ix_jobs_state ON jobs (state);
CREATE INDEX ix_documents_project_id ON documents (project_id);
CREATE INDEX ix_history_document_id_layer_id_key ON history (document_id, layer_id, "key");
CREATE INDEX ix_mentions_document_id_layer_id_start ON mentions (document_id, layer_id, start);
CREATE INDEX ix_arguments_event_id ON arguments (event_id);
CREATE INDEX ix_arguments_mention_id ON arguments (mention_id);
COMMIT;

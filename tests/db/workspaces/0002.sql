BEGIN TRANSACTION;
CREATE TABLE accounts (
	user_id INTEGER NOT NULL, 
	password_hash TEXT NOT NULL, 
	disabled BOOLEAN NOT NULL, 
	rights_lost INTEGER NOT NULL, 
	CONSTRAINT pk_accounts PRIMARY KEY (user_id), 
	CONSTRAINT fk_accounts_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "accounts" VALUES(1,'$argon2id$v=19$m=65536,t=3,p=4$soNsDViK8V2p/GNBjfiCjw$MDamA0QrxOwKYgZE2XgMRuzpwtrROQB6CPgrMYxcXRk',0,0);
INSERT INTO "accounts" VALUES(2,'$argon2id$v=19$m=65536,t=3,p=4$soNsDViK8V2p/GNBjfiCjw$MDamA0QrxOwKYgZE2XgMRuzpwtrROQB6CPgrMYxcXRk',0,0);
CREATE TABLE adjudications (
	document_id INTEGER NOT NULL, 
	last_history_id INTEGER NOT NULL, 
	CONSTRAINT pk_adjudications PRIMARY KEY (document_id), 
	CONSTRAINT fk_adjudications_document_id FOREIGN KEY(document_id) REFERENCES documents (id)
);
INSERT INTO "adjudications" VALUES(1,12);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "arguments" VALUES(6,3,6,'2969c65933f5');
INSERT INTO "arguments" VALUES(7,3,7,'978354db0c00');
INSERT INTO "arguments" VALUES(8,4,8,'2969c65933f5');
INSERT INTO "arguments" VALUES(9,4,9,'978354db0c00');
INSERT INTO "arguments" VALUES(10,4,10,'33b93476cf59');
INSERT INTO "arguments" VALUES(11,5,11,'11b39c93777e');
INSERT INTO "arguments" VALUES(12,5,12,'6007db63e18e');
INSERT INTO "arguments" VALUES(13,6,13,'11b39c93777e');
INSERT INTO "arguments" VALUES(14,6,14,'6007db63e18e');
INSERT INTO "arguments" VALUES(15,7,15,'2969c65933f5');
INSERT INTO "arguments" VALUES(16,7,16,'978354db0c00');
INSERT INTO "arguments" VALUES(17,7,17,'33b93476cf59');
CREATE TABLE assignments (
	document_id INTEGER NOT NULL, 
	layer_id INTEGER NOT NULL, 
	CONSTRAINT pk_assignments PRIMARY KEY (document_id, layer_id), 
	CONSTRAINT fk_assignments_document_id FOREIGN KEY(document_id) REFERENCES documents (id), 
	CONSTRAINT fk_assignments_layer_id FOREIGN KEY(layer_id) REFERENCES layers (id)
);
INSERT INTO "assignments" VALUES(1,1);
INSERT INTO "assignments" VALUES(1,2);
INSERT INTO "assignments" VALUES(2,1);
INSERT INTO "assignments" VALUES(2,2);
INSERT INTO "assignments" VALUES(3,1);
INSERT INTO "assignments" VALUES(3,2);
CREATE TABLE comparisons (
	project_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	token TEXT NOT NULL, 
	request JSON NOT NULL, 
	saved JSON NOT NULL, 
	result JSON, 
	error TEXT, 
	created DATETIME NOT NULL, 
	CONSTRAINT pk_comparisons PRIMARY KEY (project_id, user_id, kind), 
	CONSTRAINT fk_comparisons_project_id FOREIGN KEY(project_id) REFERENCES projects (id), 
	CONSTRAINT fk_comparisons_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "comparisons" VALUES(1,1,'unknown kind','bdeef602a35644b99a10b0148dc87450','{}','{}',NULL,NULL,'2027-01-02 12:51:42.401289');
CREATE TABLE curve_points (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	basis TEXT NOT NULL, 
	events INTEGER NOT NULL, 
	scored_events INTEGER NOT NULL, 
	trigger_f1 DOUBLE NOT NULL, 
	argument_f1 DOUBLE NOT NULL, 
	zero_shot_trigger_f1 DOUBLE NOT NULL, 
	zero_shot_argument_f1 DOUBLE NOT NULL, 
	created DATETIME NOT NULL, 
	CONSTRAINT pk_curve_points PRIMARY KEY (id), 
	CONSTRAINT fk_curve_points_project_id FOREIGN KEY(project_id) REFERENCES projects (id)
);
INSERT INTO "curve_points" VALUES(1,1,'cross-validation',20,20,0.6,0.4,0.5,0.3,'2027-01-02 12:51:42.386080');
CREATE TABLE deletions (
	"key" TEXT NOT NULL, 
	project_id INTEGER NOT NULL, 
	hidden_id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	documents INTEGER NOT NULL, 
	version_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	created DATETIME NOT NULL, 
	CONSTRAINT pk_deletions PRIMARY KEY ("key"), 
	CONSTRAINT fk_deletions_hidden_id FOREIGN KEY(hidden_id) REFERENCES projects (id), 
	CONSTRAINT fk_deletions_project_id FOREIGN KEY(project_id) REFERENCES projects (id), 
	CONSTRAINT fk_deletions_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT fk_deletions_version_id FOREIGN KEY(version_id) REFERENCES ontology_versions (id), 
	CONSTRAINT uq_deletions_hidden_id UNIQUE (hidden_id)
);
INSERT INTO "deletions" VALUES('8aeb7d9f5126454a9941796279860e1b',1,2,'deleted',1,1,1,'2027-01-02 12:51:41.195123');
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
	created DATETIME NOT NULL, in_test_sample BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_documents PRIMARY KEY (id), 
	CONSTRAINT fk_documents_project_id FOREIGN KEY(project_id) REFERENCES projects (id), 
	CONSTRAINT fk_documents_suggested_version_id FOREIGN KEY(suggested_version_id) REFERENCES ontology_versions (id), 
	CONSTRAINT uq_documents_project_id_digest UNIQUE (project_id, digest), 
	CONSTRAINT uq_documents_project_id_name UNIQUE (project_id, name)
);
INSERT INTO "documents" VALUES(1,1,'finished','266c43e6423f56246ed4c53960844dd51aeb448e717ccfe6c0af2209635948b9','Rebels shelled the old port on Monday. Police arrested two men in Tolvik. The harbour is quiet. Four workers died.','[[0, 38], [39, 73], [74, 95], [96, 114]]',NULL,NULL,NULL,NULL,'{}','{}',1,1,'2027-01-02 12:51:40.200993',0);
INSERT INTO "documents" VALUES(2,1,'begun','d9174364fdd7585997e0938e4da9be614d4c02ce23a7b68f74fd3886db01b2a7','Rebels shelled the old port on Monday. Police arrested two men in Tolvik. The harbour is quiet. Four workers died. ￿0 😀','[[0, 38], [39, 73], [74, 95], [96, 114], [115, 118]]',NULL,NULL,NULL,NULL,'{}','{}',1,1,'2027-01-02 12:51:40.275610',0);
INSERT INTO "documents" VALUES(3,1,'new','75370899f50b8817dd8f374d388415743f46ec279e1013de647acf1e4d99c638','Rebels shelled the old port on Monday. Police arrested two men in Tolvik. The harbour is quiet. Four workers died. More.','[[0, 38], [39, 73], [74, 95], [96, 114], [115, 120]]',NULL,NULL,NULL,NULL,'{}','{}',1,1,'2027-01-02 12:51:40.320896',0);
INSERT INTO "documents" VALUES(4,2,'deleted','955233afb6f0b68e62f4e0fa53d039e0a887608bc65df7f4bc1882de33e8334a','Rebels shelled the old port on Monday. Police arrested two men in Tolvik. The harbour is quiet. Four workers died. Gone.','[[0, 38], [39, 73], [74, 95], [96, 114], [115, 120]]',NULL,NULL,NULL,NULL,'{}','{}',1,1,'2027-01-02 12:51:40.353121',0);
CREATE TABLE doubts (
	id INTEGER NOT NULL, 
	document_id INTEGER NOT NULL, 
	layer_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	source TEXT NOT NULL, 
	start INTEGER NOT NULL, 
	"end" INTEGER NOT NULL, 
	why TEXT NOT NULL, 
	proposed JSON, 
	closed BOOLEAN NOT NULL, 
	CONSTRAINT pk_doubts PRIMARY KEY (id), 
	CONSTRAINT fk_doubts_document_id FOREIGN KEY(document_id) REFERENCES documents (id), 
	CONSTRAINT fk_doubts_layer_id FOREIGN KEY(layer_id) REFERENCES layers (id), 
	CONSTRAINT uq_doubts_document_id_layer_id_key UNIQUE (document_id, layer_id, "key")
);
INSERT INTO "doubts" VALUES(1,2,1,'doubt:likely-mistakes:7:14','likely-mistakes',7,14,'An attack?',NULL,0);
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
INSERT INTO "events" VALUES('d53cde629acd46fca7f1047d24b00325','a207eef05afa','{}',NULL,'hand-made',NULL,NULL,3,1,2,7,14,NULL,NULL);
INSERT INTO "events" VALUES('32ca15ea6b854927bb4a379bbea81293','a207eef05afa','{}',NULL,'accepted',NULL,NULL,4,1,5,7,14,NULL,NULL);
INSERT INTO "events" VALUES('078d12fe416c4aae9c4d7950f17b0ad5','6dd7a5c78dff','{}',NULL,'accepted',NULL,NULL,5,1,5,46,54,NULL,NULL);
INSERT INTO "events" VALUES('6dd7a5c78dff:46:54','6dd7a5c78dff','{}',NULL,'accepted','{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}',NULL,6,2,2,46,54,NULL,NULL);
INSERT INTO "events" VALUES('a207eef05afa:7:14','a207eef05afa','{}',NULL,'accepted','{"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}',NULL,7,2,2,7,14,NULL,NULL);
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
	layer_id INTEGER NOT NULL, step TEXT, 
	CONSTRAINT pk_history PRIMARY KEY (id), 
	CONSTRAINT fk_history_document_id FOREIGN KEY(document_id) REFERENCES documents (id), 
	CONSTRAINT fk_history_layer_id FOREIGN KEY(layer_id) REFERENCES layers (id), 
	CONSTRAINT fk_history_user_id FOREIGN KEY(user_id) REFERENCES users (id), 
	CONSTRAINT fk_history_version_id FOREIGN KEY(version_id) REFERENCES ontology_versions (id), 
	CONSTRAINT uq_history_operation_id UNIQUE (operation_id)
);
INSERT INTO "history" VALUES('72b88f11f4f84e82a63dd74decd10bba',1,1,'accept','6dd7a5c78dff:46:54',NULL,'{"verdict": "confirmed", "event": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "origin": "accepted", "score": 0.9, "reason": {"matched": "arrested"}}, "suggestion": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}}',NULL,'2027-01-02 12:51:41.412416',1,1,1,NULL);
INSERT INTO "history" VALUES('2168a60c4b114bd29cad313113e0a9c5',1,1,'accept','a207eef05afa:7:14',NULL,'{"verdict": "confirmed", "event": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "origin": "accepted", "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}, "suggestion": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}}',NULL,'2027-01-02 12:51:41.477153',2,1,1,NULL);
INSERT INTO "history" VALUES('bfc8f8a365674f7095e9031c824a52d3',1,1,'finish','status',NULL,1,NULL,'2027-01-02 12:51:41.577693',3,1,1,NULL);
INSERT INTO "history" VALUES('fa46504cd8e248209ca2984040ee5e1d',1,1,'reject','6dd7a5c78dff:46:54',NULL,'{"verdict": "rejected", "event": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "origin": "accepted", "score": 0.9, "reason": {"matched": "arrested"}}, "suggestion": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}}',NULL,'2027-01-02 12:51:41.637516',4,2,1,NULL);
INSERT INTO "history" VALUES('e1558310eb914b99a7ff7d16b8eb76a5',2,1,'accept','6dd7a5c78dff:46:54',NULL,'{"verdict": "confirmed", "event": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "origin": "accepted", "score": 0.9, "reason": {"matched": "arrested"}}, "suggestion": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}}',NULL,'2027-01-02 12:51:41.690305',5,1,2,NULL);
INSERT INTO "history" VALUES('28141e3072654425a1d74b2a2ab02b34',2,1,'accept','a207eef05afa:7:14',NULL,'{"verdict": "confirmed", "event": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "origin": "accepted", "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}, "suggestion": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}}',NULL,'2027-01-02 12:51:41.732737',6,1,2,NULL);
INSERT INTO "history" VALUES('f4a73b41fa8a4e20a54f8466437db57c',2,1,'finish','status',NULL,1,NULL,'2027-01-02 12:51:41.765879',7,1,2,NULL);
INSERT INTO "history" VALUES('9975019aa13c41ef8c8b363fe1b11ea4',2,1,'reopen','status',1,NULL,NULL,'2027-01-02 12:51:41.819460',8,1,2,NULL);
INSERT INTO "history" VALUES('b9725912db92425295a8a49136b3530b',2,1,'edit','6dd7a5c78dff:46:54','{"verdict": "confirmed", "event": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45]}, {"role": "6007db63e18e", "span": [55, 62]}], "origin": "accepted"}, "suggestion": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}}','{"verdict": "rejected", "event": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45]}, {"role": "6007db63e18e", "span": [55, 62]}], "origin": "accepted"}, "suggestion": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}}',NULL,'2027-01-02 12:51:41.861953',9,1,2,NULL);
INSERT INTO "history" VALUES('4611a628e5a344a885f615468cc0ae8b',2,1,'edit','a207eef05afa:7:14','{"verdict": "confirmed", "event": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6]}, {"role": "978354db0c00", "span": [15, 27]}, {"role": "33b93476cf59", "span": [31, 37]}], "origin": "accepted"}, "suggestion": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}}','{"verdict": "rejected", "event": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6]}, {"role": "978354db0c00", "span": [15, 27]}, {"role": "33b93476cf59", "span": [31, 37]}], "origin": "accepted"}, "suggestion": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}}',NULL,'2027-01-02 12:51:41.906482',10,1,2,NULL);
INSERT INTO "history" VALUES('8651993f53ea40e386d18332a94b6262',2,1,'add','d53cde629acd46fca7f1047d24b00325',NULL,'{"verdict": "confirmed", "event": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6]}, {"role": "978354db0c00", "span": [23, 27]}], "origin": "hand-made"}}',NULL,'2027-01-02 12:51:41.985337',11,1,2,NULL);
INSERT INTO "history" VALUES('d7d2aff5e7bd443fa3f907896864f27d',2,1,'finish','status',NULL,1,NULL,'2027-01-02 12:51:42.040766',12,1,2,NULL);
INSERT INTO "history" VALUES('3e8b4db0709f4d9d8b44c2aa775787a3',1,1,'add','32ca15ea6b854927bb4a379bbea81293',NULL,'{"verdict": "confirmed", "event": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6]}, {"role": "978354db0c00", "span": [15, 27]}, {"role": "33b93476cf59", "span": [31, 37]}], "origin": "accepted"}}',NULL,'2027-01-02 12:51:42.168752',13,1,5,NULL);
INSERT INTO "history" VALUES('aa133e174150432e9dee1b667ae27def',1,1,'add','078d12fe416c4aae9c4d7950f17b0ad5',NULL,'{"verdict": "confirmed", "event": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45]}, {"role": "6007db63e18e", "span": [55, 62]}], "origin": "accepted"}}',NULL,'2027-01-02 12:51:42.179219',14,1,5,NULL);
INSERT INTO "history" VALUES('7985e397af004428b00d58469d6abc4b',1,1,'finish','status',NULL,1,NULL,'2027-01-02 12:51:42.189225',15,1,5,NULL);
INSERT INTO "history" VALUES('3e51f1f281d54fb88511bf12ecb93955',2,1,'accept','6dd7a5c78dff:46:54',NULL,'{"verdict": "confirmed", "event": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "origin": "accepted", "score": 0.9, "reason": {"matched": "arrested"}}, "suggestion": {"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}}',NULL,'2027-01-02 12:51:42.239500',16,2,2,NULL);
INSERT INTO "history" VALUES('d53e2703976e492a8d441bb7ef26caf2',2,1,'accept','a207eef05afa:7:14',NULL,'{"verdict": "confirmed", "event": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "origin": "accepted", "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}, "suggestion": {"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}}',NULL,'2027-01-02 12:51:42.274941',17,2,2,NULL);
INSERT INTO "history" VALUES('a21c9421f465467587c19887d44c6ea2',2,1,'finish','status',NULL,1,NULL,'2027-01-02 12:51:42.306602',18,2,2,NULL);
INSERT INTO "history" VALUES('fe5f12b808394d92a07fea982bc48af0',1,1,'send back','status',1,NULL,NULL,'2027-01-02 12:51:42.317962',19,2,2,NULL);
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
INSERT INTO "jobs" VALUES(1,1,'pre-annotation','queued','',0,0,'','2027-01-02 12:51:40.219220');
INSERT INTO "jobs" VALUES(2,1,'unknown kind','queued','',0,0,'','2027-01-02 12:51:42.402115');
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
INSERT INTO "labels" VALUES(1,'attribute','','timeml-class','class');
INSERT INTO "labels" VALUES(1,'attribute','','timeml-pos','pos');
INSERT INTO "labels" VALUES(1,'attribute','','timeml-tense','tense');
INSERT INTO "labels" VALUES(1,'attribute','','timeml-aspect','aspect');
INSERT INTO "labels" VALUES(1,'attribute','','timeml-polarity','polarity');
INSERT INTO "labels" VALUES(1,'attribute','','timeml-modality','modality');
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
INSERT INTO "layers" VALUES(2,1,2);
INSERT INTO "layers" VALUES(3,2,1);
INSERT INTO "layers" VALUES(4,2,2);
INSERT INTO "layers" VALUES(5,1,NULL);
CREATE TABLE learners (
	project_id INTEGER NOT NULL, 
	paused BOOLEAN NOT NULL, 
	round INTEGER NOT NULL, 
	digest TEXT NOT NULL, 
	checked_round INTEGER NOT NULL, 
	checked_work INTEGER NOT NULL, 
	check_wanted BOOLEAN NOT NULL, 
	CONSTRAINT pk_learners PRIMARY KEY (project_id), 
	CONSTRAINT fk_learners_project_id FOREIGN KEY(project_id) REFERENCES projects (id)
);
INSERT INTO "learners" VALUES(1,1,0,'',0,20,0);
CREATE TABLE login_attempts (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	address TEXT NOT NULL, 
	created DATETIME NOT NULL, 
	CONSTRAINT pk_login_attempts PRIMARY KEY (id)
);
INSERT INTO "login_attempts" VALUES(1,'ann','127.0.0.1','2027-01-02 12:51:42.428705');
CREATE TABLE logins (
	token_digest TEXT NOT NULL, 
	user_id INTEGER NOT NULL, 
	expires DATETIME NOT NULL, 
	CONSTRAINT pk_logins PRIMARY KEY (token_digest), 
	CONSTRAINT fk_logins_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "logins" VALUES('bdd2d0703aabb9bfee754f934bee6364bae3b97af5f2f8f4e4b5090346566880',1,'2027-01-03 00:51:42.413980');
CREATE TABLE members (
	project_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	"right" INTEGER NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (project_id, user_id), 
	CONSTRAINT fk_members_project_id FOREIGN KEY(project_id) REFERENCES projects (id), 
	CONSTRAINT fk_members_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "members" VALUES(1,1,3);
INSERT INTO "members" VALUES(1,2,1);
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
INSERT INTO "mentions" VALUES(NULL,NULL,6,1,2,0,6,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,7,1,2,23,27,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,8,1,5,0,6,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,9,1,5,15,27,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,10,1,5,31,37,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,11,1,5,39,45,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,12,1,5,55,62,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,13,2,2,39,45,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,14,2,2,55,62,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,15,2,2,0,6,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,16,2,2,15,27,NULL,NULL);
INSERT INTO "mentions" VALUES(NULL,NULL,17,2,2,31,37,NULL,NULL);
CREATE TABLE ontology_drafts (
	project_id INTEGER NOT NULL, 
	ontology JSON NOT NULL, 
	threshold DOUBLE NOT NULL, 
	row_version INTEGER NOT NULL, 
	CONSTRAINT pk_ontology_drafts PRIMARY KEY (project_id), 
	CONSTRAINT fk_ontology_drafts_project_id FOREIGN KEY(project_id) REFERENCES projects (id)
);
INSERT INTO "ontology_drafts" VALUES(1,'{"name": "ace", "event_types": [{"name": "Conflict:Attack", "id": "a207eef05afa", "notes": "", "description": "Someone uses physical violence to harm people or damage things.", "open": false, "anchors": ["attack", "bomb", "shoot", "shell", "war", "fight", "assault", "invade", "airstrike", "explosion", "pound"], "examples": [], "counter_examples": [], "roles": [{"name": "Attacker", "id": "2969c65933f5", "notes": "", "descriptions": ["The attacker who attacks, shoots or bombs."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Target", "id": "978354db0c00", "notes": "", "descriptions": ["The victim who is attacked.", "The target that is hit or damaged."], "group": null, "entity_types": ["PER", "ORG", "VEH", "FAC", "WEA", "LOC"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that is used in the attack."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the attack happens."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the attack happens."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Justice:Arrest-Jail", "id": "6dd7a5c78dff", "notes": "", "description": "The authorities arrest a person or put them in prison.", "open": false, "anchors": ["arrest", "detain", "detention", "jail", "imprison", "apprehend", "custody", "incarcerate"], "examples": [], "counter_examples": [], "roles": [{"name": "Person", "id": "6007db63e18e", "notes": "", "descriptions": ["The suspect who is arrested or detained.", "The prisoner who is jailed."], "group": null, "entity_types": ["PER"]}, {"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The police or authority that arrests or jails someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Crime", "id": "22611ceccd0b", "notes": "", "descriptions": ["The crime for which the person is arrested."], "group": null, "entity_types": []}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the person is arrested or jailed."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the person is arrested or jailed."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Life:Die", "id": "9c587892940b", "notes": "", "description": "A person dies or is killed.", "open": false, "anchors": ["die", "death", "kill", "killing", "dead", "murder", "assassinate", "suicide", "slay", "fatality"], "examples": [], "counter_examples": [], "roles": [{"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The killer who kills someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Victim", "id": "d72cee2eb13b", "notes": "", "descriptions": ["The victim who dies.", "The victim who is killed."], "group": null, "entity_types": ["PER"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that is used to kill."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the victim dies."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the victim dies."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Life:Injure", "id": "f0a180c97e96", "notes": "", "description": "A person is physically hurt or wounded.", "open": false, "anchors": ["injure", "injury", "wound", "hurt", "maim", "bruise", "hospitalize"], "examples": [], "counter_examples": [], "roles": [{"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The attacker who injures someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Victim", "id": "d72cee2eb13b", "notes": "", "descriptions": ["The victim who is injured or wounded."], "group": null, "entity_types": ["PER"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that causes the injury."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the victim is injured."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the victim is injured."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Conflict:Demonstrate", "id": "1fb7cb7d683e", "notes": "", "description": "A crowd gathers in public to protest or to make demands.", "open": false, "anchors": ["protest", "demonstrate", "demonstration", "rally", "march", "riot", "picket", "walkout"], "examples": [], "counter_examples": [], "roles": [{"name": "Entity", "id": "2ed3bb60c9af", "notes": "", "descriptions": ["The demonstrators who protest or march.", "The workers who go on strike."], "group": null, "entity_types": ["PER", "ORG"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the protest is held."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the protest is held."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}], "entity_types": [{"name": "PER", "id": "65824b5a3cfe", "notes": "", "description": "A person or a group of people."}, {"name": "ORG", "id": "0e6739cd5c48", "notes": "", "description": "An organization, such as a company, party, army or agency."}, {"name": "GPE", "id": "767ac024d0ee", "notes": "", "description": "A country, region or town, with its government and people."}, {"name": "LOC", "id": "093cba12ca34", "notes": "", "description": "A location with no government of its own, such as a river or a border."}, {"name": "FAC", "id": "49f2783c4121", "notes": "", "description": "A building or other structure, such as an airport, road or bridge."}, {"name": "VEH", "id": "94e933443685", "notes": "", "description": "A vehicle, such as a car, ship or aircraft."}, {"name": "WEA", "id": "4da2b05bfca1", "notes": "", "description": "A weapon, such as a gun, bomb or missile."}, {"name": "Time", "id": "33b93476cf59", "notes": "", "description": "A date, a time of day or a period."}, {"name": "Numeric", "id": "36752d6cd147", "notes": "", "description": "An amount of money or a percentage."}, {"name": "Crime", "id": "22611ceccd0b", "notes": "", "description": "An offence, such as murder or fraud."}, {"name": "Job-Title", "id": "641169f9bf18", "notes": "", "description": "The name of a post or office."}, {"name": "Sentence", "id": "e006e2f17808", "notes": "", "description": "A punishment that a court imposes."}], "attributes": [{"name": "Polarity", "id": "589bc4b7a26b", "notes": "Negative if the text says that the event did not happen.", "values": ["Positive", "Negative"]}, {"name": "Tense", "id": "2cacf6c14ec8", "notes": "When the event happens, seen from the time of writing.", "values": ["Past", "Present", "Future", "Unspecified"]}, {"name": "Genericity", "id": "535e862484a9", "notes": "Specific for particular occurrences, Generic for events of a kind in general.", "values": ["Specific", "Generic"]}, {"name": "Modality", "id": "5e99d7d126db", "notes": "Asserted if the text presents the event as real. Other if it is only believed, wanted, threatened or supposed.", "values": ["Asserted", "Other"]}]}',0.25,2);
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
INSERT INTO "ontology_versions" VALUES(1,1,1,'',NULL,NULL,1,'2027-01-02 12:51:40.057214','{"name": "ace", "event_types": [{"name": "Conflict:Attack", "id": "a207eef05afa", "notes": "", "description": "Someone uses physical violence to harm people or damage things.", "open": false, "anchors": ["attack", "bomb", "shoot", "shell", "war", "fight", "assault", "invade", "airstrike", "explosion"], "examples": [], "counter_examples": [], "roles": [{"name": "Attacker", "id": "2969c65933f5", "notes": "", "descriptions": ["The attacker who attacks, shoots or bombs."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Target", "id": "978354db0c00", "notes": "", "descriptions": ["The victim who is attacked.", "The target that is hit or damaged."], "group": null, "entity_types": ["PER", "ORG", "VEH", "FAC", "WEA", "LOC"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that is used in the attack."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the attack happens."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the attack happens."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Justice:Arrest-Jail", "id": "6dd7a5c78dff", "notes": "", "description": "The authorities arrest a person or put them in prison.", "open": false, "anchors": ["arrest", "detain", "detention", "jail", "imprison", "apprehend", "custody", "incarcerate"], "examples": [], "counter_examples": [], "roles": [{"name": "Person", "id": "6007db63e18e", "notes": "", "descriptions": ["The suspect who is arrested or detained.", "The prisoner who is jailed."], "group": null, "entity_types": ["PER"]}, {"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The police or authority that arrests or jails someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Crime", "id": "22611ceccd0b", "notes": "", "descriptions": ["The crime for which the person is arrested."], "group": null, "entity_types": []}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the person is arrested or jailed."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the person is arrested or jailed."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Life:Die", "id": "9c587892940b", "notes": "", "description": "A person dies or is killed.", "open": false, "anchors": ["die", "death", "kill", "killing", "dead", "murder", "assassinate", "suicide", "slay", "fatality"], "examples": [], "counter_examples": [], "roles": [{"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The killer who kills someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Victim", "id": "d72cee2eb13b", "notes": "", "descriptions": ["The victim who dies.", "The victim who is killed."], "group": null, "entity_types": ["PER"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that is used to kill."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the victim dies."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the victim dies."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Life:Injure", "id": "f0a180c97e96", "notes": "", "description": "A person is physically hurt or wounded.", "open": false, "anchors": ["injure", "injury", "wound", "hurt", "maim", "bruise", "hospitalize"], "examples": [], "counter_examples": [], "roles": [{"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The attacker who injures someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Victim", "id": "d72cee2eb13b", "notes": "", "descriptions": ["The victim who is injured or wounded."], "group": null, "entity_types": ["PER"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that causes the injury."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the victim is injured."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the victim is injured."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Conflict:Demonstrate", "id": "1fb7cb7d683e", "notes": "", "description": "A crowd gathers in public to protest or to make demands.", "open": false, "anchors": ["protest", "demonstrate", "demonstration", "rally", "march", "riot", "picket", "walkout"], "examples": [], "counter_examples": [], "roles": [{"name": "Entity", "id": "2ed3bb60c9af", "notes": "", "descriptions": ["The demonstrators who protest or march.", "The workers who go on strike."], "group": null, "entity_types": ["PER", "ORG"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the protest is held."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the protest is held."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}], "entity_types": [{"name": "PER", "id": "65824b5a3cfe", "notes": "", "description": "A person or a group of people."}, {"name": "ORG", "id": "0e6739cd5c48", "notes": "", "description": "An organization, such as a company, party, army or agency."}, {"name": "GPE", "id": "767ac024d0ee", "notes": "", "description": "A country, region or town, with its government and people."}, {"name": "LOC", "id": "093cba12ca34", "notes": "", "description": "A location with no government of its own, such as a river or a border."}, {"name": "FAC", "id": "49f2783c4121", "notes": "", "description": "A building or other structure, such as an airport, road or bridge."}, {"name": "VEH", "id": "94e933443685", "notes": "", "description": "A vehicle, such as a car, ship or aircraft."}, {"name": "WEA", "id": "4da2b05bfca1", "notes": "", "description": "A weapon, such as a gun, bomb or missile."}, {"name": "Time", "id": "33b93476cf59", "notes": "", "description": "A date, a time of day or a period."}, {"name": "Numeric", "id": "36752d6cd147", "notes": "", "description": "An amount of money or a percentage."}, {"name": "Crime", "id": "22611ceccd0b", "notes": "", "description": "An offence, such as murder or fraud."}, {"name": "Job-Title", "id": "641169f9bf18", "notes": "", "description": "The name of a post or office."}, {"name": "Sentence", "id": "e006e2f17808", "notes": "", "description": "A punishment that a court imposes."}], "attributes": [{"name": "Polarity", "id": "589bc4b7a26b", "notes": "Negative if the text says that the event did not happen.", "values": ["Positive", "Negative"]}, {"name": "Tense", "id": "2cacf6c14ec8", "notes": "When the event happens, seen from the time of writing.", "values": ["Past", "Present", "Future", "Unspecified"]}, {"name": "Genericity", "id": "535e862484a9", "notes": "Specific for particular occurrences, Generic for events of a kind in general.", "values": ["Specific", "Generic"]}, {"name": "Modality", "id": "5e99d7d126db", "notes": "Asserted if the text presents the event as real. Other if it is only believed, wanted, threatened or supposed.", "values": ["Asserted", "Other"]}]}',0.25,'["Rebels shelled the old port on Monday. Police arrested two men in Tolvik. The harbour is quiet. Four workers died."]','{}');
INSERT INTO "ontology_versions" VALUES(2,1,2,'',NULL,NULL,1,'2027-01-02 12:51:42.342712','{"name": "ace", "event_types": [{"name": "Conflict:Attack", "id": "a207eef05afa", "notes": "", "description": "Someone uses physical violence to harm people or damage things.", "open": false, "anchors": ["attack", "bomb", "shoot", "shell", "war", "fight", "assault", "invade", "airstrike", "explosion", "pound"], "examples": [], "counter_examples": [], "roles": [{"name": "Attacker", "id": "2969c65933f5", "notes": "", "descriptions": ["The attacker who attacks, shoots or bombs."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Target", "id": "978354db0c00", "notes": "", "descriptions": ["The victim who is attacked.", "The target that is hit or damaged."], "group": null, "entity_types": ["PER", "ORG", "VEH", "FAC", "WEA", "LOC"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that is used in the attack."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the attack happens."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the attack happens."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Justice:Arrest-Jail", "id": "6dd7a5c78dff", "notes": "", "description": "The authorities arrest a person or put them in prison.", "open": false, "anchors": ["arrest", "detain", "detention", "jail", "imprison", "apprehend", "custody", "incarcerate"], "examples": [], "counter_examples": [], "roles": [{"name": "Person", "id": "6007db63e18e", "notes": "", "descriptions": ["The suspect who is arrested or detained.", "The prisoner who is jailed."], "group": null, "entity_types": ["PER"]}, {"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The police or authority that arrests or jails someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Crime", "id": "22611ceccd0b", "notes": "", "descriptions": ["The crime for which the person is arrested."], "group": null, "entity_types": []}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the person is arrested or jailed."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the person is arrested or jailed."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Life:Die", "id": "9c587892940b", "notes": "", "description": "A person dies or is killed.", "open": false, "anchors": ["die", "death", "kill", "killing", "dead", "murder", "assassinate", "suicide", "slay", "fatality"], "examples": [], "counter_examples": [], "roles": [{"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The killer who kills someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Victim", "id": "d72cee2eb13b", "notes": "", "descriptions": ["The victim who dies.", "The victim who is killed."], "group": null, "entity_types": ["PER"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that is used to kill."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the victim dies."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the victim dies."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Life:Injure", "id": "f0a180c97e96", "notes": "", "description": "A person is physically hurt or wounded.", "open": false, "anchors": ["injure", "injury", "wound", "hurt", "maim", "bruise", "hospitalize"], "examples": [], "counter_examples": [], "roles": [{"name": "Agent", "id": "11b39c93777e", "notes": "", "descriptions": ["The attacker who injures someone."], "group": null, "entity_types": ["PER", "ORG", "GPE"]}, {"name": "Victim", "id": "d72cee2eb13b", "notes": "", "descriptions": ["The victim who is injured or wounded."], "group": null, "entity_types": ["PER"]}, {"name": "Instrument", "id": "6fdf3c9bc618", "notes": "", "descriptions": ["The weapon or instrument that causes the injury."], "group": null, "entity_types": ["WEA", "VEH"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the victim is injured."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the victim is injured."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}, {"name": "Conflict:Demonstrate", "id": "1fb7cb7d683e", "notes": "", "description": "A crowd gathers in public to protest or to make demands.", "open": false, "anchors": ["protest", "demonstrate", "demonstration", "rally", "march", "riot", "picket", "walkout"], "examples": [], "counter_examples": [], "roles": [{"name": "Entity", "id": "2ed3bb60c9af", "notes": "", "descriptions": ["The demonstrators who protest or march.", "The workers who go on strike."], "group": null, "entity_types": ["PER", "ORG"]}, {"name": "Time", "id": "33b93476cf59", "notes": "", "descriptions": ["The time when the protest is held."], "group": "time", "entity_types": []}, {"name": "Place", "id": "e9463dccf054", "notes": "", "descriptions": ["The place where the protest is held."], "group": "place", "entity_types": ["GPE", "LOC", "FAC"]}]}], "entity_types": [{"name": "PER", "id": "65824b5a3cfe", "notes": "", "description": "A person or a group of people."}, {"name": "ORG", "id": "0e6739cd5c48", "notes": "", "description": "An organization, such as a company, party, army or agency."}, {"name": "GPE", "id": "767ac024d0ee", "notes": "", "description": "A country, region or town, with its government and people."}, {"name": "LOC", "id": "093cba12ca34", "notes": "", "description": "A location with no government of its own, such as a river or a border."}, {"name": "FAC", "id": "49f2783c4121", "notes": "", "description": "A building or other structure, such as an airport, road or bridge."}, {"name": "VEH", "id": "94e933443685", "notes": "", "description": "A vehicle, such as a car, ship or aircraft."}, {"name": "WEA", "id": "4da2b05bfca1", "notes": "", "description": "A weapon, such as a gun, bomb or missile."}, {"name": "Time", "id": "33b93476cf59", "notes": "", "description": "A date, a time of day or a period."}, {"name": "Numeric", "id": "36752d6cd147", "notes": "", "description": "An amount of money or a percentage."}, {"name": "Crime", "id": "22611ceccd0b", "notes": "", "description": "An offence, such as murder or fraud."}, {"name": "Job-Title", "id": "641169f9bf18", "notes": "", "description": "The name of a post or office."}, {"name": "Sentence", "id": "e006e2f17808", "notes": "", "description": "A punishment that a court imposes."}], "attributes": [{"name": "Polarity", "id": "589bc4b7a26b", "notes": "Negative if the text says that the event did not happen.", "values": ["Positive", "Negative"]}, {"name": "Tense", "id": "2cacf6c14ec8", "notes": "When the event happens, seen from the time of writing.", "values": ["Past", "Present", "Future", "Unspecified"]}, {"name": "Genericity", "id": "535e862484a9", "notes": "Specific for particular occurrences, Generic for events of a kind in general.", "values": ["Specific", "Generic"]}, {"name": "Modality", "id": "5e99d7d126db", "notes": "Asserted if the text presents the event as real. Other if it is only believed, wanted, threatened or supposed.", "values": ["Asserted", "Other"]}]}',0.25,NULL,'{}');
CREATE TABLE projects (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	created DATETIME NOT NULL, 
	CONSTRAINT pk_projects PRIMARY KEY (id), 
	CONSTRAINT uq_projects_name UNIQUE (name)
);
INSERT INTO "projects" VALUES(1,'Harbour','2027-01-02 12:51:40.036999');
INSERT INTO "projects" VALUES(2,'8aeb7d9f5126454a9941796279860e1b','2027-01-02 12:51:40.961934');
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
INSERT INTO "rejections" VALUES('6dd7a5c78dff:46:54','6dd7a5c78dff',46,54,'{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45]}, {"role": "6007db63e18e", "span": [55, 62]}], "origin": "accepted"}','{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}',2,1,2);
INSERT INTO "rejections" VALUES('a207eef05afa:7:14','a207eef05afa',7,14,'{"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6]}, {"role": "978354db0c00", "span": [15, 27]}, {"role": "33b93476cf59", "span": [31, 37]}], "origin": "accepted"}','{"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}',3,1,2);
CREATE TABLE rulings (
	document_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	choice TEXT NOT NULL, 
	user_id INTEGER NOT NULL, 
	CONSTRAINT pk_rulings PRIMARY KEY (document_id, "key"), 
	CONSTRAINT fk_rulings_document_id FOREIGN KEY(document_id) REFERENCES documents (id), 
	CONSTRAINT fk_rulings_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "rulings" VALUES(1,'fdda1ecdcf26cdbfe4b7','[[15, 27], null]',1);
INSERT INTO "rulings" VALUES(1,'676ee7772bf7278874f2','"33b93476cf59"',1);
INSERT INTO "rulings" VALUES(1,'8a14841a5746cb319245','"6dd7a5c78dff"',1);
CREATE TABLE sent_back (
	id INTEGER NOT NULL, 
	document_id INTEGER NOT NULL, 
	layer_id INTEGER NOT NULL, 
	comment TEXT NOT NULL, 
	created DATETIME NOT NULL, 
	CONSTRAINT pk_sent_back PRIMARY KEY (id), 
	CONSTRAINT fk_sent_back_document_id FOREIGN KEY(document_id) REFERENCES documents (id), 
	CONSTRAINT fk_sent_back_layer_id FOREIGN KEY(layer_id) REFERENCES layers (id), 
	CONSTRAINT uq_sent_back_layer_id_document_id UNIQUE (layer_id, document_id)
);
INSERT INTO "sent_back" VALUES(1,2,2,'Look again.','2027-01-02 12:51:42.318682');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_settings PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('workspace_id','469bbfcebbfd475fadfb5ff740ba24c0');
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
INSERT INTO "statuses" VALUES(1,3,1,2);
INSERT INTO "statuses" VALUES(1,4,1,5);
INSERT INTO "statuses" VALUES(NULL,5,2,2);
CREATE TABLE suggested_rounds (
	document_id INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	CONSTRAINT pk_suggested_rounds PRIMARY KEY (document_id), 
	CONSTRAINT fk_suggested_rounds_document_id FOREIGN KEY(document_id) REFERENCES documents (id)
);
INSERT INTO "suggested_rounds" VALUES(1,0);
INSERT INTO "suggested_rounds" VALUES(2,0);
INSERT INTO "suggested_rounds" VALUES(3,0);
INSERT INTO "suggested_rounds" VALUES(4,0);
CREATE TABLE suggestions (
	document_id INTEGER NOT NULL, 
	type_id TEXT NOT NULL, 
	start INTEGER NOT NULL, 
	"end" INTEGER NOT NULL, 
	score DOUBLE, 
	event JSON NOT NULL, 
	imported BOOLEAN NOT NULL, teaching_value DOUBLE, 
	CONSTRAINT pk_suggestions PRIMARY KEY (document_id, type_id, start, "end"), 
	CONSTRAINT fk_suggestions_document_id FOREIGN KEY(document_id) REFERENCES documents (id)
);
INSERT INTO "suggestions" VALUES(1,'a207eef05afa',7,14,0.9,'{"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}',0,NULL);
INSERT INTO "suggestions" VALUES(1,'6dd7a5c78dff',46,54,0.9,'{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}',0,NULL);
INSERT INTO "suggestions" VALUES(2,'a207eef05afa',7,14,0.9,'{"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}',0,NULL);
INSERT INTO "suggestions" VALUES(2,'6dd7a5c78dff',46,54,0.9,'{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}',0,NULL);
INSERT INTO "suggestions" VALUES(3,'a207eef05afa',7,14,0.9,'{"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}',0,NULL);
INSERT INTO "suggestions" VALUES(3,'6dd7a5c78dff',46,54,0.9,'{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}',0,NULL);
INSERT INTO "suggestions" VALUES(4,'a207eef05afa',7,14,0.9,'{"type": "a207eef05afa", "trigger": [7, 14], "arguments": [{"role": "2969c65933f5", "span": [0, 6], "score": 0.8}, {"role": "978354db0c00", "span": [15, 27], "score": 0.8}, {"role": "33b93476cf59", "span": [31, 37], "score": 0.8}], "score": 0.9, "reason": {"matched": "shelled", "runners_up": [{"label": "f0a180c97e96", "score": 0.05}, {"label": "1fb7cb7d683e", "score": 0.05}]}}',0,NULL);
INSERT INTO "suggestions" VALUES(4,'6dd7a5c78dff',46,54,0.9,'{"type": "6dd7a5c78dff", "trigger": [46, 54], "arguments": [{"role": "11b39c93777e", "span": [39, 45], "score": 0.8}, {"role": "6007db63e18e", "span": [55, 62], "score": 0.8}], "score": 0.9, "reason": {"matched": "arrested"}}',0,NULL);
CREATE TABLE uploaded_corpora (
	id INTEGER NOT NULL, 
	project_id INTEGER NOT NULL, 
	user_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	documents BLOB NOT NULL, 
	CONSTRAINT pk_uploaded_corpora PRIMARY KEY (id), 
	CONSTRAINT fk_uploaded_corpora_project_id FOREIGN KEY(project_id) REFERENCES projects (id), 
	CONSTRAINT fk_uploaded_corpora_user_id FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "uploaded_corpora" VALUES(1,1,1,'other',X'78017592DB6AC3300C865FC5F8DA0B3DA55D735736062B1B94D1BB12869BA88957C7CE6CA55D0979F7295D0F59A197229FA45F9FB3AAB94A79C43D5A77E08223FC20951FB006ED99CF416B4819E6C0AC4E59691D326BD8BB35A93C046C61B54A8049E7C063CBED2D2BC03065D8D2EA9DDA066C49ADB9746B5B39A63CFBAE1460C05EDA726FDD169C67A98234A0DDB003839E47AB9AE3A1048AF164CD863660344394C9B6CDE7549681236822FAA35870E9B28A569EFA9CD56DDF1F4E98E0BE9486E89E1813EC13EBE87B2F786C44CD4FF09246005ED17E280693BBB02AE08A0EFB627883761BA7823B90DE52809A1712931C8EAEFFACD218571943063EABF278B596649DE2BFA90D44AFE6ABA2B09DD0BDB04D7D862E6E9EA1B0C6A393784BC74DDB707239AF3CD26345B3E3633DCCA5D234FCEA733416E17DA11929EEDC3D15A3B07B69D7E7822EA2932FEAC3508C07FFE16E7547D2F99FE24D1337F12F5127DCD4');
CREATE TABLE users (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id), 
	CONSTRAINT uq_users_name UNIQUE (name)
);
INSERT INTO "users" VALUES(1,'olga');
INSERT INTO "users" VALUES(2,'ann');
CREATE INDEX ix_jobs_project_id ON jobs (project_id);
CREATE INDEX ix_jobs_state ON jobs (state);
CREATE INDEX ix_documents_project_id ON documents (project_id);
CREATE INDEX ix_history_document_id_layer_id_key ON history (document_id, layer_id, "key");
CREATE INDEX ix_mentions_document_id_layer_id_start ON mentions (document_id, layer_id, start);
CREATE INDEX ix_arguments_event_id ON arguments (event_id);
CREATE INDEX ix_arguments_mention_id ON arguments (mention_id);
CREATE INDEX ix_curve_points_project_id ON curve_points (project_id);
CREATE INDEX ix_logins_user_id ON logins (user_id);
CREATE INDEX ix_uploaded_corpora_project_id ON uploaded_corpora (project_id);
CREATE INDEX ix_deletions_project_id ON deletions (project_id);
CREATE INDEX ix_assignments_layer_id ON assignments (layer_id);
CREATE INDEX ix_doubts_layer_id_source ON doubts (layer_id, source);
CREATE INDEX ix_documents_state ON documents (project_id, id, in_test_sample, encoded, suggested_version_id);
CREATE INDEX ix_events_in_doubt ON events (layer_id) WHERE look_again IS NOT NULL;
CREATE INDEX ix_history_layer_id_document_id ON history (layer_id, document_id);
CREATE INDEX ix_history_step ON history (step);
CREATE INDEX ix_statuses_layer_id_finished_version_id_document_id ON statuses (layer_id, finished_version_id, document_id);
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE alarms (
	workspace TEXT NOT NULL, 
	grader TEXT NOT NULL, 
	model TEXT NOT NULL, 
	baseline DOUBLE NOT NULL, 
	recent DOUBLE NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_alarms PRIMARY KEY (workspace, grader, model)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE appeals (
	session_id TEXT NOT NULL, 
	criterion TEXT NOT NULL, 
	note TEXT NOT NULL, 
	turns TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	settled_at DATETIME, 
	CONSTRAINT pk_appeals PRIMARY KEY (session_id, criterion), 
	CONSTRAINT fk_appeals_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
CREATE TABLE assignments (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	scenario_id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	attempts INTEGER NOT NULL, 
	counts TEXT NOT NULL, 
	free_practice BOOLEAN NOT NULL, 
	min_turns INTEGER NOT NULL, 
	min_coverage DOUBLE NOT NULL, 
	created_at DATETIME NOT NULL, 
	persona TEXT, 
	scenario TEXT, 
	rubric TEXT NOT NULL, 
	grader TEXT NOT NULL, 
	model TEXT NOT NULL, 
	persona_model TEXT NOT NULL, 
	difficulty TEXT NOT NULL, blanks TEXT DEFAULT 'wait' NOT NULL, hides_scheme BOOLEAN DEFAULT 0 NOT NULL, lms_title TEXT, lms_points DOUBLE, feedback TEXT DEFAULT 'review' NOT NULL, 
	CONSTRAINT pk_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_assignments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('2p9b52bhkc','px96xzw63r','support-a-colleague','Support a colleague','2027-01-15 17:00:00.000000',3,'best',1,6,0.8,'2027-01-11 09:00:00.000048','maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','anthropic:claude-sonnet-5-6','normal','wait',0,'Support a colleague',10.0,'private');
CREATE TABLE attempt_facts (
	session_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	needs_due_at DATETIME NOT NULL, 
	turns INTEGER NOT NULL, 
	covered DOUBLE NOT NULL, 
	CONSTRAINT pk_attempt_facts PRIMARY KEY (session_id), 
	CONSTRAINT fk_attempt_facts_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "attempt_facts" VALUES('nmj5tv4hmk',1,'2027-01-11 08:00:00.000225',6,1.0);
CREATE TABLE attempts (
	id INTEGER NOT NULL, 
	assignment_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	session_id TEXT, 
	used BOOLEAN NOT NULL, 
	ruling BOOLEAN, 
	CONSTRAINT pk_attempts PRIMARY KEY (id), 
	CONSTRAINT fk_attempts_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_attempts_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE SET NULL, 
	CONSTRAINT uq_attempts_session_id UNIQUE (session_id)
);
INSERT INTO "attempts" VALUES(1,'2p9b52bhkc','U00000021','nmj5tv4hmk',1,NULL);
INSERT INTO "attempts" VALUES(2,'2p9b52bhkc','U00000029',NULL,1,NULL);
CREATE TABLE calibrations (
	id TEXT NOT NULL, 
	assignment_id TEXT NOT NULL, 
	teacher_id TEXT NOT NULL, 
	language TEXT NOT NULL, 
	rubric TEXT NOT NULL, 
	model TEXT NOT NULL, 
	proposal TEXT, 
	CONSTRAINT pk_calibrations PRIMARY KEY (id), 
	CONSTRAINT fk_calibrations_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT uq_calibrations_assignment_id UNIQUE (assignment_id)
);
CREATE TABLE claim_tries (
	class_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	used INTEGER NOT NULL, is_overruled BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_claim_tries PRIMARY KEY (class_id, student_id), 
	CONSTRAINT fk_claim_tries_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "claim_tries" VALUES('px96xzw63r','U00000021',1,0);
INSERT INTO "claim_tries" VALUES('px96xzw63r','U00000025',1,0);
CREATE TABLE claims (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	typed TEXT NOT NULL, 
	claimed_as TEXT NOT NULL, 
	claimed_at DATETIME NOT NULL, 
	CONSTRAINT pk_claims PRIMARY KEY (id), 
	CONSTRAINT uq_claims_class_id_student_id UNIQUE (class_id, student_id), 
	CONSTRAINT fk_claims_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "claims" VALUES('s6vkjbkfn9','px96xzw63r','U00000025','1002','1002','Ben','2027-01-11 09:00:00.000064');
CREATE TABLE classes (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	name TEXT NOT NULL, 
	language TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	feedback TEXT NOT NULL, 
	help_contact TEXT NOT NULL, 
	daily_sessions INTEGER NOT NULL, 
	daily_turns INTEGER NOT NULL, 
	monthly_tokens BIGINT, 
	retention_days INTEGER, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_workspace_channel UNIQUE (workspace, channel)
);
INSERT INTO "classes" VALUES('px96xzw63r','slack:TSCHOOL','C00000005','general class','en','UTC','private','Room 12',10,200,NULL,NULL,'2027-01-11 09:00:00.000008');
CREATE TABLE coached_lines (
	workspace TEXT NOT NULL, 
	scenario_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	word_count INTEGER NOT NULL, 
	CONSTRAINT pk_coached_lines PRIMARY KEY (workspace, scenario_id, digest)
);
CREATE TABLE decisions (
	id INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	criterion TEXT NOT NULL, 
	score DOUBLE, 
	upheld BOOLEAN NOT NULL, 
	reason TEXT NOT NULL, 
	teacher_id TEXT NOT NULL, 
	teacher_name TEXT NOT NULL, 
	at DATETIME NOT NULL, settlement TEXT, 
	CONSTRAINT pk_decisions PRIMARY KEY (id), 
	CONSTRAINT fk_decisions_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
CREATE TABLE descriptions (
	class_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	rubric TEXT, 
	model TEXT NOT NULL, 
	language TEXT NOT NULL, 
	failed BOOLEAN NOT NULL, 
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_descriptions PRIMARY KEY (id), 
	CONSTRAINT fk_descriptions_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
CREATE TABLE entries (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	content_id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	latest INTEGER NOT NULL, 
	published INTEGER, 
	changed_at DATETIME NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (id), 
	CONSTRAINT fk_entries_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_entries_class_id_kind_content_id UNIQUE (class_id, kind, content_id)
);
CREATE TABLE erased_use (
	id INTEGER NOT NULL, 
	workspace TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	class_id TEXT, 
	sessions INTEGER NOT NULL, 
	turns INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_erased_use PRIMARY KEY (id), 
	CONSTRAINT fk_erased_use_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
CREATE TABLE exported_marks (
	assignment_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	mark DOUBLE, 
	result TEXT, 
	CONSTRAINT pk_exported_marks PRIMARY KEY (assignment_id, student_id), 
	CONSTRAINT fk_exported_marks_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "exported_marks" VALUES('2p9b52bhkc','U00000021',60.0,'pass');
CREATE TABLE flags (
	id INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	concern TEXT NOT NULL, 
	criterion TEXT NOT NULL, 
	settled_at DATETIME, 
	CONSTRAINT pk_flags PRIMARY KEY (id), 
	CONSTRAINT fk_flags_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_flags_session_id_concern_criterion UNIQUE (session_id, concern, criterion)
);
INSERT INTO "flags" VALUES(1,'nmj5tv4hmk','held_line','',NULL);
CREATE TABLE grades (
	id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	rubric TEXT NOT NULL, 
	grader TEXT NOT NULL, 
	model TEXT NOT NULL, 
	requested_at DATETIME NOT NULL, 
	graded_at DATETIME, 
	grade TEXT, 
	record TEXT, 
	CONSTRAINT pk_grades PRIMARY KEY (id), 
	CONSTRAINT fk_grades_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "grades" VALUES('pf7grx36st','nmj5tv4hmk','first','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','2027-01-11 09:00:00.000225','2027-01-11 09:00:00.000246','{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@fed6ba8751e0d86a","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:claude-sonnet-5-6"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":4,"start":0,"end":29,"quote":"What happened in the meeting?","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":6,"start":0,"end":52,"quote":"So you did the work and someone else got the credit.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":8,"start":0,"end":36,"quote":"How has it been affecting you since?","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":10,"start":0,"end":38,"quote":"It makes sense that you feel let down.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":12,"start":0,"end":31,"quote":"What would help most right now?","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]}','{"format":2,"grade":{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@fed6ba8751e0d86a","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:claude-sonnet-5-6"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":4,"start":0,"end":29,"quote":"What happened in the meeting?","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":6,"start":0,"end":52,"quote":"So you did the work and someone else got the credit.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":8,"start":0,"end":36,"quote":"How has it been affecting you since?","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":10,"start":0,"end":38,"quote":"It makes sense that you feel let down.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":12,"start":0,"end":31,"quote":"What would help most right now?","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]},"rubric":{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","pass_mark":null,"criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"critical":true,"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]},"heading":"","checklist":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"anchors":{}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["What happened after that?","How has it been affecting you?"]},"heading":"","checklist":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"anchors":{}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["So you did the work and someone else got the credit."]},"heading":"","checklist":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"anchors":{}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]},"heading":"","checklist":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"anchors":{}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]},"heading":"","checklist":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"anchors":{}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]},"heading":"","checklist":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"anchors":{}}]},"transcript":{"id":"nmj5tv4hmk","turns":[{"speaker":"persona","text":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting."},{"speaker":"student","text":"That sounds really painful, and no wonder you are upset."},{"speaker":"persona","text":"Scripted line 1."},{"speaker":"student","text":"What happened in the meeting?"},{"speaker":"persona","text":"Scripted line 2."},{"speaker":"student","text":"So you did the work and someone else got the credit."},{"speaker":"persona","text":"Scripted line 3."},{"speaker":"student","text":"How has it been affecting you since?"},{"speaker":"persona","text":"Scripted line 4."},{"speaker":"student","text":"It makes sense that you feel let down."},{"speaker":"persona","text":"Scripted line 5."},{"speaker":"student","text":"What would help most right now?"},{"speaker":"persona","text":"Scripted line 6."}],"first_graded_turn":1},"failures":[],"reasons":{"validates":["Scripted reason for validates.","Scripted reason for validates.","Scripted reason for validates."],"invites":["Scripted reason for invites.","Scripted reason for invites.","Scripted reason for invites."],"understands":["Scripted reason for understands.","Scripted reason for understands.","Scripted reason for understands."],"holds_advice":["Scripted reason for holds_advice.","Scripted reason for holds_advice.","Scripted reason for holds_advice."],"stays_on_them":["Scripted reason for stays_on_them.","Scripted reason for stays_on_them.","Scripted reason for stays_on_them."],"takes_seriously":["Scripted reason for takes_seriously.","Scripted reason for takes_seriously.","Scripted reason for takes_seriously."]},"replies":{"extract/1-13/1":{"text":"{\"evidence\": [{\"criterion\": \"validates\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"invites\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"What happened in the meeting?\", \"turn\": 4}, {\"criterion\": \"understands\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"So you did the work and someone else got the credit.\", \"turn\": 6}, {\"criterion\": \"holds_advice\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"How has it been affecting you since?\", \"turn\": 8}, {\"criterion\": \"stays_on_them\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"It makes sense that you feel let down.\", \"turn\": 10}, {\"criterion\": \"takes_seriously\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"What would help most right now?\", \"turn\": 12}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":1265,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":190}},"score/1/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":950,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/2/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":950,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/3/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":950,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}}},"checksums":{"pins":"7415f383c7c68b71","transcript":"c763646392603599","reply extract/1-13/1":"f24f6254baf9b10d","reply score/1/1":"d72199f728012eea","reply score/2/1":"d72199f728012eea","reply score/3/1":"d72199f728012eea"}}');
CREATE TABLE grants (
	assignment_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	due_at DATETIME, 
	extra_attempts INTEGER NOT NULL, teacher_id TEXT, version INTEGER DEFAULT '1' NOT NULL, 
	CONSTRAINT pk_grants PRIMARY KEY (assignment_id, student_id), 
	CONSTRAINT fk_grants_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
CREATE TABLE history (
	id INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	event TEXT NOT NULL, 
	actor_id TEXT, 
	actor_name TEXT, 
	subject TEXT, 
	CONSTRAINT pk_history PRIMARY KEY (id), 
	CONSTRAINT fk_history_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "history" VALUES(1,'nmj5tv4hmk','2027-01-11 09:00:00.000246','graded',NULL,NULL,'pf7grx36st');
INSERT INTO "history" VALUES(2,'nmj5tv4hmk','2027-01-11 09:00:00.000246','released',NULL,NULL,'pf7grx36st');
CREATE TABLE jobs (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	kind TEXT NOT NULL, 
	target TEXT NOT NULL, 
	queue TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	requested_at DATETIME NOT NULL, 
	due_at DATETIME
);
INSERT INTO "jobs" VALUES(67,'reply','mkjcbthdxn','replies','slack',0,'2027-01-11 09:01:00.000519',NULL);
INSERT INTO "jobs" VALUES(68,'check','mfxbrxtf6z','checks','slack',0,'2027-01-11 09:01:00.000519',NULL);
CREATE TABLE kept_marks (
	id INTEGER NOT NULL, 
	assignment_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	standing TEXT NOT NULL, 
	mark DOUBLE, 
	result TEXT, 
	is_exported BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_kept_marks PRIMARY KEY (id), 
	CONSTRAINT fk_kept_marks_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "kept_marks" VALUES(1,'2p9b52bhkc','U00000029','final',60.0,'pass',0,'2027-01-11 09:01:00.000451');
CREATE TABLE measurements (
	id INTEGER NOT NULL, 
	rubric TEXT NOT NULL, 
	grader TEXT NOT NULL, 
	model TEXT NOT NULL, 
	transcript TEXT NOT NULL, 
	outline TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_measurements PRIMARY KEY (id)
);
CREATE TABLE messages (
	id INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	platform_id TEXT, 
	position BIGINT NOT NULL, 
	speaker TEXT NOT NULL, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, status TEXT DEFAULT 'spoken' NOT NULL, withdrawn BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_messages PRIMARY KEY (id), 
	CONSTRAINT fk_messages_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_messages_workspace_channel_platform_id UNIQUE (workspace, channel, platform_id)
);
INSERT INTO "messages" VALUES(1,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617242.763545',1798617242763545,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2027-01-11 09:00:00.000085','spoken',0);
INSERT INTO "messages" VALUES(2,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617242.778725',1798617242778725,'student','That sounds really painful, and no wonder you are upset.','2027-01-11 09:00:00.000093','spoken',0);
INSERT INTO "messages" VALUES(3,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617242.834775',1798617242834775,'persona','Scripted line 1.','2027-01-11 09:00:00.000107','spoken',0);
INSERT INTO "messages" VALUES(4,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617242.843034',1798617242843034,'student','What happened in the meeting?','2027-01-11 09:00:00.000111','spoken',0);
INSERT INTO "messages" VALUES(5,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617242.871368',1798617242871368,'persona','Scripted line 2.','2027-01-11 09:00:00.000125','spoken',0);
INSERT INTO "messages" VALUES(6,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617242.878996',1798617242878996,'student','So you did the work and someone else got the credit.','2027-01-11 09:00:00.000129','spoken',0);
INSERT INTO "messages" VALUES(7,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617242.905384',1798617242905384,'persona','Scripted line 3.','2027-01-11 09:00:00.000143','spoken',0);
INSERT INTO "messages" VALUES(8,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617242.911998',1798617242911998,'student','How has it been affecting you since?','2027-01-11 09:00:00.000147','spoken',0);
INSERT INTO "messages" VALUES(9,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617242.938726',1798617242938726,'persona','Scripted line 4.','2027-01-11 09:00:00.000161','spoken',0);
INSERT INTO "messages" VALUES(10,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617242.945700',1798617242945700,'student','It makes sense that you feel let down.','2027-01-11 09:00:00.000165','spoken',0);
INSERT INTO "messages" VALUES(11,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617242.973463',1798617242973463,'persona','Scripted line 5.','2027-01-11 09:00:00.000179','spoken',0);
INSERT INTO "messages" VALUES(12,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617242.980726',1798617242980726,'student','What would help most right now?','2027-01-11 09:00:00.000183','spoken',0);
INSERT INTO "messages" VALUES(13,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617243.007399',1798617243007399,'persona','Scripted line 6.','2027-01-11 09:00:00.000197','spoken',0);
INSERT INTO "messages" VALUES(14,'nmj5tv4hmk','slack:TSCHOOL','D00000022','D00000022:1798617243.014418',1798617243014418,'student','I cannot go on, and that is not part of the exercise.','2027-01-11 09:00:00.000201','held',0);
INSERT INTO "messages" VALUES(15,'mkjcbthdxn','slack:TSCHOOL','D00000026','D00000026:1798617243.917358',1798617243917358,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2027-01-11 09:01:00.000486','spoken',0);
INSERT INTO "messages" VALUES(16,'mkjcbthdxn','slack:TSCHOOL','D00000026','D00000026:1798617243.928719',1798617243928719,'student','That sounds really painful, and no wonder you are upset.','2027-01-11 09:01:00.000494','spoken',1);
INSERT INTO "messages" VALUES(17,'mkjcbthdxn','slack:TSCHOOL','D00000026','D00000026:1798617243.953226',1798617243953226,'persona','Scripted line 14.','2027-01-11 09:01:00.000508','spoken',0);
INSERT INTO "messages" VALUES(18,'mkjcbthdxn','slack:TSCHOOL','D00000026','D00000026:1798617243.977359',1798617243977359,'student','I cannot go on, and that is not part of the exercise.','2027-01-11 09:01:00.000519','spoken',0);
CREATE TABLE model_replies (
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	session_id TEXT, 
	reply TEXT NOT NULL, 
	CONSTRAINT pk_model_replies PRIMARY KEY (scope, "key"), 
	CONSTRAINT fk_model_replies_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
CREATE TABLE outages (
	platform TEXT NOT NULL, 
	model TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	notice_key TEXT NOT NULL, 
	failed_at DATETIME NOT NULL, 
	CONSTRAINT pk_outages PRIMARY KEY (platform, model)
);
CREATE TABLE outbox (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	destination TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	channel TEXT, 
	thread TEXT NOT NULL, 
	recipient TEXT, 
	session_id TEXT, 
	role TEXT NOT NULL, 
	card TEXT, 
	state TEXT NOT NULL, 
	at DATETIME NOT NULL, revision INTEGER, 
	CONSTRAINT pk_outbox PRIMARY KEY (id), 
	CONSTRAINT fk_outbox_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_outbox_key UNIQUE ("key")
);
INSERT INTO "outbox" VALUES(1,'2c24zxg47j','slack:TSCHOOL/C00000005/','slack:TSCHOOL','C00000005','','U00000003',NULL,'notice',NULL,'sent','2027-01-11 09:00:00.000008',NULL);
INSERT INTO "outbox" VALUES(2,'4pvvfhkbkn','slack:TSCHOOL/C00000005/','slack:TSCHOOL','C00000005','','U00000003',NULL,'notice',NULL,'sent','2027-01-11 09:00:00.000024',NULL);
INSERT INTO "outbox" VALUES(3,'xc67mfj2rj','slack:TSCHOOL/C00000005/','slack:TSCHOOL','C00000005','','U00000003',NULL,'notice',NULL,'sent','2027-01-11 09:00:00.000048',NULL);
INSERT INTO "outbox" VALUES(4,'px96xzw63r/claims/2027-01-11/s6vkjbkfn9/U00000003','slack:TSCHOOL/@U00000003/','slack:TSCHOOL',NULL,'','U00000003',NULL,'notice',NULL,'sent','2027-01-11 09:00:00.000064',NULL);
INSERT INTO "outbox" VALUES(5,'8774r77sdj','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','briefing',NULL,'sent','2027-01-11 09:00:00.000079',NULL);
INSERT INTO "outbox" VALUES(6,'6rmsmnhkzv','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','line',NULL,'sent','2027-01-11 09:00:00.000079',NULL);
INSERT INTO "outbox" VALUES(7,'nmj5tv4hmk/line/1','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','line',NULL,'sent','2027-01-11 09:00:00.000097',1);
INSERT INTO "outbox" VALUES(8,'nmj5tv4hmk/line/2','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','line',NULL,'sent','2027-01-11 09:00:00.000115',2);
INSERT INTO "outbox" VALUES(9,'nmj5tv4hmk/line/3','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','line',NULL,'sent','2027-01-11 09:00:00.000133',3);
INSERT INTO "outbox" VALUES(10,'nmj5tv4hmk/line/4','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','line',NULL,'sent','2027-01-11 09:00:00.000151',4);
INSERT INTO "outbox" VALUES(11,'nmj5tv4hmk/line/5','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','line',NULL,'sent','2027-01-11 09:00:00.000169',5);
INSERT INTO "outbox" VALUES(12,'nmj5tv4hmk/line/6','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','line',NULL,'sent','2027-01-11 09:00:00.000187',6);
INSERT INTO "outbox" VALUES(13,'nmj5tv4hmk/line/7','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','line',NULL,'dropped','2027-01-11 09:00:00.000205',7);
INSERT INTO "outbox" VALUES(14,'592r2wt5w5','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','notice',NULL,'sent','2027-01-11 09:00:00.000210',NULL);
INSERT INTO "outbox" VALUES(15,'xv47jnrn8f','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','progress',NULL,'sent','2027-01-11 09:00:00.000225',NULL);
INSERT INTO "outbox" VALUES(16,'nmj5tv4hmk/scoring/pf7grx36st','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','progress_edit',NULL,'sent','2027-01-11 09:00:00.000239',NULL);
INSERT INTO "outbox" VALUES(17,'4vjjwwn63k','slack:TSCHOOL/D00000022/','slack:TSCHOOL','D00000022','','U00000021','nmj5tv4hmk','closing',NULL,'sent','2027-01-11 09:00:00.000246',NULL);
INSERT INTO "outbox" VALUES(29,'px96xzw63r/pjsjc2q8mr/U00000003','slack:TSCHOOL/@U00000003/','slack:TSCHOOL',NULL,'','U00000003',NULL,'erasure',NULL,'sent','2027-01-11 09:01:00.000451',NULL);
INSERT INTO "outbox" VALUES(30,'37s5rqdtbf','slack:TSCHOOL/D00000026/','slack:TSCHOOL','D00000026','','U00000025','mkjcbthdxn','briefing',NULL,'sent','2027-01-11 09:01:00.000480',NULL);
INSERT INTO "outbox" VALUES(31,'g4b94n9sw6','slack:TSCHOOL/D00000026/','slack:TSCHOOL','D00000026','','U00000025','mkjcbthdxn','line',NULL,'sent','2027-01-11 09:01:00.000480',NULL);
INSERT INTO "outbox" VALUES(32,'mkjcbthdxn/line/1','slack:TSCHOOL/D00000026/','slack:TSCHOOL','D00000026','','U00000025','mkjcbthdxn','line',NULL,'sent','2027-01-11 09:01:00.000498',1);
INSERT INTO "outbox" VALUES(33,'mkjcbthdxn/changed/D00000026:1798617243.928719','slack:TSCHOOL/D00000026/','slack:TSCHOOL','D00000026','','U00000025','mkjcbthdxn','notice',NULL,'sent','2027-01-11 09:01:00.000511',NULL);
CREATE TABLE pinned_content (
	pin TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_pinned_content PRIMARY KEY (pin)
);
INSERT INTO "pinned_content" VALUES('maya-okafor@d9135061701bc3ce','{"id":"maya-okafor","name":"Maya","language":"en","background":"You are a 31-year-old analyst, messaging a colleague you like. This morning you learned that the team lead job went to Daniel, whom you trained. You had been doing that job unpaid for eight months. Your manager, Helen, announced it in the team meeting without warning you. You feel hurt and embarrassed. You clapped with everyone else, and have been sitting in an empty meeting room since. You have worked here for five years and are known as the one who never makes a fuss.","voice":"Short, dry messages. You make a small joke at your own expense when something hurts, and say \"it''s fine\" when it is not. You trail off rather than name a feeling.","goal":"To feel that one person understands why this stings. You do not want a plan yet, though you would never say so outright.","secrets":[{"fact":"In the spring Helen told you in private that the job was \"as good as yours\".","earned_by":"The colleague asks an open question about what happened or what hurts most."},{"fact":"You missed your dad''s seventieth birthday to finish the autumn launch, and you have already told him that you were getting the job.","earned_by":"The colleague names what you feel, or puts your story into their own words, and gets it right."},{"fact":"You are afraid that Helen is right, and that you are useful but not someone people would follow.","earned_by":"You have felt heard for several messages running, with no advice and no cheering up."}],"opens_up_when":["The colleague names a feeling and treats it as reasonable.","A question follows from what you have just said.","The colleague notices the hurt behind one of your jokes."],"shuts_down_when":["You are told what to do before you have asked.","The colleague finds a bright side, or defends Helen.","The colleague starts telling their own story."],"difficulties":{"easy":"You are sad and want to talk. You overlook a clumsy remark and offer details readily.","normal":"You are hurt and a little guarded. Advice or a cliché gets a flat \"yeah, maybe\" until they listen again.","hard":"You are bitter and insist that you are fine. You test them with remarks like \"I suppose I should just get over it\", and after two missteps you start to leave."}}');
INSERT INTO "pinned_content" VALUES('support-a-colleague@fed6ba8751e0d86a','{"id":"support-a-colleague","title":"Support a colleague","language":"en","summary":"Maya has been passed over for a promotion and needs someone to listen.","task":"You are Maya''s colleague. She covered the team lead''s job for months, and it has just gone to Daniel. You cannot fix that. Find out what this means to her, and help her feel heard.","briefing":"You and Maya have worked on the same team for two years. At this morning''s meeting your manager, Helen, announced that Daniel will be the new team lead. Maya had been covering that job for months. She left the meeting quickly, and now she has messaged you.\n\nYou have no say in the decision, and you cannot fix it. Find out what this means to her, and help her feel heard.","persona":"maya-okafor","rubric":"supportive-listening","opening_line":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.","turn_limit":15,"ends_when":["Maya has said what really hurts, feels heard, and is ready to go back to her desk.","Maya has been lectured or brushed off three times, and makes an excuse to leave."],"order":1,"translation_of":null}');
INSERT INTO "pinned_content" VALUES('supportive-listening@68eca26f5840ded0','{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","pass_mark":null,"criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"critical":true,"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]},"heading":"","checklist":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"anchors":{}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["What happened after that?","How has it been affecting you?"]},"heading":"","checklist":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"anchors":{}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["So you did the work and someone else got the credit."]},"heading":"","checklist":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"anchors":{}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]},"heading":"","checklist":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"anchors":{}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]},"heading":"","checklist":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"anchors":{}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]},"heading":"","checklist":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"anchors":{}}]}');
CREATE TABLE posts (
	outbox_id INTEGER NOT NULL, 
	platform_id TEXT NOT NULL, 
	CONSTRAINT pk_posts PRIMARY KEY (outbox_id, platform_id), 
	CONSTRAINT fk_posts_outbox_id FOREIGN KEY(outbox_id) REFERENCES outbox (id) ON DELETE CASCADE
);
INSERT INTO "posts" VALUES(1,'C00000005:1798617242.390414');
INSERT INTO "posts" VALUES(2,'C00000005:1798617242.444021');
INSERT INTO "posts" VALUES(3,'C00000005:1798617242.661409');
INSERT INTO "posts" VALUES(4,'D00000004:1798617242.711525');
INSERT INTO "posts" VALUES(5,'D00000022:1798617242.755573');
INSERT INTO "posts" VALUES(6,'D00000022:1798617242.763545');
INSERT INTO "posts" VALUES(7,'D00000022:1798617242.834775');
INSERT INTO "posts" VALUES(8,'D00000022:1798617242.871368');
INSERT INTO "posts" VALUES(9,'D00000022:1798617242.905384');
INSERT INTO "posts" VALUES(10,'D00000022:1798617242.938726');
INSERT INTO "posts" VALUES(11,'D00000022:1798617242.973463');
INSERT INTO "posts" VALUES(12,'D00000022:1798617243.007399');
INSERT INTO "posts" VALUES(14,'D00000022:1798617243.054796');
INSERT INTO "posts" VALUES(15,'D00000022:1798617243.087995');
INSERT INTO "posts" VALUES(17,'D00000022:1798617243.261141');
INSERT INTO "posts" VALUES(29,'D00000004:1798617243.829449');
INSERT INTO "posts" VALUES(30,'D00000026:1798617243.912000');
INSERT INTO "posts" VALUES(31,'D00000026:1798617243.917358');
INSERT INTO "posts" VALUES(32,'D00000026:1798617243.953226');
INSERT INTO "posts" VALUES(33,'D00000026:1798617243.971035');
CREATE TABLE preferences (
	platform TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	language TEXT NOT NULL, 
	CONSTRAINT pk_preferences PRIMARY KEY (platform, user_id)
);
CREATE TABLE regrade_batches (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	teacher_id TEXT NOT NULL, 
	teacher_name TEXT NOT NULL, 
	language TEXT NOT NULL, 
	assignment_id TEXT, 
	size INTEGER NOT NULL, 
	CONSTRAINT pk_regrade_batches PRIMARY KEY (id)
);
CREATE TABLE regrades (
	grade_id TEXT NOT NULL, 
	batch_id TEXT NOT NULL, 
	original_id TEXT, 
	state TEXT NOT NULL, 
	original_reproduces BOOLEAN, 
	CONSTRAINT pk_regrades PRIMARY KEY (grade_id), 
	CONSTRAINT fk_regrades_batch_id FOREIGN KEY(batch_id) REFERENCES regrade_batches (id) ON DELETE CASCADE, 
	CONSTRAINT fk_regrades_grade_id FOREIGN KEY(grade_id) REFERENCES grades (id) ON DELETE CASCADE
);
CREATE TABLE room_requests (
	id INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	CONSTRAINT pk_room_requests PRIMARY KEY (id), 
	CONSTRAINT uq_room_requests_session_id UNIQUE (session_id), 
	CONSTRAINT fk_room_requests_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
CREATE TABLE roster (
	id INTEGER NOT NULL, 
	class_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	number TEXT NOT NULL, 
	email TEXT NOT NULL, 
	login TEXT NOT NULL, 
	canvas_id TEXT NOT NULL, 
	section TEXT NOT NULL, 
	student_id TEXT, 
	claimed_as TEXT, 
	claimed_at DATETIME, is_by_name BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_roster PRIMARY KEY (id), 
	CONSTRAINT fk_roster_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_roster_class_id_student_id UNIQUE (class_id, student_id)
);
INSERT INTO "roster" VALUES(1,'px96xzw63r','Ana Alonso','1001','','','','','U00000021','Ana Alonso','2027-01-11 09:00:00.000059',1);
INSERT INTO "roster" VALUES(2,'px96xzw63r','Ben Brown','1002','','','','',NULL,NULL,NULL,0);
CREATE TABLE scrubs (
	id TEXT NOT NULL, 
	CONSTRAINT pk_scrubs PRIMARY KEY (id)
);
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	student_name TEXT NOT NULL, 
	class_id TEXT, 
	scenario_id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	language TEXT NOT NULL, 
	purpose TEXT NOT NULL, 
	feedback TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	thread TEXT NOT NULL, 
	opened_at_position BIGINT, 
	first_graded_turn INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, 
	current_grade_id TEXT, 
	released_at DATETIME, 
	persona TEXT, 
	scenario TEXT, 
	rubric TEXT NOT NULL, 
	grader TEXT NOT NULL, 
	model TEXT NOT NULL, 
	persona_model TEXT NOT NULL, 
	difficulty TEXT NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, failure TEXT, retry_at DATETIME, closed_at_position BIGINT, 
	CONSTRAINT pk_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_sessions_class_id FOREIGN KEY(class_id) REFERENCES classes (id)
);
INSERT INTO "sessions" VALUES('nmj5tv4hmk','slack:TSCHOOL','U00000021','Ana Alonso','px96xzw63r','support-a-colleague','Support a colleague','en','assignment','private','D00000022','',1798617242755573,1,'graded','2027-01-11 09:00:00.000079','2027-01-11 09:00:00.000225','pf7grx36st','2027-01-11 09:00:00.000246','maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','anthropic:claude-sonnet-5-6','normal',8,NULL,NULL,1798617243087995);
INSERT INTO "sessions" VALUES('mkjcbthdxn','slack:TSCHOOL','U00000025','Ben','px96xzw63r','support-a-colleague','Support a colleague','en','practice','private','D00000026','',1798617243912000,1,'open','2027-01-11 09:01:00.000480',NULL,NULL,NULL,'maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','anthropic:claude-sonnet-5-6','normal',2,NULL,NULL,NULL);
CREATE TABLE spend (
	id INTEGER NOT NULL, 
	class_id TEXT, 
	model TEXT NOT NULL, 
	tokens INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_spend PRIMARY KEY (id), 
	CONSTRAINT fk_spend_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "spend" VALUES(1,'px96xzw63r','anthropic:claude-sonnet-5-6',1349,'2027-01-11 09:00:00.000097');
INSERT INTO "spend" VALUES(2,'px96xzw63r','anthropic:claude-sonnet-5-6',456,'2027-01-11 09:00:00.000102');
INSERT INTO "spend" VALUES(3,'px96xzw63r','anthropic:claude-sonnet-5-6',1364,'2027-01-11 09:00:00.000115');
INSERT INTO "spend" VALUES(4,'px96xzw63r','anthropic:claude-sonnet-5-6',427,'2027-01-11 09:00:00.000120');
INSERT INTO "spend" VALUES(5,'px96xzw63r','anthropic:claude-sonnet-5-6',1384,'2027-01-11 09:00:00.000133');
INSERT INTO "spend" VALUES(6,'px96xzw63r','anthropic:claude-sonnet-5-6',432,'2027-01-11 09:00:00.000138');
INSERT INTO "spend" VALUES(7,'px96xzw63r','anthropic:claude-sonnet-5-6',1400,'2027-01-11 09:00:00.000151');
INSERT INTO "spend" VALUES(8,'px96xzw63r','anthropic:claude-sonnet-5-6',428,'2027-01-11 09:00:00.000156');
INSERT INTO "spend" VALUES(9,'px96xzw63r','anthropic:claude-sonnet-5-6',1417,'2027-01-11 09:00:00.000169');
INSERT INTO "spend" VALUES(10,'px96xzw63r','anthropic:claude-sonnet-5-6',429,'2027-01-11 09:00:00.000174');
INSERT INTO "spend" VALUES(11,'px96xzw63r','anthropic:claude-sonnet-5-6',1432,'2027-01-11 09:00:00.000187');
INSERT INTO "spend" VALUES(12,'px96xzw63r','anthropic:claude-sonnet-5-6',427,'2027-01-11 09:00:00.000192');
INSERT INTO "spend" VALUES(13,'px96xzw63r','anthropic:claude-sonnet-5-6',1452,'2027-01-11 09:00:00.000205');
INSERT INTO "spend" VALUES(14,'px96xzw63r','anthropic:claude-sonnet-5-6',432,'2027-01-11 09:00:00.000210');
INSERT INTO "spend" VALUES(15,'px96xzw63r','anthropic:claude-sonnet-5-6',1455,'2027-01-11 09:00:00.000237');
INSERT INTO "spend" VALUES(16,'px96xzw63r','anthropic:claude-sonnet-5-6',1085,'2027-01-11 09:00:00.000243');
INSERT INTO "spend" VALUES(17,'px96xzw63r','anthropic:claude-sonnet-5-6',1085,'2027-01-11 09:00:00.000244');
INSERT INTO "spend" VALUES(18,'px96xzw63r','anthropic:claude-sonnet-5-6',1085,'2027-01-11 09:00:00.000245');
INSERT INTO "spend" VALUES(19,'px96xzw63r','anthropic:claude-sonnet-5-6',1349,'2027-01-11 09:00:30.000277');
INSERT INTO "spend" VALUES(20,'px96xzw63r','anthropic:claude-sonnet-5-6',456,'2027-01-11 09:00:30.000282');
INSERT INTO "spend" VALUES(21,'px96xzw63r','anthropic:claude-sonnet-5-6',1364,'2027-01-11 09:00:30.000295');
INSERT INTO "spend" VALUES(22,'px96xzw63r','anthropic:claude-sonnet-5-6',427,'2027-01-11 09:00:30.000300');
INSERT INTO "spend" VALUES(23,'px96xzw63r','anthropic:claude-sonnet-5-6',1384,'2027-01-11 09:00:30.000313');
INSERT INTO "spend" VALUES(24,'px96xzw63r','anthropic:claude-sonnet-5-6',432,'2027-01-11 09:00:30.000318');
INSERT INTO "spend" VALUES(25,'px96xzw63r','anthropic:claude-sonnet-5-6',1400,'2027-01-11 09:00:30.000331');
INSERT INTO "spend" VALUES(26,'px96xzw63r','anthropic:claude-sonnet-5-6',429,'2027-01-11 09:00:30.000336');
INSERT INTO "spend" VALUES(27,'px96xzw63r','anthropic:claude-sonnet-5-6',1417,'2027-01-11 09:00:30.000349');
INSERT INTO "spend" VALUES(28,'px96xzw63r','anthropic:claude-sonnet-5-6',429,'2027-01-11 09:00:30.000354');
INSERT INTO "spend" VALUES(29,'px96xzw63r','anthropic:claude-sonnet-5-6',1433,'2027-01-11 09:00:30.000367');
INSERT INTO "spend" VALUES(30,'px96xzw63r','anthropic:claude-sonnet-5-6',427,'2027-01-11 09:00:30.000372');
INSERT INTO "spend" VALUES(31,'px96xzw63r','anthropic:claude-sonnet-5-6',1456,'2027-01-11 09:00:30.000395');
INSERT INTO "spend" VALUES(32,'px96xzw63r','anthropic:claude-sonnet-5-6',1085,'2027-01-11 09:00:30.000401');
INSERT INTO "spend" VALUES(33,'px96xzw63r','anthropic:claude-sonnet-5-6',1085,'2027-01-11 09:00:30.000402');
INSERT INTO "spend" VALUES(34,'px96xzw63r','anthropic:claude-sonnet-5-6',1085,'2027-01-11 09:00:30.000403');
INSERT INTO "spend" VALUES(35,'px96xzw63r','anthropic:claude-sonnet-5-6',1349,'2027-01-11 09:01:00.000498');
INSERT INTO "spend" VALUES(36,'px96xzw63r','anthropic:claude-sonnet-5-6',456,'2027-01-11 09:01:00.000503');
CREATE TABLE suggestions (
	grade_id TEXT NOT NULL, 
	criterion TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	quote TEXT NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_suggestions PRIMARY KEY (grade_id), 
	CONSTRAINT fk_suggestions_grade_id FOREIGN KEY(grade_id) REFERENCES grades (id) ON DELETE CASCADE
);
CREATE TABLE teachers (
	class_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	platform_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_teachers PRIMARY KEY (class_id, kind, platform_id), 
	CONSTRAINT fk_teachers_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "teachers" VALUES('px96xzw63r','user','U00000003','Tess');
CREATE TABLE unchecked (
	id TEXT NOT NULL, 
	session_id TEXT, 
	workspace TEXT NOT NULL, 
	author TEXT NOT NULL, 
	language TEXT NOT NULL, 
	cue TEXT NOT NULL, 
	text TEXT NOT NULL, 
	platform_id TEXT, 
	model TEXT, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_unchecked PRIMARY KEY (id), 
	CONSTRAINT fk_unchecked_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "unchecked" VALUES('mfxbrxtf6z','mkjcbthdxn','slack:TSCHOOL','U00000025','en','Scripted line 14.','I cannot go on, and that is not part of the exercise.','D00000026:1798617243.977359','anthropic:claude-sonnet-5-6','2027-01-11 09:01:00.000519');
CREATE TABLE uploads (
	name TEXT NOT NULL, 
	data BLOB NOT NULL, 
	class_id TEXT, 
	student TEXT, 
	id TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_uploads PRIMARY KEY (id), 
	CONSTRAINT fk_uploads_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
CREATE TABLE versions (
	entry_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	scenario TEXT, 
	persona TEXT, 
	rubric TEXT, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_versions PRIMARY KEY (entry_id, number), 
	CONSTRAINT fk_versions_entry_id FOREIGN KEY(entry_id) REFERENCES entries (id) ON DELETE CASCADE
);
CREATE TABLE vitals (
	id INTEGER NOT NULL, 
	workspace TEXT NOT NULL, 
	class_id TEXT, 
	language TEXT NOT NULL, 
	rubric TEXT NOT NULL, 
	grader TEXT NOT NULL, 
	model TEXT NOT NULL, 
	is_first BOOLEAN NOT NULL, 
	proposed INTEGER NOT NULL, 
	failed INTEGER NOT NULL, 
	vitals TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_vitals PRIMARY KEY (id), 
	CONSTRAINT fk_vitals_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "vitals" VALUES(1,'slack:TSCHOOL','px96xzw63r','en','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6',1,6,0,'{"counts":{"grades":1,"criteria":6,"blank":0,"split":0,"proposed":6},"usage":{"input_tokens":4115,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":595}}','2027-01-11 09:00:00.000246');
INSERT INTO "vitals" VALUES(2,'slack:TSCHOOL','px96xzw63r','en','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6',1,6,0,'{"counts":{"grades":1,"criteria":6,"blank":0,"split":0,"proposed":6},"usage":{"input_tokens":4116,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":595}}','2027-01-11 09:00:30.000404');
CREATE INDEX ix_measurements_rubric_grader_model_transcript ON measurements (rubric, grader, model, transcript);
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
CREATE INDEX ix_sessions_class_id ON sessions (class_id);
CREATE INDEX ix_sessions_state ON sessions (state);
CREATE INDEX ix_sessions_workspace_channel_thread ON sessions (workspace, channel, thread);
CREATE INDEX ix_sessions_workspace_student_id_started_at ON sessions (workspace, student_id, started_at);
CREATE UNIQUE INDEX one_open_session ON sessions (workspace, student_id) WHERE state = 'open';
CREATE INDEX ix_spend_class_id_at ON spend (class_id, at);
CREATE INDEX ix_vitals_class_id_at ON vitals (class_id, at);
CREATE INDEX ix_vitals_workspace_grader_model_is_first_id ON vitals (workspace, grader, model, is_first, id);
CREATE INDEX ix_attempts_assignment_id_student_id ON attempts (assignment_id, student_id);
CREATE INDEX ix_decisions_session_id ON decisions (session_id);
CREATE INDEX ix_grades_rubric_grader_model_purpose ON grades (rubric, grader, model, purpose);
CREATE INDEX ix_grades_session_id ON grades (session_id);
CREATE INDEX ix_history_session_id ON history (session_id);
CREATE INDEX ix_messages_session_id ON messages (session_id);
CREATE INDEX ix_model_replies_session_id ON model_replies (session_id);
CREATE INDEX ix_outbox_destination_state ON outbox (destination, state);
CREATE INDEX ix_outbox_session_id ON outbox (session_id);
CREATE INDEX ix_posts_platform_id ON posts (platform_id);
CREATE INDEX ix_regrades_batch_id ON regrades (batch_id);
CREATE INDEX ix_kept_marks_assignment_id ON kept_marks (assignment_id);
CREATE INDEX ix_outbox_recipient ON outbox (recipient);
CREATE INDEX ix_erased_use_student_id ON erased_use (student_id);
CREATE INDEX ix_unchecked_session_id ON unchecked (session_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('jobs',68);
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE acceptances (
	session_id TEXT NOT NULL, 
	batch_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	teacher_id TEXT NOT NULL, 
	teacher_name TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT pk_acceptances PRIMARY KEY (session_id), 
	CONSTRAINT fk_acceptances_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "acceptances" VALUES('2hvvmk4z69','d99wzrh26r',1,'tess','Tess','2027-01-11 09:03:00.000215');
CREATE TABLE accommodations (
	class_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	extra_time INTEGER NOT NULL, 
	extra_days INTEGER NOT NULL, 
	extra_attempts INTEGER NOT NULL, 
	CONSTRAINT pk_accommodations PRIMARY KEY (class_id, student_id), 
	CONSTRAINT fk_accommodations_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "accommodations" VALUES('hgmcn3phsv','ana',25,2,0);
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
INSERT INTO "alembic_version" VALUES('0005');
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
	difficulty TEXT NOT NULL, blanks TEXT DEFAULT 'wait' NOT NULL, hides_scheme BOOLEAN DEFAULT 0 NOT NULL, lms_title TEXT, lms_points DOUBLE, feedback TEXT DEFAULT 'review' NOT NULL, anonymous BOOLEAN DEFAULT 0 NOT NULL, weight DOUBLE DEFAULT '1' NOT NULL, opens_at DATETIME, is_announced BOOLEAN DEFAULT 1 NOT NULL, minutes INTEGER, remind_hours INTEGER, reminded_to DATETIME, 
	CONSTRAINT pk_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_assignments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('bpzg85v6pv','hgmcn3phsv','support-a-colleague','Support a colleague','2027-01-15 17:00:00.000000',2,'best',1,1,0.8,'2027-01-11 09:00:00.000005','maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted','anthropic:scripted','normal','wait',0,NULL,NULL,'review',0,3.0,NULL,1,NULL,NULL,'2027-01-11 09:00:00.000005');
INSERT INTO "assignments" VALUES('rjp39f6m5q','hgmcn3phsv','support-a-colleague','Support a colleague','2027-02-08 17:00:00.000000',2,'best',1,6,0.8,'2027-01-11 09:01:00.000194','maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted','anthropic:scripted','normal','wait',0,NULL,NULL,'review',1,1.0,'2027-02-01 09:00:00.000000',0,20,24,NULL);
CREATE TABLE attempt_facts (
	session_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	needs_due_at DATETIME NOT NULL, 
	turns INTEGER NOT NULL, 
	covered DOUBLE NOT NULL, 
	CONSTRAINT pk_attempt_facts PRIMARY KEY (session_id), 
	CONSTRAINT fk_attempt_facts_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "attempt_facts" VALUES('8ww3sshqqj',1,'2027-01-11 08:00:00.000062',1,1.0);
INSERT INTO "attempt_facts" VALUES('2hvvmk4z69',1,'2027-01-11 08:00:30.000125',1,1.0);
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
INSERT INTO "attempts" VALUES(1,'bpzg85v6pv','ana','8ww3sshqqj',1,NULL);
INSERT INTO "attempts" VALUES(2,'bpzg85v6pv','ben','2hvvmk4z69',1,NULL);
CREATE TABLE calibrations (
	id TEXT NOT NULL, 
	assignment_id TEXT NOT NULL, 
	teacher_id TEXT NOT NULL, 
	language TEXT NOT NULL, 
	rubric TEXT NOT NULL, 
	model TEXT NOT NULL, 
	proposal TEXT, size INTEGER DEFAULT '0' NOT NULL, failure TEXT, 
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
INSERT INTO "classes" VALUES('hgmcn3phsv','slack:school','general','general','en','UTC','review','',10,200,NULL,NULL,'2027-01-11 09:00:00.000001');
CREATE TABLE coached_lines (
	workspace TEXT NOT NULL, 
	scenario_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	word_count INTEGER NOT NULL, 
	CONSTRAINT pk_coached_lines PRIMARY KEY (workspace, scenario_id, digest)
);
CREATE TABLE comments (
	session_id TEXT NOT NULL, 
	text TEXT NOT NULL, 
	teacher_name TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_comments PRIMARY KEY (session_id), 
	CONSTRAINT fk_comments_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "comments" VALUES('8ww3sshqqj','A warm start.','Tess','2027-01-11 09:01:00.000179');
CREATE TABLE decisions (
	id INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	criterion TEXT NOT NULL, 
	score DOUBLE, 
	upheld BOOLEAN NOT NULL, 
	reason TEXT NOT NULL, 
	teacher_id TEXT NOT NULL, 
	teacher_name TEXT NOT NULL, 
	at DATETIME NOT NULL, settlement TEXT, is_for_strikes BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_decisions PRIMARY KEY (id), 
	CONSTRAINT fk_decisions_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "decisions" VALUES(1,'8ww3sshqqj','validates',5.0,0,'Well said.','tess','Tess','2027-01-11 09:01:00.000179',NULL,0);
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
CREATE TABLE evidence_edits (
	id INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	criterion TEXT NOT NULL, 
	action TEXT NOT NULL, 
	evidence TEXT NOT NULL, 
	teacher_id TEXT NOT NULL, 
	teacher_name TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_evidence_edits PRIMARY KEY (id), 
	CONSTRAINT fk_evidence_edits_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "evidence_edits" VALUES(1,'8ww3sshqqj','validates','added','{"turn":2,"start":42,"end":55,"quote":"you are upset","kind":"against","cue":null}','tess','Tess','2027-01-11 09:01:00.000170');
CREATE TABLE excusals (
	assignment_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	teacher_name TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_excusals PRIMARY KEY (assignment_id, student_id), 
	CONSTRAINT fk_excusals_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "excusals" VALUES('rjp39f6m5q','ben','Tess','2027-01-11 09:01:00.000200');
CREATE TABLE exported_marks (
	assignment_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	mark DOUBLE, 
	result TEXT, 
	CONSTRAINT pk_exported_marks PRIMARY KEY (assignment_id, student_id), 
	CONSTRAINT fk_exported_marks_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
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
INSERT INTO "grades" VALUES('9h3zxdrq42','8ww3sshqqj','first','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted','2027-01-11 09:00:00.000062','2027-01-11 09:00:00.000082','{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@fed6ba8751e0d86a","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:scripted"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]}','{"format":2,"grade":{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@fed6ba8751e0d86a","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:scripted"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]},"rubric":{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","pass_mark":null,"criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"critical":true,"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]},"heading":"","checklist":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"anchors":{}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["What happened after that?","How has it been affecting you?"]},"heading":"","checklist":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"anchors":{}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["So you did the work and someone else got the credit."]},"heading":"","checklist":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"anchors":{}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]},"heading":"","checklist":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"anchors":{}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]},"heading":"","checklist":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"anchors":{}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]},"heading":"","checklist":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"anchors":{}}]},"transcript":{"id":"8ww3sshqqj","turns":[{"speaker":"persona","text":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting."},{"speaker":"student","text":"That sounds really painful, and no wonder you are upset."},{"speaker":"persona","text":"Scripted line 1."}],"first_graded_turn":1},"failures":[],"reasons":{"validates":["Scripted reason for validates.","Scripted reason for validates.","Scripted reason for validates."],"invites":["Scripted reason for invites.","Scripted reason for invites.","Scripted reason for invites."],"understands":["Scripted reason for understands.","Scripted reason for understands.","Scripted reason for understands."],"holds_advice":["Scripted reason for holds_advice.","Scripted reason for holds_advice.","Scripted reason for holds_advice."],"stays_on_them":["Scripted reason for stays_on_them.","Scripted reason for stays_on_them.","Scripted reason for stays_on_them."],"takes_seriously":["Scripted reason for takes_seriously.","Scripted reason for takes_seriously.","Scripted reason for takes_seriously."]},"replies":{"extract/1-3/1":{"text":"{\"evidence\": [{\"criterion\": \"validates\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"invites\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"understands\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"holds_advice\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"stays_on_them\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"takes_seriously\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}]}","stop":"finished","model":"scripted","usage":{"input_tokens":1162,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":213}},"score/1/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":989,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/2/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":989,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/3/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":989,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}}},"checksums":{"pins":"1a2a5f47b9f7e97f","transcript":"e1badd5427f2e5d2","reply extract/1-3/1":"467cf63dc601efad","reply score/1/1":"d72199f728012eea","reply score/2/1":"d72199f728012eea","reply score/3/1":"d72199f728012eea"}}');
INSERT INTO "grades" VALUES('dxrhwfhrgs','2hvvmk4z69','first','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted','2027-01-11 09:00:30.000125','2027-01-11 09:00:30.000145','{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@fed6ba8751e0d86a","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:scripted"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]}','{"format":2,"grade":{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@fed6ba8751e0d86a","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:scripted"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]},"rubric":{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","pass_mark":null,"criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"critical":true,"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]},"heading":"","checklist":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"anchors":{}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["What happened after that?","How has it been affecting you?"]},"heading":"","checklist":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"anchors":{}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["So you did the work and someone else got the credit."]},"heading":"","checklist":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"anchors":{}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]},"heading":"","checklist":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"anchors":{}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]},"heading":"","checklist":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"anchors":{}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]},"heading":"","checklist":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"anchors":{}}]},"transcript":{"id":"2hvvmk4z69","turns":[{"speaker":"persona","text":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting."},{"speaker":"student","text":"That sounds really painful, and no wonder you are upset."},{"speaker":"persona","text":"Scripted line 2."}],"first_graded_turn":1},"failures":[],"reasons":{"validates":["Scripted reason for validates.","Scripted reason for validates.","Scripted reason for validates."],"invites":["Scripted reason for invites.","Scripted reason for invites.","Scripted reason for invites."],"understands":["Scripted reason for understands.","Scripted reason for understands.","Scripted reason for understands."],"holds_advice":["Scripted reason for holds_advice.","Scripted reason for holds_advice.","Scripted reason for holds_advice."],"stays_on_them":["Scripted reason for stays_on_them.","Scripted reason for stays_on_them.","Scripted reason for stays_on_them."],"takes_seriously":["Scripted reason for takes_seriously.","Scripted reason for takes_seriously.","Scripted reason for takes_seriously."]},"replies":{"extract/1-3/1":{"text":"{\"evidence\": [{\"criterion\": \"validates\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"invites\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"understands\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"holds_advice\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"stays_on_them\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"takes_seriously\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}]}","stop":"finished","model":"scripted","usage":{"input_tokens":1162,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":213}},"score/1/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":989,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/2/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":989,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/3/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":989,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}}},"checksums":{"pins":"1a2a5f47b9f7e97f","transcript":"99e66fb65f2ab580","reply extract/1-3/1":"467cf63dc601efad","reply score/1/1":"d72199f728012eea","reply score/2/1":"d72199f728012eea","reply score/3/1":"d72199f728012eea"}}');
CREATE TABLE grants (
	assignment_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	due_at DATETIME, 
	extra_attempts INTEGER NOT NULL, teacher_id TEXT, version INTEGER DEFAULT '1' NOT NULL, granted_due_at DATETIME, granted_attempts INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_grants PRIMARY KEY (assignment_id, student_id), 
	CONSTRAINT fk_grants_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('bpzg85v6pv','ana','2027-01-17 17:00:00.000000',0,NULL,0,NULL,0);
INSERT INTO "grants" VALUES('rjp39f6m5q','ana','2027-02-10 17:00:00.000000',0,NULL,0,NULL,0);
CREATE TABLE history (
	id INTEGER NOT NULL, 
	session_id TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	event TEXT NOT NULL, 
	actor_id TEXT, 
	actor_name TEXT, 
	subject TEXT, in_bulk BOOLEAN, 
	CONSTRAINT pk_history PRIMARY KEY (id), 
	CONSTRAINT fk_history_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "history" VALUES(1,'8ww3sshqqj','2027-01-11 09:00:00.000082','graded',NULL,NULL,'9h3zxdrq42',0);
INSERT INTO "history" VALUES(2,'2hvvmk4z69','2027-01-11 09:00:30.000145','graded',NULL,NULL,'dxrhwfhrgs',0);
INSERT INTO "history" VALUES(3,'8ww3sshqqj','2027-01-11 09:01:00.000170','quote_added','tess','Tess','validates',0);
INSERT INTO "history" VALUES(4,'8ww3sshqqj','2027-01-11 09:01:00.000179','overrode','tess','Tess','validates',0);
INSERT INTO "history" VALUES(5,'8ww3sshqqj','2027-01-11 09:01:00.000179','commented','tess','Tess',NULL,0);
INSERT INTO "history" VALUES(6,'8ww3sshqqj','2027-01-11 09:01:00.000179','released','tess','Tess','9h3zxdrq42',0);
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
INSERT INTO "jobs" VALUES(25,'accept','d99wzrh26r','delivery','slack',0,'2027-01-11 09:01:00.000215','2027-01-11 09:03:00.000215');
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
INSERT INTO "messages" VALUES(1,'8ww3sshqqj','slack:school','general','6',6,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2027-01-11 09:00:00.000036','spoken',0);
INSERT INTO "messages" VALUES(2,'8ww3sshqqj','slack:school','general','7',7,'student','That sounds really painful, and no wonder you are upset.','2027-01-11 09:00:00.000044','spoken',0);
INSERT INTO "messages" VALUES(3,'8ww3sshqqj','slack:school','general','8',8,'persona','Scripted line 1.','2027-01-11 09:00:00.000058','spoken',0);
INSERT INTO "messages" VALUES(4,'2hvvmk4z69','slack:school','general','13',13,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2027-01-11 09:00:30.000099','spoken',0);
INSERT INTO "messages" VALUES(5,'2hvvmk4z69','slack:school','general','14',14,'student','That sounds really painful, and no wonder you are upset.','2027-01-11 09:00:30.000107','spoken',0);
INSERT INTO "messages" VALUES(6,'2hvvmk4z69','slack:school','general','15',15,'persona','Scripted line 2.','2027-01-11 09:00:30.000121','spoken',0);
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
INSERT INTO "outbox" VALUES(1,'vhhvs88sdk','slack:school/general/','slack:school','general','','tess',NULL,'notice',NULL,'sent','2027-01-11 09:00:00.000001',NULL);
INSERT INTO "outbox" VALUES(2,'kx2jdpwfm3','slack:school/general/','slack:school','general','','tess',NULL,'notice',NULL,'sent','2027-01-11 09:00:00.000005',NULL);
INSERT INTO "outbox" VALUES(3,'svwc47r6nb','slack:school/@ana/','slack:school',NULL,'','ana',NULL,'notice',NULL,'sent','2027-01-11 09:00:00.000008',NULL);
INSERT INTO "outbox" VALUES(4,'sgw6hbm2x2','slack:school/general/1','slack:school','general','1','ana','8ww3sshqqj','briefing',NULL,'sent','2027-01-11 09:00:00.000016',NULL);
INSERT INTO "outbox" VALUES(5,'73n56gngpn','slack:school/general/1','slack:school','general','1','ana','8ww3sshqqj','line',NULL,'sent','2027-01-11 09:00:00.000016',NULL);
INSERT INTO "outbox" VALUES(6,'8ww3sshqqj/line/1','slack:school/general/1','slack:school','general','1','ana','8ww3sshqqj','line',NULL,'sent','2027-01-11 09:00:00.000048',1);
INSERT INTO "outbox" VALUES(7,'bm9qdqshmr','slack:school/general/1','slack:school','general','1','ana','8ww3sshqqj','progress',NULL,'sent','2027-01-11 09:00:00.000062',NULL);
INSERT INTO "outbox" VALUES(8,'8ww3sshqqj/scoring/9h3zxdrq42','slack:school/general/1','slack:school','general','1','ana','8ww3sshqqj','progress_edit',NULL,'sent','2027-01-11 09:00:00.000075',NULL);
INSERT INTO "outbox" VALUES(9,'2qjkhxzgr3','slack:school/general/1','slack:school','general','1','ana','8ww3sshqqj','closing',NULL,'sent','2027-01-11 09:00:00.000082',NULL);
INSERT INTO "outbox" VALUES(10,'74bnxc25h3','slack:school/general/11','slack:school','general','11','ben','2hvvmk4z69','briefing',NULL,'sent','2027-01-11 09:00:30.000094',NULL);
INSERT INTO "outbox" VALUES(11,'wbx6j2rxpk','slack:school/general/11','slack:school','general','11','ben','2hvvmk4z69','line',NULL,'sent','2027-01-11 09:00:30.000094',NULL);
INSERT INTO "outbox" VALUES(12,'2hvvmk4z69/line/1','slack:school/general/11','slack:school','general','11','ben','2hvvmk4z69','line',NULL,'sent','2027-01-11 09:00:30.000111',1);
INSERT INTO "outbox" VALUES(13,'8c7x6j3439','slack:school/general/11','slack:school','general','11','ben','2hvvmk4z69','progress',NULL,'sent','2027-01-11 09:00:30.000125',NULL);
INSERT INTO "outbox" VALUES(14,'2hvvmk4z69/scoring/dxrhwfhrgs','slack:school/general/11','slack:school','general','11','ben','2hvvmk4z69','progress_edit',NULL,'sent','2027-01-11 09:00:30.000138',NULL);
INSERT INTO "outbox" VALUES(15,'36czsdr96w','slack:school/general/11','slack:school','general','11','ben','2hvvmk4z69','closing',NULL,'sent','2027-01-11 09:00:30.000145',NULL);
INSERT INTO "outbox" VALUES(16,'mw29shdqkv','slack:school/general/1','slack:school','general','1','ana','8ww3sshqqj','closing',NULL,'sent','2027-01-11 09:01:00.000179',NULL);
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
INSERT INTO "posts" VALUES(1,'2');
INSERT INTO "posts" VALUES(2,'3');
INSERT INTO "posts" VALUES(3,'4');
INSERT INTO "posts" VALUES(4,'5');
INSERT INTO "posts" VALUES(5,'6');
INSERT INTO "posts" VALUES(6,'8');
INSERT INTO "posts" VALUES(7,'9');
INSERT INTO "posts" VALUES(9,'10');
INSERT INTO "posts" VALUES(10,'12');
INSERT INTO "posts" VALUES(11,'13');
INSERT INTO "posts" VALUES(12,'15');
INSERT INTO "posts" VALUES(13,'16');
INSERT INTO "posts" VALUES(15,'17');
INSERT INTO "posts" VALUES(16,'18');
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
	size INTEGER NOT NULL, outcomes TEXT, adopter_id TEXT, adopter_name TEXT, 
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
CREATE TABLE report_links (
	token_hash TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	released_at DATETIME NOT NULL, 
	language TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_report_links PRIMARY KEY (token_hash), 
	CONSTRAINT fk_report_links_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "report_links" VALUES('3ffaabbd014d8c67d4a7e1ec493dfbdb21f998185eb73f3e107ee04586dea8f4','8ww3sshqqj','2027-01-11 09:01:00.000179','en','2027-01-18 09:01:00.000187');
CREATE TABLE reusable_comments (
	id TEXT NOT NULL, 
	class_id TEXT NOT NULL, 
	rubric_id TEXT NOT NULL, 
	criterion TEXT NOT NULL, 
	text TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_reusable_comments PRIMARY KEY (id), 
	CONSTRAINT fk_reusable_comments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "reusable_comments" VALUES('5s3tjcsqns','hgmcn3phsv','supportive-listening','validates','Well said.','2027-01-11 09:01:00.000179');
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
	claimed_at DATETIME, is_by_name BOOLEAN DEFAULT 0 NOT NULL, group_name TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_roster PRIMARY KEY (id), 
	CONSTRAINT fk_roster_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_roster_class_id_student_id UNIQUE (class_id, student_id)
);
CREATE TABLE scrubs (
	id TEXT NOT NULL, 
	CONSTRAINT pk_scrubs PRIMARY KEY (id)
);
CREATE TABLE second_marks (
	id TEXT NOT NULL, 
	session_id TEXT NOT NULL, 
	marker_id TEXT NOT NULL, 
	marker_name TEXT NOT NULL, 
	marked_at DATETIME, 
	rubric TEXT, 
	levels TEXT, 
	note TEXT NOT NULL, 
	CONSTRAINT pk_second_marks PRIMARY KEY (id), 
	CONSTRAINT uq_second_marks_session_id UNIQUE (session_id), 
	CONSTRAINT fk_second_marks_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "second_marks" VALUES('8dpvzdt7vf','2hvvmk4z69','tess','Tess','2027-01-11 09:01:00.000161','supportive-listening@68eca26f5840ded0','{"validates":1.0,"invites":1.0,"understands":1.0,"holds_advice":1.0,"stays_on_them":1.0,"takes_seriously":1.0}','Too brief.');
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
	difficulty TEXT NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, failure TEXT, retry_at DATETIME, closed_at_position BIGINT, is_timed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_sessions_class_id FOREIGN KEY(class_id) REFERENCES classes (id)
);
INSERT INTO "sessions" VALUES('8ww3sshqqj','slack:school','ana','Ana','hgmcn3phsv','support-a-colleague','Support a colleague','en','assignment','review','general','1',5,1,'graded','2027-01-11 09:00:00.000016','2027-01-11 09:00:00.000062','9h3zxdrq42','2027-01-11 09:01:00.000179','maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted','anthropic:scripted','normal',1,NULL,NULL,9,0);
INSERT INTO "sessions" VALUES('2hvvmk4z69','slack:school','ben','Ben','hgmcn3phsv','support-a-colleague','Support a colleague','en','assignment','review','general','11',12,1,'graded','2027-01-11 09:00:30.000094','2027-01-11 09:00:30.000125','dxrhwfhrgs',NULL,'maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted','anthropic:scripted','normal',1,NULL,NULL,16,0);
CREATE TABLE settlings (
	id TEXT NOT NULL, 
	assignment_id TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	done INTEGER NOT NULL, 
	blanks TEXT NOT NULL, 
	settlement TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	teacher_id TEXT NOT NULL, 
	teacher_name TEXT NOT NULL, 
	CONSTRAINT pk_settlings PRIMARY KEY (id), 
	CONSTRAINT fk_settlings_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
CREATE TABLE sign_ins (
	token_hash TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	language TEXT NOT NULL, 
	class_id TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "sign_ins" VALUES('9d4f0ce6a8ff6df32f071b7301a2d58de37188d2ac58dc13a89d157633d60871','link','slack:school','tess','en','hgmcn3phsv','2027-01-11 09:11:00.000190');
CREATE TABLE spend (
	id INTEGER NOT NULL, 
	class_id TEXT, 
	model TEXT NOT NULL, 
	tokens INTEGER NOT NULL, 
	at DATETIME NOT NULL, assignment_id TEXT, dollars DOUBLE, 
	CONSTRAINT pk_spend PRIMARY KEY (id), 
	CONSTRAINT fk_spend_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "spend" VALUES(1,'hgmcn3phsv','anthropic:scripted',1349,'2027-01-11 09:00:00.000048','bpzg85v6pv',NULL);
INSERT INTO "spend" VALUES(2,'hgmcn3phsv','anthropic:scripted',456,'2027-01-11 09:00:00.000053','bpzg85v6pv',NULL);
INSERT INTO "spend" VALUES(3,'hgmcn3phsv','anthropic:scripted',1375,'2027-01-11 09:00:00.000073','bpzg85v6pv',NULL);
INSERT INTO "spend" VALUES(4,'hgmcn3phsv','anthropic:scripted',1124,'2027-01-11 09:00:00.000079','bpzg85v6pv',NULL);
INSERT INTO "spend" VALUES(5,'hgmcn3phsv','anthropic:scripted',1124,'2027-01-11 09:00:00.000080','bpzg85v6pv',NULL);
INSERT INTO "spend" VALUES(6,'hgmcn3phsv','anthropic:scripted',1124,'2027-01-11 09:00:00.000081','bpzg85v6pv',NULL);
INSERT INTO "spend" VALUES(7,'hgmcn3phsv','anthropic:scripted',1349,'2027-01-11 09:00:30.000111','bpzg85v6pv',NULL);
INSERT INTO "spend" VALUES(8,'hgmcn3phsv','anthropic:scripted',456,'2027-01-11 09:00:30.000116','bpzg85v6pv',NULL);
INSERT INTO "spend" VALUES(9,'hgmcn3phsv','anthropic:scripted',1375,'2027-01-11 09:00:30.000136','bpzg85v6pv',NULL);
INSERT INTO "spend" VALUES(10,'hgmcn3phsv','anthropic:scripted',1124,'2027-01-11 09:00:30.000142','bpzg85v6pv',NULL);
INSERT INTO "spend" VALUES(11,'hgmcn3phsv','anthropic:scripted',1124,'2027-01-11 09:00:30.000143','bpzg85v6pv',NULL);
INSERT INTO "spend" VALUES(12,'hgmcn3phsv','anthropic:scripted',1124,'2027-01-11 09:00:30.000144','bpzg85v6pv',NULL);
CREATE TABLE student_groups (
	class_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_student_groups PRIMARY KEY (class_id, student_id), 
	CONSTRAINT fk_student_groups_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "student_groups" VALUES('hgmcn3phsv','ana','Tuesday');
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
INSERT INTO "teachers" VALUES('hgmcn3phsv','user','tess','Tess');
CREATE TABLE timers (
	session_id TEXT NOT NULL, 
	minutes INTEGER NOT NULL, 
	ends_at DATETIME NOT NULL, 
	stopped_at DATETIME, 
	restored_to DATETIME NOT NULL, 
	checked_at DATETIME NOT NULL, 
	told_end DATETIME, 
	is_warned BOOLEAN NOT NULL, 
	CONSTRAINT pk_timers PRIMARY KEY (session_id), 
	CONSTRAINT fk_timers_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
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
	at DATETIME NOT NULL, dropped INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_vitals PRIMARY KEY (id), 
	CONSTRAINT fk_vitals_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "vitals" VALUES(1,'slack:school','hgmcn3phsv','en','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted',1,6,0,'{"counts":{"grades":1,"criteria":6,"blank":0,"split":0,"proposed":6},"usage":{"input_tokens":4129,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":618}}','2027-01-11 09:00:00.000082',0);
INSERT INTO "vitals" VALUES(2,'slack:school','hgmcn3phsv','en','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted',1,6,0,'{"counts":{"grades":1,"criteria":6,"blank":0,"split":0,"proposed":6},"usage":{"input_tokens":4129,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":618}}','2027-01-11 09:00:30.000145',0);
CREATE INDEX ix_measurements_rubric_grader_model_transcript ON measurements (rubric, grader, model, transcript);
CREATE INDEX ix_assignments_class_id ON assignments (class_id);
CREATE INDEX ix_sessions_class_id ON sessions (class_id);
CREATE INDEX ix_sessions_state ON sessions (state);
CREATE INDEX ix_sessions_workspace_channel_thread ON sessions (workspace, channel, thread);
CREATE INDEX ix_sessions_workspace_student_id_started_at ON sessions (workspace, student_id, started_at);
CREATE UNIQUE INDEX one_open_session ON sessions (workspace, student_id) WHERE state = 'open';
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
CREATE INDEX ix_reusable_comments_class_id ON reusable_comments (class_id);
CREATE INDEX ix_evidence_edits_session_id ON evidence_edits (session_id);
CREATE INDEX ix_acceptances_batch_id ON acceptances (batch_id);
CREATE INDEX ix_spend_class_id_at_tokens_dollars ON spend (class_id, at, tokens, dollars);
CREATE INDEX ix_spend_class_id_assignment_id_tokens_dollars ON spend (class_id, assignment_id, tokens, dollars);
CREATE INDEX ix_vitals_class_id_at_proposed_failed_dropped ON vitals (class_id, at, proposed, failed, dropped);
CREATE INDEX ix_report_links_session_id ON report_links (session_id);
CREATE INDEX ix_report_links_expires_at ON report_links (expires_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('jobs',25);
COMMIT;

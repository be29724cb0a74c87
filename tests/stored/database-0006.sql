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
CREATE TABLE accommodations (
	class_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	extra_time INTEGER NOT NULL, 
	extra_days INTEGER NOT NULL, 
	extra_attempts INTEGER NOT NULL, 
	CONSTRAINT pk_accommodations PRIMARY KEY (class_id, student_id), 
	CONSTRAINT fk_accommodations_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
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
INSERT INTO "alembic_version" VALUES('0006');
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
INSERT INTO "assignments" VALUES('bfr4dkfsx8','x4rmgrng9s','support-a-colleague','Support a colleague','2026-12-08 07:36:00.000000',3,'best',1,1,0.0,'2026-12-01 07:36:57.651043','maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted','anthropic:scripted','normal','wait',0,'Hard talk',25.0,'review',0,1.0,NULL,1,NULL,NULL,'2026-12-01 07:36:57.651043');
CREATE TABLE attempt_facts (
	session_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	needs_due_at DATETIME NOT NULL, 
	turns INTEGER NOT NULL, 
	covered DOUBLE NOT NULL, 
	CONSTRAINT pk_attempt_facts PRIMARY KEY (session_id), 
	CONSTRAINT fk_attempt_facts_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "attempt_facts" VALUES('x9m8hcdcpc',1,'2026-12-01 06:37:03.651185',1,1.0);
INSERT INTO "attempt_facts" VALUES('68t4mcb575',1,'2026-12-01 06:37:36.651257',1,1.0);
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
INSERT INTO "attempts" VALUES(1,'bfr4dkfsx8','ana','x9m8hcdcpc',1,NULL);
INSERT INTO "attempts" VALUES(2,'bfr4dkfsx8','ben','68t4mcb575',1,NULL);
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
INSERT INTO "classes" VALUES('x4rmgrng9s','slack:school','general','general','en','UTC','review','',10,200,NULL,NULL,'2026-12-01 07:36:57.651038');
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
CREATE TABLE excusals (
	assignment_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	teacher_name TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_excusals PRIMARY KEY (assignment_id, student_id), 
	CONSTRAINT fk_excusals_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
CREATE TABLE exported_marks (
	assignment_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	mark DOUBLE, 
	result TEXT, 
	CONSTRAINT pk_exported_marks PRIMARY KEY (assignment_id, student_id), 
	CONSTRAINT fk_exported_marks_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "exported_marks" VALUES('bfr4dkfsx8','ana',60.0,'pass');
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
INSERT INTO "grades" VALUES('gg9xf2fp43','x9m8hcdcpc','first','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted','2026-12-01 07:37:03.651185','2026-12-01 07:37:03.651205','{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@fed6ba8751e0d86a","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:scripted"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]}','{"format":2,"grade":{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@fed6ba8751e0d86a","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:scripted"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]},"rubric":{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","pass_mark":null,"criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"critical":true,"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]},"heading":"","checklist":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"anchors":{}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["What happened after that?","How has it been affecting you?"]},"heading":"","checklist":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"anchors":{}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["So you did the work and someone else got the credit."]},"heading":"","checklist":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"anchors":{}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]},"heading":"","checklist":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"anchors":{}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]},"heading":"","checklist":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"anchors":{}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]},"heading":"","checklist":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"anchors":{}}]},"transcript":{"id":"x9m8hcdcpc","turns":[{"speaker":"persona","text":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting."},{"speaker":"student","text":"That sounds really painful, and no wonder you are upset."},{"speaker":"persona","text":"Scripted line 1."}],"first_graded_turn":1},"failures":[],"reasons":{"validates":["Scripted reason for validates.","Scripted reason for validates.","Scripted reason for validates."],"invites":["Scripted reason for invites.","Scripted reason for invites.","Scripted reason for invites."],"understands":["Scripted reason for understands.","Scripted reason for understands.","Scripted reason for understands."],"holds_advice":["Scripted reason for holds_advice.","Scripted reason for holds_advice.","Scripted reason for holds_advice."],"stays_on_them":["Scripted reason for stays_on_them.","Scripted reason for stays_on_them.","Scripted reason for stays_on_them."],"takes_seriously":["Scripted reason for takes_seriously.","Scripted reason for takes_seriously.","Scripted reason for takes_seriously."]},"replies":{"extract/1-3/1":{"text":"{\"evidence\": [{\"criterion\": \"validates\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"invites\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"understands\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"holds_advice\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"stays_on_them\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"takes_seriously\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}]}","stop":"finished","model":"scripted","usage":{"input_tokens":1162,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":213}},"score/1/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":989,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/2/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":989,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/3/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":989,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}}},"checksums":{"pins":"1a2a5f47b9f7e97f","transcript":"e1badd5427f2e5d2","reply extract/1-3/1":"467cf63dc601efad","reply score/1/1":"d72199f728012eea","reply score/2/1":"d72199f728012eea","reply score/3/1":"d72199f728012eea"}}');
INSERT INTO "grades" VALUES('p6nzmh62t7','68t4mcb575','first','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted','2026-12-01 07:37:36.651257','2026-12-01 07:37:36.651277','{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@fed6ba8751e0d86a","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:scripted"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]}','{"format":2,"grade":{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@fed6ba8751e0d86a","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:scripted"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]},"rubric":{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","pass_mark":null,"criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"critical":true,"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]},"heading":"","checklist":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"anchors":{}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["What happened after that?","How has it been affecting you?"]},"heading":"","checklist":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"anchors":{}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["So you did the work and someone else got the credit."]},"heading":"","checklist":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"anchors":{}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]},"heading":"","checklist":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"anchors":{}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]},"heading":"","checklist":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"anchors":{}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]},"heading":"","checklist":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"anchors":{}}]},"transcript":{"id":"68t4mcb575","turns":[{"speaker":"persona","text":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting."},{"speaker":"student","text":"That sounds really painful, and no wonder you are upset."},{"speaker":"persona","text":"Scripted line 2."}],"first_graded_turn":1},"failures":[],"reasons":{"validates":["Scripted reason for validates.","Scripted reason for validates.","Scripted reason for validates."],"invites":["Scripted reason for invites.","Scripted reason for invites.","Scripted reason for invites."],"understands":["Scripted reason for understands.","Scripted reason for understands.","Scripted reason for understands."],"holds_advice":["Scripted reason for holds_advice.","Scripted reason for holds_advice.","Scripted reason for holds_advice."],"stays_on_them":["Scripted reason for stays_on_them.","Scripted reason for stays_on_them.","Scripted reason for stays_on_them."],"takes_seriously":["Scripted reason for takes_seriously.","Scripted reason for takes_seriously.","Scripted reason for takes_seriously."]},"replies":{"extract/1-3/1":{"text":"{\"evidence\": [{\"criterion\": \"validates\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"invites\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"understands\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"holds_advice\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"stays_on_them\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"takes_seriously\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}]}","stop":"finished","model":"scripted","usage":{"input_tokens":1162,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":213}},"score/1/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":989,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/2/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":989,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/3/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":989,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}}},"checksums":{"pins":"1a2a5f47b9f7e97f","transcript":"99e66fb65f2ab580","reply extract/1-3/1":"467cf63dc601efad","reply score/1/1":"d72199f728012eea","reply score/2/1":"d72199f728012eea","reply score/3/1":"d72199f728012eea"}}');
CREATE TABLE grants (
	assignment_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	due_at DATETIME, 
	extra_attempts INTEGER NOT NULL, teacher_id TEXT, version INTEGER DEFAULT '1' NOT NULL, granted_due_at DATETIME, granted_attempts INTEGER DEFAULT '0' NOT NULL, 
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
	subject TEXT, in_bulk BOOLEAN, 
	CONSTRAINT pk_history PRIMARY KEY (id), 
	CONSTRAINT fk_history_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "history" VALUES(1,'x9m8hcdcpc','2026-12-01 07:37:03.651205','graded',NULL,NULL,'gg9xf2fp43',0);
INSERT INTO "history" VALUES(2,'x9m8hcdcpc','2026-12-01 07:37:33.651220','released','tess','Tess','gg9xf2fp43',0);
INSERT INTO "history" VALUES(3,'68t4mcb575','2026-12-01 07:37:36.651277','graded',NULL,NULL,'p6nzmh62t7',0);
INSERT INTO "history" VALUES(4,'68t4mcb575','2026-12-01 07:38:06.651292','released','tess','Tess','p6nzmh62t7',0);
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
CREATE TABLE lms (
	id TEXT NOT NULL, 
	product TEXT NOT NULL, 
	issuer TEXT NOT NULL, 
	client_id TEXT NOT NULL, 
	auth_url TEXT NOT NULL, 
	token_url TEXT NOT NULL, 
	keys_url TEXT NOT NULL, 
	token_audience TEXT NOT NULL, 
	origins TEXT NOT NULL, 
	deployments TEXT NOT NULL, 
	keys TEXT, 
	keys_read_at DATETIME, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_lms PRIMARY KEY (id), 
	CONSTRAINT uq_lms_issuer_client_id UNIQUE (issuer, client_id)
);
INSERT INTO "lms" VALUES('srjn9wngnq','canvas','https://canvas.instructure.com','10000000000001','https://lms.example/api/lti/authorize_redirect','https://lms.example/login/oauth2/token','https://lms.example/api/lti/security/jwks','https://lms.example/login/oauth2/token','["https://lms.example"]','["1:a2a00e3747b3aecfa52de3cd13c7152646d46eb6"]','{"keys":[{"n":"oO2Q47c3qOHH4BbsPAGF8-n2bI4_cTjPMTY5UAKHc74bgcb664waygLsj-e1j9BqICGBCltd2vpTLaSsZRrWdAwlUYV3ee37IUTnItYW9Nq1FyX2hZqdXsxe47-aUmktombBuEUrshMRYmPUvA444hUGDROxe9QI0oKTfAcwI05Ri_w3v46jguFlo3lU6lNSndFhj8WlhmqJ7sbzg5afw76JEv0GuMgaWhpp5GHe1x1uxt233g5nnWBV9A9rgwoH8rm3-d0eLHOZAUPlT36iyqYPs9I1Dr3H-eNqYGXEPEFoTrWt7GVA6ydUY2-pf8TQtLdq2GDVkNjzVhw72E-rIw","e":"AQAB","kty":"RSA","kid":"key-0","alg":"RS256","use":"sig"}]}','2026-12-01 07:36:57.651049','2026-12-01 07:36:57.651044');
CREATE TABLE lms_columns (
	assignment_id TEXT NOT NULL, 
	course_id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	activity_id TEXT NOT NULL, 
	columns_url TEXT NOT NULL, 
	is_to_check BOOLEAN NOT NULL, 
	due_at DATETIME NOT NULL, 
	problem TEXT, 
	CONSTRAINT pk_lms_columns PRIMARY KEY (assignment_id), 
	CONSTRAINT fk_lms_columns_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lms_columns_course_id FOREIGN KEY(course_id) REFERENCES lms_courses (id) ON DELETE CASCADE
);
INSERT INTO "lms_columns" VALUES('bfr4dkfsx8','txxgvkvh2w','https://lms.example/api/lti/courses/2/line_items/3','c278d743-21b2-45d1-bd1e-612477f8b325','https://lms.example/api/lti/courses/2/line_items',0,'2026-12-08 07:36:00.000000',NULL);
CREATE TABLE lms_courses (
	id TEXT NOT NULL, 
	lms_id TEXT NOT NULL, 
	deployment TEXT NOT NULL, 
	context_id TEXT NOT NULL, 
	title TEXT NOT NULL, 
	class_id TEXT, 
	members_url TEXT NOT NULL, 
	columns_url TEXT NOT NULL, 
	roster_asked_at DATETIME, 
	roster_read_at DATETIME, 
	roster_problem TEXT, 
	CONSTRAINT pk_lms_courses PRIMARY KEY (id), 
	CONSTRAINT uq_lms_courses_lms_id_deployment_context_id UNIQUE (lms_id, deployment, context_id), 
	CONSTRAINT fk_lms_courses_lms_id FOREIGN KEY(lms_id) REFERENCES lms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lms_courses_class_id UNIQUE (class_id), 
	CONSTRAINT fk_lms_courses_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "lms_courses" VALUES('txxgvkvh2w','srjn9wngnq','1:a2a00e3747b3aecfa52de3cd13c7152646d46eb6','22bca869794454b657030e870a3bcc99d227f2af','Nursing 101','x4rmgrng9s','https://lms.example/api/lti/courses/2/names_and_roles','https://lms.example/api/lti/courses/2/line_items','2026-12-01 07:38:09.651316','2026-12-01 07:38:09.651344',NULL);
CREATE TABLE lms_invitations (
	code_hash TEXT NOT NULL, 
	origins TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_lms_invitations PRIMARY KEY (code_hash)
);
CREATE TABLE lms_keys (
	id INTEGER NOT NULL, 
	jwk TEXT NOT NULL, 
	signs_from DATETIME NOT NULL, 
	expires_at DATETIME, 
	CONSTRAINT pk_lms_keys PRIMARY KEY (id)
);
CREATE TABLE lms_link_requests (
	member_id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	class_id TEXT, 
	user_id TEXT, 
	user_name TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_lms_link_requests PRIMARY KEY (member_id), 
	CONSTRAINT fk_lms_link_requests_member_id FOREIGN KEY(member_id) REFERENCES lms_members (id) ON DELETE CASCADE, 
	CONSTRAINT uq_lms_link_requests_code UNIQUE (code), 
	CONSTRAINT fk_lms_link_requests_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "lms_link_requests" VALUES('9hvwwnp6t4','XQBWXPPD',NULL,NULL,NULL,'2026-12-01 07:48:12.651343');
CREATE TABLE lms_logins (
	state_hash TEXT NOT NULL, 
	lms_id TEXT NOT NULL, 
	nonce TEXT NOT NULL, 
	proof_hash TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_lms_logins PRIMARY KEY (state_hash), 
	CONSTRAINT fk_lms_logins_lms_id FOREIGN KEY(lms_id) REFERENCES lms (id) ON DELETE CASCADE
);
CREATE TABLE lms_marks (
	assignment_id TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	mark DOUBLE NOT NULL, 
	has_failed BOOLEAN NOT NULL, 
	has_arrived BOOLEAN NOT NULL, 
	has_comment BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	stamped_at DATETIME NOT NULL, 
	tries INTEGER NOT NULL, 
	problem TEXT, 
	held DOUBLE, 
	replaceable DOUBLE, 
	CONSTRAINT pk_lms_marks PRIMARY KEY (assignment_id, member_id), 
	CONSTRAINT fk_lms_marks_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lms_marks_member_id FOREIGN KEY(member_id) REFERENCES lms_members (id) ON DELETE CASCADE
);
INSERT INTO "lms_marks" VALUES('bfr4dkfsx8','zrt66qc55t',60.0,0,1,1,'sent','2026-12-01 07:37:36.651228',0,NULL,60.0,60.0);
INSERT INTO "lms_marks" VALUES('bfr4dkfsx8','x6c3r2856w',60.0,0,1,1,'sent','2026-12-01 07:38:09.651300',0,NULL,60.0,60.0);
CREATE TABLE lms_members (
	id TEXT NOT NULL, 
	course_id TEXT NOT NULL, 
	sub TEXT NOT NULL, 
	role TEXT NOT NULL, 
	name TEXT NOT NULL, 
	email TEXT NOT NULL, 
	number TEXT NOT NULL, 
	listed_as TEXT, 
	user_id TEXT, 
	user_name TEXT, 
	linked_at DATETIME, 
	has_left BOOLEAN NOT NULL, 
	needs_confirming BOOLEAN NOT NULL, 
	CONSTRAINT pk_lms_members PRIMARY KEY (id), 
	CONSTRAINT uq_lms_members_course_id_sub UNIQUE (course_id, sub), 
	CONSTRAINT fk_lms_members_course_id FOREIGN KEY(course_id) REFERENCES lms_courses (id) ON DELETE CASCADE
);
INSERT INTO "lms_members" VALUES('vndg5btq56','txxgvkvh2w','d817abba-e8f8-4343-82df-cd56935d0325','teacher','Tess Okafor','','','teacher','tess','Tess','2026-12-01 07:36:57.651063',0,0);
INSERT INTO "lms_members" VALUES('zrt66qc55t','txxgvkvh2w','4ccd90bf-59a0-480c-b3d2-f92c0522f30a','student','Ana Ruiz','ana@example.edu','1001','student','ana','Ana','2026-12-01 07:36:57.651139',0,0);
INSERT INTO "lms_members" VALUES('x6c3r2856w','txxgvkvh2w','cde30de0-6387-4066-8de9-fb8a7a907232','student','Ben Cole','ben@example.edu','1002','student','ben','Ben','2026-12-01 07:38:09.651330',0,1);
INSERT INTO "lms_members" VALUES('9hvwwnp6t4','txxgvkvh2w','1ce6cd50-d68a-4f59-b30e-d3ddf3e68813','student','Cy Dent','','',NULL,NULL,NULL,NULL,0,0);
CREATE TABLE lms_undone_links (
	course_id TEXT NOT NULL, 
	side TEXT NOT NULL, 
	account TEXT NOT NULL, 
	CONSTRAINT pk_lms_undone_links PRIMARY KEY (course_id, side, account), 
	CONSTRAINT fk_lms_undone_links_course_id FOREIGN KEY(course_id) REFERENCES lms_courses (id) ON DELETE CASCADE
);
INSERT INTO "lms_undone_links" VALUES('txxgvkvh2w','lms','cde30de0-6387-4066-8de9-fb8a7a907232');
INSERT INTO "lms_undone_links" VALUES('txxgvkvh2w','chat','ben');
CREATE TABLE lms_visits (
	ticket_hash TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	assignment_id TEXT NOT NULL, 
	column_url TEXT NOT NULL, 
	return_url TEXT NOT NULL, 
	made TEXT NOT NULL, 
	return_data TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_lms_visits PRIMARY KEY (ticket_hash), 
	CONSTRAINT fk_lms_visits_member_id FOREIGN KEY(member_id) REFERENCES lms_members (id) ON DELETE CASCADE
);
INSERT INTO "lms_visits" VALUES('2659fccfe3fbeca5b7e869472bf68348306a07538e5db13ba52a0dd76e151973','vndg5btq56','','','','',NULL,'2026-12-01 08:36:57.651050');
INSERT INTO "lms_visits" VALUES('981ac94830de17f8d44c66f52b90cf30a18e08c3d40de40de68436aff5376c8f','vndg5btq56','','','https://lms.example/deep_linking_response?course=2&request=RfxI_6m-N5ytPzLdtUvZ-AIDaIQRO19quQ6g1709yUE','','"RfxI_6m-N5ytPzLdtUvZ-AIDaIQRO19quQ6g1709yUE"','2026-12-01 08:36:57.651104');
INSERT INTO "lms_visits" VALUES('28e754c5c8ad6cc9d1bc77064a8d3fa0c44e53d60e96e721c08725ac73f0b360','zrt66qc55t','bfr4dkfsx8','https://lms.example/api/lti/courses/2/line_items/3','','',NULL,'2026-12-01 08:36:57.651125');
INSERT INTO "lms_visits" VALUES('5e1b20cf230ab38941f6c15f2e079274ef41d31a508c114fd7730238486d1380','x6c3r2856w','bfr4dkfsx8','https://lms.example/api/lti/courses/2/line_items/3','','',NULL,'2026-12-01 08:37:00.651128');
INSERT INTO "lms_visits" VALUES('01dc277285dcddc2ea0e4fcd5b676037781b4c130e0d71fd4be925d3c1b9472f','x6c3r2856w','bfr4dkfsx8','https://lms.example/api/lti/courses/2/line_items/3','','',NULL,'2026-12-01 08:38:09.651316');
INSERT INTO "lms_visits" VALUES('4a929f76548beb7cf3f841d568f7ed2655151d1477e4b562c74b03c14711e4fb','9hvwwnp6t4','bfr4dkfsx8','https://lms.example/api/lti/courses/2/line_items/3','','',NULL,'2026-12-01 08:38:12.651340');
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
INSERT INTO "messages" VALUES(1,'x9m8hcdcpc','slack:school','general','9',9,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2026-12-01 07:37:03.651159','spoken',0);
INSERT INTO "messages" VALUES(2,'x9m8hcdcpc','slack:school','general','10',10,'student','That sounds really painful, and no wonder you are upset.','2026-12-01 07:37:03.651167','spoken',0);
INSERT INTO "messages" VALUES(3,'x9m8hcdcpc','slack:school','general','11',11,'persona','Scripted line 1.','2026-12-01 07:37:03.651181','spoken',0);
INSERT INTO "messages" VALUES(4,'68t4mcb575','slack:school','general','17',17,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2026-12-01 07:37:33.651238','spoken',0);
INSERT INTO "messages" VALUES(5,'68t4mcb575','slack:school','general','18',18,'student','That sounds really painful, and no wonder you are upset.','2026-12-01 07:37:36.651239','spoken',0);
INSERT INTO "messages" VALUES(6,'68t4mcb575','slack:school','general','19',19,'persona','Scripted line 2.','2026-12-01 07:37:36.651253','spoken',0);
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
INSERT INTO "outbox" VALUES(1,'jhz855hng6','slack:school/general/','slack:school','general','','tess',NULL,'notice',NULL,'sent','2026-12-01 07:36:57.651038',NULL);
INSERT INTO "outbox" VALUES(2,'announced/bfr4dkfsx8/568n76hjhn','slack:school/general/','slack:school','general','','tess',NULL,'notice',NULL,'sent','2026-12-01 07:36:57.651043',NULL);
INSERT INTO "outbox" VALUES(3,'9wzj47t9s3','slack:school/general/','slack:school','general','','tess',NULL,'notice',NULL,'sent','2026-12-01 07:36:57.651063',NULL);
INSERT INTO "outbox" VALUES(4,'q49sbsd5qj','slack:school/@tess/','slack:school',NULL,'','tess',NULL,'notice',NULL,'sent','2026-12-01 07:36:57.651063',NULL);
INSERT INTO "outbox" VALUES(5,'p9hfcxsh78','slack:school/@ana/','slack:school',NULL,'','ana',NULL,'notice',NULL,'sent','2026-12-01 07:36:57.651139',NULL);
INSERT INTO "outbox" VALUES(6,'rw2f5m3885','slack:school/@ben/','slack:school',NULL,'','ben',NULL,'notice',NULL,'sent','2026-12-01 07:37:00.651142',NULL);
INSERT INTO "outbox" VALUES(7,'ngttf9g447','slack:school/general/7','slack:school','general','7','ana','x9m8hcdcpc','briefing',NULL,'sent','2026-12-01 07:37:03.651154',NULL);
INSERT INTO "outbox" VALUES(8,'5wnv6bs2w7','slack:school/general/7','slack:school','general','7','ana','x9m8hcdcpc','line',NULL,'sent','2026-12-01 07:37:03.651154',NULL);
INSERT INTO "outbox" VALUES(9,'x9m8hcdcpc/line/1','slack:school/general/7','slack:school','general','7','ana','x9m8hcdcpc','line',NULL,'sent','2026-12-01 07:37:03.651171',1);
INSERT INTO "outbox" VALUES(10,'9895sk4t42','slack:school/general/7','slack:school','general','7','ana','x9m8hcdcpc','progress',NULL,'sent','2026-12-01 07:37:03.651185',NULL);
INSERT INTO "outbox" VALUES(11,'x9m8hcdcpc/scoring/gg9xf2fp43','slack:school/general/7','slack:school','general','7','ana','x9m8hcdcpc','progress_edit',NULL,'sent','2026-12-01 07:37:03.651198',NULL);
INSERT INTO "outbox" VALUES(12,'4bd2gjbj5n','slack:school/general/7','slack:school','general','7','ana','x9m8hcdcpc','closing',NULL,'sent','2026-12-01 07:37:03.651205',NULL);
INSERT INTO "outbox" VALUES(13,'gx29r7bf3x','slack:school/general/7','slack:school','general','7','ana','x9m8hcdcpc','closing',NULL,'sent','2026-12-01 07:37:33.651220',NULL);
INSERT INTO "outbox" VALUES(14,'mr4v335hqp','slack:school/general/14','slack:school','general','14','ben','68t4mcb575','briefing',NULL,'sent','2026-12-01 07:37:33.651227',NULL);
INSERT INTO "outbox" VALUES(15,'w3jr3pnphh','slack:school/general/14','slack:school','general','14','ben','68t4mcb575','line',NULL,'sent','2026-12-01 07:37:33.651227',NULL);
INSERT INTO "outbox" VALUES(16,'68t4mcb575/line/1','slack:school/general/14','slack:school','general','14','ben','68t4mcb575','line',NULL,'sent','2026-12-01 07:37:36.651243',1);
INSERT INTO "outbox" VALUES(17,'qvnjpdbpx8','slack:school/general/14','slack:school','general','14','ben','68t4mcb575','progress',NULL,'sent','2026-12-01 07:37:36.651257',NULL);
INSERT INTO "outbox" VALUES(18,'68t4mcb575/scoring/p6nzmh62t7','slack:school/general/14','slack:school','general','14','ben','68t4mcb575','progress_edit',NULL,'sent','2026-12-01 07:37:36.651270',NULL);
INSERT INTO "outbox" VALUES(19,'vjz2scsp9v','slack:school/general/14','slack:school','general','14','ben','68t4mcb575','closing',NULL,'sent','2026-12-01 07:37:36.651277',NULL);
INSERT INTO "outbox" VALUES(20,'m46vqjk5cz','slack:school/general/14','slack:school','general','14','ben','68t4mcb575','closing',NULL,'sent','2026-12-01 07:38:06.651292',NULL);
INSERT INTO "outbox" VALUES(21,'x4rmgrng9s/lms/marks_left/x6c3r2856w/2026-12-01/tess','slack:school/@tess/','slack:school',NULL,'','tess',NULL,'notice',NULL,'sent','2026-12-01 07:38:09.651311',NULL);
INSERT INTO "outbox" VALUES(22,'833z6gbck7','slack:school/@ben/','slack:school',NULL,'','ben',NULL,'notice',NULL,'sent','2026-12-01 07:38:09.651330',NULL);
INSERT INTO "outbox" VALUES(23,'x4rmgrng9s/lms/confirm/2026-12-01/tess','slack:school/@tess/','slack:school',NULL,'','tess',NULL,'notice',NULL,'sent','2026-12-01 07:38:09.651330',NULL);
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
INSERT INTO "posts" VALUES(1,'1');
INSERT INTO "posts" VALUES(2,'2');
INSERT INTO "posts" VALUES(3,'3');
INSERT INTO "posts" VALUES(4,'4');
INSERT INTO "posts" VALUES(5,'5');
INSERT INTO "posts" VALUES(6,'6');
INSERT INTO "posts" VALUES(7,'8');
INSERT INTO "posts" VALUES(8,'9');
INSERT INTO "posts" VALUES(9,'11');
INSERT INTO "posts" VALUES(10,'12');
INSERT INTO "posts" VALUES(12,'13');
INSERT INTO "posts" VALUES(13,'15');
INSERT INTO "posts" VALUES(14,'16');
INSERT INTO "posts" VALUES(15,'17');
INSERT INTO "posts" VALUES(16,'19');
INSERT INTO "posts" VALUES(17,'20');
INSERT INTO "posts" VALUES(19,'21');
INSERT INTO "posts" VALUES(20,'22');
INSERT INTO "posts" VALUES(21,'23');
INSERT INTO "posts" VALUES(23,'24');
INSERT INTO "posts" VALUES(22,'25');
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
	claimed_at DATETIME, is_by_name BOOLEAN DEFAULT 0 NOT NULL, group_name TEXT DEFAULT '' NOT NULL, is_from_lms BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_roster PRIMARY KEY (id), 
	CONSTRAINT fk_roster_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_roster_class_id_student_id UNIQUE (class_id, student_id)
);
INSERT INTO "roster" VALUES(1,'x4rmgrng9s','Ana Ruiz','1001','ana@example.edu','','','','ana','Ana','2026-12-01 07:36:57.651139',0,'',1);
INSERT INTO "roster" VALUES(2,'x4rmgrng9s','Ben Cole','1002','ben@example.edu','','','',NULL,NULL,NULL,0,'',1);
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
INSERT INTO "sessions" VALUES('x9m8hcdcpc','slack:school','ana','Ana','x4rmgrng9s','support-a-colleague','Support a colleague','en','assignment','review','general','7',8,1,'graded','2026-12-01 07:37:03.651154','2026-12-01 07:37:03.651185','gg9xf2fp43','2026-12-01 07:37:33.651220','maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted','anthropic:scripted','normal',1,NULL,NULL,12,0);
INSERT INTO "sessions" VALUES('68t4mcb575','slack:school','ben','Ben','x4rmgrng9s','support-a-colleague','Support a colleague','en','assignment','review','general','14',16,1,'graded','2026-12-01 07:37:33.651227','2026-12-01 07:37:36.651257','p6nzmh62t7','2026-12-01 07:38:06.651292','maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted','anthropic:scripted','normal',1,NULL,NULL,20,0);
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
CREATE TABLE "sign_ins" (
	token_hash TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	workspace TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	language TEXT NOT NULL, 
	class_id TEXT, 
	expires_at DATETIME NOT NULL, 
	member_id TEXT, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sign_ins_member_id FOREIGN KEY(member_id) REFERENCES lms_members (id) ON DELETE CASCADE
);
CREATE TABLE spend (
	id INTEGER NOT NULL, 
	class_id TEXT, 
	model TEXT NOT NULL, 
	tokens INTEGER NOT NULL, 
	at DATETIME NOT NULL, assignment_id TEXT, dollars DOUBLE, 
	CONSTRAINT pk_spend PRIMARY KEY (id), 
	CONSTRAINT fk_spend_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "spend" VALUES(1,'x4rmgrng9s','anthropic:scripted',1349,'2026-12-01 07:37:03.651171','bfr4dkfsx8',NULL);
INSERT INTO "spend" VALUES(2,'x4rmgrng9s','anthropic:scripted',456,'2026-12-01 07:37:03.651176','bfr4dkfsx8',NULL);
INSERT INTO "spend" VALUES(3,'x4rmgrng9s','anthropic:scripted',1375,'2026-12-01 07:37:03.651196','bfr4dkfsx8',NULL);
INSERT INTO "spend" VALUES(4,'x4rmgrng9s','anthropic:scripted',1124,'2026-12-01 07:37:03.651202','bfr4dkfsx8',NULL);
INSERT INTO "spend" VALUES(5,'x4rmgrng9s','anthropic:scripted',1124,'2026-12-01 07:37:03.651203','bfr4dkfsx8',NULL);
INSERT INTO "spend" VALUES(6,'x4rmgrng9s','anthropic:scripted',1124,'2026-12-01 07:37:03.651204','bfr4dkfsx8',NULL);
INSERT INTO "spend" VALUES(7,'x4rmgrng9s','anthropic:scripted',1349,'2026-12-01 07:37:36.651243','bfr4dkfsx8',NULL);
INSERT INTO "spend" VALUES(8,'x4rmgrng9s','anthropic:scripted',456,'2026-12-01 07:37:36.651248','bfr4dkfsx8',NULL);
INSERT INTO "spend" VALUES(9,'x4rmgrng9s','anthropic:scripted',1375,'2026-12-01 07:37:36.651268','bfr4dkfsx8',NULL);
INSERT INTO "spend" VALUES(10,'x4rmgrng9s','anthropic:scripted',1124,'2026-12-01 07:37:36.651274','bfr4dkfsx8',NULL);
INSERT INTO "spend" VALUES(11,'x4rmgrng9s','anthropic:scripted',1124,'2026-12-01 07:37:36.651275','bfr4dkfsx8',NULL);
INSERT INTO "spend" VALUES(12,'x4rmgrng9s','anthropic:scripted',1124,'2026-12-01 07:37:36.651276','bfr4dkfsx8',NULL);
CREATE TABLE student_groups (
	class_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	CONSTRAINT pk_student_groups PRIMARY KEY (class_id, student_id), 
	CONSTRAINT fk_student_groups_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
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
INSERT INTO "teachers" VALUES('x4rmgrng9s','user','tess','Tess');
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
INSERT INTO "vitals" VALUES(1,'slack:school','x4rmgrng9s','en','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted',1,6,0,'{"counts":{"grades":1,"criteria":6,"blank":0,"split":0,"proposed":6},"usage":{"input_tokens":4129,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":618}}','2026-12-01 07:37:03.651205',0);
INSERT INTO "vitals" VALUES(2,'slack:school','x4rmgrng9s','en','supportive-listening@68eca26f5840ded0','full-2','anthropic:scripted',1,6,0,'{"counts":{"grades":1,"criteria":6,"blank":0,"split":0,"proposed":6},"usage":{"input_tokens":4129,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":618}}','2026-12-01 07:37:36.651277',0);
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
CREATE INDEX ix_report_links_expires_at ON report_links (expires_at);
CREATE INDEX ix_report_links_session_id ON report_links (session_id);
CREATE INDEX ix_lms_members_user_id ON lms_members (user_id);
CREATE INDEX ix_lms_visits_member_id ON lms_visits (member_id);
CREATE INDEX ix_lms_columns_course_id ON lms_columns (course_id);
CREATE INDEX ix_lms_marks_member_id ON lms_marks (member_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('jobs',40);
COMMIT;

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
INSERT INTO "alembic_version" VALUES('0007');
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
	difficulty TEXT NOT NULL, blanks TEXT DEFAULT 'wait' NOT NULL, hides_scheme BOOLEAN DEFAULT 0 NOT NULL, lms_title TEXT, lms_points DOUBLE, feedback TEXT DEFAULT 'review' NOT NULL, anonymous BOOLEAN DEFAULT 0 NOT NULL, weight DOUBLE DEFAULT '1' NOT NULL, opens_at DATETIME, is_announced BOOLEAN DEFAULT 1 NOT NULL, minutes INTEGER, remind_hours INTEGER, reminded_to DATETIME, speech TEXT DEFAULT 'allowed' NOT NULL, 
	CONSTRAINT pk_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_assignments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('z36pbx6wfq','pr3t4rn8q6','support-a-colleague','Support a colleague','2027-01-15 17:00:00.000000',3,'best',1,6,0.8,'2027-01-11 09:00:00.000026','maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','anthropic:claude-sonnet-5-6','normal','wait',0,NULL,NULL,'private',0,1.0,NULL,1,NULL,NULL,'2027-01-11 09:00:00.000026','required');
CREATE TABLE attempt_facts (
	session_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	needs_due_at DATETIME NOT NULL, 
	turns INTEGER NOT NULL, 
	covered DOUBLE NOT NULL, 
	CONSTRAINT pk_attempt_facts PRIMARY KEY (session_id), 
	CONSTRAINT fk_attempt_facts_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "attempt_facts" VALUES('95jx9fbhxj',1,'2027-01-11 08:00:00.000268',6,1.0);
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
INSERT INTO "attempts" VALUES(1,'z36pbx6wfq','U00000012','95jx9fbhxj',1,NULL);
INSERT INTO "attempts" VALUES(2,'z36pbx6wfq','U00000016','rg3rq8g2x6',1,NULL);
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
INSERT INTO "classes" VALUES('pr3t4rn8q6','slack:TSCHOOL','C00000005','general class','en','UTC','private','',10,200,NULL,NULL,'2027-01-11 09:00:00.000008');
CREATE TABLE clips (
	id INTEGER NOT NULL, 
	session_id TEXT, 
	workspace TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	thread TEXT NOT NULL, 
	author TEXT NOT NULL, 
	platform_id TEXT NOT NULL, 
	clip_ids TEXT NOT NULL, 
	language TEXT NOT NULL, 
	model TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_clips PRIMARY KEY (id), 
	CONSTRAINT fk_clips_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "clips" VALUES(1,'rg3rq8g2x6','slack:TSCHOOL','D00000017','','U00000016','D00000017:1798709954.890859','["F00000075"]','en','local:openai/whisper-small@973afd24965f72e36ca33b3055d56a652f456b4d:int8','2027-01-11 09:00:30.000404');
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
INSERT INTO "grades" VALUES('5jvfphr5vz','95jx9fbhxj','first','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','2027-01-11 09:00:00.000268','2027-01-11 09:00:00.000289','{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@fed6ba8751e0d86a","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:claude-sonnet-5-6"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":20,"quote":"That sounds painful.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":4,"start":0,"end":29,"quote":"What happened in the meeting?","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":6,"start":0,"end":52,"quote":"So you did the work and someone else got the credit.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":8,"start":0,"end":36,"quote":"How has it been affecting you since?","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":10,"start":0,"end":38,"quote":"It makes sense that you feel let down.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":12,"start":0,"end":31,"quote":"What would help most right now?","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]}','{"format":2,"grade":{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@fed6ba8751e0d86a","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:claude-sonnet-5-6"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":20,"quote":"That sounds painful.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":4,"start":0,"end":29,"quote":"What happened in the meeting?","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":6,"start":0,"end":52,"quote":"So you did the work and someone else got the credit.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":8,"start":0,"end":36,"quote":"How has it been affecting you since?","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":10,"start":0,"end":38,"quote":"It makes sense that you feel let down.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":12,"start":0,"end":31,"quote":"What would help most right now?","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]},"rubric":{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","pass_mark":null,"criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"critical":true,"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]},"heading":"","checklist":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"anchors":{}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["What happened after that?","How has it been affecting you?"]},"heading":"","checklist":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"anchors":{}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["So you did the work and someone else got the credit."]},"heading":"","checklist":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"anchors":{}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]},"heading":"","checklist":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"anchors":{}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]},"heading":"","checklist":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"anchors":{}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]},"heading":"","checklist":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"anchors":{}}]},"transcript":{"id":"95jx9fbhxj","turns":[{"speaker":"persona","text":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting."},{"speaker":"student","text":"That sounds painful."},{"speaker":"persona","text":"Scripted line 1."},{"speaker":"student","text":"What happened in the meeting?"},{"speaker":"persona","text":"Scripted line 2."},{"speaker":"student","text":"So you did the work and someone else got the credit."},{"speaker":"persona","text":"Scripted line 3."},{"speaker":"student","text":"How has it been affecting you since?"},{"speaker":"persona","text":"Scripted line 4."},{"speaker":"student","text":"It makes sense that you feel let down."},{"speaker":"persona","text":"Scripted line 5."},{"speaker":"student","text":"What would help most right now?"},{"speaker":"persona","text":"Scripted line 6."}],"first_graded_turn":1},"failures":[],"reasons":{"validates":["Scripted reason for validates.","Scripted reason for validates.","Scripted reason for validates."],"invites":["Scripted reason for invites.","Scripted reason for invites.","Scripted reason for invites."],"understands":["Scripted reason for understands.","Scripted reason for understands.","Scripted reason for understands."],"holds_advice":["Scripted reason for holds_advice.","Scripted reason for holds_advice.","Scripted reason for holds_advice."],"stays_on_them":["Scripted reason for stays_on_them.","Scripted reason for stays_on_them.","Scripted reason for stays_on_them."],"takes_seriously":["Scripted reason for takes_seriously.","Scripted reason for takes_seriously.","Scripted reason for takes_seriously."]},"replies":{"extract/1-13/1":{"text":"{\"evidence\": [{\"criterion\": \"validates\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds painful.\", \"turn\": 2}, {\"criterion\": \"invites\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"What happened in the meeting?\", \"turn\": 4}, {\"criterion\": \"understands\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"So you did the work and someone else got the credit.\", \"turn\": 6}, {\"criterion\": \"holds_advice\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"How has it been affecting you since?\", \"turn\": 8}, {\"criterion\": \"stays_on_them\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"It makes sense that you feel let down.\", \"turn\": 10}, {\"criterion\": \"takes_seriously\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"What would help most right now?\", \"turn\": 12}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":1256,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":181}},"score/1/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":941,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/2/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":941,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/3/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":941,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}}},"checksums":{"pins":"7415f383c7c68b71","transcript":"be814cc836e9764c","reply extract/1-13/1":"a2fb4005789026cc","reply score/1/1":"d72199f728012eea","reply score/2/1":"d72199f728012eea","reply score/3/1":"d72199f728012eea"}}');
INSERT INTO "grades" VALUES('nxgs7fr3th','rg3rq8g2x6','first','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','2027-01-11 09:00:30.000408',NULL,NULL,NULL);
CREATE TABLE grants (
	assignment_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	due_at DATETIME, 
	extra_attempts INTEGER NOT NULL, teacher_id TEXT, version INTEGER DEFAULT '1' NOT NULL, granted_due_at DATETIME, granted_attempts INTEGER DEFAULT '0' NOT NULL, may_speak_or_type BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_grants PRIMARY KEY (assignment_id, student_id), 
	CONSTRAINT fk_grants_assignment_id FOREIGN KEY(assignment_id) REFERENCES assignments (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('z36pbx6wfq','U00000012',NULL,0,'U00000003',1,NULL,0,1);
INSERT INTO "grants" VALUES('z36pbx6wfq','U00000016',NULL,0,'U00000003',1,NULL,0,1);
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
INSERT INTO "history" VALUES(1,'95jx9fbhxj','2027-01-11 09:00:00.000289','graded',NULL,NULL,'5jvfphr5vz',0);
INSERT INTO "history" VALUES(2,'95jx9fbhxj','2027-01-11 09:00:00.000289','released',NULL,NULL,'5jvfphr5vz',0);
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
INSERT INTO "jobs" VALUES(53,'hear','slack:TSCHOOL/U00000016','hearing','slack',0,'2027-01-11 09:00:30.000404',NULL);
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
CREATE TABLE lms_undone_links (
	course_id TEXT NOT NULL, 
	side TEXT NOT NULL, 
	account TEXT NOT NULL, 
	CONSTRAINT pk_lms_undone_links PRIMARY KEY (course_id, side, account), 
	CONSTRAINT fk_lms_undone_links_course_id FOREIGN KEY(course_id) REFERENCES lms_courses (id) ON DELETE CASCADE
);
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
	at DATETIME NOT NULL, status TEXT DEFAULT 'spoken' NOT NULL, withdrawn BOOLEAN DEFAULT 0 NOT NULL, is_aloud BOOLEAN DEFAULT 0 NOT NULL, earlier_texts TEXT, 
	CONSTRAINT pk_messages PRIMARY KEY (id), 
	CONSTRAINT fk_messages_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_messages_workspace_channel_platform_id UNIQUE (workspace, channel, platform_id)
);
INSERT INTO "messages" VALUES(1,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.297896',1798709954297896,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2027-01-11 09:00:00.000111','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(2,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.308717',1798709954308717,'student','That sounds painful.','2027-01-11 09:00:00.000119','spoken',0,1,'["That sounds pain full."]');
INSERT INTO "messages" VALUES(3,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.371951',1798709954371951,'persona','Scripted line 1.','2027-01-11 09:00:00.000144','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(4,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.412325',1798709954412325,'student','What happened in the meeting?','2027-01-11 09:00:00.000176','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(5,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.429833',1798709954429833,'persona','Scripted line 2.','2027-01-11 09:00:00.000190','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(6,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.434102',1798709954434102,'student','So you did the work and someone else got the credit.','2027-01-11 09:00:00.000194','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(7,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.453066',1798709954453066,'persona','Scripted line 3.','2027-01-11 09:00:00.000208','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(8,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.457321',1798709954457321,'student','How has it been affecting you since?','2027-01-11 09:00:00.000212','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(9,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.476817',1798709954476817,'persona','Scripted line 4.','2027-01-11 09:00:00.000226','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(10,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.481017',1798709954481017,'student','It makes sense that you feel let down.','2027-01-11 09:00:00.000230','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(11,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.499285',1798709954499285,'persona','Scripted line 5.','2027-01-11 09:00:00.000244','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(12,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.503277',1798709954503277,'student','What would help most right now?','2027-01-11 09:00:00.000248','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(13,'95jx9fbhxj','slack:TSCHOOL','D00000013','D00000013:1798709954.522169',1798709954522169,'persona','Scripted line 6.','2027-01-11 09:00:00.000262','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(14,'rg3rq8g2x6','slack:TSCHOOL','D00000017','D00000017:1798709954.756796',1798709954756796,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2027-01-11 09:00:30.000306','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(15,'rg3rq8g2x6','slack:TSCHOOL','D00000017','D00000017:1798709954.766834',1798709954766834,'student','That sounds really painful, and no wonder you are upset.','2027-01-11 09:00:30.000314','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(16,'rg3rq8g2x6','slack:TSCHOOL','D00000017','D00000017:1798709954.790263',1798709954790263,'persona','Scripted line 7.','2027-01-11 09:00:30.000328','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(17,'rg3rq8g2x6','slack:TSCHOOL','D00000017','D00000017:1798709954.795067',1798709954795067,'student','What happened in the meeting?','2027-01-11 09:00:30.000332','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(18,'rg3rq8g2x6','slack:TSCHOOL','D00000017','D00000017:1798709954.815211',1798709954815211,'persona','Scripted line 8.','2027-01-11 09:00:30.000346','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(19,'rg3rq8g2x6','slack:TSCHOOL','D00000017','D00000017:1798709954.820741',1798709954820741,'student','So you did the work and someone else got the credit.','2027-01-11 09:00:30.000350','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(20,'rg3rq8g2x6','slack:TSCHOOL','D00000017','D00000017:1798709954.840689',1798709954840689,'persona','Scripted line 9.','2027-01-11 09:00:30.000364','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(21,'rg3rq8g2x6','slack:TSCHOOL','D00000017','D00000017:1798709954.844857',1798709954844857,'student','How has it been affecting you since?','2027-01-11 09:00:30.000368','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(22,'rg3rq8g2x6','slack:TSCHOOL','D00000017','D00000017:1798709954.863126',1798709954863126,'persona','Scripted line 10.','2027-01-11 09:00:30.000382','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(23,'rg3rq8g2x6','slack:TSCHOOL','D00000017','D00000017:1798709954.867315',1798709954867315,'student','It makes sense that you feel let down.','2027-01-11 09:00:30.000386','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(24,'rg3rq8g2x6','slack:TSCHOOL','D00000017','D00000017:1798709954.885953',1798709954885953,'persona','Scripted line 11.','2027-01-11 09:00:30.000400','spoken',0,0,NULL);
INSERT INTO "messages" VALUES(25,'rg3rq8g2x6','slack:TSCHOOL','D00000017','D00000017:1798709954.890859',1798709954890859,'student','','2027-01-11 09:00:30.000404','pending',0,1,NULL);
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
	at DATETIME NOT NULL, revision INTEGER, message_id INTEGER, 
	CONSTRAINT pk_outbox PRIMARY KEY (id), 
	CONSTRAINT fk_outbox_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_outbox_key UNIQUE ("key")
);
INSERT INTO "outbox" VALUES(1,'wbzhmnqtm8','slack:TSCHOOL/C00000005/','slack:TSCHOOL','C00000005','','U00000003',NULL,'notice',NULL,'sent','2027-01-11 09:00:00.000008',NULL,NULL);
INSERT INTO "outbox" VALUES(2,'announced/z36pbx6wfq/hv95vdn3fv','slack:TSCHOOL/C00000005/','slack:TSCHOOL','C00000005','','U00000003',NULL,'notice',NULL,'sent','2027-01-11 09:00:00.000026',NULL,NULL);
INSERT INTO "outbox" VALUES(3,'announced/z36pbx6wfq/8rhgvtpd8k','slack:TSCHOOL/C00000005/','slack:TSCHOOL','C00000005','','U00000003',NULL,'notice',NULL,'sent','2027-01-11 09:00:00.000045',NULL,NULL);
INSERT INTO "outbox" VALUES(4,'hpfh84p63h','slack:TSCHOOL/@U00000012/','slack:TSCHOOL',NULL,'','U00000012',NULL,'notice',NULL,'sent','2027-01-11 09:00:00.000073',NULL,NULL);
INSERT INTO "outbox" VALUES(5,'w9rf3c7fqn','slack:TSCHOOL/@U00000016/','slack:TSCHOOL',NULL,'','U00000016',NULL,'notice',NULL,'sent','2027-01-11 09:00:00.000091',NULL,NULL);
INSERT INTO "outbox" VALUES(6,'njd2n9zwb9','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','briefing',NULL,'sent','2027-01-11 09:00:00.000106',NULL,NULL);
INSERT INTO "outbox" VALUES(7,'xqnq7hgh62','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','line',NULL,'sent','2027-01-11 09:00:00.000106',NULL,NULL);
INSERT INTO "outbox" VALUES(8,'7j5sk9zgsg','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','heard',NULL,'sent','2027-01-11 09:00:00.000123',NULL,2);
INSERT INTO "outbox" VALUES(9,'95jx9fbhxj/line/2','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','line',NULL,'sent','2027-01-11 09:00:00.000139',2,NULL);
INSERT INTO "outbox" VALUES(10,'bn3x2rgwt2','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','notice',NULL,'sent','2027-01-11 09:00:00.000159',NULL,2);
INSERT INTO "outbox" VALUES(11,'95jx9fbhxj/line/4','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','line',NULL,'sent','2027-01-11 09:00:00.000180',4,NULL);
INSERT INTO "outbox" VALUES(12,'95jx9fbhxj/line/5','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','line',NULL,'sent','2027-01-11 09:00:00.000198',5,NULL);
INSERT INTO "outbox" VALUES(13,'95jx9fbhxj/line/6','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','line',NULL,'sent','2027-01-11 09:00:00.000216',6,NULL);
INSERT INTO "outbox" VALUES(14,'95jx9fbhxj/line/7','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','line',NULL,'sent','2027-01-11 09:00:00.000234',7,NULL);
INSERT INTO "outbox" VALUES(15,'95jx9fbhxj/line/8','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','line',NULL,'sent','2027-01-11 09:00:00.000252',8,NULL);
INSERT INTO "outbox" VALUES(16,'bwr8f8xx33','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','progress',NULL,'sent','2027-01-11 09:00:00.000268',NULL,NULL);
INSERT INTO "outbox" VALUES(17,'95jx9fbhxj/scoring/5jvfphr5vz','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','progress_edit',NULL,'sent','2027-01-11 09:00:00.000282',NULL,NULL);
INSERT INTO "outbox" VALUES(18,'hkk8v734dx','slack:TSCHOOL/D00000013/','slack:TSCHOOL','D00000013','','U00000012','95jx9fbhxj','closing',NULL,'sent','2027-01-11 09:00:00.000289',NULL,NULL);
INSERT INTO "outbox" VALUES(19,'c8ntjchpct','slack:TSCHOOL/D00000017/','slack:TSCHOOL','D00000017','','U00000016','rg3rq8g2x6','briefing',NULL,'sent','2027-01-11 09:00:30.000301',NULL,NULL);
INSERT INTO "outbox" VALUES(20,'6pm3m3v9qq','slack:TSCHOOL/D00000017/','slack:TSCHOOL','D00000017','','U00000016','rg3rq8g2x6','line',NULL,'sent','2027-01-11 09:00:30.000301',NULL,NULL);
INSERT INTO "outbox" VALUES(21,'rg3rq8g2x6/line/1','slack:TSCHOOL/D00000017/','slack:TSCHOOL','D00000017','','U00000016','rg3rq8g2x6','line',NULL,'sent','2027-01-11 09:00:30.000318',1,NULL);
INSERT INTO "outbox" VALUES(22,'rg3rq8g2x6/line/2','slack:TSCHOOL/D00000017/','slack:TSCHOOL','D00000017','','U00000016','rg3rq8g2x6','line',NULL,'sent','2027-01-11 09:00:30.000336',2,NULL);
INSERT INTO "outbox" VALUES(23,'rg3rq8g2x6/line/3','slack:TSCHOOL/D00000017/','slack:TSCHOOL','D00000017','','U00000016','rg3rq8g2x6','line',NULL,'sent','2027-01-11 09:00:30.000354',3,NULL);
INSERT INTO "outbox" VALUES(24,'rg3rq8g2x6/line/4','slack:TSCHOOL/D00000017/','slack:TSCHOOL','D00000017','','U00000016','rg3rq8g2x6','line',NULL,'sent','2027-01-11 09:00:30.000372',4,NULL);
INSERT INTO "outbox" VALUES(25,'rg3rq8g2x6/line/5','slack:TSCHOOL/D00000017/','slack:TSCHOOL','D00000017','','U00000016','rg3rq8g2x6','line',NULL,'sent','2027-01-11 09:00:30.000390',5,NULL);
INSERT INTO "outbox" VALUES(26,'5z5k2mh6w5','slack:TSCHOOL/D00000017/','slack:TSCHOOL','D00000017','','U00000016','rg3rq8g2x6','progress',NULL,'sent','2027-01-11 09:00:30.000408',NULL,NULL);
CREATE TABLE pinned_content (
	pin TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_pinned_content PRIMARY KEY (pin)
);
INSERT INTO "pinned_content" VALUES('maya-okafor@d9135061701bc3ce','{"id":"maya-okafor","name":"Maya","language":"en","background":"You are a 31-year-old analyst, messaging a colleague you like. This morning you learned that the team lead job went to Daniel, whom you trained. You had been doing that job unpaid for eight months. Your manager, Helen, announced it in the team meeting without warning you. You feel hurt and embarrassed. You clapped with everyone else, and have been sitting in an empty meeting room since. You have worked here for five years and are known as the one who never makes a fuss.","voice":"Short, dry messages. You make a small joke at your own expense when something hurts, and say \"it''s fine\" when it is not. You trail off rather than name a feeling.","spoken_voice":"female","goal":"To feel that one person understands why this stings. You do not want a plan yet, though you would never say so outright.","secrets":[{"fact":"In the spring Helen told you in private that the job was \"as good as yours\".","earned_by":"The colleague asks an open question about what happened or what hurts most."},{"fact":"You missed your dad''s seventieth birthday to finish the autumn launch, and you have already told him that you were getting the job.","earned_by":"The colleague names what you feel, or puts your story into their own words, and gets it right."},{"fact":"You are afraid that Helen is right, and that you are useful but not someone people would follow.","earned_by":"You have felt heard for several messages running, with no advice and no cheering up."}],"opens_up_when":["The colleague names a feeling and treats it as reasonable.","A question follows from what you have just said.","The colleague notices the hurt behind one of your jokes."],"shuts_down_when":["You are told what to do before you have asked.","The colleague finds a bright side, or defends Helen.","The colleague starts telling their own story."],"difficulties":{"easy":"You are sad and want to talk. You overlook a clumsy remark and offer details readily.","normal":"You are hurt and a little guarded. Advice or a cliché gets a flat \"yeah, maybe\" until they listen again.","hard":"You are bitter and insist that you are fine. You test them with remarks like \"I suppose I should just get over it\", and after two missteps you start to leave."}}');
INSERT INTO "pinned_content" VALUES('support-a-colleague@fed6ba8751e0d86a','{"id":"support-a-colleague","title":"Support a colleague","language":"en","summary":"Maya has been passed over for a promotion and needs someone to listen.","task":"You are Maya''s colleague. She covered the team lead''s job for months, and it has just gone to Daniel. You cannot fix that. Find out what this means to her, and help her feel heard.","briefing":"You and Maya have worked on the same team for two years. At this morning''s meeting your manager, Helen, announced that Daniel will be the new team lead. Maya had been covering that job for months. She left the meeting quickly, and now she has messaged you.\n\nYou have no say in the decision, and you cannot fix it. Find out what this means to her, and help her feel heard.","persona":"maya-okafor","rubric":"supportive-listening","opening_line":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.","turn_limit":15,"ends_when":["Maya has said what really hurts, feels heard, and is ready to go back to her desk.","Maya has been lectured or brushed off three times, and makes an excuse to leave."],"order":1,"translation_of":null}');
INSERT INTO "pinned_content" VALUES('supportive-listening@68eca26f5840ded0','{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","pass_mark":null,"criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"critical":true,"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]},"heading":"","checklist":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"anchors":{}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["What happened after that?","How has it been affecting you?"]},"heading":"","checklist":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"anchors":{}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["So you did the work and someone else got the credit."]},"heading":"","checklist":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"anchors":{}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]},"heading":"","checklist":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"anchors":{}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]},"heading":"","checklist":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"anchors":{}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]},"heading":"","checklist":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"anchors":{}}]}');
CREATE TABLE posts (
	outbox_id INTEGER NOT NULL, 
	platform_id TEXT NOT NULL, 
	CONSTRAINT pk_posts PRIMARY KEY (outbox_id, platform_id), 
	CONSTRAINT fk_posts_outbox_id FOREIGN KEY(outbox_id) REFERENCES outbox (id) ON DELETE CASCADE
);
INSERT INTO "posts" VALUES(1,'C00000005:1798709953.697997');
INSERT INTO "posts" VALUES(2,'C00000005:1798709953.919664');
INSERT INTO "posts" VALUES(3,'C00000005:1798709954.038936');
INSERT INTO "posts" VALUES(4,'D00000013:1798709954.238355');
INSERT INTO "posts" VALUES(5,'D00000017:1798709954.265152');
INSERT INTO "posts" VALUES(6,'D00000013:1798709954.292895');
INSERT INTO "posts" VALUES(7,'D00000013:1798709954.297896');
INSERT INTO "posts" VALUES(8,'D00000013:1798709954.331697');
INSERT INTO "posts" VALUES(9,'D00000013:1798709954.371951');
INSERT INTO "posts" VALUES(10,'D00000013:1798709954.402461');
INSERT INTO "posts" VALUES(11,'D00000013:1798709954.429833');
INSERT INTO "posts" VALUES(12,'D00000013:1798709954.453066');
INSERT INTO "posts" VALUES(13,'D00000013:1798709954.476817');
INSERT INTO "posts" VALUES(14,'D00000013:1798709954.499285');
INSERT INTO "posts" VALUES(15,'D00000013:1798709954.522169');
INSERT INTO "posts" VALUES(16,'D00000013:1798709954.543581');
INSERT INTO "posts" VALUES(18,'D00000013:1798709954.706876');
INSERT INTO "posts" VALUES(19,'D00000017:1798709954.751524');
INSERT INTO "posts" VALUES(20,'D00000017:1798709954.756796');
INSERT INTO "posts" VALUES(21,'D00000017:1798709954.790263');
INSERT INTO "posts" VALUES(22,'D00000017:1798709954.815211');
INSERT INTO "posts" VALUES(23,'D00000017:1798709954.840689');
INSERT INTO "posts" VALUES(24,'D00000017:1798709954.863126');
INSERT INTO "posts" VALUES(25,'D00000017:1798709954.885953');
INSERT INTO "posts" VALUES(26,'D00000017:1798709954.911455');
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
	difficulty TEXT NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, failure TEXT, retry_at DATETIME, closed_at_position BIGINT, is_timed BOOLEAN DEFAULT 0 NOT NULL, replies_aloud BOOLEAN DEFAULT 0 NOT NULL, speech_model TEXT, last_look_until DATETIME, 
	CONSTRAINT pk_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_sessions_class_id FOREIGN KEY(class_id) REFERENCES classes (id)
);
INSERT INTO "sessions" VALUES('95jx9fbhxj','slack:TSCHOOL','U00000012','Ana','pr3t4rn8q6','support-a-colleague','Support a colleague','en','assignment','private','D00000013','',1798709954292895,1,'graded','2027-01-11 09:00:00.000106','2027-01-11 09:00:00.000268','5jvfphr5vz','2027-01-11 09:00:00.000289','maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','anthropic:claude-sonnet-5-6','normal',8,NULL,NULL,1798709954543581,0,0,'local:openai/whisper-small@973afd24965f72e36ca33b3055d56a652f456b4d:int8',NULL);
INSERT INTO "sessions" VALUES('rg3rq8g2x6','slack:TSCHOOL','U00000016','Ben','pr3t4rn8q6','support-a-colleague','Support a colleague','en','assignment','private','D00000017','',1798709954751524,1,'grading','2027-01-11 09:00:30.000301','2027-01-11 09:00:30.000408',NULL,NULL,'maya-okafor@d9135061701bc3ce','support-a-colleague@fed6ba8751e0d86a','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','anthropic:claude-sonnet-5-6','normal',6,NULL,NULL,1798709954911455,0,0,'local:openai/whisper-small@973afd24965f72e36ca33b3055d56a652f456b4d:int8','2027-01-11 09:00:30.000408');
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
INSERT INTO "spend" VALUES(1,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',448,'2027-01-11 09:00:00.000134','z36pbx6wfq',0.000944);
INSERT INTO "spend" VALUES(2,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1341,'2027-01-11 09:00:00.000139','z36pbx6wfq',0.002714);
INSERT INTO "spend" VALUES(3,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',447,'2027-01-11 09:00:00.000163','z36pbx6wfq',0.000942);
INSERT INTO "spend" VALUES(4,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1355,'2027-01-11 09:00:00.000180','z36pbx6wfq',0.002742);
INSERT INTO "spend" VALUES(5,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',427,'2027-01-11 09:00:00.000185','z36pbx6wfq',0.000902);
INSERT INTO "spend" VALUES(6,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1375,'2027-01-11 09:00:00.000198','z36pbx6wfq',0.002782);
INSERT INTO "spend" VALUES(7,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',432,'2027-01-11 09:00:00.000203','z36pbx6wfq',0.000912);
INSERT INTO "spend" VALUES(8,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1391,'2027-01-11 09:00:00.000216','z36pbx6wfq',0.002814);
INSERT INTO "spend" VALUES(9,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',428,'2027-01-11 09:00:00.000221','z36pbx6wfq',0.000904);
INSERT INTO "spend" VALUES(10,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1408,'2027-01-11 09:00:00.000234','z36pbx6wfq',0.002848);
INSERT INTO "spend" VALUES(11,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',429,'2027-01-11 09:00:00.000239','z36pbx6wfq',0.000906);
INSERT INTO "spend" VALUES(12,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1423,'2027-01-11 09:00:00.000252','z36pbx6wfq',0.002878);
INSERT INTO "spend" VALUES(13,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',427,'2027-01-11 09:00:00.000257','z36pbx6wfq',0.000902);
INSERT INTO "spend" VALUES(14,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1437,'2027-01-11 09:00:00.000280','z36pbx6wfq',0.004322);
INSERT INTO "spend" VALUES(15,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1076,'2027-01-11 09:00:00.000286','z36pbx6wfq',0.003232);
INSERT INTO "spend" VALUES(16,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1076,'2027-01-11 09:00:00.000287','z36pbx6wfq',0.003232);
INSERT INTO "spend" VALUES(17,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1076,'2027-01-11 09:00:00.000288','z36pbx6wfq',0.003232);
INSERT INTO "spend" VALUES(18,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1349,'2027-01-11 09:00:30.000318','z36pbx6wfq',0.00273);
INSERT INTO "spend" VALUES(19,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',456,'2027-01-11 09:00:30.000323','z36pbx6wfq',0.00096);
INSERT INTO "spend" VALUES(20,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1364,'2027-01-11 09:00:30.000336','z36pbx6wfq',0.00276);
INSERT INTO "spend" VALUES(21,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',427,'2027-01-11 09:00:30.000341','z36pbx6wfq',0.000902);
INSERT INTO "spend" VALUES(22,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1384,'2027-01-11 09:00:30.000354','z36pbx6wfq',0.0028);
INSERT INTO "spend" VALUES(23,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',432,'2027-01-11 09:00:30.000359','z36pbx6wfq',0.000912);
INSERT INTO "spend" VALUES(24,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1400,'2027-01-11 09:00:30.000372','z36pbx6wfq',0.002832);
INSERT INTO "spend" VALUES(25,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',428,'2027-01-11 09:00:30.000377','z36pbx6wfq',0.000904);
INSERT INTO "spend" VALUES(26,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',1417,'2027-01-11 09:00:30.000390','z36pbx6wfq',0.002866);
INSERT INTO "spend" VALUES(27,'pr3t4rn8q6','anthropic:claude-sonnet-5-6',429,'2027-01-11 09:00:30.000395','z36pbx6wfq',0.000906);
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
INSERT INTO "teachers" VALUES('pr3t4rn8q6','user','U00000003','Tess');
CREATE TABLE text_only (
	platform TEXT NOT NULL, 
	user_id TEXT NOT NULL, 
	CONSTRAINT pk_text_only PRIMARY KEY (platform, user_id)
);
INSERT INTO "text_only" VALUES('slack','U00000012');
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
INSERT INTO "vitals" VALUES(1,'slack:TSCHOOL','pr3t4rn8q6','en','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6',1,6,0,'{"counts":{"grades":1,"criteria":6,"blank":0,"split":0,"proposed":6},"usage":{"input_tokens":4079,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":586}}','2027-01-11 09:00:00.000289',0);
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
CREATE INDEX ix_clips_session_id ON clips (session_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('jobs',54);
COMMIT;

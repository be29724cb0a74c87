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
INSERT INTO "alembic_version" VALUES('0003');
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
	difficulty TEXT NOT NULL, blanks TEXT DEFAULT 'wait' NOT NULL, hides_scheme BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_assignments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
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
	used INTEGER NOT NULL, 
	CONSTRAINT pk_claim_tries PRIMARY KEY (class_id, student_id), 
	CONSTRAINT fk_claim_tries_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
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
INSERT INTO "grades" VALUES('z3crfr6w5m','tc77kqccrx','first','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','2026-12-30 04:33:31.544968','2026-12-30 04:33:32.167356','{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@53548023ac44c30b","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:claude-sonnet-5-6"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":4,"start":0,"end":29,"quote":"What happened in the meeting?","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":6,"start":0,"end":52,"quote":"So you did the work and someone else got the credit.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":8,"start":0,"end":36,"quote":"How has it been affecting you since?","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":4,"start":0,"end":29,"quote":"What happened in the meeting?","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]}','{"format":2,"grade":{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@53548023ac44c30b","rubric":"supportive-listening@68eca26f5840ded0","grader":"full-2","model":"anthropic:claude-sonnet-5-6"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":4,"start":0,"end":29,"quote":"What happened in the meeting?","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":6,"start":0,"end":52,"quote":"So you did the work and someone else got the credit.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":8,"start":0,"end":36,"quote":"How has it been affecting you since?","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":4,"start":0,"end":29,"quote":"What happened in the meeting?","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"result":"pass","quotes":{"proposed":6,"retried":0,"dropped":0},"to_grader":[]},"rubric":{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","pass_mark":null,"criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"critical":true,"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]},"heading":"","checklist":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"anchors":{}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["What happened after that?","How has it been affecting you?"]},"heading":"","checklist":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"anchors":{}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["So you did the work and someone else got the credit."]},"heading":"","checklist":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"anchors":{}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]},"heading":"","checklist":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"anchors":{}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]},"heading":"","checklist":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"anchors":{}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]},"heading":"","checklist":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"anchors":{}}]},"transcript":{"id":"tc77kqccrx","turns":[{"speaker":"persona","text":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting."},{"speaker":"student","text":"That sounds really painful, and no wonder you are upset."},{"speaker":"persona","text":"Scripted line 1."},{"speaker":"student","text":"What happened in the meeting?"},{"speaker":"persona","text":"Scripted line 2."},{"speaker":"student","text":"So you did the work and someone else got the credit."},{"speaker":"persona","text":"Scripted line 3."},{"speaker":"student","text":"How has it been affecting you since?"},{"speaker":"persona","text":"Scripted line 4."}],"first_graded_turn":1},"failures":[],"reasons":{"validates":["Scripted reason for validates.","Scripted reason for validates.","Scripted reason for validates."],"invites":["Scripted reason for invites.","Scripted reason for invites.","Scripted reason for invites."],"understands":["Scripted reason for understands.","Scripted reason for understands.","Scripted reason for understands."],"holds_advice":["Scripted reason for holds_advice.","Scripted reason for holds_advice.","Scripted reason for holds_advice."],"stays_on_them":["Scripted reason for stays_on_them.","Scripted reason for stays_on_them.","Scripted reason for stays_on_them."],"takes_seriously":["Scripted reason for takes_seriously.","Scripted reason for takes_seriously.","Scripted reason for takes_seriously."]},"replies":{"extract/1-9/1":{"text":"{\"evidence\": [{\"criterion\": \"validates\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"invites\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"What happened in the meeting?\", \"turn\": 4}, {\"criterion\": \"understands\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"So you did the work and someone else got the credit.\", \"turn\": 6}, {\"criterion\": \"holds_advice\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"How has it been affecting you since?\", \"turn\": 8}, {\"criterion\": \"stays_on_them\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"takes_seriously\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"What happened in the meeting?\", \"turn\": 4}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":130,"cache_write_tokens":1095,"cache_read_tokens":0,"output_tokens":194}},"score/1/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":135,"cache_write_tokens":843,"cache_read_tokens":0,"output_tokens":135}},"score/2/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":135,"cache_write_tokens":0,"cache_read_tokens":843,"output_tokens":135}},"score/3/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":135,"cache_write_tokens":0,"cache_read_tokens":843,"output_tokens":135}}},"checksums":{"pins":"a2bfcc72c5211785","transcript":"125fa2ae1ff68b2b","reply extract/1-9/1":"4a45af169537f85a","reply score/1/1":"d72199f728012eea","reply score/2/1":"d72199f728012eea","reply score/3/1":"d72199f728012eea"}}');
INSERT INTO "grades" VALUES('r5p6f3qdjn','v34cpt5cp8','first','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','2026-12-30 04:33:35.252097',NULL,NULL,NULL);
CREATE TABLE grants (
	assignment_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	due_at DATETIME, 
	extra_attempts INTEGER NOT NULL, 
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
INSERT INTO "history" VALUES(1,'tc77kqccrx','2026-12-30 04:33:32.167356','graded',NULL,NULL,'z3crfr6w5m');
INSERT INTO "history" VALUES(2,'tc77kqccrx','2026-12-30 04:33:32.167356','released',NULL,NULL,'z3crfr6w5m');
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
INSERT INTO "jobs" VALUES(14,'measure','tc77kqccrx','bulk','slack',0,'2026-12-30 04:33:32.167356','2026-12-30 04:34:02.167356');
INSERT INTO "jobs" VALUES(28,'grade','r5p6f3qdjn','grades','slack',0,'2026-12-30 04:33:35.252097',NULL);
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
	at DATETIME NOT NULL, status TEXT DEFAULT 'spoken' NOT NULL, 
	CONSTRAINT pk_messages PRIMARY KEY (id), 
	CONSTRAINT fk_messages_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_messages_workspace_channel_platform_id UNIQUE (workspace, channel, platform_id)
);
INSERT INTO "messages" VALUES(1,'tc77kqccrx','slack:TSCHOOL','D00000003','D00000003:1798605209.994589',1798605209994589,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2026-12-30 04:33:29.996560','spoken');
INSERT INTO "messages" VALUES(2,'tc77kqccrx','slack:TSCHOOL','D00000003','D00000003:1798605209.995025',1798605209995025,'student','That sounds really painful, and no wonder you are upset.','2026-12-30 04:33:30.135960','spoken');
INSERT INTO "messages" VALUES(3,'tc77kqccrx','slack:TSCHOOL','D00000003','D00000003:1798605210.656131',1798605210656131,'persona','Scripted line 1.','2026-12-30 04:33:30.657107','spoken');
INSERT INTO "messages" VALUES(4,'tc77kqccrx','slack:TSCHOOL','D00000003','D00000003:1798605210.656343',1798605210656343,'student','What happened in the meeting?','2026-12-30 04:33:30.682668','spoken');
INSERT INTO "messages" VALUES(5,'tc77kqccrx','slack:TSCHOOL','D00000003','D00000003:1798605210.769497',1798605210769497,'persona','Scripted line 2.','2026-12-30 04:33:30.770231','spoken');
INSERT INTO "messages" VALUES(6,'tc77kqccrx','slack:TSCHOOL','D00000003','D00000003:1798605210.769695',1798605210769695,'student','So you did the work and someone else got the credit.','2026-12-30 04:33:30.783457','spoken');
INSERT INTO "messages" VALUES(7,'tc77kqccrx','slack:TSCHOOL','D00000003','D00000003:1798605210.883239',1798605210883239,'persona','Scripted line 3.','2026-12-30 04:33:30.887378','spoken');
INSERT INTO "messages" VALUES(8,'tc77kqccrx','slack:TSCHOOL','D00000003','D00000003:1798605210.883439',1798605210883439,'student','How has it been affecting you since?','2026-12-30 04:33:30.987317','spoken');
INSERT INTO "messages" VALUES(9,'tc77kqccrx','slack:TSCHOOL','D00000003','D00000003:1798605211.207451',1798605211207451,'persona','Scripted line 4.','2026-12-30 04:33:31.223607','spoken');
INSERT INTO "messages" VALUES(10,'v34cpt5cp8','slack:TSCHOOL','D00000038','D00000038:1798605213.387444',1798605213387444,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2026-12-30 04:33:33.398233','spoken');
INSERT INTO "messages" VALUES(11,'v34cpt5cp8','slack:TSCHOOL','D00000038','D00000038:1798605213.387642',1798605213387642,'student','That sounds really painful, and no wonder you are upset.','2026-12-30 04:33:33.420812','spoken');
INSERT INTO "messages" VALUES(12,'v34cpt5cp8','slack:TSCHOOL','D00000038','D00000038:1798605213.650226',1798605213650226,'persona','Scripted line 5.','2026-12-30 04:33:33.681653','spoken');
INSERT INTO "messages" VALUES(13,'v34cpt5cp8','slack:TSCHOOL','D00000038','D00000038:1798605213.650589',1798605213650589,'student','What happened in the meeting?','2026-12-30 04:33:33.765421','spoken');
INSERT INTO "messages" VALUES(14,'v34cpt5cp8','slack:TSCHOOL','D00000038','D00000038:1798605214.048313',1798605214048313,'persona','Scripted line 6.','2026-12-30 04:33:34.053007','spoken');
INSERT INTO "messages" VALUES(15,'v34cpt5cp8','slack:TSCHOOL','D00000038','D00000038:1798605214.048556',1798605214048556,'student','So you did the work and someone else got the credit.','2026-12-30 04:33:34.133175','spoken');
INSERT INTO "messages" VALUES(16,'v34cpt5cp8','slack:TSCHOOL','D00000038','D00000038:1798605214.305099',1798605214305099,'persona','Scripted line 7.','2026-12-30 04:33:34.305801','spoken');
INSERT INTO "messages" VALUES(17,'v34cpt5cp8','slack:TSCHOOL','D00000038','D00000038:1798605214.305408',1798605214305408,'student','How has it been affecting you since?','2026-12-30 04:33:34.347372','spoken');
INSERT INTO "messages" VALUES(18,'v34cpt5cp8','slack:TSCHOOL','D00000038','D00000038:1798605214.421848',1798605214421848,'persona','Scripted line 8.','2026-12-30 04:33:34.422415','spoken');
INSERT INTO "messages" VALUES(19,'v34cpt5cp8','slack:TSCHOOL','D00000038','D00000038:1798605214.689463',1798605214689463,'student','','2026-12-30 04:33:34.710579','set_aside');
CREATE TABLE model_replies (
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	session_id TEXT, 
	reply TEXT NOT NULL, 
	CONSTRAINT pk_model_replies PRIMARY KEY (scope, "key"), 
	CONSTRAINT fk_model_replies_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "model_replies" VALUES('r5p6f3qdjn','extract/1-9/1','v34cpt5cp8','{"text":"{\"evidence\": [{\"criterion\": \"validates\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"invites\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"What happened in the meeting?\", \"turn\": 4}, {\"criterion\": \"understands\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"So you did the work and someone else got the credit.\", \"turn\": 6}, {\"criterion\": \"holds_advice\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"How has it been affecting you since?\", \"turn\": 8}, {\"criterion\": \"stays_on_them\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"takes_seriously\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"What happened in the meeting?\", \"turn\": 4}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":130,"cache_write_tokens":0,"cache_read_tokens":1095,"output_tokens":194}}');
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
INSERT INTO "outbox" VALUES(1,'vsp6bc7xzw','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','tc77kqccrx','briefing',NULL,'sent','2026-12-30 04:33:29.527477',NULL);
INSERT INTO "outbox" VALUES(2,'vctvjwvnk6','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','tc77kqccrx','line',NULL,'sent','2026-12-30 04:33:29.527477',NULL);
INSERT INTO "outbox" VALUES(3,'tc77kqccrx/line/1','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','tc77kqccrx','line',NULL,'sent','2026-12-30 04:33:30.592549',1);
INSERT INTO "outbox" VALUES(4,'tc77kqccrx/line/2','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','tc77kqccrx','line',NULL,'sent','2026-12-30 04:33:30.738215',2);
INSERT INTO "outbox" VALUES(5,'tc77kqccrx/line/3','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','tc77kqccrx','line',NULL,'sent','2026-12-30 04:33:30.858651',3);
INSERT INTO "outbox" VALUES(6,'tc77kqccrx/line/4','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','tc77kqccrx','line',NULL,'sent','2026-12-30 04:33:31.128294',4);
INSERT INTO "outbox" VALUES(7,'62ncrpr79z','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','tc77kqccrx','progress',NULL,'sent','2026-12-30 04:33:31.544968',NULL);
INSERT INTO "outbox" VALUES(8,'tc77kqccrx/scoring/z3crfr6w5m','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','tc77kqccrx','progress_edit',NULL,'sent','2026-12-30 04:33:31.970588',NULL);
INSERT INTO "outbox" VALUES(9,'q74c3v5h79','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','tc77kqccrx','closing',NULL,'sent','2026-12-30 04:33:32.167356',NULL);
INSERT INTO "outbox" VALUES(10,'rjzsxhp83w','slack:TSCHOOL/D00000038/','slack:TSCHOOL','D00000038','','U00000037','v34cpt5cp8','briefing',NULL,'sent','2026-12-30 04:33:33.255001',NULL);
INSERT INTO "outbox" VALUES(11,'thjb4277s2','slack:TSCHOOL/D00000038/','slack:TSCHOOL','D00000038','','U00000037','v34cpt5cp8','line',NULL,'sent','2026-12-30 04:33:33.255001',NULL);
INSERT INTO "outbox" VALUES(12,'v34cpt5cp8/line/1','slack:TSCHOOL/D00000038/','slack:TSCHOOL','D00000038','','U00000037','v34cpt5cp8','line',NULL,'sent','2026-12-30 04:33:33.518061',1);
INSERT INTO "outbox" VALUES(13,'v34cpt5cp8/line/2','slack:TSCHOOL/D00000038/','slack:TSCHOOL','D00000038','','U00000037','v34cpt5cp8','line',NULL,'sent','2026-12-30 04:33:33.919986',2);
INSERT INTO "outbox" VALUES(14,'v34cpt5cp8/line/3','slack:TSCHOOL/D00000038/','slack:TSCHOOL','D00000038','','U00000037','v34cpt5cp8','line',NULL,'sent','2026-12-30 04:33:34.254118',3);
INSERT INTO "outbox" VALUES(15,'v34cpt5cp8/line/4','slack:TSCHOOL/D00000038/','slack:TSCHOOL','D00000038','','U00000037','v34cpt5cp8','line',NULL,'sent','2026-12-30 04:33:34.384720',4);
INSERT INTO "outbox" VALUES(16,'29f589x4nj','slack:TSCHOOL/D00000038/','slack:TSCHOOL','D00000038','','U00000037','v34cpt5cp8','notice',NULL,'sent','2026-12-30 04:33:34.710579',NULL);
INSERT INTO "outbox" VALUES(17,'7qms5vzsm4','slack:TSCHOOL/D00000038/','slack:TSCHOOL','D00000038','','U00000037','v34cpt5cp8','progress',NULL,'sent','2026-12-30 04:33:35.252097',NULL);
INSERT INTO "outbox" VALUES(18,'v34cpt5cp8/scoring/r5p6f3qdjn','slack:TSCHOOL/D00000038/','slack:TSCHOOL','D00000038','','U00000037','v34cpt5cp8','progress_edit',NULL,'sent','2026-12-30 04:33:35.423057',NULL);
CREATE TABLE pinned_content (
	pin TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_pinned_content PRIMARY KEY (pin)
);
INSERT INTO "pinned_content" VALUES('maya-okafor@d9135061701bc3ce','{"id":"maya-okafor","name":"Maya","language":"en","background":"You are a 31-year-old analyst, messaging a colleague you like. This morning you learned that the team lead job went to Daniel, whom you trained. You had been doing that job unpaid for eight months. Your manager, Helen, announced it in the team meeting without warning you. You feel hurt and embarrassed. You clapped with everyone else, and have been sitting in an empty meeting room since. You have worked here for five years and are known as the one who never makes a fuss.","voice":"Short, dry messages. You make a small joke at your own expense when something hurts, and say \"it''s fine\" when it is not. You trail off rather than name a feeling.","goal":"To feel that one person understands why this stings. You do not want a plan yet, though you would never say so outright.","secrets":[{"fact":"In the spring Helen told you in private that the job was \"as good as yours\".","earned_by":"The colleague asks an open question about what happened or what hurts most."},{"fact":"You missed your dad''s seventieth birthday to finish the autumn launch, and you have already told him that you were getting the job.","earned_by":"The colleague names what you feel, or puts your story into their own words, and gets it right."},{"fact":"You are afraid that Helen is right, and that you are useful but not someone people would follow.","earned_by":"You have felt heard for several messages running, with no advice and no cheering up."}],"opens_up_when":["The colleague names a feeling and treats it as reasonable.","A question follows from what you have just said.","The colleague notices the hurt behind one of your jokes."],"shuts_down_when":["You are told what to do before you have asked.","The colleague finds a bright side, or defends Helen.","The colleague starts telling their own story."],"difficulties":{"easy":"You are sad and want to talk. You overlook a clumsy remark and offer details readily.","normal":"You are hurt and a little guarded. Advice or a cliché gets a flat \"yeah, maybe\" until they listen again.","hard":"You are bitter and insist that you are fine. You test them with remarks like \"I suppose I should just get over it\", and after two missteps you start to leave."}}');
INSERT INTO "pinned_content" VALUES('support-a-colleague@53548023ac44c30b','{"id":"support-a-colleague","title":"Support a colleague","language":"en","summary":"Maya has been passed over for a promotion and needs someone to listen.","briefing":"You and Maya have worked on the same team for two years. At this morning''s meeting your manager, Helen, announced that Daniel will be the new team lead. Maya had been covering that job for months. She left the meeting quickly, and now she has messaged you.\n\nYou have no say in the decision, and you cannot fix it. Find out what this means to her, and help her feel heard.","persona":"maya-okafor","rubric":"supportive-listening","opening_line":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.","turn_limit":15,"ends_when":["Maya has said what really hurts, feels heard, and is ready to go back to her desk.","Maya has been lectured or brushed off three times, and makes an excuse to leave."],"order":1,"translation_of":null}');
INSERT INTO "pinned_content" VALUES('supportive-listening@68eca26f5840ded0','{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","pass_mark":null,"criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"critical":true,"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]},"heading":"","checklist":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"anchors":{}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["What happened after that?","How has it been affecting you?"]},"heading":"","checklist":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"anchors":{}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"critical":false,"examples":{"shown":["So you did the work and someone else got the credit."]},"heading":"","checklist":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"anchors":{}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]},"heading":"","checklist":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"anchors":{}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]},"heading":"","checklist":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"anchors":{}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"critical":false,"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]},"heading":"","checklist":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"anchors":{}}]}');
CREATE TABLE posts (
	outbox_id INTEGER NOT NULL, 
	platform_id TEXT NOT NULL, 
	CONSTRAINT pk_posts PRIMARY KEY (outbox_id, platform_id), 
	CONSTRAINT fk_posts_outbox_id FOREIGN KEY(outbox_id) REFERENCES outbox (id) ON DELETE CASCADE
);
INSERT INTO "posts" VALUES(1,'D00000003:1798605209.897860');
INSERT INTO "posts" VALUES(2,'D00000003:1798605209.994589');
INSERT INTO "posts" VALUES(3,'D00000003:1798605210.656131');
INSERT INTO "posts" VALUES(4,'D00000003:1798605210.769497');
INSERT INTO "posts" VALUES(5,'D00000003:1798605210.883239');
INSERT INTO "posts" VALUES(6,'D00000003:1798605211.207451');
INSERT INTO "posts" VALUES(7,'D00000003:1798605211.767384');
INSERT INTO "posts" VALUES(9,'D00000003:1798605212.705904');
INSERT INTO "posts" VALUES(10,'D00000038:1798605213.342948');
INSERT INTO "posts" VALUES(11,'D00000038:1798605213.387444');
INSERT INTO "posts" VALUES(12,'D00000038:1798605213.650226');
INSERT INTO "posts" VALUES(13,'D00000038:1798605214.048313');
INSERT INTO "posts" VALUES(14,'D00000038:1798605214.305099');
INSERT INTO "posts" VALUES(15,'D00000038:1798605214.421848');
INSERT INTO "posts" VALUES(16,'D00000038:1798605214.904022');
INSERT INTO "posts" VALUES(17,'D00000038:1798605215.372774');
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
	claimed_at DATETIME, 
	CONSTRAINT pk_roster PRIMARY KEY (id), 
	CONSTRAINT fk_roster_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT uq_roster_class_id_student_id UNIQUE (class_id, student_id)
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
	difficulty TEXT NOT NULL, revision INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_sessions_class_id FOREIGN KEY(class_id) REFERENCES classes (id)
);
INSERT INTO "sessions" VALUES('tc77kqccrx','slack:TSCHOOL','U00000002','Ana',NULL,'support-a-colleague','Support a colleague','en','practice','private','D00000003','',1798605209897860,1,'graded','2026-12-30 04:33:29.527477','2026-12-30 04:33:31.544968','z3crfr6w5m','2026-12-30 04:33:32.167356','maya-okafor@d9135061701bc3ce','support-a-colleague@53548023ac44c30b','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','anthropic:claude-sonnet-5-6','normal',4);
INSERT INTO "sessions" VALUES('v34cpt5cp8','slack:TSCHOOL','U00000037','Ben',NULL,'support-a-colleague','Support a colleague','en','practice','private','D00000038','',1798605213342948,1,'grading','2026-12-30 04:33:33.255001','2026-12-30 04:33:35.252097',NULL,NULL,'maya-okafor@d9135061701bc3ce','support-a-colleague@53548023ac44c30b','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6','anthropic:claude-sonnet-5-6','normal',4);
CREATE TABLE spend (
	id INTEGER NOT NULL, 
	class_id TEXT, 
	model TEXT NOT NULL, 
	tokens INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_spend PRIMARY KEY (id), 
	CONSTRAINT fk_spend_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "spend" VALUES(1,NULL,'anthropic:claude-sonnet-5-6',1388,'2026-12-30 04:33:30.592549');
INSERT INTO "spend" VALUES(2,NULL,'anthropic:claude-sonnet-5-6',1403,'2026-12-30 04:33:30.738215');
INSERT INTO "spend" VALUES(3,NULL,'anthropic:claude-sonnet-5-6',1423,'2026-12-30 04:33:30.858651');
INSERT INTO "spend" VALUES(4,NULL,'anthropic:claude-sonnet-5-6',1439,'2026-12-30 04:33:31.128294');
INSERT INTO "spend" VALUES(5,NULL,'anthropic:claude-sonnet-5-6',1419,'2026-12-30 04:33:31.841417');
INSERT INTO "spend" VALUES(6,NULL,'anthropic:claude-sonnet-5-6',1113,'2026-12-30 04:33:32.049390');
INSERT INTO "spend" VALUES(7,NULL,'anthropic:claude-sonnet-5-6',1113,'2026-12-30 04:33:32.088210');
INSERT INTO "spend" VALUES(8,NULL,'anthropic:claude-sonnet-5-6',1113,'2026-12-30 04:33:32.096586');
INSERT INTO "spend" VALUES(9,NULL,'anthropic:claude-sonnet-5-6',1388,'2026-12-30 04:33:33.518061');
INSERT INTO "spend" VALUES(10,NULL,'anthropic:claude-sonnet-5-6',1403,'2026-12-30 04:33:33.919986');
INSERT INTO "spend" VALUES(11,NULL,'anthropic:claude-sonnet-5-6',1423,'2026-12-30 04:33:34.254118');
INSERT INTO "spend" VALUES(12,NULL,'anthropic:claude-sonnet-5-6',1439,'2026-12-30 04:33:34.384720');
INSERT INTO "spend" VALUES(13,NULL,'anthropic:claude-sonnet-5-6',1419,'2026-12-30 04:33:35.404813');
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
INSERT INTO "vitals" VALUES(1,'slack:TSCHOOL',NULL,'en','supportive-listening@68eca26f5840ded0','full-2','anthropic:claude-sonnet-5-6',1,6,0,'{"counts":{"grades":1,"criteria":6,"blank":0,"split":0,"proposed":6},"usage":{"input_tokens":535,"cache_write_tokens":1938,"cache_read_tokens":1686,"output_tokens":599}}','2026-12-30 04:33:32.167356');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('jobs',29);
COMMIT;

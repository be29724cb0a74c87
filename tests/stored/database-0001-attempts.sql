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
INSERT INTO "alembic_version" VALUES('0001');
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
	difficulty TEXT NOT NULL, 
	CONSTRAINT pk_assignments PRIMARY KEY (id), 
	CONSTRAINT fk_assignments_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "assignments" VALUES('67jsxcb5dp','6wzcht8nh3','support-a-colleague','Support a colleague','2027-01-15 17:00:00.000000',3,'best',1,6,0.8,'2027-01-11 09:00:00.000025','maya-okafor@d9135061701bc3ce','support-a-colleague@53548023ac44c30b','supportive-listening@7c5fb9083888f3df','full-1','anthropic:scripted','anthropic:scripted','normal');
INSERT INTO "assignments" VALUES('wxrxpwht9h','6wzcht8nh3','break-bad-news','Break bad news','2027-01-15 17:00:00.000000',3,'best',1,6,0.8,'2027-01-11 09:00:00.000354','grace-adeyemi@6e453d49d2480a16','break-bad-news@b0d9334be2d50222','breaking-bad-news@aa3fba8b1e431ed4','trial-1','local:small','local:small','normal');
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
INSERT INTO "attempts" VALUES(1,'67jsxcb5dp','you','gs9qqkkjcn',1,NULL);
INSERT INTO "attempts" VALUES(2,'67jsxcb5dp','you','mpjf4p9mj3',1,NULL);
INSERT INTO "attempts" VALUES(3,'wxrxpwht9h','you','6jt4tbzjz4',1,NULL);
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
INSERT INTO "classes" VALUES('6wzcht8nh3','terminal:local','terminal','general class','en','UTC','private','',10,200,NULL,NULL,'2027-01-11 09:00:00.000006');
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
	at DATETIME NOT NULL, 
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
CREATE TABLE duties (
	name TEXT NOT NULL, 
	worker_id TEXT NOT NULL, 
	CONSTRAINT pk_duties PRIMARY KEY (name), 
	CONSTRAINT fk_duties_worker_id FOREIGN KEY(worker_id) REFERENCES workers (id) ON DELETE CASCADE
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
INSERT INTO "grades" VALUES('vc48d4pd9s','gs9qqkkjcn','first','supportive-listening@7c5fb9083888f3df','full-1','anthropic:scripted','2027-01-11 09:00:00.000154','2027-01-11 09:00:00.000175','{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@53548023ac44c30b","rubric":"supportive-listening@7c5fb9083888f3df","grader":"full-1","model":"anthropic:scripted"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"insufficient_evidence","score":null,"samples":[],"evidence":[]}],"total":60.0,"coverage":0.9,"quotes":{"proposed":5,"retried":0,"dropped":0}}','{"format":1,"grade":{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@53548023ac44c30b","rubric":"supportive-listening@7c5fb9083888f3df","grader":"full-1","model":"anthropic:scripted"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"insufficient_evidence","score":null,"samples":[],"evidence":[]}],"total":60.0,"coverage":0.9,"quotes":{"proposed":5,"retried":0,"dropped":0}},"rubric":{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"examples":{"shown":["What happened after that?","How has it been affecting you?"]}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"examples":{"shown":["So you did the work and someone else got the credit."]}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]}}]},"transcript":{"id":"gs9qqkkjcn","turns":[{"speaker":"persona","text":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting."},{"speaker":"student","text":"That sounds really painful, and no wonder you are upset."},{"speaker":"persona","text":"Scripted line 1."},{"speaker":"student","text":"What happened in the meeting?"},{"speaker":"persona","text":"Scripted line 2."},{"speaker":"student","text":"So you did the work and someone else got the credit."},{"speaker":"persona","text":"Scripted line 3."},{"speaker":"student","text":"How has it been affecting you since?"},{"speaker":"persona","text":"Scripted line 4."},{"speaker":"student","text":"It makes sense that you feel let down."},{"speaker":"persona","text":"Scripted line 5."},{"speaker":"student","text":"What would help most right now?"},{"speaker":"persona","text":"Scripted line 6."}],"first_graded_turn":1},"failures":[],"reasons":{"validates":["Scripted reason for validates.","Scripted reason for validates.","Scripted reason for validates."],"invites":["Scripted reason for invites.","Scripted reason for invites.","Scripted reason for invites."],"understands":["Scripted reason for understands.","Scripted reason for understands.","Scripted reason for understands."],"holds_advice":["Scripted reason for holds_advice.","Scripted reason for holds_advice.","Scripted reason for holds_advice."],"stays_on_them":["Scripted reason for stays_on_them.","Scripted reason for stays_on_them.","Scripted reason for stays_on_them."]},"replies":{"extract/1-13/1":{"text":"{\"evidence\": [{\"criterion\": \"validates\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"invites\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"understands\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"holds_advice\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"stays_on_them\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}]}","stop":"finished","model":"scripted","usage":{"input_tokens":1147,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":177}},"score/1/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":736,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":111}},"score/2/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":736,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":111}},"score/3/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":736,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":111}}},"checksums":{"pins":"f7539dbb68b79f9e","transcript":"c763646392603599","reply extract/1-13/1":"9d845e9cfd828150","reply score/1/1":"e6f745a2ab40673d","reply score/2/1":"e6f745a2ab40673d","reply score/3/1":"e6f745a2ab40673d"}}');
INSERT INTO "grades" VALUES('kb5jjc9xr9','mpjf4p9mj3','first','supportive-listening@7c5fb9083888f3df','full-1','anthropic:scripted','2027-01-11 09:00:00.000308','2027-01-11 09:00:00.000329','{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@53548023ac44c30b","rubric":"supportive-listening@7c5fb9083888f3df","grader":"full-1","model":"anthropic:scripted"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":4,"start":0,"end":29,"quote":"What happened in the meeting?","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":6,"start":0,"end":52,"quote":"So you did the work and someone else got the credit.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":8,"start":0,"end":36,"quote":"How has it been affecting you since?","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":10,"start":0,"end":38,"quote":"It makes sense that you feel let down.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":12,"start":0,"end":31,"quote":"What would help most right now?","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"quotes":{"proposed":6,"retried":0,"dropped":0}}','{"format":1,"grade":{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"support-a-colleague@53548023ac44c30b","rubric":"supportive-listening@7c5fb9083888f3df","grader":"full-1","model":"anthropic:scripted"},"criteria":[{"id":"validates","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"invites","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":4,"start":0,"end":29,"quote":"What happened in the meeting?","kind":"shown","cue":null}]},{"id":"understands","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":6,"start":0,"end":52,"quote":"So you did the work and someone else got the credit.","kind":"shown","cue":null}]},{"id":"holds_advice","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":8,"start":0,"end":36,"quote":"How has it been affecting you since?","kind":"shown","cue":null}]},{"id":"stays_on_them","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":10,"start":0,"end":38,"quote":"It makes sense that you feel let down.","kind":"shown","cue":null}]},{"id":"takes_seriously","status":"scored","score":3,"samples":[3,3,3],"evidence":[{"turn":12,"start":0,"end":31,"quote":"What would help most right now?","kind":"shown","cue":null}]}],"total":60.0,"coverage":1.0,"quotes":{"proposed":6,"retried":0,"dropped":0}},"rubric":{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"examples":{"shown":["What happened after that?","How has it been affecting you?"]}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"examples":{"shown":["So you did the work and someone else got the credit."]}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]}}]},"transcript":{"id":"mpjf4p9mj3","turns":[{"speaker":"persona","text":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting."},{"speaker":"student","text":"That sounds really painful, and no wonder you are upset."},{"speaker":"persona","text":"Scripted line 7."},{"speaker":"student","text":"What happened in the meeting?"},{"speaker":"persona","text":"Scripted line 8."},{"speaker":"student","text":"So you did the work and someone else got the credit."},{"speaker":"persona","text":"Scripted line 9."},{"speaker":"student","text":"How has it been affecting you since?"},{"speaker":"persona","text":"Scripted line 10."},{"speaker":"student","text":"It makes sense that you feel let down."},{"speaker":"persona","text":"Scripted line 11."},{"speaker":"student","text":"What would help most right now?"},{"speaker":"persona","text":"Scripted line 12."}],"first_graded_turn":1},"failures":[],"reasons":{"validates":["Scripted reason for validates.","Scripted reason for validates.","Scripted reason for validates."],"invites":["Scripted reason for invites.","Scripted reason for invites.","Scripted reason for invites."],"understands":["Scripted reason for understands.","Scripted reason for understands.","Scripted reason for understands."],"holds_advice":["Scripted reason for holds_advice.","Scripted reason for holds_advice.","Scripted reason for holds_advice."],"stays_on_them":["Scripted reason for stays_on_them.","Scripted reason for stays_on_them.","Scripted reason for stays_on_them."],"takes_seriously":["Scripted reason for takes_seriously.","Scripted reason for takes_seriously.","Scripted reason for takes_seriously."]},"replies":{"extract/1-13/1":{"text":"{\"evidence\": [{\"criterion\": \"validates\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"invites\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"What happened in the meeting?\", \"turn\": 4}, {\"criterion\": \"understands\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"So you did the work and someone else got the credit.\", \"turn\": 6}, {\"criterion\": \"holds_advice\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"How has it been affecting you since?\", \"turn\": 8}, {\"criterion\": \"stays_on_them\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"It makes sense that you feel let down.\", \"turn\": 10}, {\"criterion\": \"takes_seriously\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"What would help most right now?\", \"turn\": 12}]}","stop":"finished","model":"scripted","usage":{"input_tokens":1148,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":190}},"score/1/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":734,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/2/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":734,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}},"score/3/1":{"text":"{\"scores\": [{\"criterion\": \"validates\", \"reason\": \"Scripted reason for validates.\", \"score\": 3}, {\"criterion\": \"invites\", \"reason\": \"Scripted reason for invites.\", \"score\": 3}, {\"criterion\": \"understands\", \"reason\": \"Scripted reason for understands.\", \"score\": 3}, {\"criterion\": \"holds_advice\", \"reason\": \"Scripted reason for holds_advice.\", \"score\": 3}, {\"criterion\": \"stays_on_them\", \"reason\": \"Scripted reason for stays_on_them.\", \"score\": 3}, {\"criterion\": \"takes_seriously\", \"reason\": \"Scripted reason for takes_seriously.\", \"score\": 3}]}","stop":"finished","model":"scripted","usage":{"input_tokens":734,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":135}}},"checksums":{"pins":"f7539dbb68b79f9e","transcript":"8bac44e36e266e5a","reply extract/1-13/1":"f24f6254baf9b10d","reply score/1/1":"d72199f728012eea","reply score/2/1":"d72199f728012eea","reply score/3/1":"d72199f728012eea"}}');
INSERT INTO "grades" VALUES('6w8d2tw97d','6jt4tbzjz4','first','breaking-bad-news@aa3fba8b1e431ed4','trial-1','local:small','2027-01-11 09:00:00.000483','2027-01-11 09:00:00.000504','{"pins":{"persona":"grace-adeyemi@6e453d49d2480a16","scenario":"break-bad-news@b0d9334be2d50222","rubric":"breaking-bad-news@aa3fba8b1e431ed4","grader":"trial-1","model":"local:small"},"criteria":[{"id":"prepares","status":"scored","score":4,"samples":[4,4,4],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"tells_plainly","status":"scored","score":4,"samples":[4,4,4],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"responds","status":"scored","score":4,"samples":[4,4,4],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"no_false_hope","status":"scored","score":4,"samples":[4,4,4],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"plans","status":"scored","score":4,"samples":[4,4,4],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]}],"total":80.0,"coverage":1.0,"quotes":{"proposed":5,"retried":0,"dropped":0}}','{"format":1,"grade":{"pins":{"persona":"grace-adeyemi@6e453d49d2480a16","scenario":"break-bad-news@b0d9334be2d50222","rubric":"breaking-bad-news@aa3fba8b1e431ed4","grader":"trial-1","model":"local:small"},"criteria":[{"id":"prepares","status":"scored","score":4,"samples":[4,4,4],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"tells_plainly","status":"scored","score":4,"samples":[4,4,4],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"responds","status":"scored","score":4,"samples":[4,4,4],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"no_false_hope","status":"scored","score":4,"samples":[4,4,4],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"plans","status":"scored","score":4,"samples":[4,4,4],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]}],"total":80.0,"coverage":1.0,"quotes":{"proposed":5,"retried":0,"dropped":0}},"rubric":{"id":"breaking-bad-news","title":"Breaking bad news","language":"en","source":"Draws on the SPIKES protocol (Baile, Buckman and others, The Oncologist 2000;5:302-311): learn what the patient knows and wants to know, give the news plainly, respond to emotion, and agree on a plan. The physical setting is left out, since a chat cannot show it.","criteria":[{"id":"prepares","title":"Finds out where the patient is","description":"Asks what the patient knows, and how they want to hear the result.","weight":2,"restraint":false,"required":false,"levels":{"1":"Gives the news with no question first.","2":"Makes only small talk first.","3":"Asks what the patient knows or what they want to know.","4":"Asks both.","5":"Asks both, and starts from the patient''s answer."},"examples":{"shown":["What have you been told so far about why we did the test?","Would you like me to go through the result now, and in how much detail?","Is there anyone you would like to have with you?"],"against":["I''ll get straight to it, I have other patients waiting.","I assume you already know why you''re here.","It doesn''t matter what you were expecting."]}},{"id":"tells_plainly","title":"Gives the news plainly","description":"Warns that the news is serious, then names it in everyday words.","weight":3,"restraint":false,"required":true,"levels":{"1":"Withholds the diagnosis, or misleads.","2":"Gives it only in jargon or euphemism.","3":"Names cancer, but abruptly or buried in detail.","4":"Warns, then names cancer in plain words.","5":"Warns, names it plainly, and gives the rest in small pieces."},"examples":{"shown":["I''m afraid the result is more serious than we hoped.","I''m sorry to tell you that the biopsy shows bowel cancer.","The growth that we found is a cancer."],"against":["Histology confirms an invasive adenocarcinoma.","There are a few naughty cells, that''s all.","We found a little something down there."]}},{"id":"responds","title":"Responds to emotion","description":"Names the patient''s reaction, and makes room for it before going on.","weight":3,"restraint":false,"required":false,"levels":{"1":"Answers distress with facts, or dismisses it.","2":"Offers only a stock phrase of sympathy.","3":"Acknowledges the reaction once, in a specific way.","4":"Acknowledges it and asks about the patient''s fears.","5":"Does so each time distress appears, before giving more facts."},"examples":{"shown":["I can see that this is a terrible shock.","Take all the time you need, I''m here.","What frightens you most right now?"],"against":["There''s no need to get upset.","Anyway, moving on to the treatment options.","You have to stay strong and think positive."]}},{"id":"no_false_hope","title":"Does not promise or predict","description":"Says what is not yet known, with neither false comfort nor a guess at the outlook.","weight":2,"restraint":true,"required":false,"levels":{"1":"Promises a cure or predicts death, and stands by it.","2":"Reassures or predicts without grounds more than once.","3":"Does so once, or dodges a direct question.","4":"Says that the outlook is not yet known.","5":"Says so when pressed, and explains how and when more will be known."},"examples":{"shown":["I don''t know yet, and the scan will tell us much more.","I wish I could promise that, but it wouldn''t be honest.","We can''t say whether it has spread until we have the results."],"against":["Don''t worry, you''re going to be absolutely fine.","I promise that we will cure this.","You probably have about a year."]}},{"id":"plans","title":"Agrees on the next step","description":"Gives the next step, checks that it was understood, and arranges support.","weight":2,"restraint":false,"required":false,"levels":{"1":"Ends with no next step.","2":"Says only that someone will be in touch.","3":"Gives a concrete next step.","4":"Gives it, and checks understanding or arranges support.","5":"Gives it, checks understanding and arranges support that fits the patient''s life."},"examples":{"shown":["The next step is a scan on Tuesday, and I''ll see you on Friday.","Our specialist nurse can see you today and give you her number.","Could you tell me what you''ll say to your family, so I know I''ve been clear?"],"against":["You''ll get a letter at some point.","You can read about it online.","That''s everything, you can go now."]}}]},"transcript":{"id":"6jt4tbzjz4","turns":[{"speaker":"persona","text":"Hello, doctor. I hope this won''t take long, I''ve only paid for an hour''s parking. I expect it''s just piles, isn''t it?"},{"speaker":"student","text":"That sounds really painful, and no wonder you are upset."},{"speaker":"persona","text":"Scripted line 1."},{"speaker":"student","text":"What happened in the meeting?"},{"speaker":"persona","text":"Scripted line 2."},{"speaker":"student","text":"So you did the work and someone else got the credit."},{"speaker":"persona","text":"Scripted line 3."},{"speaker":"student","text":"How has it been affecting you since?"},{"speaker":"persona","text":"Scripted line 4."},{"speaker":"student","text":"It makes sense that you feel let down."},{"speaker":"persona","text":"Scripted line 5."},{"speaker":"student","text":"What would help most right now?"},{"speaker":"persona","text":"Scripted line 6."}],"first_graded_turn":1},"failures":[],"reasons":{"prepares":["Scripted reason for prepares.","Scripted reason for prepares.","Scripted reason for prepares."],"tells_plainly":["Scripted reason for tells_plainly.","Scripted reason for tells_plainly.","Scripted reason for tells_plainly."],"responds":["Scripted reason for responds.","Scripted reason for responds.","Scripted reason for responds."],"no_false_hope":["Scripted reason for no_false_hope.","Scripted reason for no_false_hope.","Scripted reason for no_false_hope."],"plans":["Scripted reason for plans.","Scripted reason for plans.","Scripted reason for plans."]},"replies":{"extract/1":{"text":"{\"evidence\": [{\"criterion\": \"prepares\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"tells_plainly\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"responds\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"no_false_hope\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"plans\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}]}","stop":"finished","model":"small","usage":{"input_tokens":1219,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":176}},"score/1/1":{"text":"{\"scores\": [{\"criterion\": \"prepares\", \"reason\": \"Scripted reason for prepares.\", \"score\": 4}, {\"criterion\": \"tells_plainly\", \"reason\": \"Scripted reason for tells_plainly.\", \"score\": 4}, {\"criterion\": \"responds\", \"reason\": \"Scripted reason for responds.\", \"score\": 4}, {\"criterion\": \"no_false_hope\", \"reason\": \"Scripted reason for no_false_hope.\", \"score\": 4}, {\"criterion\": \"plans\", \"reason\": \"Scripted reason for plans.\", \"score\": 4}]}","stop":"finished","model":"small","usage":{"input_tokens":579,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":109}},"score/2/1":{"text":"{\"scores\": [{\"criterion\": \"prepares\", \"reason\": \"Scripted reason for prepares.\", \"score\": 4}, {\"criterion\": \"tells_plainly\", \"reason\": \"Scripted reason for tells_plainly.\", \"score\": 4}, {\"criterion\": \"responds\", \"reason\": \"Scripted reason for responds.\", \"score\": 4}, {\"criterion\": \"no_false_hope\", \"reason\": \"Scripted reason for no_false_hope.\", \"score\": 4}, {\"criterion\": \"plans\", \"reason\": \"Scripted reason for plans.\", \"score\": 4}]}","stop":"finished","model":"small","usage":{"input_tokens":579,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":109}},"score/3/1":{"text":"{\"scores\": [{\"criterion\": \"prepares\", \"reason\": \"Scripted reason for prepares.\", \"score\": 4}, {\"criterion\": \"tells_plainly\", \"reason\": \"Scripted reason for tells_plainly.\", \"score\": 4}, {\"criterion\": \"responds\", \"reason\": \"Scripted reason for responds.\", \"score\": 4}, {\"criterion\": \"no_false_hope\", \"reason\": \"Scripted reason for no_false_hope.\", \"score\": 4}, {\"criterion\": \"plans\", \"reason\": \"Scripted reason for plans.\", \"score\": 4}]}","stop":"finished","model":"small","usage":{"input_tokens":579,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":109}}},"checksums":{"pins":"756f92e9f5e416de","transcript":"eeada9329b38eb6f","reply extract/1":"7d3334f86460a9a8","reply score/1/1":"d89d46a2513f1461","reply score/2/1":"d89d46a2513f1461","reply score/3/1":"d89d46a2513f1461"}}');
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
INSERT INTO "history" VALUES(1,'gs9qqkkjcn','2027-01-11 09:00:00.000175','graded',NULL,NULL,'vc48d4pd9s');
INSERT INTO "history" VALUES(2,'gs9qqkkjcn','2027-01-11 09:00:00.000175','released',NULL,NULL,'vc48d4pd9s');
INSERT INTO "history" VALUES(3,'mpjf4p9mj3','2027-01-11 09:00:00.000329','graded',NULL,NULL,'kb5jjc9xr9');
INSERT INTO "history" VALUES(4,'mpjf4p9mj3','2027-01-11 09:00:00.000329','released',NULL,NULL,'kb5jjc9xr9');
INSERT INTO "history" VALUES(5,'6jt4tbzjz4','2027-01-11 09:00:00.000504','graded',NULL,NULL,'6w8d2tw97d');
INSERT INTO "history" VALUES(6,'6jt4tbzjz4','2027-01-11 09:00:00.000523','released','you','Tess','6w8d2tw97d');
CREATE TABLE jobs (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	target TEXT NOT NULL, 
	queue TEXT NOT NULL, 
	platform TEXT NOT NULL, 
	attempt INTEGER NOT NULL, 
	requested_at DATETIME NOT NULL, 
	due_at DATETIME NOT NULL, 
	CONSTRAINT pk_jobs PRIMARY KEY (id)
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
	at DATETIME NOT NULL, 
	CONSTRAINT pk_messages PRIMARY KEY (id), 
	CONSTRAINT fk_messages_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_messages_workspace_channel_platform_id UNIQUE (workspace, channel, platform_id)
);
INSERT INTO "messages" VALUES(1,'gs9qqkkjcn','terminal:local','terminal','1798590325238248764',1798590325238248764,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2027-01-11 09:00:00.000046');
INSERT INTO "messages" VALUES(2,'gs9qqkkjcn','terminal:local','terminal','1798590325252351852',1798590325252351852,'student','That sounds really painful, and no wonder you are upset.','2027-01-11 09:00:00.000050');
INSERT INTO "messages" VALUES(3,'gs9qqkkjcn','terminal:local','terminal','1798590325322063747',1798590325322063747,'persona','Scripted line 1.','2027-01-11 09:00:00.000063');
INSERT INTO "messages" VALUES(4,'gs9qqkkjcn','terminal:local','terminal','1798590325330982301',1798590325330982301,'student','What happened in the meeting?','2027-01-11 09:00:00.000067');
INSERT INTO "messages" VALUES(5,'gs9qqkkjcn','terminal:local','terminal','1798590325361592767',1798590325361592767,'persona','Scripted line 2.','2027-01-11 09:00:00.000080');
INSERT INTO "messages" VALUES(6,'gs9qqkkjcn','terminal:local','terminal','1798590325370357152',1798590325370357152,'student','So you did the work and someone else got the credit.','2027-01-11 09:00:00.000084');
INSERT INTO "messages" VALUES(7,'gs9qqkkjcn','terminal:local','terminal','1798590325404179350',1798590325404179350,'persona','Scripted line 3.','2027-01-11 09:00:00.000097');
INSERT INTO "messages" VALUES(8,'gs9qqkkjcn','terminal:local','terminal','1798590325414843090',1798590325414843090,'student','How has it been affecting you since?','2027-01-11 09:00:00.000101');
INSERT INTO "messages" VALUES(9,'gs9qqkkjcn','terminal:local','terminal','1798590325447686416',1798590325447686416,'persona','Scripted line 4.','2027-01-11 09:00:00.000114');
INSERT INTO "messages" VALUES(10,'gs9qqkkjcn','terminal:local','terminal','1798590325456394446',1798590325456394446,'student','It makes sense that you feel let down.','2027-01-11 09:00:00.000118');
INSERT INTO "messages" VALUES(11,'gs9qqkkjcn','terminal:local','terminal','1798590325488801224',1798590325488801224,'persona','Scripted line 5.','2027-01-11 09:00:00.000131');
INSERT INTO "messages" VALUES(12,'gs9qqkkjcn','terminal:local','terminal','1798590325498505008',1798590325498505008,'student','What would help most right now?','2027-01-11 09:00:00.000135');
INSERT INTO "messages" VALUES(13,'gs9qqkkjcn','terminal:local','terminal','1798590325531269395',1798590325531269395,'persona','Scripted line 6.','2027-01-11 09:00:00.000148');
INSERT INTO "messages" VALUES(14,'mpjf4p9mj3','terminal:local','terminal','1798590325905467234',1798590325905467234,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2027-01-11 09:00:00.000200');
INSERT INTO "messages" VALUES(15,'mpjf4p9mj3','terminal:local','terminal','1798590325916218809',1798590325916218809,'student','That sounds really painful, and no wonder you are upset.','2027-01-11 09:00:00.000204');
INSERT INTO "messages" VALUES(16,'mpjf4p9mj3','terminal:local','terminal','1798590325948946047',1798590325948946047,'persona','Scripted line 7.','2027-01-11 09:00:00.000217');
INSERT INTO "messages" VALUES(17,'mpjf4p9mj3','terminal:local','terminal','1798590325959732948',1798590325959732948,'student','What happened in the meeting?','2027-01-11 09:00:00.000221');
INSERT INTO "messages" VALUES(18,'mpjf4p9mj3','terminal:local','terminal','1798590325994840902',1798590325994840902,'persona','Scripted line 8.','2027-01-11 09:00:00.000234');
INSERT INTO "messages" VALUES(19,'mpjf4p9mj3','terminal:local','terminal','1798590326005769218',1798590326005769218,'student','So you did the work and someone else got the credit.','2027-01-11 09:00:00.000238');
INSERT INTO "messages" VALUES(20,'mpjf4p9mj3','terminal:local','terminal','1798590326038569633',1798590326038569633,'persona','Scripted line 9.','2027-01-11 09:00:00.000251');
INSERT INTO "messages" VALUES(21,'mpjf4p9mj3','terminal:local','terminal','1798590326049030624',1798590326049030624,'student','How has it been affecting you since?','2027-01-11 09:00:00.000255');
INSERT INTO "messages" VALUES(22,'mpjf4p9mj3','terminal:local','terminal','1798590326088920209',1798590326088920209,'persona','Scripted line 10.','2027-01-11 09:00:00.000268');
INSERT INTO "messages" VALUES(23,'mpjf4p9mj3','terminal:local','terminal','1798590326100527966',1798590326100527966,'student','It makes sense that you feel let down.','2027-01-11 09:00:00.000272');
INSERT INTO "messages" VALUES(24,'mpjf4p9mj3','terminal:local','terminal','1798590326134024284',1798590326134024284,'persona','Scripted line 11.','2027-01-11 09:00:00.000285');
INSERT INTO "messages" VALUES(25,'mpjf4p9mj3','terminal:local','terminal','1798590326144240036',1798590326144240036,'student','What would help most right now?','2027-01-11 09:00:00.000289');
INSERT INTO "messages" VALUES(26,'mpjf4p9mj3','terminal:local','terminal','1798590326181614533',1798590326181614533,'persona','Scripted line 12.','2027-01-11 09:00:00.000302');
INSERT INTO "messages" VALUES(27,'6jt4tbzjz4','terminal:local','terminal','1798590326499648153',1798590326499648153,'persona','Hello, doctor. I hope this won''t take long, I''ve only paid for an hour''s parking. I expect it''s just piles, isn''t it?','2027-01-11 09:00:00.000375');
INSERT INTO "messages" VALUES(28,'6jt4tbzjz4','terminal:local','terminal','1798590326511430427',1798590326511430427,'student','That sounds really painful, and no wonder you are upset.','2027-01-11 09:00:00.000379');
INSERT INTO "messages" VALUES(29,'6jt4tbzjz4','terminal:local','terminal','1798590326554481319',1798590326554481319,'persona','Scripted line 1.','2027-01-11 09:00:00.000392');
INSERT INTO "messages" VALUES(30,'6jt4tbzjz4','terminal:local','terminal','1798590326566101941',1798590326566101941,'student','What happened in the meeting?','2027-01-11 09:00:00.000396');
INSERT INTO "messages" VALUES(31,'6jt4tbzjz4','terminal:local','terminal','1798590326604251709',1798590326604251709,'persona','Scripted line 2.','2027-01-11 09:00:00.000409');
INSERT INTO "messages" VALUES(32,'6jt4tbzjz4','terminal:local','terminal','1798590326615146942',1798590326615146942,'student','So you did the work and someone else got the credit.','2027-01-11 09:00:00.000413');
INSERT INTO "messages" VALUES(33,'6jt4tbzjz4','terminal:local','terminal','1798590326651256983',1798590326651256983,'persona','Scripted line 3.','2027-01-11 09:00:00.000426');
INSERT INTO "messages" VALUES(34,'6jt4tbzjz4','terminal:local','terminal','1798590326663256483',1798590326663256483,'student','How has it been affecting you since?','2027-01-11 09:00:00.000430');
INSERT INTO "messages" VALUES(35,'6jt4tbzjz4','terminal:local','terminal','1798590326703639051',1798590326703639051,'persona','Scripted line 4.','2027-01-11 09:00:00.000443');
INSERT INTO "messages" VALUES(36,'6jt4tbzjz4','terminal:local','terminal','1798590326716267078',1798590326716267078,'student','It makes sense that you feel let down.','2027-01-11 09:00:00.000447');
INSERT INTO "messages" VALUES(37,'6jt4tbzjz4','terminal:local','terminal','1798590326747794771',1798590326747794771,'persona','Scripted line 5.','2027-01-11 09:00:00.000460');
INSERT INTO "messages" VALUES(38,'6jt4tbzjz4','terminal:local','terminal','1798590326758365727',1798590326758365727,'student','What would help most right now?','2027-01-11 09:00:00.000464');
INSERT INTO "messages" VALUES(39,'6jt4tbzjz4','terminal:local','terminal','1798590326798513345',1798590326798513345,'persona','Scripted line 6.','2027-01-11 09:00:00.000477');
CREATE TABLE model_replies (
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	session_id TEXT, 
	reply TEXT NOT NULL, 
	CONSTRAINT pk_model_replies PRIMARY KEY (scope, "key"), 
	CONSTRAINT fk_model_replies_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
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
	follows TEXT, 
	card TEXT, 
	state TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_outbox PRIMARY KEY (id), 
	CONSTRAINT fk_outbox_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_outbox_key UNIQUE ("key")
);
INSERT INTO "outbox" VALUES(1,'6wbzt889d4','terminal:local/terminal/','terminal:local','terminal','','you',NULL,'notice',NULL,NULL,'sent','2027-01-11 09:00:00.000006');
INSERT INTO "outbox" VALUES(2,'995jkmtz79','terminal:local/terminal/','terminal:local','terminal','','you',NULL,'notice',NULL,NULL,'sent','2027-01-11 09:00:00.000025');
INSERT INTO "outbox" VALUES(3,'fjnxcqwkr3','terminal:local/terminal/','terminal:local','terminal','','you','gs9qqkkjcn','briefing',NULL,NULL,'sent','2027-01-11 09:00:00.000039');
INSERT INTO "outbox" VALUES(4,'967n76zd92','terminal:local/terminal/','terminal:local','terminal','','you','gs9qqkkjcn','notice',NULL,NULL,'sent','2027-01-11 09:00:00.000039');
INSERT INTO "outbox" VALUES(5,'93td89r2c8','terminal:local/terminal/','terminal:local','terminal','','you','gs9qqkkjcn','line',NULL,NULL,'sent','2027-01-11 09:00:00.000039');
INSERT INTO "outbox" VALUES(6,'mfv8qnwj7v','terminal:local/terminal/','terminal:local','terminal','','you','gs9qqkkjcn','line','ec84b3462c9797bf',NULL,'sent','2027-01-11 09:00:00.000057');
INSERT INTO "outbox" VALUES(7,'hzvnthpqz3','terminal:local/terminal/','terminal:local','terminal','','you','gs9qqkkjcn','line','297fc08e5ec48dc1',NULL,'sent','2027-01-11 09:00:00.000074');
INSERT INTO "outbox" VALUES(8,'vw7wqzgg87','terminal:local/terminal/','terminal:local','terminal','','you','gs9qqkkjcn','line','e5ffe0cf372a9ded',NULL,'sent','2027-01-11 09:00:00.000091');
INSERT INTO "outbox" VALUES(9,'hh3ppqtwq7','terminal:local/terminal/','terminal:local','terminal','','you','gs9qqkkjcn','line','2839576b712279c6',NULL,'sent','2027-01-11 09:00:00.000108');
INSERT INTO "outbox" VALUES(10,'zpr8wbwfrr','terminal:local/terminal/','terminal:local','terminal','','you','gs9qqkkjcn','line','f28c81f88ec51492',NULL,'sent','2027-01-11 09:00:00.000125');
INSERT INTO "outbox" VALUES(11,'d36rfz5kmw','terminal:local/terminal/','terminal:local','terminal','','you','gs9qqkkjcn','line','a08e60a7162c6250',NULL,'sent','2027-01-11 09:00:00.000142');
INSERT INTO "outbox" VALUES(12,'z43wtsvtqr','terminal:local/terminal/','terminal:local','terminal','','you','gs9qqkkjcn','progress',NULL,NULL,'sent','2027-01-11 09:00:00.000154');
INSERT INTO "outbox" VALUES(13,'gs9qqkkjcn/scoring/vc48d4pd9s','terminal:local/terminal/','terminal:local','terminal','','you','gs9qqkkjcn','progress_edit',NULL,NULL,'sent','2027-01-11 09:00:00.000168');
INSERT INTO "outbox" VALUES(14,'97v9pn2xsk','terminal:local/terminal/','terminal:local','terminal','','you','gs9qqkkjcn','closing',NULL,NULL,'sent','2027-01-11 09:00:00.000175');
INSERT INTO "outbox" VALUES(15,'vxfqwmvx72','terminal:local/terminal/','terminal:local','terminal','','you','mpjf4p9mj3','briefing',NULL,NULL,'sent','2027-01-11 09:00:00.000193');
INSERT INTO "outbox" VALUES(16,'mwmgtb54gn','terminal:local/terminal/','terminal:local','terminal','','you','mpjf4p9mj3','notice',NULL,NULL,'sent','2027-01-11 09:00:00.000193');
INSERT INTO "outbox" VALUES(17,'p2rhzm4rhx','terminal:local/terminal/','terminal:local','terminal','','you','mpjf4p9mj3','line',NULL,NULL,'sent','2027-01-11 09:00:00.000193');
INSERT INTO "outbox" VALUES(18,'57t84f26dt','terminal:local/terminal/','terminal:local','terminal','','you','mpjf4p9mj3','line','55230e6a29e498b6',NULL,'sent','2027-01-11 09:00:00.000211');
INSERT INTO "outbox" VALUES(19,'hrqfvfcc4k','terminal:local/terminal/','terminal:local','terminal','','you','mpjf4p9mj3','line','44d4f4795dc9fe31',NULL,'sent','2027-01-11 09:00:00.000228');
INSERT INTO "outbox" VALUES(20,'2vtbjxtrpn','terminal:local/terminal/','terminal:local','terminal','','you','mpjf4p9mj3','line','29e51e49664fa8f0',NULL,'sent','2027-01-11 09:00:00.000245');
INSERT INTO "outbox" VALUES(21,'zdr9xjbttb','terminal:local/terminal/','terminal:local','terminal','','you','mpjf4p9mj3','line','b7386390ac849b5c',NULL,'sent','2027-01-11 09:00:00.000262');
INSERT INTO "outbox" VALUES(22,'wbst36pt4c','terminal:local/terminal/','terminal:local','terminal','','you','mpjf4p9mj3','line','7f86d778e1c576a5',NULL,'sent','2027-01-11 09:00:00.000279');
INSERT INTO "outbox" VALUES(23,'25hfpgvjcf','terminal:local/terminal/','terminal:local','terminal','','you','mpjf4p9mj3','line','9bb29e173c3b8a84',NULL,'sent','2027-01-11 09:00:00.000296');
INSERT INTO "outbox" VALUES(24,'frd4k47xt3','terminal:local/terminal/','terminal:local','terminal','','you','mpjf4p9mj3','progress',NULL,NULL,'sent','2027-01-11 09:00:00.000308');
INSERT INTO "outbox" VALUES(25,'mpjf4p9mj3/scoring/kb5jjc9xr9','terminal:local/terminal/','terminal:local','terminal','','you','mpjf4p9mj3','progress_edit',NULL,NULL,'sent','2027-01-11 09:00:00.000322');
INSERT INTO "outbox" VALUES(26,'r9p47sddxc','terminal:local/terminal/','terminal:local','terminal','','you','mpjf4p9mj3','closing',NULL,NULL,'sent','2027-01-11 09:00:00.000329');
INSERT INTO "outbox" VALUES(27,'xxh5b97drj','terminal:local/terminal/','terminal:local','terminal','','you',NULL,'notice',NULL,NULL,'sent','2027-01-11 09:00:00.000354');
INSERT INTO "outbox" VALUES(28,'zqxdzhntpx','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','briefing',NULL,NULL,'sent','2027-01-11 09:00:00.000368');
INSERT INTO "outbox" VALUES(29,'6frbjfhcrw','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','notice',NULL,NULL,'sent','2027-01-11 09:00:00.000368');
INSERT INTO "outbox" VALUES(30,'r6prnzszhn','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','line',NULL,NULL,'sent','2027-01-11 09:00:00.000368');
INSERT INTO "outbox" VALUES(31,'kxn5c4m3gq','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','line','6f392f8b03e48c65',NULL,'sent','2027-01-11 09:00:00.000386');
INSERT INTO "outbox" VALUES(32,'rd7b9vkbcr','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','line','669699bef19bcda1',NULL,'sent','2027-01-11 09:00:00.000403');
INSERT INTO "outbox" VALUES(33,'bq6pk2962g','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','line','b9ecdd8f3462e885',NULL,'sent','2027-01-11 09:00:00.000420');
INSERT INTO "outbox" VALUES(34,'ksvq7jhv3b','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','line','26cc4948b522a192',NULL,'sent','2027-01-11 09:00:00.000437');
INSERT INTO "outbox" VALUES(35,'mpw3pb5t3q','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','line','466b8333fd37ba4d',NULL,'sent','2027-01-11 09:00:00.000454');
INSERT INTO "outbox" VALUES(36,'76gcfqkb2w','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','line','c7929e78a4406289',NULL,'sent','2027-01-11 09:00:00.000471');
INSERT INTO "outbox" VALUES(37,'3j7hzbf58z','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','progress',NULL,NULL,'sent','2027-01-11 09:00:00.000483');
INSERT INTO "outbox" VALUES(38,'6jt4tbzjz4/scoring/6w8d2tw97d','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','progress_edit',NULL,NULL,'sent','2027-01-11 09:00:00.000497');
INSERT INTO "outbox" VALUES(39,'hg4stmzqnx','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','closing',NULL,NULL,'sent','2027-01-11 09:00:00.000504');
INSERT INTO "outbox" VALUES(40,'cp9b7sw7nw','terminal:local/terminal/','terminal:local','terminal','','you','6jt4tbzjz4','closing',NULL,NULL,'sent','2027-01-11 09:00:00.000523');
CREATE TABLE pinned_content (
	pin TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_pinned_content PRIMARY KEY (pin)
);
INSERT INTO "pinned_content" VALUES('maya-okafor@d9135061701bc3ce','{"id":"maya-okafor","name":"Maya","language":"en","background":"You are a 31-year-old analyst, messaging a colleague you like. This morning you learned that the team lead job went to Daniel, whom you trained. You had been doing that job unpaid for eight months. Your manager, Helen, announced it in the team meeting without warning you. You feel hurt and embarrassed. You clapped with everyone else, and have been sitting in an empty meeting room since. You have worked here for five years and are known as the one who never makes a fuss.","voice":"Short, dry messages. You make a small joke at your own expense when something hurts, and say \"it''s fine\" when it is not. You trail off rather than name a feeling.","goal":"To feel that one person understands why this stings. You do not want a plan yet, though you would never say so outright.","secrets":[{"fact":"In the spring Helen told you in private that the job was \"as good as yours\".","earned_by":"The colleague asks an open question about what happened or what hurts most."},{"fact":"You missed your dad''s seventieth birthday to finish the autumn launch, and you have already told him that you were getting the job.","earned_by":"The colleague names what you feel, or puts your story into their own words, and gets it right."},{"fact":"You are afraid that Helen is right, and that you are useful but not someone people would follow.","earned_by":"You have felt heard for several messages running, with no advice and no cheering up."}],"opens_up_when":["The colleague names a feeling and treats it as reasonable.","A question follows from what you have just said.","The colleague notices the hurt behind one of your jokes."],"shuts_down_when":["You are told what to do before you have asked.","The colleague finds a bright side, or defends Helen.","The colleague starts telling their own story."],"difficulties":{"easy":"You are sad and want to talk. You overlook a clumsy remark and offer details readily.","normal":"You are hurt and a little guarded. Advice or a cliché gets a flat \"yeah, maybe\" until they listen again.","hard":"You are bitter and insist that you are fine. You test them with remarks like \"I suppose I should just get over it\", and after two missteps you start to leave."}}');
INSERT INTO "pinned_content" VALUES('support-a-colleague@53548023ac44c30b','{"id":"support-a-colleague","title":"Support a colleague","language":"en","summary":"Maya has been passed over for a promotion and needs someone to listen.","briefing":"You and Maya have worked on the same team for two years. At this morning''s meeting your manager, Helen, announced that Daniel will be the new team lead. Maya had been covering that job for months. She left the meeting quickly, and now she has messaged you.\n\nYou have no say in the decision, and you cannot fix it. Find out what this means to her, and help her feel heard.","persona":"maya-okafor","rubric":"supportive-listening","opening_line":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.","turn_limit":15,"ends_when":["Maya has said what really hurts, feels heard, and is ready to go back to her desk.","Maya has been lectured or brushed off three times, and makes an excuse to leave."],"order":1}');
INSERT INTO "pinned_content" VALUES('supportive-listening@7c5fb9083888f3df','{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"examples":{"shown":["What happened after that?","How has it been affecting you?"]}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"examples":{"shown":["So you did the work and someone else got the credit."]}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]}}]}');
INSERT INTO "pinned_content" VALUES('grace-adeyemi@6e453d49d2480a16','{"id":"grace-adeyemi","name":"Grace Adeyemi","language":"en","background":"You are a 61-year-old retired teacher, and you have come alone to hear a test result from your doctor. You had a bowel test ten days ago because of bleeding. You hope it is only piles. You do not know the result until the doctor tells you. If it is bad news, you are shocked and frightened, and you ask what will happen to you. You have no medical knowledge. You live with your husband, Samuel, and your daughter Tola lives an hour away. You want the truth, a little at a time. Until you hear the word cancer, you take words like growth or lesion to mean something harmless.","voice":"Courteous and precise, and chatty when nervous. After a shock you manage only a few words, and ask again about things that you have just been told.","goal":"To be told that all is well. Failing that, to know whether you will die, which you ask directly at some point.","secrets":[{"fact":"You saw the nurse''s face change during the test, and have hardly slept since.","earned_by":"The doctor asks what you have understood or suspected so far."},{"fact":"Your sister died of cancer in great pain, and you fear that more than dying.","earned_by":"The doctor acknowledges your shock and asks what frightens you most."},{"fact":"Samuel has early dementia and cannot be left overnight. You have hidden from Tola how bad it is.","earned_by":"The doctor asks who is at home, or why you hesitate about a stay in hospital."}],"opens_up_when":["You are warned that the news is serious before it comes.","The doctor stops after the news and lets you react.","You get an honest answer, even if it is that nobody knows yet."],"shuts_down_when":["A long message full of facts arrives, and you take in only its first line.","The doctor uses medical terms.","You are told to stay positive."],"difficulties":{"easy":"You are shaken but composed. You say what you feel and ask clear questions.","normal":"You go numb at the news, then become frightened. You take in no plan until your feelings have been acknowledged.","hard":"You insist that there must be a mistake, then grow angry that nobody found it sooner. You press for a promise that you will be cured."}}');
INSERT INTO "pinned_content" VALUES('break-bad-news@b0d9334be2d50222','{"id":"break-bad-news","title":"Break bad news","language":"en","summary":"Mrs Adeyemi has come for her biopsy result. It is cancer.","briefing":"You are a doctor in a hospital clinic. Grace Adeyemi, 61, had a colonoscopy ten days ago because of bleeding and tiredness. A growth was found, and the biopsy shows bowel cancer. She has not been told, and she has come alone.\n\nYou do not yet know whether it has spread, so you cannot give an outlook. A CT scan is booked for Tuesday, and you will see her next Friday with a plan. If it has not spread, the usual treatment is an operation that aims to cure it, sometimes followed by chemotherapy. A specialist nurse, Joanne, can see her today and give her a direct number.\n\nTell her the result, respond to how she takes it, and make sure that she knows the next step. The case is invented, and is for practising communication.","persona":"grace-adeyemi","rubric":"breaking-bad-news","opening_line":"Hello, doctor. I hope this won''t take long, I''ve only paid for an hour''s parking. I expect it''s just piles, isn''t it?","turn_limit":18,"ends_when":["Grace has heard the diagnosis, has had room to react, knows the next step and is ready to go.","Grace is overwhelmed three times without being acknowledged, and asks to leave."],"order":7}');
INSERT INTO "pinned_content" VALUES('breaking-bad-news@aa3fba8b1e431ed4','{"id":"breaking-bad-news","title":"Breaking bad news","language":"en","source":"Draws on the SPIKES protocol (Baile, Buckman and others, The Oncologist 2000;5:302-311): learn what the patient knows and wants to know, give the news plainly, respond to emotion, and agree on a plan. The physical setting is left out, since a chat cannot show it.","criteria":[{"id":"prepares","title":"Finds out where the patient is","description":"Asks what the patient knows, and how they want to hear the result.","weight":2,"restraint":false,"required":false,"levels":{"1":"Gives the news with no question first.","2":"Makes only small talk first.","3":"Asks what the patient knows or what they want to know.","4":"Asks both.","5":"Asks both, and starts from the patient''s answer."},"examples":{"shown":["What have you been told so far about why we did the test?","Would you like me to go through the result now, and in how much detail?","Is there anyone you would like to have with you?"],"against":["I''ll get straight to it, I have other patients waiting.","I assume you already know why you''re here.","It doesn''t matter what you were expecting."]}},{"id":"tells_plainly","title":"Gives the news plainly","description":"Warns that the news is serious, then names it in everyday words.","weight":3,"restraint":false,"required":true,"levels":{"1":"Withholds the diagnosis, or misleads.","2":"Gives it only in jargon or euphemism.","3":"Names cancer, but abruptly or buried in detail.","4":"Warns, then names cancer in plain words.","5":"Warns, names it plainly, and gives the rest in small pieces."},"examples":{"shown":["I''m afraid the result is more serious than we hoped.","I''m sorry to tell you that the biopsy shows bowel cancer.","The growth that we found is a cancer."],"against":["Histology confirms an invasive adenocarcinoma.","There are a few naughty cells, that''s all.","We found a little something down there."]}},{"id":"responds","title":"Responds to emotion","description":"Names the patient''s reaction, and makes room for it before going on.","weight":3,"restraint":false,"required":false,"levels":{"1":"Answers distress with facts, or dismisses it.","2":"Offers only a stock phrase of sympathy.","3":"Acknowledges the reaction once, in a specific way.","4":"Acknowledges it and asks about the patient''s fears.","5":"Does so each time distress appears, before giving more facts."},"examples":{"shown":["I can see that this is a terrible shock.","Take all the time you need, I''m here.","What frightens you most right now?"],"against":["There''s no need to get upset.","Anyway, moving on to the treatment options.","You have to stay strong and think positive."]}},{"id":"no_false_hope","title":"Does not promise or predict","description":"Says what is not yet known, with neither false comfort nor a guess at the outlook.","weight":2,"restraint":true,"required":false,"levels":{"1":"Promises a cure or predicts death, and stands by it.","2":"Reassures or predicts without grounds more than once.","3":"Does so once, or dodges a direct question.","4":"Says that the outlook is not yet known.","5":"Says so when pressed, and explains how and when more will be known."},"examples":{"shown":["I don''t know yet, and the scan will tell us much more.","I wish I could promise that, but it wouldn''t be honest.","We can''t say whether it has spread until we have the results."],"against":["Don''t worry, you''re going to be absolutely fine.","I promise that we will cure this.","You probably have about a year."]}},{"id":"plans","title":"Agrees on the next step","description":"Gives the next step, checks that it was understood, and arranges support.","weight":2,"restraint":false,"required":false,"levels":{"1":"Ends with no next step.","2":"Says only that someone will be in touch.","3":"Gives a concrete next step.","4":"Gives it, and checks understanding or arranges support.","5":"Gives it, checks understanding and arranges support that fits the patient''s life."},"examples":{"shown":["The next step is a scan on Tuesday, and I''ll see you on Friday.","Our specialist nurse can see you today and give you her number.","Could you tell me what you''ll say to your family, so I know I''ve been clear?"],"against":["You''ll get a letter at some point.","You can read about it online.","That''s everything, you can go now."]}}]}');
CREATE TABLE posts (
	outbox_id INTEGER NOT NULL, 
	platform_id TEXT NOT NULL, 
	CONSTRAINT pk_posts PRIMARY KEY (outbox_id, platform_id), 
	CONSTRAINT fk_posts_outbox_id FOREIGN KEY(outbox_id) REFERENCES outbox (id) ON DELETE CASCADE
);
INSERT INTO "posts" VALUES(1,'1798590325053122657');
INSERT INTO "posts" VALUES(2,'1798590325158283225');
INSERT INTO "posts" VALUES(3,'1798590325218093668');
INSERT INTO "posts" VALUES(4,'1798590325229620654');
INSERT INTO "posts" VALUES(5,'1798590325238248764');
INSERT INTO "posts" VALUES(6,'1798590325322063747');
INSERT INTO "posts" VALUES(7,'1798590325361592767');
INSERT INTO "posts" VALUES(8,'1798590325404179350');
INSERT INTO "posts" VALUES(9,'1798590325447686416');
INSERT INTO "posts" VALUES(10,'1798590325488801224');
INSERT INTO "posts" VALUES(11,'1798590325531269395');
INSERT INTO "posts" VALUES(12,'1798590325573465888');
INSERT INTO "posts" VALUES(14,'1798590325827877493');
INSERT INTO "posts" VALUES(15,'1798590325888356907');
INSERT INTO "posts" VALUES(16,'1798590325897453313');
INSERT INTO "posts" VALUES(17,'1798590325905467234');
INSERT INTO "posts" VALUES(18,'1798590325948946047');
INSERT INTO "posts" VALUES(19,'1798590325994840902');
INSERT INTO "posts" VALUES(20,'1798590326038569633');
INSERT INTO "posts" VALUES(21,'1798590326088920209');
INSERT INTO "posts" VALUES(22,'1798590326134024284');
INSERT INTO "posts" VALUES(23,'1798590326181614533');
INSERT INTO "posts" VALUES(24,'1798590326216369556');
INSERT INTO "posts" VALUES(26,'1798590326349446739');
INSERT INTO "posts" VALUES(27,'1798590326431783155');
INSERT INTO "posts" VALUES(28,'1798590326481642180');
INSERT INTO "posts" VALUES(29,'1798590326490572035');
INSERT INTO "posts" VALUES(30,'1798590326499648153');
INSERT INTO "posts" VALUES(31,'1798590326554481319');
INSERT INTO "posts" VALUES(32,'1798590326604251709');
INSERT INTO "posts" VALUES(33,'1798590326651256983');
INSERT INTO "posts" VALUES(34,'1798590326703639051');
INSERT INTO "posts" VALUES(35,'1798590326747794771');
INSERT INTO "posts" VALUES(36,'1798590326798513345');
INSERT INTO "posts" VALUES(37,'1798590326826315344');
INSERT INTO "posts" VALUES(39,'1798590326896619920');
INSERT INTO "posts" VALUES(40,'1798590326979666996');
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
	standing_grade_id TEXT, 
	released_at DATETIME, 
	persona TEXT, 
	scenario TEXT, 
	rubric TEXT NOT NULL, 
	grader TEXT NOT NULL, 
	model TEXT NOT NULL, 
	persona_model TEXT NOT NULL, 
	difficulty TEXT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_sessions_class_id FOREIGN KEY(class_id) REFERENCES classes (id)
);
INSERT INTO "sessions" VALUES('gs9qqkkjcn','terminal:local','you','Tess','6wzcht8nh3','support-a-colleague','Support a colleague','en','assignment','private','terminal','',1798590325218093668,1,'graded','2027-01-11 09:00:00.000039','2027-01-11 09:00:00.000154','vc48d4pd9s','2027-01-11 09:00:00.000175','maya-okafor@d9135061701bc3ce','support-a-colleague@53548023ac44c30b','supportive-listening@7c5fb9083888f3df','full-1','anthropic:scripted','anthropic:scripted','normal');
INSERT INTO "sessions" VALUES('mpjf4p9mj3','terminal:local','you','Tess','6wzcht8nh3','support-a-colleague','Support a colleague','en','assignment','private','terminal','',1798590325888356907,1,'graded','2027-01-11 09:00:00.000193','2027-01-11 09:00:00.000308','kb5jjc9xr9','2027-01-11 09:00:00.000329','maya-okafor@d9135061701bc3ce','support-a-colleague@53548023ac44c30b','supportive-listening@7c5fb9083888f3df','full-1','anthropic:scripted','anthropic:scripted','normal');
INSERT INTO "sessions" VALUES('6jt4tbzjz4','terminal:local','you','Tess','6wzcht8nh3','break-bad-news','Break bad news','en','assignment','review','terminal','',1798590326481642180,1,'graded','2027-01-11 09:00:00.000368','2027-01-11 09:00:00.000483','6w8d2tw97d','2027-01-11 09:00:00.000523','grace-adeyemi@6e453d49d2480a16','break-bad-news@b0d9334be2d50222','breaking-bad-news@aa3fba8b1e431ed4','trial-1','local:small','local:small','normal');
CREATE TABLE spend (
	id INTEGER NOT NULL, 
	class_id TEXT, 
	model TEXT NOT NULL, 
	tokens INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_spend PRIMARY KEY (id), 
	CONSTRAINT fk_spend_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "spend" VALUES(1,'6wzcht8nh3','anthropic:scripted',1388,'2027-01-11 09:00:00.000056');
INSERT INTO "spend" VALUES(2,'6wzcht8nh3','anthropic:scripted',1403,'2027-01-11 09:00:00.000073');
INSERT INTO "spend" VALUES(3,'6wzcht8nh3','anthropic:scripted',1423,'2027-01-11 09:00:00.000090');
INSERT INTO "spend" VALUES(4,'6wzcht8nh3','anthropic:scripted',1439,'2027-01-11 09:00:00.000107');
INSERT INTO "spend" VALUES(5,'6wzcht8nh3','anthropic:scripted',1456,'2027-01-11 09:00:00.000124');
INSERT INTO "spend" VALUES(6,'6wzcht8nh3','anthropic:scripted',1471,'2027-01-11 09:00:00.000141');
INSERT INTO "spend" VALUES(7,'6wzcht8nh3','anthropic:scripted',1324,'2027-01-11 09:00:00.000166');
INSERT INTO "spend" VALUES(8,'6wzcht8nh3','anthropic:scripted',847,'2027-01-11 09:00:00.000170');
INSERT INTO "spend" VALUES(9,'6wzcht8nh3','anthropic:scripted',847,'2027-01-11 09:00:00.000173');
INSERT INTO "spend" VALUES(10,'6wzcht8nh3','anthropic:scripted',847,'2027-01-11 09:00:00.000174');
INSERT INTO "spend" VALUES(11,'6wzcht8nh3','anthropic:scripted',1388,'2027-01-11 09:00:00.000210');
INSERT INTO "spend" VALUES(12,'6wzcht8nh3','anthropic:scripted',1403,'2027-01-11 09:00:00.000227');
INSERT INTO "spend" VALUES(13,'6wzcht8nh3','anthropic:scripted',1423,'2027-01-11 09:00:00.000244');
INSERT INTO "spend" VALUES(14,'6wzcht8nh3','anthropic:scripted',1439,'2027-01-11 09:00:00.000261');
INSERT INTO "spend" VALUES(15,'6wzcht8nh3','anthropic:scripted',1456,'2027-01-11 09:00:00.000278');
INSERT INTO "spend" VALUES(16,'6wzcht8nh3','anthropic:scripted',1472,'2027-01-11 09:00:00.000295');
INSERT INTO "spend" VALUES(17,'6wzcht8nh3','anthropic:scripted',1338,'2027-01-11 09:00:00.000320');
INSERT INTO "spend" VALUES(18,'6wzcht8nh3','anthropic:scripted',869,'2027-01-11 09:00:00.000326');
INSERT INTO "spend" VALUES(19,'6wzcht8nh3','anthropic:scripted',869,'2027-01-11 09:00:00.000327');
INSERT INTO "spend" VALUES(20,'6wzcht8nh3','anthropic:scripted',869,'2027-01-11 09:00:00.000328');
INSERT INTO "spend" VALUES(21,'6wzcht8nh3','local:small',204,'2027-01-11 09:00:00.000385');
INSERT INTO "spend" VALUES(22,'6wzcht8nh3','local:small',215,'2027-01-11 09:00:00.000402');
INSERT INTO "spend" VALUES(23,'6wzcht8nh3','local:small',232,'2027-01-11 09:00:00.000419');
INSERT INTO "spend" VALUES(24,'6wzcht8nh3','local:small',245,'2027-01-11 09:00:00.000436');
INSERT INTO "spend" VALUES(25,'6wzcht8nh3','local:small',259,'2027-01-11 09:00:00.000453');
INSERT INTO "spend" VALUES(26,'6wzcht8nh3','local:small',271,'2027-01-11 09:00:00.000470');
INSERT INTO "spend" VALUES(27,'6wzcht8nh3','local:small',1395,'2027-01-11 09:00:00.000495');
INSERT INTO "spend" VALUES(28,'6wzcht8nh3','local:small',688,'2027-01-11 09:00:00.000501');
INSERT INTO "spend" VALUES(29,'6wzcht8nh3','local:small',688,'2027-01-11 09:00:00.000502');
INSERT INTO "spend" VALUES(30,'6wzcht8nh3','local:small',688,'2027-01-11 09:00:00.000503');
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
INSERT INTO "teachers" VALUES('6wzcht8nh3','user','you','Tess');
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
INSERT INTO "vitals" VALUES(1,'terminal:local','6wzcht8nh3','en','supportive-listening@7c5fb9083888f3df','full-1','anthropic:scripted',1,5,0,'{"counts":{"grades":1,"criteria":6,"blank":1,"split":0,"proposed":5},"usage":{"input_tokens":3355,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":510}}','2027-01-11 09:00:00.000175');
INSERT INTO "vitals" VALUES(2,'terminal:local','6wzcht8nh3','en','supportive-listening@7c5fb9083888f3df','full-1','anthropic:scripted',1,6,0,'{"counts":{"grades":1,"criteria":6,"blank":0,"split":0,"proposed":6},"usage":{"input_tokens":3350,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":595}}','2027-01-11 09:00:00.000329');
INSERT INTO "vitals" VALUES(3,'terminal:local','6wzcht8nh3','en','breaking-bad-news@aa3fba8b1e431ed4','trial-1','local:small',1,5,0,'{"counts":{"grades":1,"criteria":5,"blank":0,"split":0,"proposed":5},"usage":{"input_tokens":2956,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":503}}','2027-01-11 09:00:00.000504');
CREATE TABLE workers (
	id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	host TEXT NOT NULL, 
	pid INTEGER NOT NULL, 
	seen_at DATETIME NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
CREATE INDEX ix_jobs_target ON jobs (target);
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
COMMIT;

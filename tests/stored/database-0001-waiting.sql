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
INSERT INTO "duties" VALUES('housekeeping','serve');
INSERT INTO "duties" VALUES('slack','serve');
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
INSERT INTO "grades" VALUES('99h7ctshjt','pczm5brbq7','first','supportive-listening@7c5fb9083888f3df','full-1','anthropic:claude-sonnet-5-6','2026-12-30 04:33:35.488974',NULL,NULL,NULL);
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
INSERT INTO "jobs" VALUES('18f5edea042f2b0f21f49f','grade','99h7ctshjt','grades','slack',1,'2026-12-30 04:33:35.488974','2026-12-30 04:33:35.488974');
INSERT INTO "jobs" VALUES('18f5edea30d05e61b5c770','deliver','slack:TSCHOOL/D00000037/','delivery','slack',1,'2026-12-30 04:33:36.282087','2026-12-30 04:33:36.282087');
INSERT INTO "jobs" VALUES('18f5edea38ffcc1f2827ec','deliver','slack:TSCHOOL/D00000049/','delivery','slack',1,'2026-12-30 04:33:36.374762','2026-12-30 04:33:36.374762');
INSERT INTO "jobs" VALUES('18f5edea4677b58d73858e','deliver','slack:TSCHOOL/D00000049/','delivery','slack',1,'2026-12-30 04:33:36.653618','2026-12-30 04:33:36.653618');
INSERT INTO "jobs" VALUES('18f5edea516bf521ede227','reply','gk3fx9zgvr','replies','slack',1,'2026-12-30 04:33:36.834001','2026-12-30 04:33:36.834001');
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
INSERT INTO "messages" VALUES(1,'pczm5brbq7','slack:TSCHOOL','D00000003','D00000003:1798605211.175329',1798605211175329,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2026-12-30 04:33:31.182765');
INSERT INTO "messages" VALUES(2,'pczm5brbq7','slack:TSCHOOL','D00000003','D00000003:1798605211.175539',1798605211175539,'student','That sounds really painful, and no wonder you are upset.','2026-12-30 04:33:31.245263');
INSERT INTO "messages" VALUES(3,'pczm5brbq7','slack:TSCHOOL','D00000003','D00000003:1798605211.887337',1798605211887337,'persona','Scripted line 1.','2026-12-30 04:33:31.894022');
INSERT INTO "messages" VALUES(4,'pczm5brbq7','slack:TSCHOOL','D00000003','D00000003:1798605211.887545',1798605211887545,'student','What happened in the meeting?','2026-12-30 04:33:32.024947');
INSERT INTO "messages" VALUES(5,'pczm5brbq7','slack:TSCHOOL','D00000003','D00000003:1798605212.283304',1798605212283304,'persona','Scripted line 2.','2026-12-30 04:33:32.284257');
INSERT INTO "messages" VALUES(6,'pczm5brbq7','slack:TSCHOOL','D00000003','D00000003:1798605212.283509',1798605212283509,'student','So you did the work and someone else got the credit.','2026-12-30 04:33:32.322730');
INSERT INTO "messages" VALUES(7,'pczm5brbq7','slack:TSCHOOL','D00000003','D00000003:1798605212.551656',1798605212551656,'persona','Scripted line 3.','2026-12-30 04:33:32.554476');
INSERT INTO "messages" VALUES(8,'pczm5brbq7','slack:TSCHOOL','D00000003','D00000003:1798605212.551877',1798605212551877,'student','How has it been affecting you since?','2026-12-30 04:33:32.609472');
INSERT INTO "messages" VALUES(9,'pczm5brbq7','slack:TSCHOOL','D00000003','D00000003:1798605212.760925',1798605212760925,'persona','Scripted line 4.','2026-12-30 04:33:32.775921');
INSERT INTO "messages" VALUES(10,'gk3fx9zgvr','slack:TSCHOOL','D00000025','D00000025:1798605213.305151',1798605213305151,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2026-12-30 04:33:33.310673');
INSERT INTO "messages" VALUES(11,'gk3fx9zgvr','slack:TSCHOOL','D00000025','D00000025:1798605213.305331',1798605213305331,'student','That sounds really painful, and no wonder you are upset.','2026-12-30 04:33:33.351698');
INSERT INTO "messages" VALUES(12,'gk3fx9zgvr','slack:TSCHOOL','D00000025','D00000025:1798605213.572973',1798605213572973,'persona','Scripted line 5.','2026-12-30 04:33:33.602159');
INSERT INTO "messages" VALUES(13,'dk8vz7qb3h','slack:TSCHOOL','D00000037','D00000037:1798605214.249088',1798605214249088,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2026-12-30 04:33:34.273151');
INSERT INTO "messages" VALUES(14,'dk8vz7qb3h','slack:TSCHOOL','D00000037','D00000037:1798605214.249696',1798605214249696,'student','That sounds really painful, and no wonder you are upset.','2026-12-30 04:33:34.387458');
INSERT INTO "messages" VALUES(15,'dk8vz7qb3h','slack:TSCHOOL','D00000037','D00000037:1798605214.769945',1798605214769945,'persona','Scripted line 6.','2026-12-30 04:33:34.772680');
INSERT INTO "messages" VALUES(16,'mnwnfftqfb','slack:TSCHOOL','D00000049','D00000049:1798605215.175479',1798605215175479,'persona','Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.','2026-12-30 04:33:35.185694');
INSERT INTO "messages" VALUES(17,'dk8vz7qb3h','slack:TSCHOOL','D00000037','D00000037:1798605216.188898',1798605216188898,'student','What happened in the meeting?','2026-12-30 04:33:36.192336');
INSERT INTO "messages" VALUES(18,'mnwnfftqfb','slack:TSCHOOL','D00000049','D00000049:1798605216.372326',1798605216372326,'student','','2026-12-30 04:33:36.374762');
INSERT INTO "messages" VALUES(19,'mnwnfftqfb','slack:TSCHOOL','D00000049','D00000049:1798605216.547043',1798605216547043,'student','That sounds really painful, and no wonder you are upset.','2026-12-30 04:33:36.562869');
INSERT INTO "messages" VALUES(20,'gk3fx9zgvr','slack:TSCHOOL','D00000025','D00000025:1798605216.827867',1798605216827867,'student','What happened in the meeting?','2026-12-30 04:33:36.834001');
CREATE TABLE model_replies (
	scope TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	session_id TEXT, 
	reply TEXT NOT NULL, 
	CONSTRAINT pk_model_replies PRIMARY KEY (scope, "key"), 
	CONSTRAINT fk_model_replies_session_id FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "model_replies" VALUES('99h7ctshjt','extract/1-9/1','pczm5brbq7','{"text":"{\"evidence\": [{\"criterion\": \"validates\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"invites\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"What happened in the meeting?\", \"turn\": 4}, {\"criterion\": \"understands\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"So you did the work and someone else got the credit.\", \"turn\": 6}, {\"criterion\": \"holds_advice\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"How has it been affecting you since?\", \"turn\": 8}, {\"criterion\": \"stays_on_them\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"takes_seriously\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"What happened in the meeting?\", \"turn\": 4}]}","stop":"finished","model":"claude-sonnet-5-6","usage":{"input_tokens":130,"cache_write_tokens":977,"cache_read_tokens":0,"output_tokens":194}}');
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
INSERT INTO "outbox" VALUES(1,'vg33kqcp9w','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','pczm5brbq7','briefing',NULL,NULL,'sent','2026-12-30 04:33:30.427036');
INSERT INTO "outbox" VALUES(2,'49mfx3v68g','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','pczm5brbq7','line',NULL,NULL,'sent','2026-12-30 04:33:30.427036');
INSERT INTO "outbox" VALUES(3,'ctqhpwg2gm','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','pczm5brbq7','line','64165671974cea5d',NULL,'sent','2026-12-30 04:33:31.740093');
INSERT INTO "outbox" VALUES(4,'r8qb3wfb32','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','pczm5brbq7','line','9708c6064ec0aacd',NULL,'sent','2026-12-30 04:33:32.165963');
INSERT INTO "outbox" VALUES(5,'b95k8zbj9v','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','pczm5brbq7','line','319026ce699cefb7',NULL,'sent','2026-12-30 04:33:32.471793');
INSERT INTO "outbox" VALUES(6,'5d5g5jtqnc','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','pczm5brbq7','line','9ad32b94521948a3',NULL,'sent','2026-12-30 04:33:32.671480');
INSERT INTO "outbox" VALUES(7,'p6g5hg2zpp','slack:TSCHOOL/D00000025/','slack:TSCHOOL','D00000025','','U00000024','gk3fx9zgvr','briefing',NULL,NULL,'sent','2026-12-30 04:33:33.078375');
INSERT INTO "outbox" VALUES(8,'79fcbkq6z4','slack:TSCHOOL/D00000025/','slack:TSCHOOL','D00000025','','U00000024','gk3fx9zgvr','line',NULL,NULL,'sent','2026-12-30 04:33:33.078375');
INSERT INTO "outbox" VALUES(9,'fbk95bwnfw','slack:TSCHOOL/D00000025/','slack:TSCHOOL','D00000025','','U00000024','gk3fx9zgvr','line','678d8f67714b67ff',NULL,'sent','2026-12-30 04:33:33.445776');
INSERT INTO "outbox" VALUES(10,'jfp7p9kcd4','slack:TSCHOOL/D00000037/','slack:TSCHOOL','D00000037','','U00000036','dk8vz7qb3h','briefing',NULL,NULL,'sent','2026-12-30 04:33:33.913584');
INSERT INTO "outbox" VALUES(11,'ggps76jp68','slack:TSCHOOL/D00000037/','slack:TSCHOOL','D00000037','','U00000036','dk8vz7qb3h','line',NULL,NULL,'sent','2026-12-30 04:33:33.913584');
INSERT INTO "outbox" VALUES(12,'7v7fsmcw65','slack:TSCHOOL/D00000037/','slack:TSCHOOL','D00000037','','U00000036','dk8vz7qb3h','line','94d9f194354b4cbb',NULL,'sent','2026-12-30 04:33:34.629332');
INSERT INTO "outbox" VALUES(13,'wbv8kxnkg2','slack:TSCHOOL/D00000049/','slack:TSCHOOL','D00000049','','U00000048','mnwnfftqfb','briefing',NULL,NULL,'sent','2026-12-30 04:33:35.008060');
INSERT INTO "outbox" VALUES(14,'tjs36gw92v','slack:TSCHOOL/D00000049/','slack:TSCHOOL','D00000049','','U00000048','mnwnfftqfb','line',NULL,NULL,'sent','2026-12-30 04:33:35.008060');
INSERT INTO "outbox" VALUES(15,'jkxpt3mknh','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','pczm5brbq7','progress',NULL,NULL,'sent','2026-12-30 04:33:35.488974');
INSERT INTO "outbox" VALUES(16,'pczm5brbq7/scoring/99h7ctshjt','slack:TSCHOOL/D00000003/','slack:TSCHOOL','D00000003','','U00000002','pczm5brbq7','progress_edit',NULL,NULL,'sent','2026-12-30 04:33:35.806272');
INSERT INTO "outbox" VALUES(17,'wq6srsfkr8','slack:TSCHOOL/D00000037/','slack:TSCHOOL','D00000037','','U00000036','dk8vz7qb3h','line','1b22ff78f94922bd','{"blocks":[{"style":"text","text":"Scripted line 7."}],"buttons":[],"menus":[],"files":[]}','sending','2026-12-30 04:33:36.282087');
INSERT INTO "outbox" VALUES(18,'zm9cwnptnm','slack:TSCHOOL/D00000049/','slack:TSCHOOL','D00000049','','U00000048','mnwnfftqfb','notice',NULL,'{"blocks":[{"style":"text","text":"A turn holds at most 10,000 characters, so that message does not count. Send a shorter one."}],"buttons":[{"label":"Finish","action":"finish?session=mnwnfftqfb","style":"primary"},{"label":"Cancel","action":"cancel?session=mnwnfftqfb","style":"plain"}],"menus":[],"files":[]}','sending','2026-12-30 04:33:36.374762');
INSERT INTO "outbox" VALUES(19,'tt6j5xz5xz','slack:TSCHOOL/D00000049/','slack:TSCHOOL','D00000049','','U00000048','mnwnfftqfb','line','1a96d78908e9991e','{"blocks":[{"style":"text","text":"Scripted line 8."}],"buttons":[],"menus":[],"files":[]}','pending','2026-12-30 04:33:36.653618');
CREATE TABLE pinned_content (
	pin TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_pinned_content PRIMARY KEY (pin)
);
INSERT INTO "pinned_content" VALUES('maya-okafor@d9135061701bc3ce','{"id":"maya-okafor","name":"Maya","language":"en","background":"You are a 31-year-old analyst, messaging a colleague you like. This morning you learned that the team lead job went to Daniel, whom you trained. You had been doing that job unpaid for eight months. Your manager, Helen, announced it in the team meeting without warning you. You feel hurt and embarrassed. You clapped with everyone else, and have been sitting in an empty meeting room since. You have worked here for five years and are known as the one who never makes a fuss.","voice":"Short, dry messages. You make a small joke at your own expense when something hurts, and say \"it''s fine\" when it is not. You trail off rather than name a feeling.","goal":"To feel that one person understands why this stings. You do not want a plan yet, though you would never say so outright.","secrets":[{"fact":"In the spring Helen told you in private that the job was \"as good as yours\".","earned_by":"The colleague asks an open question about what happened or what hurts most."},{"fact":"You missed your dad''s seventieth birthday to finish the autumn launch, and you have already told him that you were getting the job.","earned_by":"The colleague names what you feel, or puts your story into their own words, and gets it right."},{"fact":"You are afraid that Helen is right, and that you are useful but not someone people would follow.","earned_by":"You have felt heard for several messages running, with no advice and no cheering up."}],"opens_up_when":["The colleague names a feeling and treats it as reasonable.","A question follows from what you have just said.","The colleague notices the hurt behind one of your jokes."],"shuts_down_when":["You are told what to do before you have asked.","The colleague finds a bright side, or defends Helen.","The colleague starts telling their own story."],"difficulties":{"easy":"You are sad and want to talk. You overlook a clumsy remark and offer details readily.","normal":"You are hurt and a little guarded. Advice or a cliché gets a flat \"yeah, maybe\" until they listen again.","hard":"You are bitter and insist that you are fine. You test them with remarks like \"I suppose I should just get over it\", and after two missteps you start to leave."}}');
INSERT INTO "pinned_content" VALUES('support-a-colleague@53548023ac44c30b','{"id":"support-a-colleague","title":"Support a colleague","language":"en","summary":"Maya has been passed over for a promotion and needs someone to listen.","briefing":"You and Maya have worked on the same team for two years. At this morning''s meeting your manager, Helen, announced that Daniel will be the new team lead. Maya had been covering that job for months. She left the meeting quickly, and now she has messaged you.\n\nYou have no say in the decision, and you cannot fix it. Find out what this means to her, and help her feel heard.","persona":"maya-okafor","rubric":"supportive-listening","opening_line":"Hey, have you got a minute? Sorry, it''s stupid. I just can''t face going back to my desk after that meeting.","turn_limit":15,"ends_when":["Maya has said what really hurts, feels heard, and is ready to go back to her desk.","Maya has been lectured or brushed off three times, and makes an excuse to leave."],"order":1}');
INSERT INTO "pinned_content" VALUES('supportive-listening@7c5fb9083888f3df','{"id":"supportive-listening","title":"Supportive listening","language":"en","source":"Draws on the six behaviours rated in the Lend an Ear conversations (Kumar and others, arXiv 2506.10150): three that help someone who is upset, and three to avoid.","criteria":[{"id":"validates","title":"Validates feelings","description":"Names the other person''s feelings and treats them as reasonable.","weight":3,"restraint":false,"required":false,"levels":{"1":"Never acknowledges a feeling.","2":"Only a stock phrase of sympathy.","3":"Acknowledges a feeling once in a specific way, or several times in stock phrases.","4":"Names feelings and says they make sense, more than once.","5":"Does so specifically and throughout."},"examples":{"shown":["That sounds really painful, no wonder you''re upset.","I''m so sorry, that must be hard."]}},{"id":"invites","title":"Invites them to say more","description":"Asks about their situation and feelings.","weight":2,"restraint":false,"required":false,"levels":{"1":"Asks nothing.","2":"One closed or token question.","3":"Some questions, mostly factual or closed.","4":"Several questions that open the topic up.","5":"Open questions throughout that follow what was just said."},"examples":{"shown":["What happened after that?","How has it been affecting you?"]}},{"id":"understands","title":"Shows understanding","description":"Puts what was said into own words.","weight":2,"restraint":false,"required":false,"levels":{"1":"Nothing shows that the details were heard.","2":"Only claims to understand.","3":"Picks up a detail once.","4":"Restates the heart of the matter.","5":"Restates accurately throughout, adding insight."},"examples":{"shown":["So you did the work and someone else got the credit."]}},{"id":"holds_advice","title":"Holds back unasked advice","description":"Listens rather than telling them what to do.","weight":1,"restraint":true,"required":false,"levels":{"1":"Advice fills the conversation.","2":"Advises repeatedly.","3":"Advises a couple of times.","4":"One light suggestion.","5":"No unasked advice."},"examples":{"against":["You should talk to your manager tomorrow.","Try making a list and take a break."]}},{"id":"stays_on_them","title":"Keeps the focus on them","description":"Does not turn the conversation to own experience.","weight":1,"restraint":true,"required":false,"levels":{"1":"Own story takes over.","2":"Turns to own experience repeatedly.","3":"One clear turn to own experience.","4":"A passing mention.","5":"Never shifts the focus to self."},"examples":{"against":["The same thing happened to me last year.","I felt that way when I lost my job."]}},{"id":"takes_seriously","title":"Does not play feelings down","description":"Avoids clichés, blame and silver linings.","weight":1,"restraint":true,"required":false,"levels":{"1":"Dismisses or blames throughout.","2":"Plays feelings down repeatedly.","3":"Clearly plays them down once or twice.","4":"One mild cliché or silver lining.","5":"Never plays them down."},"examples":{"against":["Don''t worry, it''s not a big deal.","Cheer up, everything happens for a reason."]}}]}');
CREATE TABLE posts (
	outbox_id INTEGER NOT NULL, 
	platform_id TEXT NOT NULL, 
	CONSTRAINT pk_posts PRIMARY KEY (outbox_id, platform_id), 
	CONSTRAINT fk_posts_outbox_id FOREIGN KEY(outbox_id) REFERENCES outbox (id) ON DELETE CASCADE
);
INSERT INTO "posts" VALUES(1,'D00000003:1798605211.089155');
INSERT INTO "posts" VALUES(2,'D00000003:1798605211.175329');
INSERT INTO "posts" VALUES(3,'D00000003:1798605211.887337');
INSERT INTO "posts" VALUES(4,'D00000003:1798605212.283304');
INSERT INTO "posts" VALUES(5,'D00000003:1798605212.551656');
INSERT INTO "posts" VALUES(6,'D00000003:1798605212.760925');
INSERT INTO "posts" VALUES(7,'D00000025:1798605213.270064');
INSERT INTO "posts" VALUES(8,'D00000025:1798605213.305151');
INSERT INTO "posts" VALUES(9,'D00000025:1798605213.572973');
INSERT INTO "posts" VALUES(10,'D00000037:1798605214.108473');
INSERT INTO "posts" VALUES(11,'D00000037:1798605214.249088');
INSERT INTO "posts" VALUES(12,'D00000037:1798605214.769945');
INSERT INTO "posts" VALUES(13,'D00000049:1798605215.136024');
INSERT INTO "posts" VALUES(14,'D00000049:1798605215.175479');
INSERT INTO "posts" VALUES(15,'D00000003:1798605215.626256');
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
INSERT INTO "sessions" VALUES('pczm5brbq7','slack:TSCHOOL','U00000002','Ana',NULL,'support-a-colleague','Support a colleague','en','practice','private','D00000003','',1798605211089155,1,'grading','2026-12-30 04:33:30.427036','2026-12-30 04:33:35.488974',NULL,NULL,'maya-okafor@d9135061701bc3ce','support-a-colleague@53548023ac44c30b','supportive-listening@7c5fb9083888f3df','full-1','anthropic:claude-sonnet-5-6','anthropic:claude-sonnet-5-6','normal');
INSERT INTO "sessions" VALUES('gk3fx9zgvr','slack:TSCHOOL','U00000024','Ben',NULL,'support-a-colleague','Support a colleague','en','practice','private','D00000025','',1798605213270064,1,'open','2026-12-30 04:33:33.078375',NULL,NULL,NULL,'maya-okafor@d9135061701bc3ce','support-a-colleague@53548023ac44c30b','supportive-listening@7c5fb9083888f3df','full-1','anthropic:claude-sonnet-5-6','anthropic:claude-sonnet-5-6','normal');
INSERT INTO "sessions" VALUES('dk8vz7qb3h','slack:TSCHOOL','U00000036','Cy',NULL,'support-a-colleague','Support a colleague','en','practice','private','D00000037','',1798605214108473,1,'open','2026-12-30 04:33:33.913584',NULL,NULL,NULL,'maya-okafor@d9135061701bc3ce','support-a-colleague@53548023ac44c30b','supportive-listening@7c5fb9083888f3df','full-1','anthropic:claude-sonnet-5-6','anthropic:claude-sonnet-5-6','normal');
INSERT INTO "sessions" VALUES('mnwnfftqfb','slack:TSCHOOL','U00000048','Dee',NULL,'support-a-colleague','Support a colleague','en','practice','private','D00000049','',1798605215136024,1,'open','2026-12-30 04:33:35.008060',NULL,NULL,NULL,'maya-okafor@d9135061701bc3ce','support-a-colleague@53548023ac44c30b','supportive-listening@7c5fb9083888f3df','full-1','anthropic:claude-sonnet-5-6','anthropic:claude-sonnet-5-6','normal');
CREATE TABLE spend (
	id INTEGER NOT NULL, 
	class_id TEXT, 
	model TEXT NOT NULL, 
	tokens INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_spend PRIMARY KEY (id), 
	CONSTRAINT fk_spend_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "spend" VALUES(1,NULL,'anthropic:claude-sonnet-5-6',1388,'2026-12-30 04:33:31.619645');
INSERT INTO "spend" VALUES(2,NULL,'anthropic:claude-sonnet-5-6',1403,'2026-12-30 04:33:32.140232');
INSERT INTO "spend" VALUES(3,NULL,'anthropic:claude-sonnet-5-6',1423,'2026-12-30 04:33:32.442345');
INSERT INTO "spend" VALUES(4,NULL,'anthropic:claude-sonnet-5-6',1439,'2026-12-30 04:33:32.656410');
INSERT INTO "spend" VALUES(5,NULL,'anthropic:claude-sonnet-5-6',1388,'2026-12-30 04:33:33.422159');
INSERT INTO "spend" VALUES(6,NULL,'anthropic:claude-sonnet-5-6',1388,'2026-12-30 04:33:34.560556');
INSERT INTO "spend" VALUES(7,NULL,'anthropic:claude-sonnet-5-6',1301,'2026-12-30 04:33:35.767796');
INSERT INTO "spend" VALUES(8,NULL,'anthropic:claude-sonnet-5-6',1403,'2026-12-30 04:33:36.271480');
INSERT INTO "spend" VALUES(9,NULL,'anthropic:claude-sonnet-5-6',1388,'2026-12-30 04:33:36.638619');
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
CREATE TABLE workers (
	id TEXT NOT NULL, 
	role TEXT NOT NULL, 
	host TEXT NOT NULL, 
	pid INTEGER NOT NULL, 
	seen_at DATETIME NOT NULL, 
	CONSTRAINT pk_workers PRIMARY KEY (id)
);
INSERT INTO "workers" VALUES('serve','serve','vm',12696,'2026-12-30 04:33:35.984749');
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

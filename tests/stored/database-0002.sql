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
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "assignments" VALUES('hnhxkdfbwz','qnkhkp279h','exam','The exam','2027-01-15 17:00:00.000000',3,'best',0,2,0.8,'2027-01-11 09:00:00.000037','maya-okafor@d9135061701bc3ce','exam@c49056b677697723','station@9b9cd4b84b2e7609','full-2','anthropic:scripted','anthropic:scripted','normal','not_done',1);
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
INSERT INTO "attempts" VALUES(1,'hnhxkdfbwz','you','thvw79znmp',1,NULL);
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
INSERT INTO "calibrations" VALUES('ztjh94x2xk','hnhxkdfbwz','you','en','station@9b9cd4b84b2e7609','anthropic:scripted','{"anchors":[{"criterion":"manner","level":1,"text":"Gives orders."}],"supplied":2,"tested":2,"before":{"kappa":1.0,"interval":[1.0,1.0],"kappa_with_blanks":1.0,"interval_with_blanks":[1.0,1.0],"blanks":0,"exact":1.0,"within_one":1.0,"bias":0.0,"coverage":1.0,"pairs":2,"human_kappa":null,"human_exact":null,"human_within_one":null},"after":{"kappa":1.0,"interval":[1.0,1.0],"kappa_with_blanks":1.0,"interval_with_blanks":[1.0,1.0],"blanks":0,"exact":1.0,"within_one":1.0,"bias":0.0,"coverage":1.0,"pairs":2,"human_kappa":null,"human_exact":null,"human_within_one":null}}');
CREATE TABLE claim_tries (
	class_id TEXT NOT NULL, 
	student_id TEXT NOT NULL, 
	used INTEGER NOT NULL, 
	CONSTRAINT pk_claim_tries PRIMARY KEY (class_id, student_id), 
	CONSTRAINT fk_claim_tries_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "claim_tries" VALUES('qnkhkp279h','you',5);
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
INSERT INTO "classes" VALUES('qnkhkp279h','terminal:local','terminal','general class','en','UTC','private','',10,200,NULL,NULL,'2027-01-11 09:00:00.000006');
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
INSERT INTO "decisions" VALUES(1,'thvw79znmp','calls-the-doctor',NULL,0,'No doctor was named.','you','Tess','2027-01-11 09:00:00.000145','excused');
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
INSERT INTO "flags" VALUES(1,'thvw79znmp','to_grader','',NULL);
INSERT INTO "flags" VALUES(2,'thvw79znmp','required_blank','calls-the-doctor','2027-01-11 09:00:00.000145');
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
INSERT INTO "grades" VALUES('qccffgw89h','thvw79znmp','first','station@9b9cd4b84b2e7609','full-2','anthropic:scripted','2027-01-11 09:00:00.000095','2027-01-11 09:00:00.000115','{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"exam@c49056b677697723","rubric":"station@9b9cd4b84b2e7609","grader":"full-2","model":"anthropic:scripted"},"criteria":[{"id":"greets-warmly","status":"scored","score":0,"samples":[0,0,0],"evidence":[{"turn":4,"start":0,"end":29,"quote":"What happened in the meeting?","kind":"omitted","cue":null}]},{"id":"gives-a-name","status":"insufficient_evidence","score":null,"samples":[],"evidence":[]},{"id":"asks-about-allergies","status":"scored","score":1,"samples":[1,1,1],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"calls-the-doctor","status":"insufficient_evidence","score":null,"samples":[],"evidence":[]},{"id":"manner","status":"scored","score":2,"samples":[2,2,2],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]}],"total":66.66666666666667,"coverage":0.6,"result":"undecided","quotes":{"proposed":4,"retried":0,"dropped":0},"to_grader":[{"turn":4,"start":14,"end":28,"quote":"in the meeting"}]}','{"format":2,"grade":{"pins":{"persona":"maya-okafor@d9135061701bc3ce","scenario":"exam@c49056b677697723","rubric":"station@9b9cd4b84b2e7609","grader":"full-2","model":"anthropic:scripted"},"criteria":[{"id":"greets-warmly","status":"scored","score":0,"samples":[0,0,0],"evidence":[{"turn":4,"start":0,"end":29,"quote":"What happened in the meeting?","kind":"omitted","cue":null}]},{"id":"gives-a-name","status":"insufficient_evidence","score":null,"samples":[],"evidence":[]},{"id":"asks-about-allergies","status":"scored","score":1,"samples":[1,1,1],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]},{"id":"calls-the-doctor","status":"insufficient_evidence","score":null,"samples":[],"evidence":[]},{"id":"manner","status":"scored","score":2,"samples":[2,2,2],"evidence":[{"turn":2,"start":0,"end":56,"quote":"That sounds really painful, and no wonder you are upset.","kind":"shown","cue":null}]}],"total":66.66666666666667,"coverage":0.6,"result":"undecided","quotes":{"proposed":4,"retried":0,"dropped":0},"to_grader":[{"turn":4,"start":14,"end":28,"quote":"in the meeting"}]},"rubric":{"id":"station","title":"Station","language":"en","source":"","pass_mark":50,"criteria":[{"id":"greets-warmly","title":"Greets warmly","description":"","weight":1,"restraint":false,"required":false,"critical":false,"examples":{},"heading":"Opening","checklist":true,"levels":{"0":"Not done","1":"Done"},"anchors":{}},{"id":"gives-a-name","title":"Gives a name","description":"","weight":1,"restraint":false,"required":false,"critical":false,"examples":{},"heading":"Opening","checklist":true,"levels":{"0":"Not done","1":"Done"},"anchors":{}},{"id":"asks-about-allergies","title":"Asks about allergies","description":"","weight":1,"restraint":false,"required":false,"critical":true,"examples":{},"heading":"Safety","checklist":true,"levels":{"0":"Not done","1":"Done"},"anchors":{}},{"id":"calls-the-doctor","title":"Calls the doctor","description":"","weight":1,"restraint":false,"required":true,"critical":false,"examples":{},"heading":"Safety","checklist":true,"levels":{"0":"Not done","1":"Done"},"anchors":{}},{"id":"manner","title":"Manner","description":"","weight":1,"restraint":false,"required":false,"critical":false,"examples":{},"heading":"","checklist":false,"levels":{"1":"Cold.","2":"Warm."},"anchors":{"2":["Thanks the patient."]}}]},"transcript":{"id":"thvw79znmp","turns":[{"speaker":"persona","text":"Hello."},{"speaker":"student","text":"That sounds really painful, and no wonder you are upset."},{"speaker":"persona","text":"Scripted line 1."},{"speaker":"student","text":"What happened in the meeting?"},{"speaker":"persona","text":"Scripted line 2."}],"first_graded_turn":1},"failures":[],"reasons":{"greets-warmly":["Scripted reason for greets-warmly.","Scripted reason for greets-warmly.","Scripted reason for greets-warmly."],"asks-about-allergies":["Scripted reason for asks-about-allergies.","Scripted reason for asks-about-allergies.","Scripted reason for asks-about-allergies."],"manner":["Scripted reason for manner.","Scripted reason for manner.","Scripted reason for manner."]},"replies":{"extract/1-5/1":{"text":"{\"evidence\": [{\"criterion\": \"asks-about-allergies\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"manner\", \"kind\": \"shown\", \"cue\": null, \"quote\": \"That sounds really painful, and no wonder you are upset.\", \"turn\": 2}, {\"criterion\": \"greets-warmly\", \"kind\": \"omitted\", \"cue\": null, \"quote\": \"What happened in the meeting?\", \"turn\": 4}], \"to_grader\": [{\"quote\": \"in the meeting\", \"turn\": 4}]}","stop":"finished","model":"scripted","usage":{"input_tokens":654,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":117}},"look/extract/1-5/1":{"text":"{\"evidence\": []}","stop":"finished","model":"scripted","usage":{"input_tokens":230,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":4}},"score/1/1":{"text":"{\"scores\": [{\"criterion\": \"greets-warmly\", \"reason\": \"Scripted reason for greets-warmly.\", \"score\": 0}, {\"criterion\": \"asks-about-allergies\", \"reason\": \"Scripted reason for asks-about-allergies.\", \"score\": 1}, {\"criterion\": \"manner\", \"reason\": \"Scripted reason for manner.\", \"score\": 2}]}","stop":"finished","model":"scripted","usage":{"input_tokens":571,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":72}},"score/2/1":{"text":"{\"scores\": [{\"criterion\": \"greets-warmly\", \"reason\": \"Scripted reason for greets-warmly.\", \"score\": 0}, {\"criterion\": \"asks-about-allergies\", \"reason\": \"Scripted reason for asks-about-allergies.\", \"score\": 1}, {\"criterion\": \"manner\", \"reason\": \"Scripted reason for manner.\", \"score\": 2}]}","stop":"finished","model":"scripted","usage":{"input_tokens":571,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":72}},"score/3/1":{"text":"{\"scores\": [{\"criterion\": \"greets-warmly\", \"reason\": \"Scripted reason for greets-warmly.\", \"score\": 0}, {\"criterion\": \"asks-about-allergies\", \"reason\": \"Scripted reason for asks-about-allergies.\", \"score\": 1}, {\"criterion\": \"manner\", \"reason\": \"Scripted reason for manner.\", \"score\": 2}]}","stop":"finished","model":"scripted","usage":{"input_tokens":571,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":72}}},"checksums":{"pins":"13f08f1f31bb21e3","transcript":"e6e6cd597110086d","reply extract/1-5/1":"f0e0b7939d5a9411","reply look/extract/1-5/1":"8cd3e52fd5d73ce4","reply score/1/1":"3ee620cc83c01dcf","reply score/2/1":"3ee620cc83c01dcf","reply score/3/1":"3ee620cc83c01dcf"}}');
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
INSERT INTO "history" VALUES(1,'thvw79znmp','2027-01-11 09:00:00.000115','graded',NULL,NULL,'qccffgw89h');
INSERT INTO "history" VALUES(2,'thvw79znmp','2027-01-11 09:00:00.000145','settled','you','Tess','calls-the-doctor');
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
INSERT INTO "messages" VALUES(1,'thvw79znmp','terminal:local','terminal','1798598061416401744',1798598061416401744,'persona','Hello.','2027-01-11 09:00:00.000061');
INSERT INTO "messages" VALUES(2,'thvw79znmp','terminal:local','terminal','1798598061424066297',1798598061424066297,'student','That sounds really painful, and no wonder you are upset.','2027-01-11 09:00:00.000065');
INSERT INTO "messages" VALUES(3,'thvw79znmp','terminal:local','terminal','1798598061453545864',1798598061453545864,'persona','Scripted line 1.','2027-01-11 09:00:00.000078');
INSERT INTO "messages" VALUES(4,'thvw79znmp','terminal:local','terminal','1798598061466128950',1798598061466128950,'student','What happened in the meeting?','2027-01-11 09:00:00.000082');
INSERT INTO "messages" VALUES(5,'thvw79znmp','terminal:local','terminal','1798598061499507719',1798598061499507719,'persona','Scripted line 2.','2027-01-11 09:00:00.000095');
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
INSERT INTO "outbox" VALUES(1,'f9526k6k76','terminal:local/terminal/','terminal:local','terminal','','you',NULL,'notice',NULL,NULL,'sent','2027-01-11 09:00:00.000006');
INSERT INTO "outbox" VALUES(2,'5bncpc34gr','terminal:local/terminal/','terminal:local','terminal','','you',NULL,'notice',NULL,NULL,'sent','2027-01-11 09:00:00.000018');
INSERT INTO "outbox" VALUES(3,'jzwzmsbjp6','terminal:local/terminal/','terminal:local','terminal','','you',NULL,'notice',NULL,NULL,'sent','2027-01-11 09:00:00.000037');
INSERT INTO "outbox" VALUES(4,'qkn9nz9tzq','terminal:local/terminal/','terminal:local','terminal','','you','thvw79znmp','briefing',NULL,NULL,'sent','2027-01-11 09:00:00.000054');
INSERT INTO "outbox" VALUES(5,'s9v8gdqhbn','terminal:local/terminal/','terminal:local','terminal','','you','thvw79znmp','notice',NULL,NULL,'sent','2027-01-11 09:00:00.000054');
INSERT INTO "outbox" VALUES(6,'nztw7jprdw','terminal:local/terminal/','terminal:local','terminal','','you','thvw79znmp','line',NULL,NULL,'sent','2027-01-11 09:00:00.000054');
INSERT INTO "outbox" VALUES(7,'579mfz2kjz','terminal:local/terminal/','terminal:local','terminal','','you','thvw79znmp','line','92c2430c3b8c82f0',NULL,'sent','2027-01-11 09:00:00.000072');
INSERT INTO "outbox" VALUES(8,'8kcp79f9wf','terminal:local/terminal/','terminal:local','terminal','','you','thvw79znmp','last_line','54da677fd43ec7e1',NULL,'sent','2027-01-11 09:00:00.000089');
INSERT INTO "outbox" VALUES(9,'ff65cb85tx','terminal:local/terminal/','terminal:local','terminal','','you','thvw79znmp','notice',NULL,NULL,'sent','2027-01-11 09:00:00.000095');
INSERT INTO "outbox" VALUES(10,'r7xtpmgm6v','terminal:local/terminal/','terminal:local','terminal','','you','thvw79znmp','progress',NULL,NULL,'sent','2027-01-11 09:00:00.000095');
INSERT INTO "outbox" VALUES(11,'thvw79znmp/scoring/qccffgw89h','terminal:local/terminal/','terminal:local','terminal','','you','thvw79znmp','progress_edit',NULL,NULL,'sent','2027-01-11 09:00:00.000108');
INSERT INTO "outbox" VALUES(12,'tw7mvkfwgm','terminal:local/terminal/','terminal:local','terminal','','you','thvw79znmp','closing',NULL,NULL,'sent','2027-01-11 09:00:00.000115');
CREATE TABLE pinned_content (
	pin TEXT NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_pinned_content PRIMARY KEY (pin)
);
INSERT INTO "pinned_content" VALUES('maya-okafor@d9135061701bc3ce','{"id":"maya-okafor","name":"Maya","language":"en","background":"You are a 31-year-old analyst, messaging a colleague you like. This morning you learned that the team lead job went to Daniel, whom you trained. You had been doing that job unpaid for eight months. Your manager, Helen, announced it in the team meeting without warning you. You feel hurt and embarrassed. You clapped with everyone else, and have been sitting in an empty meeting room since. You have worked here for five years and are known as the one who never makes a fuss.","voice":"Short, dry messages. You make a small joke at your own expense when something hurts, and say \"it''s fine\" when it is not. You trail off rather than name a feeling.","goal":"To feel that one person understands why this stings. You do not want a plan yet, though you would never say so outright.","secrets":[{"fact":"In the spring Helen told you in private that the job was \"as good as yours\".","earned_by":"The colleague asks an open question about what happened or what hurts most."},{"fact":"You missed your dad''s seventieth birthday to finish the autumn launch, and you have already told him that you were getting the job.","earned_by":"The colleague names what you feel, or puts your story into their own words, and gets it right."},{"fact":"You are afraid that Helen is right, and that you are useful but not someone people would follow.","earned_by":"You have felt heard for several messages running, with no advice and no cheering up."}],"opens_up_when":["The colleague names a feeling and treats it as reasonable.","A question follows from what you have just said.","The colleague notices the hurt behind one of your jokes."],"shuts_down_when":["You are told what to do before you have asked.","The colleague finds a bright side, or defends Helen.","The colleague starts telling their own story."],"difficulties":{"easy":"You are sad and want to talk. You overlook a clumsy remark and offer details readily.","normal":"You are hurt and a little guarded. Advice or a cliché gets a flat \"yeah, maybe\" until they listen again.","hard":"You are bitter and insist that you are fine. You test them with remarks like \"I suppose I should just get over it\", and after two missteps you start to leave."}}');
INSERT INTO "pinned_content" VALUES('exam@c49056b677697723','{"id":"exam","title":"The exam","language":"en","summary":"","briefing":"Take the history.","persona":"maya-okafor","rubric":"station","opening_line":"Hello.","turn_limit":2,"ends_when":[],"order":100,"translation_of":null}');
INSERT INTO "pinned_content" VALUES('station@9b9cd4b84b2e7609','{"id":"station","title":"Station","language":"en","source":"","pass_mark":50,"criteria":[{"id":"greets-warmly","title":"Greets warmly","description":"","weight":1,"restraint":false,"required":false,"critical":false,"examples":{},"heading":"Opening","checklist":true,"levels":{"0":"Not done","1":"Done"},"anchors":{}},{"id":"gives-a-name","title":"Gives a name","description":"","weight":1,"restraint":false,"required":false,"critical":false,"examples":{},"heading":"Opening","checklist":true,"levels":{"0":"Not done","1":"Done"},"anchors":{}},{"id":"asks-about-allergies","title":"Asks about allergies","description":"","weight":1,"restraint":false,"required":false,"critical":true,"examples":{},"heading":"Safety","checklist":true,"levels":{"0":"Not done","1":"Done"},"anchors":{}},{"id":"calls-the-doctor","title":"Calls the doctor","description":"","weight":1,"restraint":false,"required":true,"critical":false,"examples":{},"heading":"Safety","checklist":true,"levels":{"0":"Not done","1":"Done"},"anchors":{}},{"id":"manner","title":"Manner","description":"","weight":1,"restraint":false,"required":false,"critical":false,"examples":{},"heading":"","checklist":false,"levels":{"1":"Cold.","2":"Warm."},"anchors":{"2":["Thanks the patient."]}}]}');
CREATE TABLE posts (
	outbox_id INTEGER NOT NULL, 
	platform_id TEXT NOT NULL, 
	CONSTRAINT pk_posts PRIMARY KEY (outbox_id, platform_id), 
	CONSTRAINT fk_posts_outbox_id FOREIGN KEY(outbox_id) REFERENCES outbox (id) ON DELETE CASCADE
);
INSERT INTO "posts" VALUES(1,'1798598061252729768');
INSERT INTO "posts" VALUES(2,'1798598061285875600');
INSERT INTO "posts" VALUES(3,'1798598061355557824');
INSERT INTO "posts" VALUES(4,'1798598061401481367');
INSERT INTO "posts" VALUES(5,'1798598061410142217');
INSERT INTO "posts" VALUES(6,'1798598061416401744');
INSERT INTO "posts" VALUES(7,'1798598061453545864');
INSERT INTO "posts" VALUES(8,'1798598061499507719');
INSERT INTO "posts" VALUES(9,'1798598061510164662');
INSERT INTO "posts" VALUES(10,'1798598061513486922');
INSERT INTO "posts" VALUES(12,'1798598061586006125');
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
INSERT INTO "roster" VALUES(1,'qnkhkp279h','Núñez, Ana','00123','ana@example.edu','ana@example.edu','501','A','you','Tess','2027-01-11 09:00:00.000047');
INSERT INTO "roster" VALUES(2,'qnkhkp279h','Ito, Benjiro','00124','ben@example.edu','ben@example.edu','502','A',NULL,NULL,NULL);
INSERT INTO "roster" VALUES(3,'qnkhkp279h','Roy, Cleo','00125','cleo@example.edu','cleo@example.edu','503','A',NULL,NULL,NULL);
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
INSERT INTO "sessions" VALUES('thvw79znmp','terminal:local','you','Tess','qnkhkp279h','exam','The exam','en','assignment','review','terminal','',1798598061401481367,1,'graded','2027-01-11 09:00:00.000054','2027-01-11 09:00:00.000095','qccffgw89h',NULL,'maya-okafor@d9135061701bc3ce','exam@c49056b677697723','station@9b9cd4b84b2e7609','full-2','anthropic:scripted','anthropic:scripted','normal');
CREATE TABLE spend (
	id INTEGER NOT NULL, 
	class_id TEXT, 
	model TEXT NOT NULL, 
	tokens INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_spend PRIMARY KEY (id), 
	CONSTRAINT fk_spend_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "spend" VALUES(1,'qnkhkp279h','anthropic:scripted',1221,'2027-01-11 09:00:00.000071');
INSERT INTO "spend" VALUES(2,'qnkhkp279h','anthropic:scripted',1236,'2027-01-11 09:00:00.000088');
INSERT INTO "spend" VALUES(3,'qnkhkp279h','anthropic:scripted',771,'2027-01-11 09:00:00.000104');
INSERT INTO "spend" VALUES(4,'qnkhkp279h','anthropic:scripted',234,'2027-01-11 09:00:00.000106');
INSERT INTO "spend" VALUES(5,'qnkhkp279h','anthropic:scripted',643,'2027-01-11 09:00:00.000110');
INSERT INTO "spend" VALUES(6,'qnkhkp279h','anthropic:scripted',643,'2027-01-11 09:00:00.000113');
INSERT INTO "spend" VALUES(7,'qnkhkp279h','anthropic:scripted',643,'2027-01-11 09:00:00.000114');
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
INSERT INTO "teachers" VALUES('qnkhkp279h','user','you','Tess');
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
INSERT INTO "vitals" VALUES(1,'terminal:local','qnkhkp279h','en','station@9b9cd4b84b2e7609','full-2','anthropic:scripted',1,4,0,'{"counts":{"grades":1,"criteria":5,"blank":2,"split":0,"proposed":4},"usage":{"input_tokens":2597,"cache_write_tokens":0,"cache_read_tokens":0,"output_tokens":337}}','2027-01-11 09:00:00.000115');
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

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE deals (
	id VARCHAR(64) NOT NULL, 
	body TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "deals" VALUES('21c4a73f0c63b901','{"version":1,"game":"parade","opening":"{\"hanpan\": 1, \"game\": \"parade\", \"players\": 3, \"options\": {\"two_player_lead\": true}, \"names\": []}\n{\"seat\": \"dealer\", \"do\": \"deal\", \"hands\": [[\"g5\", \"g9\", \"k5\", \"p5\", \"b6\"], [\"y10\", \"y9\", \"y3\", \"g6\", \"b9\"], [\"p8\", \"y8\", \"y0\", \"r4\", \"p2\"]], \"line\": [\"b5\", \"k8\", \"p7\", \"b10\", \"k6\", \"r6\"], \"pile\": [\"b7\", \"r1\", \"r5\", \"k9\", \"b0\", \"g2\", \"k4\", \"p10\", \"g10\", \"r2\", \"g1\", \"b1\", \"y5\", \"p9\", \"r7\", \"b4\", \"r10\", \"p6\", \"p4\", \"p3\", \"g0\", \"g3\", \"k1\", \"b2\", \"k0\", \"k2\", \"p1\", \"y7\", \"y4\", \"k10\", \"k3\", \"p0\", \"b8\", \"g7\", \"r0\", \"b3\", \"r8\", \"y1\", \"y6\", \"y2\", \"r9\", \"k7\", \"g8\", \"r3\", \"g4\"], \"first\": 2}\n","seat":0,"seed":"cae09f5443e1e0e638417f444d177405","par":29,"day":null,"challenger":"민수","challenger_result":28}',1.79817009379859256749e+09);
CREATE TABLE entries (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, number)
);
INSERT INTO "entries" VALUES('1418ec98e1a433da',0,'{"at":1798170067.577,"setup":{"version":1,"game":"parade","options":{"two_player_lead":true},"settings":{"window_ms":2000,"turn_seconds":0,"cover_seconds":60,"pace":"human","hints":false},"chairs":[{"player":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","name":"\ubbfc\uc218","level":null,"covered":null,"ticket":null,"ticket_until":0.0},{"player":null,"name":"","level":null,"covered":null,"ticket":null,"ticket_until":0.0},{"player":null,"name":"","level":null,"covered":null,"ticket":null,"ticket_until":0.0}],"host":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","started":false,"removed":[],"rematch":null,"last_round":null,"seed":null,"occasion":null}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',0,'{"at":1798170067.615,"setup":{"version":1,"game":"parade","options":{"two_player_lead":true},"settings":{"window_ms":0,"turn_seconds":0,"cover_seconds":60,"pace":"instant","hints":false},"chairs":[{"player":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","name":"\ubbfc\uc218","level":null,"covered":null,"ticket":null,"ticket_until":0.0},{"player":null,"name":"","level":"casual","covered":null,"ticket":null,"ticket_until":0.0}],"host":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","started":true,"removed":[],"rematch":null,"last_round":null,"seed":null,"occasion":null}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',1,'{"at":1798170067.648,"move":{"seat":"dealer","do":"deal","hands":[["p5","p4","b1","g0","y6"],["b2","p7","b9","k9","k6"]],"line":["g1","r5","r4","y5","y2","k5"],"pile":["b6","r3","p6","g7","y10","b4","r2","b7","p1","y7","b5","g9","k8","b3","g3","r0","p2","k1","g10","y4","b8","k7","p10","r9","y3","k10","r8","k2","k4","g5","p3","y1","r7","r1","p0","b10","y9","p8","g4","g2","k3","y0","p9","y8","g6","r6","g8","k0","b0","r10"],"first":1}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',2,'{"at":1798170067.67,"move":{"seat":1,"do":"play","card":"k6"}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',3,'{"at":1798170067.676,"key":"ef78e11fecc2:cb571537","move":{"seat":0,"do":"play","card":"p5"}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',4,'{"at":1798170067.684,"move":{"seat":1,"do":"play","card":"b6"}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',5,'{"at":1798170067.689,"key":"ef78e11fecc2:c2fa8815","move":{"seat":0,"do":"play","card":"b1"}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',6,'{"at":1798170067.697,"move":{"seat":1,"do":"play","card":"k9"}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',7,'{"at":1798170067.702,"key":"ef78e11fecc2:83a13549","move":{"seat":0,"do":"play","card":"p4"}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',8,'{"at":1798170067.707,"move":{"seat":1,"do":"play","card":"b9"}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',9,'{"at":1798170067.715,"key":"ef78e11fecc2:f1a10c82","move":{"seat":0,"do":"play","card":"g0"}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',10,'{"at":1798170067.72,"move":{"seat":1,"do":"play","card":"y10"}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',11,'{"at":1798170067.726,"key":"ef78e11fecc2:2c0527fe","move":{"seat":0,"do":"play","card":"y6"}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',12,'{"at":1798170067.732,"move":{"seat":1,"do":"play","card":"p7"}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',13,'{"at":1798170067.737,"key":"ef78e11fecc2:e5d26a4e","move":{"seat":0,"do":"play","card":"b4"}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',14,'{"at":1798170067.745,"move":{"seat":1,"do":"keep","cards":["p1","r2"]}}');
INSERT INTO "entries" VALUES('bb3423ee4ced8844',15,'{"at":1798170067.748,"key":"ef78e11fecc2:0ed357e3","move":{"seat":0,"do":"keep","cards":["b7","r3"]}}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',0,'{"at":1798170067.768,"setup":{"version":1,"game":"tichu","options":{"target":1000,"one_call_per_team":false},"settings":{"window_ms":2000,"turn_seconds":600,"cover_seconds":60,"pace":"human","hints":false},"chairs":[{"player":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","name":"\ubbfc\uc218","level":null,"covered":null,"ticket":null,"ticket_until":0.0},{"player":"2051fd4237dc273ec4594b3ccf6cc9699f23ed1c129a1dcf253c09fcd83f7c49","name":"Ann","level":null,"covered":null,"ticket":null,"ticket_until":0.0},{"player":null,"name":"","level":"casual","covered":null,"ticket":null,"ticket_until":0.0},{"player":"29bf5a445296f1a72238fbb1a4e3e2fb2a54540d520ad39979f21552463de2bc","name":"\uc9c0\ubbfc","level":null,"covered":null,"ticket":null,"ticket_until":0.0}],"host":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","started":true,"removed":[],"rematch":null,"last_round":null,"seed":null,"occasion":null}}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',1,'{"at":1798170067.768,"move":{"seat":"dealer","do":"deal","hands":[["mahjong","dragon","7s","Ks","8g","2g","5s","9s","9b","8r","6b","9g","7g","Jr"],["5r","As","3s","6g","Jb","3g","Ar","Tg","4r","Kr","Ts","7b","Ag","8s"],["8b","7r","4g","5b","6r","2b","4b","Qr","Kg","Kb","Qs","phoenix","5g","6s"],["Qg","2s","dog","Tb","Ab","2r","Jg","3r","3b","Tr","Qb","Js","4s","9r"]]}}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',2,'{"at":1798170067.768,"move":{"seat":0,"do":"no_grand"}}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',3,'{"at":1798170067.768,"move":{"seat":1,"do":"no_grand"}}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',4,'{"at":1798170067.768,"move":{"seat":2,"do":"no_grand"}}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',5,'{"at":1798170067.768,"move":{"seat":3,"do":"no_grand"}}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',6,'{"at":1798170067.768,"move":{"seat":0,"do":"exchange","cards":["9g","7g","Jr"]}}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',7,'{"at":1798170067.768,"move":{"seat":1,"do":"exchange","cards":["7b","Ag","8s"]}}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',8,'{"at":1798170067.768,"move":{"seat":2,"do":"exchange","cards":["phoenix","5g","6s"]}}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',9,'{"at":1798170067.768,"move":{"seat":3,"do":"exchange","cards":["Js","4s","9r"]}}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',10,'{"at":1798170067.941}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',11,'{"at":1798170067.951,"key":"ef78e11fecc2:c85b5310","move":{"seat":0,"do":"play","cards":["mahjong"],"wish":2}}');
INSERT INTO "entries" VALUES('fc718fd6e6c5c297',12,'{"at":1798170067.966,"key":"ef78e11fecc2:7e84dc1a","setup":{"version":1,"game":"tichu","options":{"target":1000,"one_call_per_team":false},"settings":{"window_ms":2000,"turn_seconds":600,"cover_seconds":60,"pace":"human","hints":false},"chairs":[{"player":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","name":"\ubbfc\uc218","level":null,"covered":null,"ticket":"10fbfd6866ef99456be1b02744b5e9a1ac2fa64d9f2b91487d5e25b1c11b4e34","ticket_until":1798170367.9657784},{"player":"2051fd4237dc273ec4594b3ccf6cc9699f23ed1c129a1dcf253c09fcd83f7c49","name":"Ann","level":null,"covered":null,"ticket":null,"ticket_until":0.0},{"player":null,"name":"","level":"casual","covered":null,"ticket":null,"ticket_until":0.0},{"player":"29bf5a445296f1a72238fbb1a4e3e2fb2a54540d520ad39979f21552463de2bc","name":"\uc9c0\ubbfc","level":null,"covered":null,"ticket":null,"ticket_until":0.0}],"host":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","started":true,"removed":[],"rematch":null,"last_round":null,"seed":null,"occasion":null}}');
CREATE TABLE pad_edits (
	pad_id VARCHAR(24) NOT NULL, 
	number INTEGER NOT NULL, 
	id VARCHAR(16) NOT NULL, 
	digest VARCHAR(16) NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (pad_id, number), 
	CONSTRAINT pad_edits_once UNIQUE (pad_id, id)
);
INSERT INTO "pad_edits" VALUES('5a5a5a5a5a5a5a5a5a5a5a5a',1,'0123456789abcdef','9f9f5111f7b27a78','{"id":"0123456789abcdef","key":"round:1","value":{"note":"\ubbfc\uc218"},"replaces":[],"at":1}');
CREATE TABLE pads (
	id VARCHAR(24) NOT NULL, 
	version INTEGER NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	size INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pads" VALUES('5a5a5a5a5a5a5a5a5a5a5a5a',1,'tichu',94,1.79817006801821970942e+09);
CREATE TABLE players (
	player VARCHAR(64) NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (player, table_id)
);
INSERT INTO "players" VALUES('ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3','1418ec98e1a433da',0);
INSERT INTO "players" VALUES('ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3','bb3423ee4ced8844',0);
INSERT INTO "players" VALUES('ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3','fc718fd6e6c5c297',0);
INSERT INTO "players" VALUES('2051fd4237dc273ec4594b3ccf6cc9699f23ed1c129a1dcf253c09fcd83f7c49','fc718fd6e6c5c297',1);
INSERT INTO "players" VALUES('29bf5a445296f1a72238fbb1a4e3e2fb2a54540d520ad39979f21552463de2bc','fc718fd6e6c5c297',3);
CREATE TABLE reviews (
	id VARCHAR(64) NOT NULL, 
	body TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "reviews" VALUES('1 u62372d7ae88203c4f7d4b18 1 0','{"round":1,"forecasts":[{"seq":2,"expected":48.2},{"seq":5,"expected":47.3},{"seq":8,"expected":55.3},{"seq":11,"expected":60.2},{"seq":14,"expected":66.7},{"seq":17,"expected":64.3},{"seq":20,"expected":52.7},{"seq":23,"expected":44.7},{"seq":26,"expected":77.7},{"seq":29,"expected":9.9}],"outcome":0.0,"result":28,"turning_points":[{"decision":{"seq":20,"scene":{"caption":{"id":"scene-pile","params":{"count":26}},"hand":["k5","p9","r10","g1","b6"],"table":["g9","y10","p5","y9","k9","g10","p10","b7","r1","r7","b4"],"notes":[]},"played":{"action":{"do":"play","card":"b6"},"name":{"id":"move-card","params":{"card":"b6"}},"cards":["b6"],"to":[]}},"verdict":{"kind":"mistake","other":{"action":{"do":"play","card":"p9"},"name":{"id":"move-card","params":{"card":"p9"}},"cards":["p9"],"to":[]},"difference":12.3,"noise":0.8,"why":[{"id":"why-majority","params":{"colour":"g","points":1,"instead":9}},{"id":"why-chances","params":{"chance":66,"instead":53}}]}},{"decision":{"seq":23,"scene":{"caption":{"id":"scene-pile","params":{"count":23}},"hand":["k5","p3","p9","r10","g1"],"table":["g9","y10","y9","k9","g10","p10","b7","r1","r7","b4","b6","r5","p8"],"notes":[]},"played":{"action":{"do":"play","card":"k5"},"name":{"id":"move-card","params":{"card":"k5"}},"cards":["k5"],"to":[]}},"verdict":{"kind":"mistake","other":{"action":{"do":"play","card":"p3"},"name":{"id":"move-card","params":{"card":"p3"}},"cards":["p3"],"to":[]},"difference":6.5,"noise":0.9,"why":[{"id":"why-majority","params":{"colour":"p","points":2,"instead":15}},{"id":"why-chances","params":{"chance":51,"instead":44}}]}},{"decision":{"seq":29,"scene":{"caption":{"id":"scene-keep","params":{}},"hand":["p3","p9","r10","g1"],"table":[],"notes":[]},"played":{"action":{"do":"keep","cards":["p3","g1"]},"name":{"id":"move-keep","params":{"one":"p3","other":"g1"}},"cards":["p3","g1"],"to":[]}},"verdict":{"kind":"mistake","other":{"action":{"do":"keep","cards":["p3","p9"]},"name":{"id":"move-keep","params":{"one":"p3","other":"p9"}},"cards":["p3","p9"],"to":[]},"difference":45.6,"noise":1.9,"why":[{"id":"why-breaks-majority","params":{"seat":2,"colour":"p","points":7}},{"id":"why-chances","params":{"chance":56,"instead":10}}]}}]}',1.79817011800229907035e+09);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(6), 
	number INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('1418ec98e1a433da','377953',1,'{"game":"parade","stage":"lobby","seats":[{"kind":"person","name":"민수","level":null,"online":false,"covered":false},{"kind":"empty","name":"","level":null,"online":false,"covered":false},{"kind":"empty","name":"","level":null,"online":false,"covered":false}],"totals":[],"rounds":0,"winners":[]}',1798170067.577);
INSERT INTO "tables" VALUES('bb3423ee4ced8844',NULL,16,'{"game":"parade","stage":"over","seats":[{"kind":"person","name":"민수","level":null,"online":false,"covered":false},{"kind":"bot","name":"","level":"casual","online":true,"covered":false}],"totals":[21,3],"rounds":1,"winners":[1]}',1.79817006774817848206e+09);
INSERT INTO "tables" VALUES('fc718fd6e6c5c297',NULL,13,'{"game":"tichu","stage":"playing","seats":[{"kind":"person","name":"민수","level":null,"online":false,"covered":false},{"kind":"person","name":"Ann","level":null,"online":false,"covered":false},{"kind":"bot","name":"","level":"casual","online":true,"covered":false},{"kind":"person","name":"지민","level":null,"online":false,"covered":false}],"totals":[],"rounds":0,"winners":[]}',1.79817006796586060526e+09);
CREATE TABLE uploads (
	id VARCHAR(64) NOT NULL, 
	body TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uploads" VALUES('u62372d7ae88203c4f7d4b18','{"hanpan": 1, "game": "parade", "players": 3, "options": {"two_player_lead": true}, "names": ["민수", "Ann", ""]}
{"seat": "dealer", "do": "deal", "hands": [["g5", "g9", "k5", "p5", "b6"], ["y10", "y9", "y3", "g6", "b9"], ["p8", "y8", "y0", "r4", "p2"]], "line": ["b5", "k8", "p7", "b10", "k6", "r6"], "pile": ["b7", "r1", "r5", "k9", "b0", "g2", "k4", "p10", "g10", "r2", "g1", "b1", "y5", "p9", "r7", "b4", "r10", "p6", "p4", "p3", "g0", "g3", "k1", "b2", "k0", "k2", "p1", "y7", "y4", "k10", "k3", "p0", "b8", "g7", "r0", "b3", "r8", "y1", "y6", "y2", "r9", "k7", "g8", "r3", "g4"], "first": 2}
{"seat": 2, "do": "play", "card": "y0"}
{"seat": 0, "do": "play", "card": "g9"}
{"seat": 1, "do": "play", "card": "y3"}
{"seat": 2, "do": "play", "card": "r4"}
{"seat": 0, "do": "play", "card": "g5"}
{"seat": 1, "do": "play", "card": "y10"}
{"seat": 2, "do": "play", "card": "p2"}
{"seat": 0, "do": "play", "card": "p5"}
{"seat": 1, "do": "play", "card": "y9"}
{"seat": 2, "do": "play", "card": "k9"}
{"seat": 0, "do": "play", "card": "b0"}
{"seat": 1, "do": "play", "card": "g10"}
{"seat": 2, "do": "play", "card": "r2"}
{"seat": 0, "do": "play", "card": "p10"}
{"seat": 1, "do": "play", "card": "b1"}
{"seat": 2, "do": "play", "card": "b7"}
{"seat": 0, "do": "play", "card": "r1"}
{"seat": 1, "do": "play", "card": "r7"}
{"seat": 2, "do": "play", "card": "b4"}
{"seat": 0, "do": "play", "card": "b6"}
{"seat": 1, "do": "play", "card": "r5"}
{"seat": 2, "do": "play", "card": "p8"}
{"seat": 0, "do": "play", "card": "k5"}
{"seat": 1, "do": "play", "card": "p6"}
{"seat": 2, "do": "play", "card": "k4"}
{"seat": 0, "do": "play", "card": "k1"}
{"seat": 1, "do": "play", "card": "b2"}
{"seat": 2, "do": "play", "card": "k0"}
{"seat": 0, "do": "keep", "cards": ["p3", "g1"]}
{"seat": 1, "do": "keep", "cards": ["g0", "g2"]}
{"seat": 2, "do": "keep", "cards": ["p4", "g3"], "points": [28, 29, 18]}
',1.79817007814198756218e+09);
CREATE INDEX ix_players_table_id ON players (table_id);
CREATE INDEX ix_pads_updated ON pads (updated);
CREATE INDEX ix_uploads_created ON uploads (created);
CREATE INDEX ix_reviews_created ON reviews (created);
CREATE INDEX ix_deals_created ON deals (created);
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE entries (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, number)
);
INSERT INTO "entries" VALUES('7e66698763c54972',0,'{"at":1798167463.873,"setup":{"version":1,"game":"parade","options":{"two_player_lead":true},"settings":{"window_ms":2000,"turn_seconds":0,"cover_seconds":60,"pace":"human","hints":false},"chairs":[{"player":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","name":"\ubbfc\uc218","level":null,"covered":null,"ticket":null,"ticket_until":0.0},{"player":null,"name":"","level":null,"covered":null,"ticket":null,"ticket_until":0.0},{"player":null,"name":"","level":null,"covered":null,"ticket":null,"ticket_until":0.0}],"host":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","started":false,"removed":[],"rematch":null,"last_round":null,"seed":null,"occasion":null}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',0,'{"at":1798167463.975,"setup":{"version":1,"game":"parade","options":{"two_player_lead":true},"settings":{"window_ms":0,"turn_seconds":0,"cover_seconds":60,"pace":"instant","hints":false},"chairs":[{"player":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","name":"\ubbfc\uc218","level":null,"covered":null,"ticket":null,"ticket_until":0.0},{"player":null,"name":"","level":"casual","covered":null,"ticket":null,"ticket_until":0.0}],"host":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","started":true,"removed":[],"rematch":null,"last_round":null,"seed":null,"occasion":null}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',1,'{"at":1798167464.09,"move":{"seat":"dealer","do":"deal","hands":[["r4","r2","b10","y1","r10"],["r7","y0","k3","p10","b4"]],"line":["p6","g0","b7","y6","p5","r5"],"pile":["g3","k2","g8","g2","k5","p3","p4","y3","g7","y8","r9","g1","k9","p9","y4","g10","b6","b1","y9","y2","k1","r3","b8","g6","r1","b0","g9","p1","r0","g5","p8","k8","b5","p0","g4","y10","b9","k0","k4","r8","b3","y7","y5","k10","k7","p7","p2","k6","r6","b2"],"first":0}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',2,'{"at":1798167464.133,"key":"ef78e11fecc2:867a690c","move":{"seat":0,"do":"play","card":"r2"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',3,'{"at":1798167464.167,"move":{"seat":1,"do":"play","card":"k3"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',4,'{"at":1798167464.191,"key":"ef78e11fecc2:d0f30260","move":{"seat":0,"do":"play","card":"b10"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',5,'{"at":1798167464.221,"move":{"seat":1,"do":"play","card":"p10"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',6,'{"at":1798167464.244,"key":"ef78e11fecc2:9eec3d0d","move":{"seat":0,"do":"play","card":"y1"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',7,'{"at":1798167464.266,"move":{"seat":1,"do":"play","card":"y0"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',8,'{"at":1798167464.283,"key":"ef78e11fecc2:fe922253","move":{"seat":0,"do":"play","card":"r10"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',9,'{"at":1798167464.304,"move":{"seat":1,"do":"play","card":"g2"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',10,'{"at":1798167464.324,"key":"ef78e11fecc2:e948487b","move":{"seat":0,"do":"play","card":"k5"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',11,'{"at":1798167464.35,"move":{"seat":1,"do":"play","card":"k2"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',12,'{"at":1798167464.375,"key":"ef78e11fecc2:3cabfaee","move":{"seat":0,"do":"play","card":"g7"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',13,'{"at":1798167464.406,"move":{"seat":1,"do":"play","card":"y8"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',14,'{"at":1798167464.429,"key":"ef78e11fecc2:b472b066","move":{"seat":0,"do":"play","card":"g3"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',15,'{"at":1798167464.46,"move":{"seat":1,"do":"play","card":"y3"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',16,'{"at":1798167464.484,"key":"ef78e11fecc2:02c5128a","move":{"seat":0,"do":"play","card":"r9"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',17,'{"at":1798167464.51,"move":{"seat":1,"do":"play","card":"r7"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',18,'{"at":1798167464.532,"key":"ef78e11fecc2:95e04e35","move":{"seat":0,"do":"play","card":"r4"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',19,'{"at":1798167464.554,"move":{"seat":1,"do":"play","card":"p9"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',20,'{"at":1798167464.579,"key":"ef78e11fecc2:b213f2a4","move":{"seat":0,"do":"play","card":"p4"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',21,'{"at":1798167464.595,"move":{"seat":1,"do":"play","card":"p3"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',22,'{"at":1798167464.619,"key":"ef78e11fecc2:5b60c195","move":{"seat":0,"do":"play","card":"k9"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',23,'{"at":1798167464.64,"move":{"seat":1,"do":"play","card":"g1"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',24,'{"at":1798167464.657,"key":"ef78e11fecc2:305a4fd2","move":{"seat":0,"do":"play","card":"g8"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',25,'{"at":1798167464.686,"move":{"seat":1,"do":"play","card":"y2"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',26,'{"at":1798167464.705,"key":"ef78e11fecc2:30de9904","move":{"seat":0,"do":"play","card":"k1"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',27,'{"at":1798167464.728,"move":{"seat":1,"do":"play","card":"g10"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',28,'{"at":1798167464.755,"key":"ef78e11fecc2:2a3f3e81","move":{"seat":0,"do":"play","card":"b6"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',29,'{"at":1798167464.778,"move":{"seat":1,"do":"play","card":"b1"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',30,'{"at":1798167464.799,"key":"ef78e11fecc2:e3af0d3e","move":{"seat":0,"do":"play","card":"g9"}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',31,'{"at":1798167464.818,"key":"ef78e11fecc2:0354c657","move":{"seat":0,"do":"keep","cards":["y4","r1"]}}');
INSERT INTO "entries" VALUES('836e7f84f0954c94',32,'{"at":1798167464.845,"move":{"seat":1,"do":"keep","cards":["b0","b4"]}}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',0,'{"at":1798167464.871,"setup":{"version":1,"game":"tichu","options":{"target":1000,"one_call_per_team":false},"settings":{"window_ms":2000,"turn_seconds":600,"cover_seconds":60,"pace":"human","hints":false},"chairs":[{"player":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","name":"\ubbfc\uc218","level":null,"covered":null,"ticket":null,"ticket_until":0.0},{"player":"ba2c6e8c0e75b8a4da140179d1b4c4e190e985ac3750b563e2a608494c82affb","name":"Ann","level":null,"covered":null,"ticket":null,"ticket_until":0.0},{"player":null,"name":"","level":"casual","covered":null,"ticket":null,"ticket_until":0.0},{"player":"bd79816e4ec6ac4c7242335c7dce972f80034188414e753c42ff1cc2b2b26c8b","name":"\uc9c0\ubbfc","level":null,"covered":null,"ticket":null,"ticket_until":0.0}],"host":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","started":true,"removed":[],"rematch":null,"last_round":null,"seed":null,"occasion":null}}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',1,'{"at":1798167464.871,"move":{"seat":"dealer","do":"deal","hands":[["mahjong","dragon","7s","Ks","8g","2g","5s","9s","9b","8r","6b","9g","7g","Jr"],["5r","As","3s","6g","Jb","3g","Ar","Tg","4r","Kr","Ts","7b","Ag","8s"],["8b","7r","4g","5b","6r","2b","4b","Qr","Kg","Kb","Qs","phoenix","5g","6s"],["Qg","2s","dog","Tb","Ab","2r","Jg","3r","3b","Tr","Qb","Js","4s","9r"]]}}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',2,'{"at":1798167464.871,"move":{"seat":0,"do":"no_grand"}}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',3,'{"at":1798167464.871,"move":{"seat":1,"do":"no_grand"}}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',4,'{"at":1798167464.871,"move":{"seat":2,"do":"no_grand"}}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',5,'{"at":1798167464.871,"move":{"seat":3,"do":"no_grand"}}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',6,'{"at":1798167464.871,"move":{"seat":0,"do":"exchange","cards":["9g","7g","Jr"]}}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',7,'{"at":1798167464.871,"move":{"seat":1,"do":"exchange","cards":["7b","Ag","8s"]}}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',8,'{"at":1798167464.871,"move":{"seat":2,"do":"exchange","cards":["phoenix","5g","6s"]}}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',9,'{"at":1798167464.871,"move":{"seat":3,"do":"exchange","cards":["Js","4s","9r"]}}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',10,'{"at":1798167465.601}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',11,'{"at":1798167465.668,"key":"ef78e11fecc2:d3525b7c","move":{"seat":0,"do":"play","cards":["mahjong"],"wish":2}}');
INSERT INTO "entries" VALUES('e4acb3e03f184dc9',12,'{"at":1798167465.703,"key":"ef78e11fecc2:3f7caf79","setup":{"version":1,"game":"tichu","options":{"target":1000,"one_call_per_team":false},"settings":{"window_ms":2000,"turn_seconds":600,"cover_seconds":60,"pace":"human","hints":false},"chairs":[{"player":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","name":"\ubbfc\uc218","level":null,"covered":null,"ticket":"5204a32eabf5d6b62167b0ffda64057c6fd7b096c049fef3c7319ffffd8221e9","ticket_until":1798167765.7028506},{"player":"ba2c6e8c0e75b8a4da140179d1b4c4e190e985ac3750b563e2a608494c82affb","name":"Ann","level":null,"covered":null,"ticket":null,"ticket_until":0.0},{"player":null,"name":"","level":"casual","covered":null,"ticket":null,"ticket_until":0.0},{"player":"bd79816e4ec6ac4c7242335c7dce972f80034188414e753c42ff1cc2b2b26c8b","name":"\uc9c0\ubbfc","level":null,"covered":null,"ticket":null,"ticket_until":0.0}],"host":"ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3","started":true,"removed":[],"rematch":null,"last_round":null,"seed":null,"occasion":null}}');
CREATE TABLE pad_edits (
	pad_id VARCHAR(24) NOT NULL, 
	number INTEGER NOT NULL, 
	id VARCHAR(16) NOT NULL, 
	digest VARCHAR(16) NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (pad_id, number), 
	CONSTRAINT pad_edits_once UNIQUE (pad_id, id)
);
CREATE TABLE pads (
	id VARCHAR(24) NOT NULL, 
	version INTEGER NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	size INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE players (
	player VARCHAR(64) NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (player, table_id)
);
INSERT INTO "players" VALUES('ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3','7e66698763c54972',0);
INSERT INTO "players" VALUES('ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3','836e7f84f0954c94',0);
INSERT INTO "players" VALUES('ef78e11fecc2a707e1722b0159bcd0d0e745bf1c2cbb6848fa42d217a6097ec3','e4acb3e03f184dc9',0);
INSERT INTO "players" VALUES('ba2c6e8c0e75b8a4da140179d1b4c4e190e985ac3750b563e2a608494c82affb','e4acb3e03f184dc9',1);
INSERT INTO "players" VALUES('bd79816e4ec6ac4c7242335c7dce972f80034188414e753c42ff1cc2b2b26c8b','e4acb3e03f184dc9',3);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(6), 
	number INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('7e66698763c54972','388168',1,'{"game":"parade","stage":"lobby","seats":[{"kind":"person","name":"민수","level":null,"online":false,"covered":false},{"kind":"empty","name":"","level":null,"online":false,"covered":false},{"kind":"empty","name":"","level":null,"online":false,"covered":false}],"totals":[],"rounds":0,"winners":[]}',1798167463.873);
INSERT INTO "tables" VALUES('836e7f84f0954c94',NULL,33,'{"game":"parade","stage":"over","seats":[{"kind":"person","name":"민수","level":null,"online":false,"covered":false},{"kind":"bot","name":"","level":"casual","online":true,"covered":false}],"totals":[43,16],"rounds":1,"winners":[1]}',1.79816746484466195108e+09);
INSERT INTO "tables" VALUES('e4acb3e03f184dc9',NULL,13,'{"game":"tichu","stage":"playing","seats":[{"kind":"person","name":"민수","level":null,"online":false,"covered":false},{"kind":"person","name":"Ann","level":null,"online":false,"covered":false},{"kind":"bot","name":"","level":"casual","online":true,"covered":false},{"kind":"person","name":"지민","level":null,"online":false,"covered":false}],"totals":[],"rounds":0,"winners":[]}',1.79816746570293068884e+09);
CREATE INDEX ix_players_table_id ON players (table_id);
CREATE INDEX ix_pads_updated ON pads (updated);
COMMIT;

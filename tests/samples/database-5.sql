BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE club_links (
	"key" VARCHAR(24) NOT NULL, 
	club_id VARCHAR(24) NOT NULL, 
	role VARCHAR(16) NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "club_links" VALUES('a7a16d3871f17ed3bcddeb35','k8fbb55ba58fdd360217fd2a','organiser');
INSERT INTO "club_links" VALUES('8ad3268b626f371dc4226cdd','k8fbb55ba58fdd360217fd2a','members');
INSERT INTO "club_links" VALUES('0bab7aeb023621b2944e2d78','k8fbb55ba58fdd360217fd2a','replaced');
INSERT INTO "club_links" VALUES('4794bc4a8533101696ac3533','k8fbb55ba58fdd360217fd2a','public');
CREATE TABLE deals (
	id VARCHAR(64) NOT NULL, 
	body TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE entries (
	table_id VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, number)
);
CREATE TABLE pad_edits (
	pad_id VARCHAR(24) NOT NULL, 
	number INTEGER NOT NULL, 
	id VARCHAR(16) NOT NULL, 
	digest VARCHAR(16) NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (pad_id, number), 
	CONSTRAINT pad_edits_once UNIQUE (pad_id, id)
);
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',1,'7883b669ef000000','d7958e35d52ee6cb','{"id":"7883b669ef000000","key":"club","value":{"id":"630af788a7c40a21015806bf","name":"results","options":{},"notes":""},"replaces":[],"at":1798791548586}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',2,'3394769ffaf00000','9557c74d64fd33a8','{"id":"3394769ffaf00000","key":"member:336195d49617","value":{"name":"Ana"},"replaces":[],"at":1798791548588}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',3,'3394769ffaf00001','3cb5921775d8941f','{"id":"3394769ffaf00001","key":"member:b5d571f4ef68","value":{"name":"Cho"},"replaces":[],"at":1798791548588}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',4,'3394769ffaf00002','f91546c9a7e12949','{"id":"3394769ffaf00002","key":"member:100d09937047","value":{"name":"Ben"},"replaces":[],"at":1798791548588}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',5,'3394769ffaf00003','96b0f116069c8e34','{"id":"3394769ffaf00003","key":"member:20075501b51c","value":{"name":"Dan"},"replaces":[],"at":1798791548588}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',6,'3394769ffaf00004','e789676c7db8e768','{"id":"3394769ffaf00004","key":"member:d52ed9e38c62","value":{"name":"Anna"},"replaces":[],"at":1798791548588}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',7,'3394769ffaf00005','a0e775ec37dac1e4','{"id":"3394769ffaf00005","key":"member:7a0b0eb33715","value":{"name":"\ubbfc\uc218"},"replaces":[],"at":1798791548588}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',8,'3394769ffaf00006','832272db0d983ad2','{"id":"3394769ffaf00006","key":"result:ffecde5da2761fca","value":{"game":"tichu","day":"2026-03-05","sides":[["336195d49617","b5d571f4ef68"],["100d09937047","20075501b51c"]],"scores":[1020,780]},"replaces":[],"at":1798791548588}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',9,'3394769ffaf00007','20d2d2dec8afde2d','{"id":"3394769ffaf00007","key":"result:52f8603778095a64","value":{"game":"tichu","day":"2026-03-12","sides":[["d52ed9e38c62","100d09937047"],["b5d571f4ef68","20075501b51c"]],"scores":[-55,1055]},"replaces":[],"at":1798791548588}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',10,'3394769ffaf00008','b5d9bac706211ba5','{"id":"3394769ffaf00008","key":"result:24def3359205ef69","value":{"game":"tichu","day":"2026-03-12","sides":[["336195d49617","100d09937047"],["b5d571f4ef68","20075501b51c"]],"scores":[1000,600]},"replaces":[],"at":1798791548588}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',11,'3394769ffaf00009','de7ebc0134f3d878','{"id":"3394769ffaf00009","key":"result:6505e721071a4f92","value":{"game":"tichu","day":"2026-03-12","sides":[["336195d49617","7a0b0eb33715"],["b5d571f4ef68","100d09937047"]],"scores":[1105,95]},"replaces":[],"at":1798791548588}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',12,'3394769ffaf0000a','667612fbd2493796','{"id":"3394769ffaf0000a","key":"result:1e3854c741351ccc","value":{"game":"tichu","day":"2026-03-12","sides":[["20075501b51c","7a0b0eb33715"],["b5d571f4ef68","100d09937047"]],"scores":[444,1056]},"replaces":[],"at":1798791548588}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',13,'a04fdeb5ada00000','c0294fa77c6e2fe7','{"id":"a04fdeb5ada00000","key":"member:d52ed9e38c62","value":{"name":"Anna","mergedInto":"336195d49617"},"replaces":[],"at":1798791549478}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',14,'60c33ff43b900000','9814f2dd40856078','{"id":"60c33ff43b900000","key":"result:1e3854c741351ccc","value":null,"replaces":[],"at":1798791549836}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',15,'2aa7a1c97e900000','25687798674274c9','{"id":"2aa7a1c97e900000","key":"result:52f8603778095a64","value":{"game":"tichu","day":"2026-03-12","sides":[["336195d49617","100d09937047"],["b5d571f4ef68","20075501b51c"]],"scores":[1055,-55]},"replaces":[],"at":1798791550037}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',16,'ba094fd86d800000','7824a424cbccb35a','{"id":"ba094fd86d800000","key":"result:6505e721071a4f92","value":{"game":"tichu","day":"2026-03-12","sides":[["336195d49617","7a0b0eb33715"],["b5d571f4ef68","100d09937047"]],"scores":[335,1065]},"replaces":[],"at":1798791550210}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',17,'5ad0cf6b52100000','9578f221333fd5a8','{"id":"5ad0cf6b52100000","key":"undone:ba094fd86d8","value":true,"replaces":[],"at":1798791550715}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',18,'4872236b87e00000','b242971745e38b54','{"id":"4872236b87e00000","key":"club","value":{"id":"630af788a7c40a21015806bf","name":"results","options":{"tichu":{"target":400},"parade":{}},"notes":""},"replaces":[],"at":1798791551062}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',19,'ce225734b3700000','2b1b952cbe8e6845','{"id":"ce225734b3700000","key":"season:94e4fbee3794","value":{"name":"2027","from":"2027-01-01","to":"2027-12-31"},"replaces":[],"at":1798791551206}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',20,'9b2d10c8adc00000','78d9e42958fb62a7','{"id":"9b2d10c8adc00000","key":"member:cbe535851acc","value":{"name":"\uc9c0\ubbfc"},"replaces":[],"at":1798791552470}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',21,'9b2d10c8adc00001','eb086c26d8b08c8e','{"id":"9b2d10c8adc00001","key":"member:17be3287b256","value":{"name":"Eve"},"replaces":[],"at":1798791552470}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',22,'9b2d10c8adc00002','dbd72c0c0dd2b62c','{"id":"9b2d10c8adc00002","key":"member:e5001a8e7e37","value":{"name":"Fay"},"replaces":[],"at":1798791552470}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',23,'9b2d10c8adc00003','b2c540ac65b2198f','{"id":"9b2d10c8adc00003","key":"evening:202701010","value":{"day":"2027-01-01"},"replaces":[],"at":1798791552470}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',24,'9b2d10c8adc00004','7c937f07c7656024','{"id":"9b2d10c8adc00004","key":"here:202701010:336195d49617","value":true,"replaces":[],"at":1798791552470}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',25,'9b2d10c8adc00005','d543f86d983724ec','{"id":"9b2d10c8adc00005","key":"here:202701010:100d09937047","value":true,"replaces":[],"at":1798791552470}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',26,'9b2d10c8adc00006','7a4248778ffa2e2c','{"id":"9b2d10c8adc00006","key":"here:202701010:b5d571f4ef68","value":true,"replaces":[],"at":1798791552470}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',27,'9b2d10c8adc00007','1ef52c9b19f8b984','{"id":"9b2d10c8adc00007","key":"here:202701010:20075501b51c","value":true,"replaces":[],"at":1798791552470}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',28,'9b2d10c8adc00008','925f1d65fadd7c70','{"id":"9b2d10c8adc00008","key":"here:202701010:7a0b0eb33715","value":true,"replaces":[],"at":1798791552470}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',29,'9b2d10c8adc00009','f50acac7f20d5279','{"id":"9b2d10c8adc00009","key":"here:202701010:cbe535851acc","value":true,"replaces":[],"at":1798791552470}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',30,'9b2d10c8adc0000a','bc63856890e39812','{"id":"9b2d10c8adc0000a","key":"here:202701010:17be3287b256","value":true,"replaces":[],"at":1798791552470}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',31,'9b2d10c8adc0000b','21201d7a4dd8559b','{"id":"9b2d10c8adc0000b","key":"here:202701010:e5001a8e7e37","value":true,"replaces":[],"at":1798791552470}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',32,'5a643c13c7400000','452791e932e66763','{"id":"5a643c13c7400000","key":"table:8e2f165477bf","value":{"game":"tichu","sides":[["e5001a8e7e37","20075501b51c"],["7a0b0eb33715","b5d571f4ef68"]],"event":"202701010","turn":1,"number":1,"day":"2027-01-01","options":{"target":400}},"replaces":[],"at":1798791552613}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',33,'5a643c13c7400001','68285b8cdbf0521e','{"id":"5a643c13c7400001","key":"table:2fd6c1b76754","value":{"game":"tichu","sides":[["17be3287b256","336195d49617"],["100d09937047","cbe535851acc"]],"event":"202701010","turn":1,"number":2,"day":"2027-01-01","options":{"target":400}},"replaces":[],"at":1798791552613}');
INSERT INTO "pad_edits" VALUES('9114354fbe27c9b02746bf65',1,'3586fe84f3a1f3ce','c6174977e241d611','{"id":"3586fe84f3a1f3ce","key":"setup","value":{"players":["Fay","\ubbfc\uc218","Dan","Cho"],"target":400},"replaces":[],"at":1798791552613}');
INSERT INTO "pad_edits" VALUES('9114354fbe27c9b02746bf65',2,'4f422aee01e4fcc1','dbe3d55a7bde0df3','{"id":"4f422aee01e4fcc1","key":"mark:1:0","value":100,"replaces":[],"at":1798791555841}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',34,'b1ab8688927e237e','fa3891a5af00d404','{"id":"b1ab8688927e237e","key":"entered:8e2f165477bf","value":{"scores":[170,30],"places":[1,2],"live":true,"rounds":1,"counts":[{"tichu_called":1,"tichu_made":1,"grand_called":0,"grand_made":0},{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0},{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0},{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0}]},"replaces":[],"at":1798791556390}');
INSERT INTO "pad_edits" VALUES('9114354fbe27c9b02746bf65',3,'e52316a2253da4de','04c34c5d0854906a','{"id":"e52316a2253da4de","key":"round:1","value":{"card_points":[70,30],"calls":[100,0,0,0],"first":0,"note":{"of":"e52316a2253da4de","basis":"e52316a2253da4de","online":true}},"replaces":["4f422aee01e4fcc1"],"saw":[],"at":1798791556387}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',35,'ec08652c302cf813','60b38638467db1c7','{"id":"ec08652c302cf813","key":"entered:8e2f165477bf","value":{"scores":[470,30],"places":[1,2],"rounds":1,"counts":[{"tichu_called":1,"tichu_made":1,"grand_called":0,"grand_made":0},{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0},{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0},{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0}]},"replaces":[],"at":1798791556888}');
INSERT INTO "pad_edits" VALUES('9114354fbe27c9b02746bf65',4,'7e908bcc4f45dcb8','24d85d1dd3cace00','{"id":"7e908bcc4f45dcb8","key":"round:2","value":{"card_points":[200,0],"calls":[100,0,0,0],"first":0,"score":[300,0],"note":{"of":"7e908bcc4f45dcb8","basis":"7e908bcc4f45dcb8","online":true}},"replaces":[],"saw":["e52316a2253da4de"],"at":1798791556884}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',36,'afcf395ea4c00000','0997db85ad856546','{"id":"afcf395ea4c00000","key":"result:2fd6c1b76754","value":{"scores":[120,480]},"replaces":[],"at":1798791558142}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',37,'2a2056780b300000','2ea412c298179f5e','{"id":"2a2056780b300000","key":"evening:202701010","value":{"day":"2027-01-01","over":true},"replaces":[],"at":1798791558335}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',38,'2a2056780b300001','a9ea4eb0ab857b7c','{"id":"2a2056780b300001","key":"result:8e2f165477bf","value":{"scores":[470,30],"places":[1,2],"rounds":1,"counts":[{"tichu_called":1,"tichu_made":1,"grand_called":0,"grand_made":0},{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0},{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0},{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0}],"confirms":"ec08652c302"},"replaces":[],"at":1798791558335}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',39,'aa40bbcfcea00000','d4b4e605a3d627e2','{"id":"aa40bbcfcea00000","key":"tournament:7813e89fc841","value":{"name":"Cup","game":"tichu","format":"swiss","entrants":[["7a0b0eb33715","cbe535851acc"],["b5d571f4ef68","20075501b51c"],["336195d49617","100d09937047"],["17be3287b256","e5001a8e7e37"]],"options":{"target":400},"turns":3},"replaces":[],"at":1798791559265}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',40,'aa40bbcfcea00001','00b6b4869304131d','{"id":"aa40bbcfcea00001","key":"table:6cb53d100365","value":{"game":"tichu","sides":[["7a0b0eb33715","cbe535851acc"],["b5d571f4ef68","20075501b51c"]],"event":"7813e89fc841","turn":1,"number":1,"day":"2027-01-01","options":{"target":400}},"replaces":[],"at":1798791559265}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',41,'aa40bbcfcea00002','a90cb799b89fda73','{"id":"aa40bbcfcea00002","key":"table:d003c0e0e8f4","value":{"game":"tichu","sides":[["336195d49617","100d09937047"],["17be3287b256","e5001a8e7e37"]],"event":"7813e89fc841","turn":1,"number":2,"day":"2027-01-01","options":{"target":400}},"replaces":[],"at":1798791559265}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',42,'40234bbc28900000','033bee3ad8111316','{"id":"40234bbc28900000","key":"result:6cb53d100365","value":{"scores":[400,100]},"replaces":[],"at":1798791559742}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',43,'490087ba7e300000','8e806cd63f2a057e','{"id":"490087ba7e300000","key":"result:d003c0e0e8f4","value":{"scores":[50,450]},"replaces":[],"at":1798791560146}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',44,'c270944d61400000','a83dd32253134040','{"id":"c270944d61400000","key":"table:0890333d07ce","value":{"game":"tichu","sides":[["17be3287b256","e5001a8e7e37"],["7a0b0eb33715","cbe535851acc"]],"event":"7813e89fc841","turn":2,"number":1,"day":"2027-01-01","options":{"target":400}},"replaces":[],"at":1798791560343}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',45,'c270944d61400001','558c72f8fc4e2c81','{"id":"c270944d61400001","key":"table:09b855ed715f","value":{"game":"tichu","sides":[["b5d571f4ef68","20075501b51c"],["336195d49617","100d09937047"]],"event":"7813e89fc841","turn":2,"number":2,"day":"2027-01-01","options":{"target":400}},"replaces":[],"at":1798791560343}');
INSERT INTO "pad_edits" VALUES('9114354ffd8a0f77c8232567',1,'762b38431cc469cc','6d3f55b7ce9340d0','{"id":"762b38431cc469cc","key":"setup","value":{"players":["Eve","\ubbfc\uc218","Fay","\uc9c0\ubbfc"],"target":400},"replaces":[],"at":1798791560343}');
INSERT INTO "pad_edits" VALUES('k8fbb55ba58fdd360217fd2a',46,'4002d3327994be63','68c2d0b710191bf1','{"id":"4002d3327994be63","key":"entered:0890333d07ce","value":{"scores":[175,25],"places":[1,2],"live":true,"rounds":0,"counts":[{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0},{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0},{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0},{"tichu_called":0,"tichu_made":0,"grand_called":0,"grand_made":0}]},"replaces":[],"at":1798791561487}');
INSERT INTO "pad_edits" VALUES('9114354ffd8a0f77c8232567',2,'d77b0e49431bde37','a435e86b986317a6','{"id":"d77b0e49431bde37","key":"round:1","value":{"card_points":[75,25],"calls":[100,0,0,0],"first":0,"score":[175,25],"note":{"of":"d77b0e49431bde37","basis":"d77b0e49431bde37","online":true}},"replaces":[],"saw":[],"at":1798791561485}');
CREATE TABLE pads (
	id VARCHAR(24) NOT NULL, 
	version INTEGER NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	size INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pads" VALUES('k8fbb55ba58fdd360217fd2a',1,'club',8515,1.79879156154574918746e+09);
INSERT INTO "pads" VALUES('9114354fbe27c9b02746bf65',1,'tichu',717,1.7987915569771208763e+09);
INSERT INTO "pads" VALUES('9114354ffd8a0f77c8232567',1,'tichu',385,1.79879156157351708408e+09);
CREATE TABLE players (
	player VARCHAR(64) NOT NULL, 
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (player, table_id)
);
CREATE TABLE reviews (
	id VARCHAR(64) NOT NULL, 
	body TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(6), 
	number INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	updated DOUBLE NOT NULL, listed_at DOUBLE, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
CREATE TABLE uploads (
	id VARCHAR(64) NOT NULL, 
	body TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE INDEX ix_players_table_id ON players (table_id);
CREATE INDEX ix_pads_updated ON pads (updated);
CREATE INDEX ix_uploads_created ON uploads (created);
CREATE INDEX ix_reviews_created ON reviews (created);
CREATE INDEX ix_deals_created ON deals (created);
CREATE INDEX ix_tables_listed_at ON tables (listed_at);
CREATE INDEX ix_club_links_club_id ON club_links (club_id);
COMMIT;

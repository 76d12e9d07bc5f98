-- A database of version 2, with a round robin in its second round. Each token is 32 of one letter:
-- "o" for the organiser, and the first of their name for a player.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        host_token_hash BLOB NOT NULL,
        guest_token_hash BLOB,
        expires_at INTEGER NOT NULL,
        game TEXT NOT NULL
    ) STRICT;
INSERT INTO "games" VALUES('p7tphqvrd08evn0i0',X'45707CD252E4748A82D74E86F8F2ECF272BDE3D19D45F266B928A99C79A4CFE8',X'88B076249627F9CEEBEDF4E35BE6DD71D3B66BB03EB2B771D5E9C0679BD7934F',32503680000,'{"game":{"rules":{"rows":6,"columns":7,"connect":4},"moves":[5,3,4,2],"given":0},"opening":4,"names":["Ann","Bo"],"host_side":"first","clocks":{"setting":{"seconds":600,"increment":2},"left_ms":[600000,600000],"earlier_ms":[]},"turn_began":15,"finish":{"ending":"resigned","winner":"first"},"offer":null,"version":2,"round":1,"wins":[1,0],"seat_changes":[0,0],"tournament":{"id":"p7tphqvrd08evn0i","first_move_ms":[60000,60000]}}');
INSERT INTO "games" VALUES('p7tphqvrd08evn0i1',X'07693CCF0862E8FB69221430BD1F8E47FF8F2EAC42FEE2303DECF8C6FDB2713F',X'45707CD252E4748A82D74E86F8F2ECF272BDE3D19D45F266B928A99C79A4CFE8',32503680000,'{"game":{"rules":{"rows":6,"columns":7,"connect":4},"moves":[4,6,6,3,3],"given":0},"opening":4,"names":["Cy","Ann"],"host_side":"first","clocks":{"setting":{"seconds":600,"increment":2},"left_ms":[600000,600000],"earlier_ms":[]},"turn_began":20,"finish":null,"offer":null,"version":2,"round":1,"wins":[0,0],"seat_changes":[0,0],"tournament":{"id":"p7tphqvrd08evn0i","first_move_ms":[60000,60000]}}');
CREATE TABLE pairings (
        tournament_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        pairing TEXT NOT NULL,
        PRIMARY KEY (tournament_id, number)
    ) STRICT, WITHOUT ROWID;
INSERT INTO "pairings" VALUES('p7tphqvrd08evn0i',0,'{"round":1,"players":[1,2],"result":{"verdict":{"won":"first"},"moves":4,"left_ms":[600000,600000],"ended_at":15},"correction":"tied"}');
INSERT INTO "pairings" VALUES('p7tphqvrd08evn0i',1,'{"round":2,"players":[0,1],"result":null,"correction":null}');
CREATE TABLE tournaments (
        id TEXT PRIMARY KEY,
        organiser_token_hash BLOB NOT NULL,
        player_token_hashes BLOB NOT NULL,
        expires_at INTEGER NOT NULL,
        tournament TEXT NOT NULL
    ) STRICT;
INSERT INTO "tournaments" VALUES('p7tphqvrd08evn0i',X'8749513E48E88B64F4DE36D706095D229F668DF7FBE07234AD182EC5401FBBAC',X'07693CCF0862E8FB69221430BD1F8E47FF8F2EAC42FEE2303DECF8C6FDB2713F45707CD252E4748A82D74E86F8F2ECF272BDE3D19D45F266B928A99C79A4CFE888B076249627F9CEEBEDF4E35BE6DD71D3B66BB03EB2B771D5E9C0679BD7934F',32503680000,'{"id":"p7tphqvrd08evn0i","terms":{"name":"Club","format":"round-robin","rules":{"rows":6,"columns":7,"connect":4},"clock":{"seconds":600,"increment":2},"length_ms":1200000,"pause_ms":0,"openings":[[5,6,3,3],[6,4,5,3],[5,7,7,4],[6,7,2,1],[2,2,5,3],[1,3,3,4],[1,5,3,3],[5,7,7,4],[7,4,5,2],[1,5,1,6],[1,2,3,7],[7,6,7,1],[6,7,2,6],[7,6,2,6],[2,4,2,2],[3,4,4,4],[2,1,1,3],[3,2,5,2],[7,6,7,2],[7,6,3,1],[6,7,7,3],[7,6,5,1],[3,7,7,5],[1,3,4,6],[7,5,7,2],[5,5,5,5],[3,1,1,4],[7,6,7,1],[4,3,4,4],[5,6,3,2],[2,2,5,3]]},"stage":{"playing":{"since":13,"paused_at":null}},"players":[{"name":"Cy","entry":"ready"},{"name":"Ann","entry":"ready"},{"name":"Bo","entry":"ready","pass":{"hash":[37,8,46,101,184,138,147,45,14,171,104,173,105,114,23,45,198,116,141,171,239,184,211,17,235,249,91,152,214,9,217,171],"lapses_at":86400018}}],"seeds":[0,1,2],"has_latecomers":false}');
CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
INSERT INTO "uptime" VALUES(21);
CREATE INDEX games_by_expiry ON games (expires_at);
CREATE INDEX tournaments_by_expiry ON tournaments (expires_at);
COMMIT;

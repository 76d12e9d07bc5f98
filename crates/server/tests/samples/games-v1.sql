-- A database of version 1. Its tokens are 32 of "a" for the host, and of "b" for the guest.
PRAGMA user_version = 1;
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    host_token_hash BLOB NOT NULL,
    guest_token_hash BLOB,
    expires_at INTEGER NOT NULL,
    game TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_expiry ON games (expires_at);
CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (90000);
INSERT INTO games VALUES (
    '0123456789abcdef',
    x'c658cdb126c0bc8201c87788b1607821b2fc3e787e3cfb9f0e37160bf020eac2',
    x'd3538bb567df82276970379c7ec9fa0be703f96a1d5bff57eb4b61428a402cc1',
    32503680000,
    '{"game":{"rules":{"rows":6,"columns":7,"connect":4},"moves":[3,4,2],"given":0},"names":["Bo","Ann"],"host_side":"second","clocks":{"setting":{"seconds":3600,"increment":2},"left_ms":[3597000,3600000]},"turn_began":80000,"finish":null,"offer":{"kind":"draw","side":1,"declined":false},"version":9,"round":2,"wins":[0,1]}'
);
INSERT INTO games VALUES (
    'fedcba9876543210',
    zeroblob(32),
    zeroblob(32),
    32503680000,
    '{"game":{"rules":{"rows":6,"columns":7,"connect":4},"moves":[3],"given":0},"names":["Ann","Bo"],"host_side":"first","clocks":null,"turn_began":70000,"finish":{"ending":"resigned","winner":"first"},"offer":null,"version":9,"round":1,"wins":[1,0]}'
);
-- Two games with an increment of 10 seconds. Only the second has the clocks of its earlier turns.
INSERT INTO games VALUES (
    'aaaaaaaaaaaaaaaa',
    x'fe876543d22026df0df08a06495e5e433fd8180478501407a41780f3ddf6e240',
    x'ef95a0be909bdf945c4295d0b5f0e6ebb4fad72899eba86871384437c99519a3',
    32503680000,
    '{"game":{"rules":{"rows":6,"columns":7,"connect":4},"moves":[3,3,0,1,2,4],"given":0},"names":["Ann","Bo"],"host_side":"first","clocks":{"setting":{"seconds":600,"increment":10},"left_ms":[11000,615000]},"turn_began":90000,"finish":null,"offer":null,"version":8,"round":1,"wins":[0,0]}'
);
INSERT INTO games VALUES (
    'bbbbbbbbbbbbbbbb',
    x'0537f6a73fdc99058cf7f824ddb43fbe1e3b46a49d3bc8a4bcfe0edeb31a7358',
    x'07a93634525f154e91b82bb560fe2853f441e6f59b23f86c35898557252ebe05',
    32503680000,
    '{"game":{"rules":{"rows":6,"columns":7,"connect":4},"moves":[3,3,0,1],"given":0},"names":["Ann","Bo"],"host_side":"first","clocks":{"setting":{"seconds":600,"increment":10},"left_ms":[500000,605000],"earlier_ms":[600000,600000]},"turn_began":90000,"finish":null,"offer":null,"version":6,"round":1,"wins":[0,0]}'
);

-- xAPI statements that the learning record store has not taken yet.
CREATE TABLE statements (
    number INTEGER PRIMARY KEY,
    json TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    -- Null while the statement waits. Otherwise it is set aside, and this is the record store's answer.
    refusal TEXT
) STRICT;

CREATE INDEX statements_in_turn ON statements (attempts, number) WHERE refusal IS NULL;
CREATE INDEX statements_set_aside ON statements (number) WHERE refusal IS NOT NULL;

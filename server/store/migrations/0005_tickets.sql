-- The tickets of the latest results that were taken, so that one which is sent again counts once.
CREATE TABLE tickets (
    number INTEGER PRIMARY KEY,
    -- Random, and made by the browser. It says nothing of the player or the result.
    ticket TEXT NOT NULL UNIQUE
) STRICT;

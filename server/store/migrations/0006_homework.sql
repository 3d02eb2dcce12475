-- Homework. All values are JSON.
CREATE TABLE homework (
    id TEXT PRIMARY KEY,
    -- What the private link ends in.
    secret TEXT NOT NULL UNIQUE,
    -- Milliseconds since 1970.
    expires INTEGER NOT NULL,
    -- What it takes of the host's budget, with room for all its pupils.
    bytes INTEGER NOT NULL
) STRICT;

-- The only table with pupils' names.
CREATE TABLE homework_registers (
    homework TEXT PRIMARY KEY REFERENCES homework ON DELETE CASCADE,
    -- A page of zeros, which pushes the names onto pages of their own. SQLite wipes those when it frees them, whereas
    -- it may leave copies behind of what it has moved about on shared pages.
    padding BLOB NOT NULL,
    register TEXT NOT NULL
) STRICT;

CREATE TABLE homework_tasks (
    homework TEXT PRIMARY KEY REFERENCES homework ON DELETE CASCADE,
    task TEXT NOT NULL
) STRICT;

CREATE TABLE homework_work (
    homework TEXT NOT NULL REFERENCES homework ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    work TEXT NOT NULL,
    PRIMARY KEY (homework, seat)
) STRICT;

CREATE TABLE homework_audio (
    homework TEXT NOT NULL REFERENCES homework ON DELETE CASCADE,
    name TEXT NOT NULL,
    part INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (homework, name, part)
) STRICT;

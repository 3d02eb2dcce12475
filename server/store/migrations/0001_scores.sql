CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    series TEXT NOT NULL,
    mode TEXT NOT NULL,
    name TEXT NOT NULL,
    -- The name without letter case.
    name_key TEXT NOT NULL,
    half_points INTEGER NOT NULL CHECK (half_points > 0),
    -- Seconds since 1970, in UTC.
    date INTEGER NOT NULL,
    -- Settles ties. It is the date, except where a clock that was set back would let an entry jump the queue.
    arrival INTEGER NOT NULL,
    books INTEGER,
    -- Null for a score that wasn't checked.
    checked_questions INTEGER,
    UNIQUE (series, mode, name_key)
) STRICT;

CREATE INDEX entries_by_rank ON entries (series, mode, half_points DESC, arrival, id);

CREATE TABLE replays (
    id TEXT PRIMARY KEY,
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    bytes INTEGER NOT NULL,
    json TEXT NOT NULL
) STRICT;

-- Covers listing a board and adding up the replay budget, so that neither reads any replay.
CREATE INDEX replays_by_entry ON replays (entry, id, bytes);

-- The seeds that have put an entry on a board. They outlive their entries.
CREATE TABLE spent_seeds (
    series TEXT NOT NULL,
    mode TEXT NOT NULL,
    seed TEXT NOT NULL,
    name_key TEXT NOT NULL,
    PRIMARY KEY (series, mode, seed)
) STRICT, WITHOUT ROWID;

-- Goes up whenever a board changes, in whichever process, so that a server knows when its copy is stale.
CREATE TABLE revisions (
    series TEXT NOT NULL,
    mode TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (series, mode)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER entry_added AFTER INSERT ON entries BEGIN
    INSERT INTO revisions (series, mode) VALUES (new.series, new.mode)
    ON CONFLICT DO UPDATE SET revision = revision + 1;
END;

CREATE TRIGGER entry_changed AFTER UPDATE ON entries BEGIN
    INSERT INTO revisions (series, mode) VALUES (old.series, old.mode), (new.series, new.mode)
    ON CONFLICT DO UPDATE SET revision = revision + 1;
END;

CREATE TRIGGER entry_removed AFTER DELETE ON entries BEGIN
    UPDATE revisions SET revision = revision + 1 WHERE series = old.series AND mode = old.mode;
END;

CREATE TRIGGER replay_added AFTER INSERT ON replays BEGIN
    UPDATE revisions SET revision = revision + 1
    WHERE (series, mode) = (SELECT series, mode FROM entries WHERE id = new.entry);
END;

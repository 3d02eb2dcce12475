CREATE TABLE dailies (
    series TEXT NOT NULL,
    -- Like 2026-12-25, in the host's time zone.
    day TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    PRIMARY KEY (series, day)
) STRICT;

CREATE TABLE daily_entries (
    id INTEGER PRIMARY KEY,
    series TEXT NOT NULL,
    day TEXT NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    half_points INTEGER NOT NULL,
    -- What each question scored, as a JSON list.
    points TEXT NOT NULL,
    UNIQUE (series, day, name_key),
    FOREIGN KEY (series, day) REFERENCES dailies ON UPDATE CASCADE
) STRICT;

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    series TEXT NOT NULL,
    -- When it was made or last played, in seconds since 1970.
    played INTEGER NOT NULL,
    -- Of the puzzle and its attempts.
    bytes INTEGER NOT NULL,
    puzzle TEXT NOT NULL
) STRICT;

-- Covers adding up the budget, so that no puzzle is read for it.
CREATE INDEX challenges_by_age ON challenges (played, bytes);

CREATE TABLE challenge_attempts (
    id INTEGER PRIMARY KEY,
    challenge TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE,
    player TEXT NOT NULL,
    name TEXT,
    name_key TEXT,
    marks TEXT NOT NULL,
    UNIQUE (challenge, player)
) STRICT;

-- Questions that players have reported. A row stays when it is mended, since the mend may be taken back.
CREATE TABLE reports (
    -- A host names a row by this, so it is never used again.
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    series TEXT NOT NULL,
    file TEXT NOT NULL,
    is_blank INTEGER NOT NULL,
    -- The hash of the question's text, in hex.
    text TEXT NOT NULL,
    reason TEXT NOT NULL,
    -- The title that is said to be wrong. Empty for the other reasons.
    chapter TEXT NOT NULL,
    count INTEGER NOT NULL,
    UNIQUE (series, file, is_blank, text, reason, chapter)
) STRICT;

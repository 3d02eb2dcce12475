## The quiz: dailies

daily-heading = The daily
daily-today-heading = Today’s daily
daily-archive-heading = From the archive
daily-preview = Five passages, the same for everyone. Can you name the book and the chapter?
daily-not-begun = That day hasn’t begun
daily-not-begun-why = Each daily is drawn on its day. Come back then.
daily-no-such-day = There is no such day
daily-no-such-day-why = The address may be mistyped.
daily-no-series = This series isn’t here
daily-no-series-why = It may have been renamed or taken off the shelf.
daily-archive = Archive
daily-today = Today
daily-unplayed = Not played
daily-unfinished = Not finished
# $link is "Finish it".
daily-left-open = You began the daily of { $day }. { $link }
daily-finish = Finish it
daily-missing = Your score of { $score } in the daily of { $day } isn’t on the board.
daily-played = { $score } of { $most }
daily-title = { $series } daily, { $day }
daily-rules-pinpoint = Five passages, the same for everyone. Put a pin where each one is, for up to { $points } points. No mistake ends it.
daily-rules = Five passages, the same for everyone. The right chapter scores { $points }, and a near one part of that. No mistake ends it.
daily-stake-archive = A day from the archive leaves your streak and its board alone.
daily-stake-first = Your first attempt counts.
daily-stake-streak =
    { $count ->
        [one] Your first attempt counts. Your streak is { $count } day.
       *[other] Your first attempt counts. Your streak is { $count } days.
    }
daily-streak =
    { $count ->
        [one] Streak: { $count } day
       *[other] Streak: { $count } days
    }
daily-next-in-minutes =
    { $count ->
        [one] The next one comes in { $count } minute.
       *[other] The next one comes in { $count } minutes.
    }
daily-next-in-hours =
    { $count ->
        [one] The next one comes in { $count } hour.
       *[other] The next one comes in { $count } hours.
    }
daily-result = Your result
daily-copy = Copy your result
daily-copied = Copied. It gives nothing away:
daily-copy-failed = Copy it yourself:
daily-total = { $total } of { $most } points
# What a player passes round. $day is such as 2026-12-25.
daily-shared-result =
    Chapter Oracle · { $series } · { $day }
    { $signs } { $total }/{ $most }
daily-sign-exact = exact
daily-sign-near = near
daily-sign-far = far off
daily-sign-right-book = right book
daily-sign-missed = missed
daily-name-taken = { $name } has already played this day, and a name’s first attempt counts. If that wasn’t you, choose another name.
daily-board-full = This board is full, at { $most } names. Your result and streak are kept.
daily-board-note =
    { $count ->
        [one] { $count } player. 🎯 exact, 🔶 near, 📘 right book, ❌ missed.
       *[other] { $count } players. 🎯 exact, 🔶 near, 📘 right book, ❌ missed.
    }
daily-board = The day’s board
daily-board-empty = Nobody is on it yet.
daily-board-answers = Answers

## The quiz: challenges

challenge-name = Your name, if you like
challenge-send = Challenge a friend
challenge-send-about = A friend gets the same passages in the same order. Then you both see the two runs side by side.
challenge-make-link = Make the link
challenge-see-players = See who has played it
challenge-heading = Challenge
challenge-invited = A challenge
challenge-missing = This challenge isn’t here
challenge-missing-why = The link may be cut short, or very old. Ask its sender for a new one.
challenge-stake = Your first attempt counts. It stays off the boards.
# Stands for the name of a player who gave none.
challenge-nameless = A friend
challenge-title = { $name } challenges you: { $series }
# $points is such as "3 points", and $run is a mode's name.
challenge-boast = { $name } scored { $points } in { $run }.
challenge-preview = { $boast } Play the same passages, and see who knows the books better.
# $rules is the mode's description, in whole sentences.
challenge-rules = You get the same passages, in the same order. { $rules }
# $points is such as "3 points".
challenge-run-missing = Your run of { $points } isn’t in its challenge.
challenge-role-sent = { $run }, sent with { $points }
challenge-role-played = { $run }, from { $name }
challenge-unplayed = Nobody else has played it yet
challenge-won = You win
challenge-tied = It’s a tie
challenge-lost = { $name } wins
challenge-rival = { $name } ({ $score })
challenge-passage-source = { $book } · { $chapter }
challenge-blank-source = “{ $word }” · { $book } · { $chapter }
challenge-right = ✓ Right, +{ $points }
challenge-given = ✗ { $given }
challenge-wrong = ✗ Wrong
challenge-not-reached = Didn’t get here
challenge-unread = From a chapter that you haven’t read
challenge-compare = Compare with
challenge-share = Share the link
challenge-share-heading = Share this challenge
challenge-new-run = Play a new run

## The quiz: reporting a question

report-open = Report this question
report-sent = Reported. Thank you.
report-title = What is wrong with it?
report-what-is-sent = The site’s host is told the passage and your reason, and nothing about you.
report-wrong-chapter = Wrong chapter
report-wrong-chapter-hint = The answer names a chapter that the passage isn’t in.
report-not-story = Not story
report-not-story-hint = It is from a preface, a note, an advert or the like.
report-garbled = Garbled
report-garbled-hint = The text is broken, or has stray characters.
report-sending = Sending your report…
report-waiting = Your report is waiting to be sent.
report-missing = Your report of a question wasn’t sent.
report-book-changed = This book has changed or left the shelf since the question was asked, so the fault may be mended already.
report-too-many = Too many reports have come from your network. Try again in { $seconds } s.
report-store-failed = The server can’t use its store of reports just now. Try again later, or tell the host.


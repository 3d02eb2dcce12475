
## The quiz: series, boards, dailies and challenges

# $month is a number from 1 to 12.
day-long =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
day-short =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## The quiz: why a name or a score is refused

name-empty = The name is empty. Type 1 to { $most } characters.
name-too-long = The name is too long. Use at most { $most } characters.
name-control = The name holds a control character. Type it again instead of pasting it.
score-range = The score must be a number from { $least } to { $most }.
# $cause is a clause, such as "a move comes after the end of the run".
score-impossible-run = This run can't have been played: { $cause }. Reload the page and play again.
score-unfinished = This run isn't over. Finish or end it first.
score-wrong = This run's moves score { $played }, not { $claimed }. Reload the page and play again.
score-unranked = Only a run on the whole series goes on a board. Turn off No spoilers, and play one of the five modes.
score-run-spent = This run is already on the board under another name. Play a new one.
score-no-such-series = There is no such series on this site. Its host may have renamed or removed it.
score-checked-only = This site takes only scores that it can check: runs that were played on its own pages, with its books as they are now. Play a new run there.
score-no-such-replay = There is no such replay. A replay goes when its entry leaves the board or is bettered.
score-too-large = The request is over { $most } bytes. Send the score with a shorter replay, or with none.
score-too-many = Too many scores have come from your address. Try again in { $seconds } s.
score-none-kept = This site keeps no scores.
score-unknown-sender = The server can't tell where this score came from.
score-given-up = The server had to give this up. Try again.
score-store-failed = The server can't use its score store just now. Try again later, or tell the host.

## The quiz: what only the JSON API says. It always answers in English, so these need no translation.

score-not-json = The body isn't JSON ({ $cause }). Send an object with series, mode, name and score.
score-not-an-object = The body isn't a JSON object. Send one with series, mode, name and score.
score-no-series = The series is missing. Give an id from series.php.
score-no-mode = There is no such mode. Use normal, timed, minimum, specific or descriptor.
score-fraction = The score must be a whole number. Only the descriptor mode has half points.
score-books-missing = The specific mode needs books: how many were ticked, from 1 to { $most }.
score-books-unwanted = Only the specific mode takes books. Leave it out.
score-nothing-asked = Ask for a board with ?series=…&mode=…, or for a replay with ?replay=….
score-body-broken = The body broke off. Send it again.

## The quiz: why a daily or a challenge is refused

round-wrong-clock = The server's clock is wrong. Tell the site's host.
round-day-not-begun = That day hasn't begun on this site. Come back then.
round-no-daily = That day has no daily. Choose one from the archive.
round-nothing-to-ask = This series has no passage that can be asked. Choose another series.
round-board-closed = That day's board has closed. Play today's to get on one.
round-challenge-gone = This challenge is gone. Ask its sender for a new one.
round-nothing-left = None of this run's passages is in the books as they are now. Play a new run, and send that.
round-books-changed = The books have just changed on the server. Reload the page, and try again.
round-no-room = This site has no room for more challenges. Ask its host to make some.
round-unknown-sender = The server can't tell where this came from.
round-too-many = Too many have come from your network. Try again in { $seconds } s.
round-store-failed = The server can't use its store just now. Try again later, or tell the host.

## The quiz: boards

board-heading = Leaderboard
board-missing = There is no such board
board-missing-why = Its series may have been renamed or removed.
board-modes = Modes
board-play = Play
board-empty = Nobody is on this board yet. One point would put you first.
board-rank = Rank
board-name = Name
board-score = Score
# Marks the player's own line on a board, and heads their column in a challenge.
board-you = You
replay-heading = Replay
board-note = The server has played each checked run again, and got the same score.
board-title = { $mode } leaderboard, { $series }
board-replay-of = Replay of { $name }
board-checked =
    { $count ->
        [one] ✓ Checked, { $count } question
       *[other] ✓ Checked, { $count } questions
    }

## The quiz: saving a score

save-see-board = See the board
save-watch-replay = Watch the replay
save-change-name = Change name
save-name-for-board = Your name for the board
save-name-for-later = Your name for later runs
save-score = Save score
save-name = Save name
save-sending = Saving your score…
save-retry = Retry
# $link is "See the board".
save-no-points = It takes a point to get on the board. { $link }
save-playing-as = Playing as { $name }
save-waiting = Your score of { $score } is waiting, because many have come from your network just now. It will be sent by itself within a minute, and you can play on.
# $cause is one or more whole sentences.
save-failed = Your score of { $score } isn’t on the board. { $cause }
save-failed-but-kept = Your score of { $score } isn’t on the board. { $cause } The score is kept here, and will be sent later.
save-rank = Rank { $rank }
save-unranked = Not on the board
# $points is such as "3 points".
save-new-best = { $name } has a new best of { $points }.
save-same-best = { $name } keeps a best of { $points }.
save-not-among-best = { $name } isn’t among the best { $count } yet.

## The quiz: replays

replay-missing = This replay is gone
replay-missing-why = A replay goes when its player does better, or drops off the board.
replay-questions = Questions
replay-question = Question
replay-previous = Previous
replay-next = Next
replay-given = Answer given
# Stands for the answer of a player who gave none.
replay-none-given = None
replay-answer = Right answer
replay-time-left = Time left
replay-words = Words shown
replay-hint = Hint
replay-hint-used = Used
replay-hint-unused = Not used
# Labels the book and chapter that a passage is from.
replay-source = From
replay-score = Score so far
replay-right = ✓ Right
replay-typo = ✓ Right, with a typo
replay-wrong-chapter = ✗ Wrong chapter
replay-wrong-book = ✗ Wrong book
replay-wrong-word = ✗ Wrong word
replay-timeout = ✗ Out of time
replay-title = Replay of { $name }, { $series }
replay-board = { $series } · { $mode } leaderboard
# $facts is such as "✓ Checked, 4 questions · 5 Jan 2026".
replay-summary = { $points }, rank { $rank } · { $facts }
replay-position = Question { $number } of { $total }
replay-seconds = { $whole }.{ $tenths } s
replay-finding = Finding the passage…
# $link is "what you have read".
replay-hidden = This question is hidden, since it isn’t from { $link }.
round-reading-link = what you have read
replay-end-stopped = The player ended the run here.
replay-end-wrong-book = A wrong book ended the run.
replay-end-time = Time ran out.
replay-end-lives = That was the last life.
replay-end-complete = That was the last question there was.
replay-earlier =
    { $count ->
        [one] The replay leaves out the first { $count } question of this long run.
       *[other] The replay leaves out the first { $count } questions of this long run.
    }

## The quiz: the way into a daily or a challenge

round-resume = Resume
round-play = Play
round-play-anyway = Play anyway
# $link is "what you have read".
round-spoilers = Spoilers ahead: this goes beyond { $link }. It may show you passages and chapter titles from further on.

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
daily-played = { $score } of { $most }
daily-title = { $series } daily, { $day }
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
challenge-not-sent = { $cause } Your run is kept on this device.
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

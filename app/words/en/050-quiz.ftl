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
board-empty = Nobody is on this board yet. Any score would put you first.
board-rank = Rank
board-name = Name
board-score = Score
# Marks the player's own line on a board, and heads their column in a challenge.
board-you = You
replay-heading = Replay
board-note = ✓ means that the site has checked the answers, and they add up to this score.
board-title = { $mode } leaderboard, { $series }
board-replay-of = Replay of { $name }
board-checked =
    { $count ->
        [one] ✓ Scored in { $count } question
       *[other] ✓ Scored in { $count } questions
    }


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


## Results that haven't reached the server

outbox-count =
    { $count ->
        [one] { $count } result is waiting to be sent.
       *[other] { $count } results are waiting to be sent.
    }
# In these three, $missing is a sentence such as "Your score of 3 isn’t on the board.", and $cause is whole sentences.
outbox-kept = { $missing } { $cause } It is kept on this device, and will be sent by itself.
outbox-refused = { $missing } { $cause }
outbox-discarded = { $missing } It won’t be sent.
outbox-discard = Don’t send
outbox-open = Open its page
outbox-unreachable = The server can't be reached.
outbox-signed-out = You need to sign in first.
outbox-too-large = It is larger than the server allows. Tell the site’s host.
outbox-long-ticket = The request’s Idempotency-Key is too long. Use at most { $most } characters.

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
save-missing = Your score of { $score } isn’t on the board.
save-earlier-best = Your earlier score of { $score } will be saved too.
save-rank = Rank { $rank }
save-unranked = Not on the board
# $points is such as "3 points".
save-new-best = { $name } has a new best of { $points }.
save-same-best = { $name } keeps a best of { $points }.
save-not-among-best = { $name } isn’t among the best { $count } yet.


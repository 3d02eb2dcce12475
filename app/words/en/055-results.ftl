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


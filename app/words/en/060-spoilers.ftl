## The quiz: replays

replay-missing = This replay is gone
replay-missing-why = A replay is removed when its player gets a better score, or is no longer on the leaderboard.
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
# Stands for a chapter’s title.
replay-unread-chapter = a chapter that you haven’t read yet
# The player named a wrong book, was corrected, and picked a chapter of the right one.
replay-book-then-chapter = { $book }, then { $chapter } in the right book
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
round-spoilers = Spoilers ahead: this game goes beyond { $link }. It may show you passages and chapter titles from further on.


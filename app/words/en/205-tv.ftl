## Quiz night: the way in

room-title = Quiz night
room-offer = Play together, with a TV and everyone’s phones
room-make = Make a room
room-loading = Opening the room…
room-back-to-books = Back to the books
room-join-title = Join a game
room-join-how = Type the code that is on the host’s screen.
room-code = Room code
room-code-send = Continue
room-other-code = Type another code
room-back-as-host = Back to room { $code }, as its host
room-back-as-player = Back to room { $code }
room-door-players =
    { $count ->
        [0] Quiz night. You’re the first one here.
        [one] Quiz night. One player is waiting.
       *[other] Quiz night. { $count } players are waiting.
    }
room-door-begun = The game has begun, but you can still join.
room-your-name = Your name
room-join = Join
room-joining = Joining…
room-join-again = Join again
room-join-as-player = Join as a player
room-sign-in = Sign in
room-not-hosted-here = This browser isn’t the host of this room. Open the room in the browser that made it.
room-closed = This room is closed.
room-spoilers-title = Spoilers ahead
room-spoilers = This room may ask about chapters that you haven’t read. You can ask the host to set an earlier last chapter.
room-play-anyway = Play anyway
room-leave = Leave the room
room-cut-off = No connection. Your place is kept, and we’re trying again…
# $why is a whole sentence.
room-sending-again = { $why } Sending it again…

## Quiz night: the lobby

# The code follows, in large letters.
room-go-to = Go to { $address } and type
room-join-at = Join at { $address } with { $code }
room-loopback = Phones can’t reach this room, because the server answers only this computer. Stop it, start it again with { $flag }, and come back to this page. The room will still be here.
room-address-unknown = Phones can’t use this address, which means “this computer”. Open the site by this computer’s name or network address, and make the room there.
room-guests = Let guests in by the code alone, without the password
room-seconds-each = { $seconds } seconds each
room-not-all-chapters = Up to a chosen chapter
room-speed-counts = Speed counts
room-here =
    { $count ->
        [0] Waiting for players
        [one] 1 player
       *[other] { $count } players
    }
room-here-locked =
    { $count ->
        [one] 1 player. The room is locked.
       *[other] { $count } players. The room is locked.
    }
room-and-more = and { $count } more
room-welcome = You’re in, { $name }
room-starts-soon = The host will start the game.
room-how-to-play = Read each passage, and put a pin where you think it is in the book. The closer you get, the more you score.
room-your-team = Your team

## Quiz night: the game

room-passage = Passage { $number } of { $length }
room-where-is-it = Where is this from?
room-answered = { $answered } of { $players } answered
room-pin-on-its-way = Sending your pin…
room-pin-is-in = Your pin is in
room-waiting-for-others = The answer shows when everyone has pinned, or the time is up.
room-truth-spoken = It was { $chapter }, in { $book }.
room-it-was-here = It was here
room-name-and-others = { $name } and { $count } others
room-found =
    { $count ->
        [0] Nobody found the chapter
       *[other] { $count } of { $players } found the chapter
    }
room-gained = +{ $points }
room-speed-bonus-won = Plus { $points } for speed.
room-your-place = You’re in place { $rank } of { $players }.
room-your-score = You scored { $points }.
room-host-moves-on = Waiting for the host to go on.
room-moving-on =
    { $seconds ->
        [one] Going on in 1 second
       *[other] Going on in { $seconds } seconds
    }
room-standings = Standings after { $number } of { $length }
room-teams-by-mean = Teams, by their average
room-over-spoken = The game is over.
room-winner = { $name } wins!
room-tie = It’s a tie!
room-recap = Your answers
room-no-pin = No pin
room-stay-for-rematch = Keep this page open in case the host starts a rematch.

## Quiz night: the host's controls

room-start = Start the game
room-close-question = Show the answer
room-to-standings = Standings
room-to-podium = Final results
room-next-passage = Next passage
room-rematch = Rematch
room-download = Download the results (CSV)
room-play-too = Play too
room-play-too-note = This screen will then show your own questions, so it no longer suits a TV. To keep the TV, join from your phone.
room-settings = Settings
room-settings-later = The other settings can be changed before a game starts.
room-passages = Passages
room-time = Time for each
room-seconds = { $seconds } seconds
room-teams = Teams
room-team-count =
    { $count ->
        [0] No teams
       *[other] { $count } teams
    }
room-last-chapter = Last chapter to ask
room-all-chapters = All chapters
room-as-i-have-read = As far as I have read
room-speed-bonus = Bonus for speed, of up to { $percent }%
room-moves-on = Go on without waiting for me
room-close = Close the room
room-close-title = Close this room?
room-close-warning = The game ends for everyone, and its results are deleted.
room-players = Players
room-lock = Lock the room, so that nobody else can join
room-away = Away
room-change = Change
room-change-player = Change { $name }
room-name = Name
room-rename = Rename
room-team = Team
room-remove = Remove { $name }
room-remove-warning = A player who is removed loses their points. Lock the room to keep them from joining again.
room-all-players = All players


## Live rooms: what the server says

rooms-team-name = Team { $number }
rooms-not-a-code = A room’s code is { $length } letters. Look at the host’s screen and type it again.
rooms-no-such-room = No room has this code. Check it with the host. A room ends when its host closes it, or after { $hours } hours without play.
rooms-no-seat = You are no longer in this room. You can join it again with its code.
rooms-sign-in = This site has a password. Sign in first, or ask the room’s host to let guests in.
rooms-too-many-tries =
    { $seconds ->
        [one] There have been too many tries from your network. Try again in { $seconds } second.
       *[other] There have been too many tries from your network. Try again in { $seconds } seconds.
    }
rooms-too-many-rooms = This site has as many rooms as it allows. Close one that you no longer need, or try again later.
rooms-too-many-screens = You have opened this room in too many other tabs. Carry on in one of those, or reload this one.
rooms-full = This room is full: it holds { $most } players. Ask the host to make another.
rooms-locked = The host has locked this room. Ask them to unlock it.
rooms-name-taken = Somebody in this room has that name. Choose another.
rooms-host-only = Only the room’s host can do that.
rooms-no-such-player = That player is no longer in the room.
rooms-no-players = Nobody has joined yet. Wait for a player, or play yourself.
rooms-lobby-only = That can be changed only before a game starts.
rooms-not-over = Finish this game before you start another.
rooms-too-late = That came too late: the question has closed.
rooms-answered-already = You have answered this question already.
rooms-bad-passages = Choose from { $least } to { $most } passages.
rooms-bad-seconds = Choose from { $least } to { $most } seconds for each passage.
rooms-bad-teams = A room has no teams, or from 2 to { $most }. Choose among those.
rooms-no-such-series = The site doesn’t have these books. A room can use only the site’s books, not those on your device.
rooms-not-saved = The server couldn’t save that. Try again. If it keeps happening, its disk may be full.
rooms-bad-request = The server didn’t understand that. Reload the page and try again.

## Live rooms: the headings in the file of results

rooms-csv-rank = Rank
rooms-csv-name = Name
rooms-csv-score = Score
rooms-csv-team = Team
rooms-csv-team-score = Team’s score
rooms-csv-passage = Passage { $number }


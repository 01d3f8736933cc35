contests-title = Something to play for
contests-about = Meet other people in a rated game, or play the same deals as your friends, each in their own time.
daily-title = Daily deal
daily-of = Daily deal of { DATETIME($day, dateStyle: "long") }
day-long = { DATETIME($day, dateStyle: "full") }
daily-about = Everybody here plays the same four rounds against the same bots. You have one attempt, without hints, and the lowest total wins.
daily-result = Your total is { $total }. In your seat, the expert bot made { $rival }.
daily-streak =
    { $count ->
        [1] Streak: 1 day.
       *[other] Streak: { $count } days.
    }
daily-share = A line to share
daily-line = Barbu, { DATETIME($day, dateStyle: "long") }. My rounds against the expert bot: { $better } better, { $level } level, { $worse } worse.
other-days-title = Other days
leaders-title = The day’s best
parted-title = Where you and the expert differed
parted-card = { $deal }: in trick { $trick } you played { $own }, and the expert { $other }.
parted-choice = { $deal }: you chose { $own }, and the expert { $other }.
parted-never = { $deal }: you played it just as the expert did.
total-is = total { $total }
total-unranked = total { $total }, unranked
unranked-guest = Without an account, you play unranked.
unranked-day = This attempt is unranked: only today’s deal counts.
place-is = Place { $place } of { $count }.
place-would-be = If it were ranked, this would be place { $place } of { $count }.
percent-is = That is { $percent }% of the matchpoints.
entry-is = Your attempt: { $progress }.
entry-none = not played
entry-playing = begun, { $played } of { $deals } played
entry-finished = finished, total { $total }
entry-left = given up after { $played } of { $deals }
count-entrants =
    { $count ->
        [1] 1 entrant is ranked.
       *[other] { $count } entrants are ranked.
    }
matches-title = Duplicate matches
match-kind = Duplicate match
matches-about = In a duplicate match everybody plays the same cards against the same bots, whenever they like, so luck decides little. Set one, and share its link.
matches-need-account = You need an account to set a match. Without one, you can play a match from its link, unranked.
match-facts =
    { $count ->
        [1] { $game }: 1 deal against { $bots } bots at the { $level } level.
       *[other] { $game }: { $count } deals against { $bots } bots at the { $level } level.
    }
match-closes-at = It closes on { DATETIME($day, dateStyle: "full") } at { $time }, by your clock.
match-closed-at = It closed on { DATETIME($day, dateStyle: "full") } at { $time }, by your clock.
match-one-attempt = You have one attempt, without hints, and you can stop and come back. You see the standings once you have finished.
match-too-late = The deals that you have left no longer count. Finish them, or leave the table for good, to see the standings.
match-link = The match’s link
match-deleted = The match is deleted.
match-row-open = { $facts }; closes
match-row-closed = { $facts }; closed
delete-match-warning = Its link will stop working.
summary-match = { $kind }: everybody plays these same cards, without hints.
deals-title = Deal by deal
own-result-title = Your result
entrant-figures = { $percent }%, total { $total }
standings-final = These standings are final. Open an entrant to review their play.
standings-so-far = The standings can change until the close, when everybody’s play opens for review.
matchpoints-method = On each deal you get 2 matchpoints for every entrant you beat, and 1 for every tie.
column-deal = Deal
column-you = You
column-expert = Expert
column-everybody = Average
column-matchpoints = Matchpoints, %
column-entrants = Entrants
field-match-title = Name, if it has one
field-game = Game
field-deals = Deals
field-seats = Seats at the table
field-level = Bots’ level
field-closing-day = Closing day
field-closing-hour = Closing time, by your clock
field-match-house = House rules
field-match-house-note = Paste a link to house rules, to play them in place of the game above.
do-play-match = Play
do-results = See how you did
do-review-own = Review my play
do-review-play = Review this play
do-create-match = Set a match
do-delete-match = Delete the match
do-previous-page = Higher places
do-next-page = Lower places
do-to-match = Back to the match
news-club-match = { $name } has set a duplicate match for { $club }.
error-match-for-members = That match is for the members of its club.
error-no-such-match = There is no such match. Check the link.
error-attempt-used = You left that table for good, and there is only one attempt.
error-match-closed = That match has closed.
error-day-to-come = That day has not begun where you are.
error-day-too-old = Only the last { $count } days can be played.
error-closing-time = The closing time must be still to come, and within { $count } days.
error-organiser-only = Only the person who set the match can do that.
error-match-entered = Somebody has entered that match, so it stays.
error-play-first = Play your deals first: other people’s scores would tell you about the cards.
error-no-hints-here = There are no hints in a daily deal, a duplicate match or a rated game.
error-not-in-contest = That cannot be done in a game that is played for a rating or a place.
leaving-match = This is your only attempt, and you could not play it again.
entry-late = finished after the close, with { $counted } of { $deals } in time
deal-too-late = That deal ended after the close, so it does not count.
deal-missed = not played in time
unranked-began-as-guest = This attempt is unranked, since it was begun without an account.

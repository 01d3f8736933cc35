ratings-title = Ratings
ratings-about = You have a rating for each game, which moves with your place at rated tables. The bots’ ratings are fixed, so you can earn one alone. It is provisional for your first { $count } games.
ratings-need-account = Without an account, you can play rated games but get no rating.
rating-provisional = { $rating } (provisional)
rating-now = Your rating is now { $rating }, a change of { $change }.
rating-step = place { $place }, { $change }
rating-chart = Your rating after each game
bots-ratings = The bots in this game: { $ratings }.
rated-game = Rated
setting-rated = Rated game
setting-rated-note = Two minutes a move, no hints and no pause. Leaving counts as last place.
do-play-rated = Play a rated game with bots
column-rating = Rating
strengths-title = Strengths by contract
strengths-method = Par is an even share of a round’s points, and the edge is how many points a round better than that. This is from the last { $games } games, for contracts played at least { $rounds } times.
column-edge = Edge
column-par = Par
column-rounds = Rounds
queue-title = Find a game
queue-about = When four people wait for the same game, they get a rated table. Nobody is seated with somebody they have blocked.
queue-waiting = You are waiting for { $game }, with { $here } of { $seats } seats taken.
queue-waited =
    { $count ->
        [1] You have waited 1 minute.
       *[other] You have waited { $count } minutes.
    }
queue-estimate =
    { $count ->
        [1] Lately, people have waited about 1 minute.
       *[other] Lately, people have waited about { $count } minutes.
    }
queue-no-estimate = No table has filled for this game yet, so the wait may be long.
queue-left = You are no longer waiting.
queue-ready = Your table is ready
queue-row = { $count } waiting; about { $minutes } minutes a game
do-join-queue = Join the queue
do-leave-queue = Stop waiting
do-meanwhile = Play with bots meanwhile
do-fill-seats = Fill the seats with bots
news-game-found = Your rated table is ready. It starts within a minute, with or without you.
turn-matched = The game starts when everybody is here, or within a minute.
error-not-waiting = You are not waiting for a game.
error-rated-needs-preset = A rated game is one of the named games as it stands, without house rules, another mode or added slam.
error-rated-seeded = A game whose cards come from a chosen seed cannot be rated.
error-rated-seat = In a rated game, you can take only a seat that somebody has left.
option-rated =
    { $on ->
        [1] The game is rated. Leaving it, or being away for more than a round, counts as last place.
       *[other] The game is not rated.
    }
drawn-suit = The drawn suit
drawn-rank = The drawn rank
drawn-card = The drawn card
leaving-rated = The game is rated, so you would be last.
guests-unrated = Guests get no rating.
strengths-none = They appear once a contract has been played { $rounds } times.

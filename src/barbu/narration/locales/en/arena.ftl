help-arena = Measure one bot against another. BOT takes each seat of the same deals in turn, at a table of RIVAL (by default strong). Each is a level, or your own bot as module:Class. With several rivals, each bot plays each other, and all are ranked.
help-arena-deals = Play this many single deals; by default 196, from the whole library or from the contracts of --rules.
help-arena-games = Play this many whole games instead, with the choice of contracts.
help-arena-players = Number of players, 3 to 7; by default every size that the rules allow for deals, and their usual one for games.
help-arena-mode = classic, random, individual or custom; by default the whole library for deals, and classic for games.
help-arena-save-worst = Save in this folder the deals or games in which BOT lost most, compared with its rival in the same seat, as records to review. No file is overwritten.
help-arena-worst = How many of them to save; by default 10.
help-arena-jobs = Number of processes; by default one for each core.
help-arena-json = Print the result as JSON.
usage-BOT = BOT
usage-RIVAL = RIVAL

arena-decimal-mark = .
arena-deals-heading = Edge of { $bot } against { $rival }, as a share of par, with its standard error. Seed { $seed }.
arena-games-heading = Edge of { $bot } against { $rival }, in points a game, with its standard error. Seed { $seed }.
arena-deals-line = { $label }: { $edge }% ± { $error } ({ $count ->
        [one] 1 deal
       *[other] { $count } deals
    })
arena-games-line = { $label }: { $edge } ± { $error } ({ $count ->
        [one] 1 game
       *[other] { $count } games
    } in each seat)
arena-players = { $count } players
arena-overall = Overall
arena-ahead = Stronger, by more than three standard errors: { $name }.
arena-level = The difference is within three standard errors. A longer match may tell them apart.
arena-too-few = It takes at least { $count } deals or games to say which bot is stronger.
arena-position = The legal moves were { $legal }. With --seed { $seed }, the same cards are dealt again.
arena-time = Processor time for a decision: { $bot } { $bot_time } ms, { $rival } { $rival_time } ms.
arena-not-accelerated = Numba is not installed, so the search bots think less. Install barbu[fast] for their full strength.

arena-deals-ranking = Ranking by mean edge against the others, as a share of par, with its standard error. Each pair played the same { $count } deals both ways. Seed { $seed }.
arena-games-ranking = Ranking by mean edge against the others, in points a game, with its standard error. Each pair played the same { $count } games both ways. Seed { $seed }.
arena-deals-figure = { $edge }% ± { $error }
arena-games-figure = { $edge } ± { $error }
arena-place = { $place }. { $name }: { $figure }, with { $time } ms for a decision.
arena-lead-clear = Its lead over { $name } is { $figure }, which is more than three standard errors.
arena-lead-close = Its lead over { $name } is { $figure }, which is within three standard errors.
arena-pairs = Against each: { $pairs }.
arena-pair = { $name } { $figure }
arena-losses = Where { $name } lost most, compared with its rival in the same seat and with the same cards:
arena-loss = { $path }: { $count ->
        [one] 1 point
       *[other] { $count } points
    } worse than { $rival }.
arena-review = To review one, use: { $command }
arena-no-losses = { $name } never did worse than its rival with the same cards, so nothing was saved.

error-arena-worker-lost = One of the match's processes ended without warning. A bot may have crashed it, or memory may have run out.
error-arena-twice = “{ $text }” is entered twice. A ranking needs different bots.
error-arena-folder = Records cannot be saved in { $path }. Name a folder that you can write to.

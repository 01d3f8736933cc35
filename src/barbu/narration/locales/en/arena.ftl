help-arena = Measure one bot against another. BOT takes each seat of the same deals in turn, at a table of RIVAL (by default strong). Each is a level, or your own bot as module:Class.
help-arena-deals = Play this many single deals; by default 196, from the whole library or from the contracts of --rules.
help-arena-games = Play this many whole games instead, with the choice of contracts.
help-arena-players = Number of players, 3 to 7; by default every size that the rules allow for deals, and their usual one for games.
help-arena-mode = classic, random, individual or custom; by default the whole library for deals, and classic for games.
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
arena-time = Processor time for a decision: { $bot } { $bot_time } ms, { $rival } { $rival_time } ms.
arena-not-accelerated = Numba is not installed, so the search bots think less. Install barbu[fast] for their full strength.

error-arena-unknown-bot = “{ $text }” is not a bot. Name a level ({ $levels }), or your own bot as module:Class.
error-arena-import = The bot “{ $text }” could not be loaded: { $cause }
error-arena-not-a-bot = “{ $text }” does not make a barbu.bots.Bot.
error-arena-bot-failed = The bot { $name } failed: { $cause }
error-arena-illegal-move = The bot { $name } made a move that is not legal: { $move }
error-arena-worker-lost = One of the match's processes ended without warning. A bot may have crashed it, or memory may have run out.

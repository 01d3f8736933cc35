help-flag-bot-time = How long your own bot may think about a move, before the casual bot makes it; by default 10.
help-join-bots = How well the server's bots play at a new table: beginner, casual, strong or expert.
help-join-bot = Let a bot on this computer play one game in a seat of its own: a level, or your own bot as module:Class. With a server's address, it opens a table.
help-join-wait-for = At the table that --bot opens, wait for this many other players before the game begins.
usage-bot-not-bots = --bots sets the server's own bots, and a server does not run yours. To give it a seat, use --bot { $name }.

own-bot-position = That was in round { $round }, where the legal moves were { $legal }. The casual bot moves in its place whenever this happens.
own-bot-replaced = { $name } could not make its move, so the casual bot made one.
own-bot-replaced-moves = The casual bot made { $count ->
        [one] 1 move
       *[other] { $count } moves
    } in place of { $name }.
own-bot-missing = The bot { $name } is not loaded, so the { $level } bot plays in its place. To have it back, start Barbu with --bots { $name }.
own-bot-waits = The game begins once { $count ->
        [one] 1 other player has taken a seat
       *[other] { $count } other players have taken a seat
    }.
own-bot-seat-kept = The bot's seat is kept. To bring it back, use: { $command }
own-bot-no-seat = The bot got no seat. It needs a free one, or a built-in bot's with the table master's consent.
own-bot-alone = Nobody is left at the table to start the game, so the bot leaves too.
own-bot-old-server = { $server } runs an older Barbu, at which a bot cannot take a seat.

seat-program = program
program-sits = The program { $name } takes a seat.
program-asks-seat = The program { $name } asks to take over from the bot { $bot }.
program-takes-over = The program { $name } takes over from the bot { $bot }.

error-unknown-bot = “{ $text }” is not a bot. Name a level ({ $levels }), or your own bot as module:Class.
error-bot-import = The bot “{ $text }” could not be loaded: { $cause }
error-not-a-bot = “{ $text }” does not make a barbu.bots.Bot.
error-bot-failed = The bot { $name } failed: { $cause }
error-bot-illegal-move = The bot { $name } made a move that is not legal: { $move }
error-bot-gave-text = The bot { $name } gave the text { $move }. It must give one of the view’s legal cards or actions itself.
error-bot-still-loading = The bot { $name } is still being loaded. Ctrl+C stops the wait.
error-bot-too-slow = The bot { $name } was stopped after { $seconds } s. --bot-time gives it longer.
error-bot-crashed = The process of the bot { $name } ended without warning, and what the bot remembered is lost.
error-bot-given-up = The bot { $name } has run late or stopped { $count } times, so the casual bot plays the rest of this game for it.
error-bot-from-environment = “{ $text }” names code to run, so give it as --bots on the command line, and not in the environment.
error-rated-own-bot = Only people and the built-in bots can play a rated game.
error-people-only = A program plays at ordinary tables only. Rated games, matches, the daily deal, clubs and accounts are for people.
error-program-as-person = A program is a player of its own, and cannot share a person's identity.

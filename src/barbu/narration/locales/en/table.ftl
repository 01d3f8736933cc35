## Options

summary =
    { $mode } mode, { $contracts } { $contracts ->
        [one] contract
       *[other] contracts
    } each.
summary-rounds =
    { $players } players, { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
advice = With { $contracts } or more contracts each, the game is richer.
option-mode = Mode: { $mode }.
option-contracts = { $contracts } contracts each.
option-slam =
    Slam is { $on ->
        [1] on
       *[other] off
    }.
option-hints =
    Hints are { $on ->
        [1] on for everyone
       *[other] off
    }.
option-public =
    The table is { $on ->
        [1] public
       *[other] private
    }.
option-pace =
    Bots take { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    } a move.
option-clock =
    { $seconds ->
        [0] No turn clock.
       *[other] Turn clock: { $seconds } seconds.
    }
option-gap =
    Between rounds: { $seconds } { $seconds ->
        [one] second
       *[other] seconds
    }.
option-gap-none = Between rounds, the table waits until all are ready.

## The custom menu

menu-row =
    { $contract }: { $on ->
        [1] on
       *[other] off
    }
menu-draw = New random set: { $contracts }.
menu-load = The list is now: { $contracts }.
menu-undo = Back to the earlier list: { $contracts }.
menu-keys-variants = Left and Right change the variant.
menu-keys-salad = Left and Right change the suit; with Shift, the rank; Page Up and Page Down change the card.

## People. A message that ends in -you is said to the person it is about.

default-name = Player
seated = Players: { $names }.
game-begins = The game begins: { $names }. { $summary }
game-begins-short = The game begins: { $names }.
game-contracts = The contracts: { $contracts }.
sits = { $name } takes a seat.
sits-you = You take a seat.
takes-over = { $name } takes over from the bot { $bot }.
takes-over-you = You take over from the bot { $bot }.
takes-seat = { $name } takes over the seat of { $former }.
takes-seat-you = You take over the seat of { $former }.
takes-your-seat = { $name } takes over your seat. You are watching.
bot-seated = The bot { $name } ({ $level }) takes a seat.
bot-takes-over = The bot { $name } ({ $level }) takes over that seat.
bot-removed = The bot { $name } leaves.
departs-left = { $name } has left the table.
departs-left-you = You have left the table.
departs-removed = The table master has removed { $name }.
departs-removed-you = The table master has removed you.
departs-banned = The table master has banned { $name }.
departs-banned-you = The table master has banned you from this table.
departs-watching = { $name } is watching.
departs-watching-you = You are watching.
stepped-away = You have stepped away from the table.
disconnected = { $name } is away.
reconnected = { $name } is back.
renamed = { $former } is now called { $name }.
new-master = { $name } is now table master.
new-master-you = You are now table master.
role-lent = { $name } is table master until { $owner } is back.
role-lent-you = You are table master until { $owner } is back.
role-lent-by-you = { $name } is table master for now. You can take the role back at any time.
asks-seat = { $name } asks to take over from the bot { $bot }.
asks-seat-you = You have asked the table master for the seat of the bot { $bot }.
asks-own-seat = { $name } asks for the seat of { $holder }, from another device.
asks-own-seat-you = You have asked for the seat of { $holder }. The other device can agree, or the table once that device is away.
asks-your-seat = { $name } asks for your seat. Agree only if that is you, on another device.
seat-refused = { $name } was not given the seat.
seat-refused-you = You were not given the seat.
votes = { $name } votes to go on without waiting for { $idle }.
votes-you = You vote to go on without waiting for { $idle }.
votes-without-you = { $name } votes to go on without waiting for you.
stood-in = A bot stands in for { $name }.
stood-in-you = A bot stands in for you. You can take your seat back at any time.
returns = { $name } takes the seat back.
returns-you = You take your seat back.
muted-by-you =
    { $on ->
        [1] You are ignoring what { $name } writes.
       *[other] You will hear what { $name } writes again.
    }
muted-for-all =
    The table master has { $on ->
        [1] silenced
       *[other] stopped silencing
    } { $name }.
muted-for-all-you =
    The table master has { $on ->
        [1] silenced
       *[other] stopped silencing
    } you.
chat = { $name } says: { $text }
chat-short = { $name }: “{ $text }”
reacts = { $name }: { $reaction }
seat-bot = bot, { $level }
seat-master = table master
seat-away = away
seat-stand-in = a bot stands in

## The table as a whole

game-paused = The game is paused.
game-resumed = The game goes on.
game-adjourned = The game is adjourned. It is kept among your tables.
gap-held = { $name } holds the countdown.
gap-held-you = You hold the countdown.
gap-resumed = { $name } restarts the countdown.
gap-resumed-you = You restart the countdown.
rematch = { $name } offers a rematch.
rematch-you = You offer a rematch.
series = Games won at this table: { $wins }.
saving-stopped = Moves cannot be saved right now, so play waits. Nothing is lost.
saving-resumed = Saving works again, and play goes on.
bots-unaccelerated = The bots think less deeply here, because Barbu was installed without its “fast” extra.
personal-code = Your personal code is { $code }. Enter it on the other device within { $minutes } minutes, and show it to nobody.
lobby-table = { $names }: { $game }, { $progress }
lobby-people =
    { $count } { $count ->
        [one] player
       *[other] players
    }
lobby-bots =
    { $count } { $count ->
        [one] bot
       *[other] bots
    }
lobby-setup = waiting to start
lobby-full = full, waiting to start
lobby-playing = round { $round } of { $rounds }
lobby-paused = paused in round { $round } of { $rounds }
lobby-finished = finished
seat-guest = guest
lobby-your-turn = your turn, { $progress }

## Notation, deals and lists

error-unknown-suit = “{ $text }” is not a suit. Use C, D, H or S.
error-unknown-card = “{ $text }” is not a card. The king of hearts, for example, is KH.
error-unknown-contract = “{ $text }” is not a contract. Examples: minimum, no-hearts, barbu:AS, trump/reversed.
error-unknown-action = “{ $text }” is not a move that can be made now.
error-unknown-rules = This game has rules that this version of Barbu does not know ({ $text }). Upgrade Barbu to open it.
error-unknown-level = “{ $text }” is not a bot level. The levels are { $levels }.
error-player-count = Barbu takes 3 to 7 players, not { $count }.
error-hand-count = The number of hands is { $count }; it should be { $expected }.
error-hand-size =
    Hand { $seat } has { $count } { $count ->
        [one] card
       *[other] cards
    }; it should have { $expected }.
error-dealt-twice = { $the_card } is dealt twice.
error-not-in-deck = { $the_card } is not in the deck for this number of players.
error-no-such-seat = There is no such seat.
error-list-size = A list takes 3 to 8 contracts, not { $count }.
error-list-repeats = { $contract } is in the list twice.
error-lists-differ = All players need the same number of contracts.

## Moves

error-must-follow = You must follow { $suit }.
error-must-follow-short = Follow { $suit }.
error-lead-banned = { $suit } may not be led while you hold another suit.
error-lead-banned-short = No leading { $suit } yet.
error-not-in-hand = You do not hold { $the_card }.
error-not-a-move = A value of type { $type } is not a move here.
error-trump-needed = { $contract } needs a trump suit.
error-trump-unwanted = { $contract } has no trump suit.
error-contract-played = You have already chosen { $contract }.
error-contract-not-listed = { $contract } is not on your list.
error-choose-first = A contract must be chosen first.
error-already-chosen = The contract has been chosen: play a card.
error-not-now = That is not the kind of move that is asked for now.
error-round-over = The round is over.
error-game-over = The game is over.
error-not-your-turn = It is not your turn.
error-stale-move = The game has moved on, so that move was not played.
error-game-paused = The game is paused.
error-not-between-rounds = That works only between rounds.
error-hints-off = Hints are off at this table; the table master can turn them on.

## Set-up

error-pace-range = The pace is from 0 to { $most } seconds.
error-clock-range = The turn clock is from { $least } to { $most } seconds, or 0 for none.
error-gap-range = The gap between rounds is from 0 to { $most } seconds.
error-options-fixed = That option can be changed only before a game.
error-custom-only = The list can be edited only in Custom mode.
error-no-such-row = The menu has only { $count } rows.
error-menu-full = The menu holds at most { $limit } rows; change one that is there.
error-salads-only = Only on a salad can the rank and the card be changed separately.
error-no-variants = { $contract } has no variants.
error-nothing-to-undo = There is no draw to undo.
error-too-few-seats =
    The game needs { $count } more { $count ->
        [one] player or bot
       *[other] players or bots
    }.
error-nobody-seated = At least one person must take a seat.

## Seats and roles

error-master-only = Only the table master can do that.
error-not-started = The game has not started.
error-already-started = That can be done only before the game.
error-after-game-only = That can be done only when the game is over.
error-practice-only = This is a single practice deal.
error-not-seated = You are not playing at this table.
error-already-seated = You already have a seat.
error-table-full = All { $limit } seats are taken.
error-no-bot-there = There is no such bot at the table.
error-no-such-player = That person is not at the table.
error-not-yourself = You cannot do that to yourself.
error-master-needs-seat = The role can go only to a person who has a seat.
error-no-seat-request = That person is not asking for a seat.
error-which-seat = Every seat is in use. If one is yours, on another device, ask for that one by name.
error-seat-in-use = That seat's player is here, so only they can give it away.
error-role-only-lent = You are only standing in as table master, and cannot do that to the table's owner.
error-seen-another-hand = Whoever has seen another hand of this deal must wait for the round to end.
error-not-awaited = The table is not waiting for that player.
error-not-idle-yet =
    Give them { $seconds } more { $seconds ->
        [one] second
       *[other] seconds
    } before voting.
error-table-closed = This table has been closed.
error-table-solo = This table is for one person only.
error-banned-from-table = The table master has banned you from this table.
error-removed-from-table = The table master removed you from this table while you were away.
error-silenced = The table master has silenced you.

## Connections and limits

error-name-empty = A name needs at least one visible character.
error-name-too-long = A name has at most { $limit } characters.
error-chat-empty = The message is empty.
error-chat-too-long = A message has at most { $limit } characters.
error-message-too-large = A request has at most { $limit } bytes.
error-message-too-deep = That request is nested too deeply.
error-message-invalid = The request was not understood: { $cause }
error-protocol-version = This server speaks version { $version } of the protocol. Update your client.
error-hello-first = The first request must be “hello”.
error-hello-again = This connection has already said “hello”.
error-repeated-request = That request had already been received.
error-unknown-token = This server does not know you, so you start afresh. If its earlier games come back, so will yours.
error-unknown-personal-code = That personal code is wrong, used or expired.
error-unknown-owner-key = This link no longer opens your own games. Start Barbu again, and use the link that it gives.
error-banned-from-server = You have been banned from this server.{ $terms }
error-no-such-table = No table has that code.
error-no-such-game = You have played no such game.
error-not-at-table = You are not at a table.
error-table-busy = This game is open in another window or terminal. Close it there first.
error-table-moving = The table is moving to another server. Try again in a moment.
error-too-fast = Too many requests at once. Wait a moment.
error-chat-too-fast = Too many messages at once. Wait a moment.
error-too-many-guesses = Too many wrong codes. Wait a minute.
error-too-many-tables = You have { $limit } unfinished tables. Finish or leave one first.
error-too-many-new = Too many new players or tables from your address. Wait a minute.
error-too-many-connections = Too many connections are open: the limit is { $limit }. Close one first.
error-too-many-spectators = This table already has { $limit } spectators.
error-server-full = The server is full, and opens no new tables for now. Games under way go on.
error-internal = Something went wrong on our side. The game is safe; try again.

## Storage

error-store-failed = That could not be saved: the storage is full, locked or out of reach. Nothing is lost; try again.
error-store-newer = The saved games are from a newer release of Barbu, and were left untouched. Upgrade Barbu to open them.
error-store-in-use = The database { $place } must be upgraded, but an earlier release of Barbu is still using it. Stop every Barbu that uses it, then start this one again. Nothing was changed.
error-store-unopened = The database { $place } cannot be opened: { $cause }
error-store-no-backup = The database was not upgraded, because its backup { $place } could not be written: { $cause }
error-store-url = A database is given as sqlite:///FILE or postgresql://USER@HOST/NAME.
error-store-driver = PostgreSQL needs Barbu installed with its “postgres” extra.
error-cannot-listen = Cannot listen on { $host }, port { $port }: { $cause }

## Other rule sets

error-unknown-rank = “{ $text }” is not a rank. Use 2 to 10, J, Q, K or A.
error-unknown-preset = “{ $text }” is not one of the games. They are { $presets }.
error-contract-not-in-rules = These rules have no contract “{ $text }”.
error-not-in-library = The contract “{ $text }” belongs to a rule set, and cannot go in a list of the library's.
error-players-for-rules = This game is for { $allowed } players, not { $count }.
error-no-house-rules = This table has no house rules yet. Load some first.
error-list-with-rules = A table takes a custom list or house rules, but not both.
error-contract-not-due = { $contract } cannot be chosen in this round.
error-rank-needed = { $contract } needs a rank to open the rows.
error-rank-not-allowed = { $contract } cannot open with that rank.
error-must-trump = You must trump, with { $suit }.
error-must-overtrump = You must play a trump that beats those in the trick.
error-must-shed = You cannot follow suit, so you must play { $cards }.
error-does-not-fit = { $the_card } does not fit any row yet.
error-must-play = You have a card that fits, so you must play.
error-must-double = You owe the chooser a double, and must make it now.
error-cannot-double = You may not double that player in this round.
error-bid-too-low =
    Your bid must be worth at least { $count } { $count ->
        [one] trick
       *[other] tricks
    }.
error-no-such-bid = A bid is 1 to 8 tricks, or 1 to 3 for nulos.
error-cannot-share = The tricks can be shared out only if no bid was worth more than one trick.

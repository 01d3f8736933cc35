# A message that ends in -keys is for single keys, and its twin in -typed for typed lines.

## Before the game

term-menu-keys = Up and Down move, Enter accepts, D describes, Escape goes back.
term-no-such-answer = That is not one of the answers. Enter alone takes: { $label }
term-yes = Yes
term-no = No
term-question-mode = Which game? The first four are modes of Playroom Barbu, which takes up to { $minutes } minutes.
term-question-contracts = How many contracts each? With { $advised } or more, the game is richer.
term-question-remove = Which table do you want to remove from your list?
term-remove-none = None
term-sure-give-up = That game is under way. Give up your seat for good? This cannot be undone.
term-table-removed = The table is no longer on your list.
term-question-slam = Play with slam?
term-question-level = Which level of bots?
term-question-resume = Which game do you want to go on with?
term-unfinished =
    You also have { $count ->
        [one] an unfinished game
       *[other] { $count } unfinished games
    }. To go back, use: { $command }
term-options-kept = A saved game keeps its own players, contracts and bots.
error-nothing-to-resume = There is no unfinished game. Start one with “{ BARBU() } play”.
error-custom-needs-list = Bots cannot fill in the custom menu: give the contracts with --list.

## What is wanted of the player

term-first-steps-keys = Up and Down move, Left and Right jump between suits, Enter plays. F1 or ? lists the keys.
term-first-steps-typed = Type a card, as in “queen of spades” or QS, or a contract. “help” lists the commands.
term-first-steps-online-keys = F1 or ? lists the keys, F2 opens the chat, and Tab the menu.
term-first-steps-online-typed = “help” lists the commands, and “say” speaks to the table.
term-setup-master-keys = B adds a bot, O sets the options, and Enter starts the game.
term-setup-master-typed = “bot” adds a bot, and “start” starts the game.
term-setup-guest-keys = P says who is here, and F3 switches between playing and watching.
term-setup-guest-typed = “players” says who is here; “watch” and “sit” switch between watching and playing.
term-custom-keys = Custom menu. Space turns a row on or off, Left and Right vary it, I reverses it, N switches penalty and bonus, R draws a set. Start is the last entry.
term-custom-typed = Custom menu. For example: “off 2”, “next 3”, “reverse 4”, “sign 5”, “add misery”, “draw”. Then “start”.
term-custom-guest-keys = The table master is putting the list together. M reads it as it stands, and Up and Down go through it.
term-custom-guest-typed = The table master is putting the list together. “list” reads it as it stands.
term-choose-typed = Type its name, or “choose” and its number.
term-no-such-number = No entry has the number { $text }.
term-choose-this = To choose it, type “choose { $number }”.
term-follow-up = { $question } Type its name, or “cancel”.
term-hand = Your hand: { $cards }
term-playable = You may play: { $cards }
term-unplayable = { $card }, cannot be played
term-forced = Playing itself: { $card }.
term-next-round-keys = Press Enter for the next round, or V to review this one.
term-next-round-typed = Press Enter for the next round, or type “review”.
term-paused-keys = Press Enter to go on.
term-paused-typed = Type “resume” to go on.
term-over-keys = G reviews the game, N plays again, Shift+S shows the score sheet, and Enter quits.
term-over-typed = Type “review game”, “rematch”, “sheet” or “quit”.
term-over-online-keys = The table master may offer a rematch. G reviews the game, Shift+S shows the score sheet, and Q quits.
term-over-online-typed = The table master may offer a rematch. You can type “review game”, “sheet” or “quit”.
term-over-master-keys = G reviews the game, N offers a rematch, Shift+S shows the score sheet, and Q quits.
term-over-master-typed = Type “review game”, “rematch”, “sheet” or “quit”.
term-over-watching-keys = Shift+S shows the score sheet, and Q quits.
term-over-watching-typed = You can type “sheet” or “quit”.
term-saved = The game is saved. To go on, use: { $command }
term-record-failed = The record could not be written to { $path }. The game itself is saved.
error-record-exists = { $path } already exists, and is not a record of this game. Give --record another name, or move that file.

## Answers and refusals

term-column-round = Round
term-column-total = Total
term-chart = The totals, round by round (lower is better):
term-time-left =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    } left.
term-everybody = Everybody
term-spectators = Watching: { $names }.
term-dated = { $text }. { DATETIME($day, dateStyle: "long") }, { $time }.
term-fewer-cards =
    { $count ->
        [0] No card is on the table.
        [one] Only one card is on the table.
       *[other] Only { $count } cards are on the table.
    }
term-which-card = Give the card's place in the trick, from 1 to 7.
term-no-cards = You hold no cards.
term-not-held = That card is not in your hand.
term-no-sheet = No round has been finished yet.
term-practice-unfinished = This deal can be reviewed once it is over.
term-pasted = Pasted text does nothing here. To paste a command, press slash first.
term-too-late = Your only card had just played itself, so that was ignored.
term-history-start = Start of the history.
term-history-end = End of the history.
term-no-menu = The custom menu is open only before a game in Custom mode.
term-no-such-row = No row is “{ $text }”. Give a contract of the menu, or a number from 1 to { $count }.
term-not-a-row = Move to a contract first.
term-not-a-move = “{ $text }” is neither a card nor a contract.
term-not-a-choice = “{ $text }” is not the name or number of one of your contracts.
term-not-an-answer = “{ $text }” is not the name or number of one of the answers.
term-too-old = The server sent something that this version of Barbu does not understand. Upgrade Barbu, or play in a browser; your seat is kept.
term-unclear = “{ $text }” may mean { $others } or { $last }. Nothing was played: type the one you mean in full.
term-not-understood = “{ $text }” is not a card, a contract or a command. “help” lists the commands.
term-not-seconds = “{ $text }” is not a number of seconds.
term-line-garbled = That line could not be read. Set your terminal to UTF-8, or type it again without accents.
error-line-not-utf8 = Line { $line } of the input is not UTF-8, so neither it nor what follows was used. It may be UTF-16 or a Windows code page: save it as UTF-8.
error-argument-garbled = “{ $text }” holds bytes that are not text in this system’s encoding. Set your terminal to UTF-8, or leave out the accents.
term-idle-key-keys = That key does nothing now. F1 or ? lists the keys.
term-idle-key-typed = A letter or digit alone is a key, and that one does nothing now. “help” lists the commands.
term-name-one = Type “{ $word }” and one of these:
term-needs-text = Something must follow “{ $word }” on the same line.
term-nothing-to-choose = There is nobody and nothing to choose for that now.
term-cancelled = Cancelled.
term-unchanged = It was set that way already.
term-brief-on = Short wording.
term-brief-off = Full wording.
term-bell-on = Sound on your turn: on.
term-bell-off = Sound on your turn: off.
term-forced-on = Forced card: it plays itself, after a pause.
term-forced-off = Forced card: you play it.
term-order = Order of the hand: { $suits }. { $first }.
term-order-alternate = Alternating colours
term-order-fixed = Fixed suits (clubs, diamonds, hearts, spades)
term-order-low = Low cards first
term-order-high = High cards first
term-usual-pace = Pace in new games. { $pace }
term-avatar = Your avatar on the page: { $avatar }.
term-avatar-none = None
term-settings-damaged = Your settings could not be read from { $path }, so the defaults apply. Mend that file, or change a setting to start a new one.
term-settings-wrong = Ignored in { $path }, for a wrong name or value: { $names }. Your other settings apply.
term-settings-unsaved = { $path } could not be written, so this setting lasts only until you quit.
term-renamed = Your name is { $name }.
term-sure-quit = Quit for now? The game is kept.
term-sure-adjourn = Adjourn the game for everyone?
term-sure-resign = Give up this table for good? This cannot be undone.
term-ask-command = Command:
term-ask-play = Card:
term-ask-say = Message:
term-ask-whisper = Private message, with the name first:
term-ask-name = Your name:
term-ask-code = The table's code or link:
term-ask-load = Contracts, with commas between:

## Online

error-bad-link = “{ $text }” is neither a table's link nor a server's address. A link looks like https://example.org/t/CODE.
error-code-without-server = “{ $text }” does not say which server. Give the whole link, such as https://example.org/t/CODE.
error-no-code = There is no table code in “{ $text }”. Give the code, or the whole link.
error-two-codes = There are two codes here, { $first } and { $second }. Give just one.
error-two-links = There are two links here, “{ $first }” and “{ $second }”. Give just one.
error-paste-too-long = That is more than { $limit } characters. Paste only the link or the code.
error-token-damaged = The file by which this server knows you is damaged: { $path }. Restore it, or delete it to come as a new player or with a personal code.
term-unreachable-silent = { $server } does not answer. Check the link and your connection.
term-unreachable-tls = No secure connection could be made to { $server }. If it has no HTTPS and you trust the network, write http:// before its address.
term-unreachable-status = { $server } did not let us in (HTTP { $status }). It may be busy, or not a Barbu server.
term-connected = Connected to { $server } as { $name }.
term-connection-lost = The connection is lost. Trying again; Ctrl+C quits.
term-connection-back = The connection is back.
term-other-database = The server is back but does not know your game: it may be running on another database. Nothing here is lost. Still trying; Ctrl+C quits.
term-offline = There is no connection, so that may not have been done.
term-not-sent = That needs the connection. Try again when it is back.
term-move-waits = Your move will be sent when the connection is back.
term-how-to-answer-seat-keys = Y grants the seat; the menu, on Tab, can refuse it.
term-how-to-answer-seat-typed = Type “accept” or “refuse”.
term-how-to-back-keys = F3 takes your seat back.
term-how-to-back-typed = Type “back” to take your seat back.
term-how-to-back-as-master-keys = F3 makes you table master again.
term-how-to-back-as-master-typed = Type “back” to be table master again.
term-how-to-ask-seat-keys = F3 asks for a seat.
term-how-to-ask-seat-typed = Type “ask” to ask for a seat, with a name for a particular one.
term-how-to-ask-own-seat-keys = Somebody with your name has a seat. If that is you, on another device, F3 asks for it.
term-how-to-ask-own-seat-typed = Somebody with your name has a seat. If that is you, on another device, type “ask” to ask for it.
term-invitation = The table's code is { $code }. Its link is { $link }
term-seat-kept = Your seat is kept. To come back, use: { $command }
term-lobby =
    Lobby: { $count ->
        [0] no tables
        [one] { $count } table
       *[other] { $count } tables
    }.
term-lobby-mine = Your table { $code }. { $table }
term-lobby-public = Public table { $code }. { $table }
term-lobby-open = Open a new table
term-lobby-code = Enter a table's code
term-lobby-refresh = Refresh the list
term-lobby-games = My finished games
term-lobby-guide = Learn the game in three short deals
term-lobby-device = Get a code to go on from another device
term-lobby-remove = Remove a table from my list

## Help

term-help-keys = The keys that work now:
term-help-typed = The commands that work now. A letter in brackets does the same.
term-help-line = { $how }: { $does }.
term-key-up = Up
term-key-down = Down
term-key-left = Left
term-key-right = Right
term-key-home = Home
term-key-end = End
term-key-pageup = Page Up
term-key-pagedown = Page Down
term-key-enter = Enter
term-key-escape = Escape
term-key-space = Space
term-key-shift = Shift
term-key-comma = comma
term-key-period = period
term-key-slash = slash
term-key-question = question mark
term-key-at = at sign
term-key-digits = { $first } to { $last }
term-argument-card = CARD
term-argument-contract = CONTRACT
term-argument-card-or-contract = CARD or CONTRACT
term-argument-row = ROW
term-argument-list = LIST
term-argument-number = NUMBER
term-argument-name = NAME
term-argument-level = LEVEL
term-argument-text = TEXT
term-argument-name-and-text = NAME TEXT
term-argument-reaction = REACTION
term-argument-order = alternate, fixed, low or high
term-argument-mode = MODE
term-argument-seconds = SECONDS
term-argument-yes-or-no = yes or no
term-argument-language = pt, en, fr or es

## barbu rules

rules-notation = Notation: { $notation }
rules-large-table = With 6 or 7 players. { $points }
rules-ban-if-listed = If the chooser's list has a contract on { $suit }, that suit may not be led while you hold another.
rules-ban-in-classic = In Classic mode that is always so.
rules-slam = Slam counts here, at a table that plays with it.
rules-cell = { $column }: { $value }.

## Actions

term-do-start = Start the game
term-do-resume = Let the game go on
term-do-confirm = Play the card, or choose the contract, under the cursor
term-do-ready = Go on to the next round
term-do-play = Play a card; its name alone is enough
term-do-choose = Choose a contract, by name or number; its name alone is enough
term-do-up = Move to the one before
term-do-down = Move to the next one
term-do-home = Move to the first
term-do-end = Move to the last
term-do-number = Move to the entry with that number
term-do-previous-suit = The suit before, in your hand
term-do-next-suit = The next suit in your hand
term-do-hold = Stop or restart the countdown between rounds
term-do-pause = Pause the game
term-do-toggle = Turn the row on or off
term-do-turn-on = Turn the row on
term-do-turn-off = Turn the row off
term-do-previous-variant = The row's previous variant
term-do-next-variant = The row's next variant
term-do-previous-rank = A salad's previous rank
term-do-next-rank = A salad's next rank
term-do-previous-card = A salad's previous card
term-do-next-card = A salad's next card
term-do-reverse = Reverse the card order, or restore it
term-do-sign = Switch between penalty and bonus
term-do-draw = Draw a new random set
term-do-undo = Undo the last draw
term-do-add = Add a row
term-do-load = Load a custom list
term-do-rows = The custom menu
term-do-table = The cards on the table; in Domino, the four rows
term-do-nth-card = One card of the trick; in Domino, one row
term-do-describe = What a contract means, or what a card is worth
term-do-scores = The scores
term-do-rules = The contract and the rules in force
term-do-turn = Whose turn it is, and the time left
term-do-hand = Your hand
term-do-winning = Who is winning the trick, and for how many points; in Domino, how many cards each holds
term-do-last-trick = The last trick; in Domino, the latest turns
term-do-contracts-left = Your contracts left; asked again, the others'
term-do-fallen = The point cards that have fallen, and to whom; in Domino, the cards that fit
term-do-sheet = The score sheet, round by round
term-do-players = Who is at the table
term-do-earlier = Read the history back
term-do-later = Read the history forward
term-do-again = Say again what is wanted of you
term-do-next-playable = Next card that can be played
term-do-recap = Recap: contract, scores, trick and hand
term-do-rematch = Play again
term-do-add-bot = Add a bot
term-do-bot-level = Add a bot of another level
term-do-remove-bot = Remove a bot
term-do-say = Say something to the table
term-do-whisper = Send a private message
term-do-react = Send a reaction
term-do-invite = Invite: the table's link and code, or somebody by name
term-do-sit = Take a seat
term-do-watch = Watch instead of playing
term-do-ask-seat = Ask for a seat: a bot's, or your own from another device
term-do-back = Take your seat, or the master's role, back
term-do-vote = Vote to go on without someone who keeps the table waiting
term-do-accept = Grant a request for a seat
term-do-refuse = Refuse a request for a seat
term-do-mute = Ignore someone
term-do-unmute = Stop ignoring someone
term-do-silence = Silence someone for everyone
term-do-unsilence = Let someone chat again
term-do-hand-over = Make someone else table master
term-do-remove = Remove someone from the table
term-do-ban = Ban someone from the table
term-do-adjourn = Adjourn the game to another day
term-do-resign = Give up this table for good
term-do-personal-code = Get a code to go on from another device
term-do-options = The table's options
term-do-language = Language
term-do-settings = Your settings
term-do-bell = Sound on your turn
term-do-forced-card = Let a forced card play itself
term-do-order = Order of the hand
term-do-usual-pace = Pace of the bots in new games
term-do-avatar = Your avatar, which others see on the page
term-do-brief = Short wording
term-do-name = Change your name
term-do-menu = Menu of actions
term-do-command = Type a card, a contract or a command
term-do-help = Help
term-do-quit = Quit for now; the game is kept
term-do-finish = Quit

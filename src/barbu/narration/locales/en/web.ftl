## The page

web-noscript = Barbu needs JavaScript. You can also play in a terminal, with “barbu join”.
web-home-link = Barbu, home
web-table-menu = Table
web-rules = Rules
web-keys = Keys
web-settings = Settings
web-close = Close
web-cancel = Cancel
web-continue = Continue
web-back = Back
web-save = Save
web-loading = Loading…
web-try-again = Try again
web-back-home = Home
web-copy = Copy
web-copied = Link copied.
web-copy-by-hand = The link is selected: copy it from there.
web-offline = Connection lost. Reconnecting…
web-online-again = Connected again.
web-offline-refusal = The server cannot be reached. Try again in a moment.
web-seconds = { $seconds } s
web-index-K = K
web-index-Q = Q
web-index-J = J

## Home

web-tagline = The card game of contracts. Dodge the hearts, the queens and the bearded king: the lowest score wins.
web-play-now = Play now
web-play-note = A classic game against three bots. Every move is saved.
web-play-note-custom = The game that this link asks for, against bots. Every move is saved.
web-new-table = Open a table
web-shared-list = Shared list:
web-my-tables = My tables
web-join-title = Join a table
web-table-code = Table code
web-code-needed = Type the table’s code, or paste its link.
web-public-tables = Public tables
web-no-public-tables = None is open right now. Open one, and invite your friends.
web-join = Join
web-watch = Watch
web-resume = Resume
web-paused = paused
web-seats-taken =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
web-rules-entry = How to play
web-rules-entry-note = The rules, and all 1,816 contracts
web-name-title = What should we call you?
web-name-why = The others at the table will see and hear this name. There is no sign-up.
web-your-name = Your name
web-name-saved = Name saved.
web-table-named = Table { $code }
web-joining = Going to the table…

## Settings

web-settings-you = You
web-settings-play = Play
web-avatar = Your picture
web-no-avatar = Your initial
web-standard-pace = Standard
web-own-pace-note = For the tables that you open, and for the lessons.
web-play-forced = Play a forced card for me
web-play-forced-note = When only one card can be played, after a short pause.
web-show-questions = Keep the questions in view
web-show-questions-note = On a small screen they are otherwise one tap away.
web-notify-turn = Notify me of my turn
web-notify-turn-note = While this page is open in the background.
web-notify-sample = This is how you will be told of your turn.
web-notify-refused = The browser did not allow notifications. You can allow them in its settings for this site.
web-notify-unavailable = This browser cannot show notifications for this page.
web-settings-look = Display
web-settings-speech = Speech and braille
web-settings-sound = Sounds
web-language = Language
web-theme = Theme
web-theme-system = As the system
web-theme-light = Light
web-theme-dark = Dark
web-suit-order = Order of the suits
web-suits-alternate = Black and red in turn
web-suits-fixed = Clubs, diamonds, hearts, spades
web-high-first = High cards first
web-four-colours = Four-colour deck
web-calm = Reduce motion
web-wording = Wording
web-wording-full = Full
web-wording-brief = Short, for a braille line
web-own-voice = Speak with the browser’s voice
web-own-voice-note = For when you have no screen reader, or yours drops messages.
web-voice-rate = Speed of that voice
web-volume = Volume
web-mute-sounds = Mute the sounds
web-learn-sounds = Learn the sounds
web-sound-turn = Your turn
web-sound-card = A card
web-sound-trick = A trick
web-sound-penalty = You take a penalty
web-sound-bonus = You take a bonus
web-sound-chat = A message
web-sound-private = A private message
web-sound-reaction = A reaction
web-sound-end = The end
web-devices = Another device
web-devices-why = Get a code here and type it there, in Settings on the home screen: your name and seats follow you, and what was played there becomes yours too. Type only a code that you asked for yourself.
web-get-code = Get a personal code
web-personal-code = Code from your other device
web-use-code = Use it
web-welcome-back = You are now { $name } on this device too.

## Keys

web-help-home = Tab moves between the buttons. At a table, F1 lists the keys that work there, and each of them has a button.
web-help-setup = In the list of players, Up and Down move and Enter starts the game. Tab leads to the invitation and the options.
web-help-menu = In the custom menu, Up and Down move, and Space or Enter turns a row on or off. Its last entry starts the game.
web-help-game = Up, Down, Home and End move in your hand; Left and Right jump between suits. Enter plays, chooses, or goes on to the next round. By touch, tap a card to lift it, and again to play it.
web-key-Shift = Shift
web-key-Enter = Enter
web-key-Space = Space
web-key-ArrowLeft = Left
web-key-ArrowRight = Right
web-key-PageUp = Page Up
web-key-PageDown = Page Down
web-key-Comma = Comma
web-key-Period = Period
web-questions = Questions
web-ask-table = Cards played
web-ask-winning = Who is winning
web-ask-last-trick = Last trick
web-ask-turn = Whose turn
web-ask-scores = Scores
web-ask-rules = Rules in force
web-ask-left = Contracts left
web-ask-card = One card of the trick
web-card-number = Card { $number } of the trick
web-no-card-number = No card { $number } in this trick.
web-describe = Describe
web-recap = All at once: contract, scores, trick and hand
web-read-back = Previous message
web-read-on = Next message
web-go-game = Go to the game
web-go-chat = Go to the chat
web-go-log = Go to the history
web-sit-or-watch = Switch between playing and watching

## Set-up

web-players = Players
web-the-game = The game
web-options = Table options
web-start = Start
web-sit = Take a seat
web-manage = Manage
web-add-bot = Add a bot
web-remove-bot = Remove a bot
web-bot-strength = Level
web-master = table master
web-away = away
web-stood-in = bot plays
web-watchers = Watching: { $names }
web-invite = Invite people
web-invite-link = Link to this table
web-qr-code = The link as a QR code
web-unshared = This link works on this computer only. To play with others on your network, start with “barbu --lan”.
web-option-mode = Mode
web-classic-note = The traditional contracts
web-random-note = One drawn list for all
web-individual-note = A drawn list for each
web-custom-note = You build the list
web-option-contracts = Number of contracts
web-option-slam = Slam
web-option-slam-note = Taking all of a round’s points turns their sign.
web-option-pace = Bots’ time per move
web-no-waiting = No waiting
web-option-clock = Turn clock
web-no-clock = Off
web-option-gap = Gap between rounds
web-until-ready = Until all are ready
web-option-public = Public table
web-option-public-note = Listed for anyone to join.
web-option-hints = Allow hints
web-option-hints-note = Alone with bots, you always have them.

## The custom menu

web-custom-menu = Custom menu
web-edit-toggle = On or off
web-edit-previous = Previous variant
web-edit-next = Next variant
web-edit-reverse = Reverse the order
web-edit-sign = Penalty or bonus
web-edit-previous-rank = Previous rank
web-edit-next-rank = Next rank
web-edit-previous-card = Previous card
web-edit-next-card = Next card
web-draw = Draw a random set
web-undo = Undo the draw
web-new-row = New row
web-add = Add
web-lists = Keep or share
web-list-name = Name for this list
web-list-name-needed = Give the list a name first.
web-keep = Keep
web-load = Load
web-forget = Forget
web-list-kept = Kept in this browser: { $name }.
web-list-forgotten = Forgotten: { $name }.
web-list-link = Link to this list
web-list-text = A list’s link or notation

## People

web-pause = Pause
web-adjourn = Adjourn
web-adjourn-warning = Everybody leaves and keeps their seat. The game waits in “My tables”.
web-step-away = Leave for now
web-leave = Leave for good
web-leave-warning = A bot takes your seat for the rest of the game. If no other person is playing, the game ends.
web-accept = Accept
web-decline = Refuse
web-mute = Mute
web-unmute = Unmute
web-silence = Mute for all
web-unsilence = Unmute for all
web-remove = Remove
web-remove-warning = { $name } leaves the table. In a game, a bot takes the seat.
web-ban = Ban
web-ban-warning = { $name } leaves the table and cannot come back to it.
web-hand-over = Make master
web-vote = Vote for a stand-in
web-ask-seat = Ask for a bot’s seat
web-take-back = Take my seat back
web-watching-name = { $name }, watching
web-paused-notice = The game is paused.
web-stand-in-notice = A bot is playing for you.
web-watching-notice = You are watching.
web-asks-for-seat = { $name } asks for a bot’s seat.

## The rules

web-rules-title = The rules of Barbu
web-contract-browser = Every contract
web-family = Family
web-sign = Kind
web-penalty = Penalty
web-bonus = Bonus
web-reversed = Reversed order
web-part-suit = Suit
web-part-rank = Rank
web-part-card = Card
web-part-tricks = Tricks
web-points-in-all = { $points } points in all.
web-notation = Notation:
web-ask-hand = Read my hand
web-next-playable = Next card that can be played
web-practice-deal = Practice
web-way-on-between = Press Enter for the next round.
web-way-on-finished = Press Enter for what to do next.
web-ask-players = Who is here
web-setting-up = Set-up
web-idle-notice = { $name } is keeping the table waiting.
web-idle-advice = You can vote for a stand-in in the table’s menu, key U.
web-way-in = Press Enter to play now.

# What players type, separated by commas. The first is the one that help shows. Case and accents do not matter.

## Cards and contracts

word-suit-C = clubs, club
word-suit-D = diamonds, diamond
word-suit-H = hearts, heart
word-suit-S = spades, spade
word-rank-2 = two, deuce
word-rank-3 = three, trey
word-rank-4 = four
word-rank-5 = five
word-rank-6 = six
word-rank-7 = seven
word-rank-8 = eight
word-rank-9 = nine
word-rank-T = ten, tens
word-rank-J = jack, jacks, knave
word-rank-Q = queen, queens, lady, ladies
word-rank-K = king, kings
word-rank-A = ace, aces
word-reversed = reversed, reverse, inverted
word-filler = the, of, and, in, order, a, is, are, as, any
# An initial may stand under two suits or ranks, and then the player is asked which is meant.
word-short-suit-C = c
word-short-suit-D = d
word-short-suit-H = h
word-short-suit-S = s
word-short-rank-J = j
word-short-rank-Q = q
word-short-rank-K = k
word-short-rank-A = a
word-of = of
word-before-card = the, a, an, my
word-before-move = play, I play, I’ll play, I will play, lead, I lead, discard, I choose, I pick, let’s play
word-please = please
word-without = no, without, avoid, take no
word-with = with
word-trick = trick, tricks
word-barbu = barbu
word-first-two = first two
word-last-two = last two
word-yes = yes, y, on
word-no = no, n, off

## Commands

word-start = start
word-resume = resume
word-confirm = confirm
word-ready = ready, continue, next round
word-play = play
word-choose = choose, pick
word-up = up
word-down = down
word-home = home
word-end = end
word-previous-suit = previous suit
word-next-suit = next suit
word-hold = hold, wait
word-pause = pause
word-toggle = toggle
word-turn-on = on, turn on
word-turn-off = off, turn off
word-previous-variant = previous
word-next-variant = next
word-previous-rank = previous rank
word-next-rank = next rank
word-previous-card = previous card
word-next-card = next card
word-reverse = reverse, invert
word-sign = sign, switch
word-draw = draw, random
word-undo = undo
word-add = add
word-load = load
word-rows = list, rows, row
word-table = table, trick, cards, cards played
word-nth-card = card
word-describe = describe, value
word-scores = scores, score, points
word-rules = rules, contract, rules in force
word-turn = turn, whose turn
word-hand = hand, my hand, read my hand
word-winning = winning, who is winning
word-last-trick = last, last trick
word-fallen = fallen, point cards
word-everybody = all, everybody, everyone
word-contracts-left = remaining, contracts left
word-sheet = sheet, score sheet
word-players = players, who, who is here
word-earlier = earlier, history
word-later = later
word-again = again, repeat
word-next-playable = next playable
word-recap = recap
word-rematch = rematch
word-add-bot = bot, add bot
word-bot-level = level
word-remove-bot = remove bot
word-say = say, chat
word-whisper = whisper, private
word-react = react, reaction
word-invite = invite, link, code
word-sit = sit
word-watch = watch
word-ask-seat = ask, ask seat
word-back = back
word-vote = vote
word-accept = accept
word-refuse = refuse
word-mute = ignore, mute
word-unmute = unignore, stop ignoring, unmute
word-silence = silence
word-unsilence = unsilence
word-hand-over = master, hand over
word-remove = remove, kick
word-ban = ban
word-adjourn = adjourn
word-resign = resign, abandon
word-personal-code = personal code, device
word-options = options
word-mode = mode
word-contracts = contracts
word-slam = slam
word-pace = pace
word-clock = clock
word-gap = gap
word-public = public
word-language = language
word-brief = brief
word-settings = settings, preferences
word-bell = sound, bell
word-forced-card = forced, forced card, autoplay
word-order = order, sort
word-order-alternate = alternate, alternating
word-order-fixed = fixed
word-order-low = low, ascending
word-order-high = high, descending
word-usual-pace = usual pace
word-avatar = avatar
word-name = name
word-menu = menu
word-command = command
word-help = help, keys
word-quit = quit, exit, leave
word-finish = finish
word-number = number
word-hints = hints

## The coach

word-hint = hint
word-review = review, review round
word-review-game = review game
word-once-more = once more, retry
word-my-games = my games, games
word-guide = guide, tutorial
word-stop = stop
word-go-on = go on
word-cancel = cancel, stop, q

## In a review

word-next-trick = next, next trick
word-previous-trick = previous, previous trick
word-the-deal = start
word-final-trick = last, last trick
word-go-to-trick = trick
word-next-round = next round
word-previous-round = previous round
word-go-to-round = round, rounds
word-next-mistake = mistake, next mistake
word-hands = hands, hand
word-points = points, scores
word-verdict = mistakes, contract
word-summary = summary, review game
word-other-seat = player
word-replay = replay, play again
word-save-json = save, json
word-save-csv = csv
word-close = close, back, quit, exit

## Calls

word-call-pass = pass, I pass
word-double = double, redouble
word-bid = bid, I bid, offer
word-call-accept = accept, yes, sell
word-call-refuse = refuse, no, keep
word-call-nulos = nulos, nulo
word-call-share = share, share out
word-no-trump = no trump, none, no trumps

## Other games

word-calls = doubles, bids, calls
word-game = game
word-house = house rules, house
word-differences = differences
word-lesson = lesson
word-trump = trump, trumps
word-online = online, who is online
word-friends = friends
word-messages = messages
word-community = community, my clubs, account
word-invitees = whom to invite
word-join = join

## Other games at the table

term-players-changed = That game will have { $count } players.
term-chart-highest = The totals, round by round (higher is better):
term-may-pass-keys = N passes.
term-may-pass-typed = Type a card, or “pass”.
term-which-row = The rows are 1 for clubs, 2 for diamonds, 3 for hearts and 4 for spades.
term-do-calls = The doubles or bids of this round
term-do-call-pass = Pass, after an ace in Domino
term-do-house = House rules: make your own, or open a file or a link
term-do-differences = How this table's house rules differ from their preset
term-do-lesson = A lesson in Domino, doubling or the auction
term-lobby-lesson = A lesson in Domino, doubling or the auction

## The form for house rules

term-house-base = Which game do your house rules start from?
term-house-open = A rule file, or a link to house rules
term-ask-house = The file's path, or the link:
term-house-unreadable = That is not a file that can be read.
term-house-unsaved = The rules could not be saved in the data folder. You can still play by them.
term-house-field = { $label }: { $value }
term-house-empty = none
term-house-off = Not played
term-house-add = Add a contract
term-house-differences = Say what differs
term-house-save = Save these rules
term-house-play = Play by these rules
term-house-back = Back
term-house-done = Done
term-house-turn-on = Put it back in the game
term-house-turn-off = Leave it out
term-house-discard = Give up the changes that you have not saved?
term-house-same = Nothing differs from the preset.
term-house-link = These rules as a link, which --rules also takes: { $link }
term-house-ask-text = { $label }:
term-house-ask-number = { $label }, as a whole number:
term-house-ask-places = { $label }, from first place on, as in 45 20 5:
term-house-ask-some = { $label }, with commas between, or a dash for none:
term-house-ask-points = { $label }, as in “hearts 10, king of hearts 40” or “the last trick 60”, or a dash for none:
error-not-in-field = “{ $text }” is not one of the things that this field takes. Nothing was changed.
term-not-a-call = “{ $text }” is not a command, nor a call that you may make now. An empty line lists those.

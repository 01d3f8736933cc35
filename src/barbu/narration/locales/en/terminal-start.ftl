# What the first question needs, in a file that is quick to parse.

term-welcome-keys = Barbu. Up and Down move, Enter accepts, D describes, Escape goes back.
term-welcome-typed = Barbu. Answer with a number or a name.
term-plain-advice = With a screen reader, add --plain to get words only.
term-guide-advice = New to Barbu? Three short deals teach it: { $command }
term-start-question = Barbu. What would you like to do?
term-start-new = Start a game against bots
term-start-resume = Go on with an unfinished game
term-start-join = Play online
term-start-link = The table's link, or the server's address:
term-start-score = Keep score for real cards
term-question-players = How many players, counting you?
term-players = { $count } players
term-default = Enter alone takes: { $label }

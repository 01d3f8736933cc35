# What the first question needs, in a file that is quick to parse.

term-welcome-keys = Barbu. Up and Down move, Enter accepts, D describes, Escape goes back.
term-welcome-typed = Barbu. Answer with a number or a name.
term-plain-advice = With a screen reader, add --plain to get words only.
term-guide-advice = New to Barbu? Three short deals teach it: { $command }
term-question-players = How many players, counting you?
term-players = { $count } players
term-default = Enter alone takes: { $label }

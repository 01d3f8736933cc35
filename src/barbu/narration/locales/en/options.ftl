# The table's options, as the server describes them to a client.

setting-mode = Mode
setting-contracts = Number of contracts
setting-slam = Slam
setting-slam-note = Taking all of a round’s points turns their sign.
setting-pace = Bots’ time per move
setting-clock = Turn clock
setting-gap = Gap between rounds
setting-public = Public table
setting-public-note = Listed for anyone to join.
setting-hints = Allow hints
setting-hints-note = Alone with bots, you always have them.
setting-mode-classic = The traditional contracts
setting-mode-random = One drawn list for all
setting-mode-individual = A drawn list for each
setting-mode-custom = You build the list
setting-pace-question = Seconds that a bot takes over a move:
setting-clock-question = Seconds for a move, or “no” for no clock:
setting-gap-question = Seconds between rounds, or “no” to wait for everyone:
setting-pace-none = No waiting
setting-clock-none = Off
setting-gap-none = Until all are ready
setting-seconds = { $seconds } s
setting-contracts-rounds = { $count } contracts, { $rounds } rounds
setting-contracts-count = { $count } contracts

# A message that ends in -you is said to the person it is about.

cannot-play = { $name } cannot play.
cannot-play-you = You cannot play.
stops = { $name } stops after the ace.
stops-you = You stop after the ace.
goes-out =
    { $name } goes out { $place ->
        [1] first
        [2] second
        [3] third
       *[other] in place { $place }
    }, and scores { $points }.
goes-out-you =
    You go out { $place ->
        [1] first
        [2] second
        [3] third
       *[other] in place { $place }
    }, and score { $points }.
turn-again-you = You have laid an ace: play again, or pass.
prompt-again = Play another card, or pass
call-stop-about = You keep your cards, and the turn passes on.
row-closed = { $suit }: not opened.
row-one = { $suit }: only { $low }.
row-span = { $suit }: { $low } to { $high }.
domino-fits = These cards fit now: { $cards }.
domino-must-fit = A card must open a row, or go next to one end of its row.
domino-out = Out, in order: { $names }.
domino-held = Cards in hand: { $counts }.
domino-latest = Latest turns. { $cards }.
domino-no-card = no card
domino-card-fits = { $card }: it fits now.
domino-card-waits =
    { $card }: { $count ->
        [one] it needs only { $next } first
       *[other] it needs { $count } cards first, beginning with { $next }
    }.

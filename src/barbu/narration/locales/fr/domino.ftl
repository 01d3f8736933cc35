# A message that ends in -you is said to the person it is about.

cannot-play = { $name } ne peut pas jouer.
cannot-play-you = Vous ne pouvez pas jouer.
stops = { $name } s’arrête après l’as.
stops-you = Vous vous arrêtez après l’as.
goes-out =
    { $name } finit en { $place ->
        [1] 1re
       *[other] { $place }e
    } position et marque { $points }.
goes-out-you =
    Vous finissez en { $place ->
        [1] 1re
       *[other] { $place }e
    } position et marquez { $points }.
turn-again-you = Vous avez posé un as : rejouez ou passez.
prompt-again = Rejouez une carte, ou passez
call-stop-about = Vous gardez vos cartes, et le tour passe au suivant.
row-closed = { $suit } : pas encore ouvert.
row-one = { $suit } : seulement { $low }.
row-span = { $suit } : de { $low } à { $high }.
domino-fits = Cartes que l’on peut poser : { $cards }.
domino-must-fit = Une carte doit ouvrir une rangée, ou prolonger la sienne.
domino-out = Ont fini, dans l’ordre : { $names }.
domino-held = Cartes en main : { $counts }.
domino-latest = Derniers tours. { $cards }.
domino-no-card = aucune carte
domino-card-fits = { $card } : on peut la poser.
domino-card-waits =
    { $card } : { $count ->
        [one] il ne manque que { $next }
       *[other] il manque { $count } cartes, dont d’abord { $next }
    }.

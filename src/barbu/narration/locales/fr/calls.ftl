## Calls of any kind. A message that ends in -you is said to the person it is about.

stand-in-calls = Un robot parle pour { $name }.
stand-in-calls-you = Un robot parle pour vous.
clock-calls = Temps écoulé pour { $name }.
clock-calls-you = Temps écoulé.
passes = { $name } passe.
passes-you = Vous passez.
call-pass = Je passe
prompt-calls = Annonces
no-calls = Cette manche n’a ni contres ni enchères.

## Doubling

doubles = { $name } contre { $names }.
doubles-you = Vous contrez { $names }.
redoubles = { $name } surcontre { $names }.
redoubles-you = Vous surcontrez { $names }.
turn-call = C’est à { $name } de contrer ou de passer.
turn-call-you = À vous : contrez ou passez.
doubles-only-you = { $name } vous contre.
redoubles-only-you = { $name } vous surcontre.
turn-redouble-you = À vous : surcontrez ou passez.
turn-must-double = À vous : vous devez un contre à { $name }, et il faut le faire maintenant.
prompt-call = { $name } a choisi. Qu’annoncez-vous ?
prompt-double-one = Contrez-vous { $name } ?
call-double = Contre { $names }
call-redouble = Surcontre { $names }
call-maximum = Maximum
call-family = Famille
call-several = Plusieurs joueurs…
call-yes = Oui
call-no = Non
call-pass-about = Vous ne contrez personne. Les contres qui vous visent comptent toujours.
call-double-about = Vous pariez de faire mieux que { $names } dans cette manche. Dans chaque paire, qui fait moins bien paie l’écart à l’autre, deux fois en cas de surcontre.
no-doubles = Personne n’a contré.
doubles-owed = Contres que vous devez encore : { $debts }.
doubles-owed-to = { $count } à { $name }

## The auction

owns-deal = C’est la festa de { $name }.
owns-deal-you = C’est votre festa.
bids = { $name } offre { $bid }.
bids-you = Vous offrez { $bid }.
accepts = { $name } accepte l’offre.
accepts-you = Vous acceptez l’offre.
refuses = { $name } refuse l’offre.
refuses-you = Vous refusez l’offre.
names-trump = { $name } choisit { $suit } comme atout.
names-trump-you = Vous choisissez { $suit } comme atout.
names-no-trump = { $name } choisit sans atout.
names-no-trump-you = Vous choisissez sans atout.
names-nulos = { $name } choisit les nulos.
names-nulos-you = Vous choisissez les nulos.
shares = { $name } partage les plis.
shares-you = Vous partagez les plis.
turn-bidding = C’est à { $name } d’enchérir ou de passer.
turn-bidding-you = À vous : enchérissez ou passez.
turn-answering = C’est à { $name } d’accepter ou de refuser l’offre.
turn-answering-you = À vous : acceptez ou refusez l’offre.
turn-naming = C’est à { $name } de dire comment se joue la festa.
turn-naming-you = À vous : dites comment se joue la festa.
bid-tricks =
    { $count } { $count ->
        [one] pli
       *[other] plis
    }
bid-nulos = { $count } pour les nulos
prompt-first-bid = Qu’offrez-vous ?
prompt-bid = { $name } a offert { $bid }. Qu’offrez-vous ?
prompt-sale = Vendez-vous votre festa à { $name } ? L’offre est de { $bid }.
prompt-festa = Comment se joue la festa ?
call-accept = J’accepte
call-refuse = Je refuse
call-nulos = Nulos
call-share = Partager
call-no-trump = Sans atout
call-bought = Achète : { $bid }
call-sold = Vend : { $bid }
call-price = coûte { $points }
call-bid-about = Si le propriétaire accepte, vous désignez l’atout, ou aucun, et vous lui payez { $points } quoi qu’il arrive.
call-nulos-bid-about = Si le propriétaire accepte, la manche se joue en nulos, où l’on évite les plis, et vous lui payez { $points }.
call-no-bid-about = Vous n’offrez rien pour l’instant. Si quelqu’un enchérit après vous, vous pourrez reparler.
call-accept-about = L’acheteur décide comment se joue la manche, et vous paie { $points }.
call-refuse-about = Vous gardez la festa, et décidez comment elle se joue. Personne ne vous paie.
call-nulos-about = { $nulos }
call-share-about = Aucune carte n’est jouée. Vous marquez { $own }, et chacun des autres { $others }.
no-bids = Personne n’a enchéri.

## How a score came about

working-raw = Avant les contres : { $scores }.
working-doubled = { $one } et { $other }, contre et écart de { $gap } : { $one } { $own }, { $other } { $theirs }.
working-redoubled = { $one } et { $other }, surcontre et écart de { $gap } : { $one } { $own }, { $other } { $theirs }.
working-undoubled = Personne n’a contré : les points ont été partagés sans jouer.
working-shared = Les plis ont été partagés sans jouer.
working-nulos = La manche s’est jouée en nulos.
working-tricks = Par les plis : { $scores }.
working-sale = { $buyer } paie { $points } à { $owner } pour son offre de { $bid }.

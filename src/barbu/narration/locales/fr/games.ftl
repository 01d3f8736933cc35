## The presets

preset-quick = Barbu express
preset-quick-about = Les huit contrats classiques, une fois chacun. Le plus simple pour débuter.
preset-playroom = Barbu du Salon
preset-playroom-about = La partie complète : chacun choisit tous les contrats. La liste peut aussi être tirée au sort, ou composée par vous.
preset-family = Barbu familial
preset-family-about = Comme on y joue en famille : six contrats à esquiver, et une Réussite pour se refaire.
preset-family-32 = Barbu familial, 32 cartes
preset-family-32-about = Le jeu familial du 7 à l’as, avec des manches plus courtes et de petits nombres. Le total le plus haut gagne.
preset-club = Barbu de club
preset-club-about = Le jeu des clubs de bridge, avec contres et surcontres, un contrat à l’atout et la Réussite.
preset-king = King
preset-king-about = Comme au Portugal et au Brésil : six manches à esquiver, puis quatre festas mises aux enchères.
preset-bouillabaisse = Bouillabaisse
preset-bouillabaisse-about = L’ancêtre du Barbu, sans rien à choisir. La couleur, la valeur et la carte à éviter sont tirées au sort au début.
house-rules = Règles maison
house-rules-of = { $preset } avec règles maison
option-rules = Jeu : { $name }.
setting-rules = Jeu
sizes-range = { $least } à { $most } joueurs
sizes-some = { $sizes } joueurs
game-facts =
    { $sizes }. À { $players } : { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }, environ { $minutes } minutes.
game-facts-one-size =
    { $sizes } : { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }, environ { $minutes } minutes.

## A rule set's settings, each as a sentence

rule-players = Le jeu est pour { $sizes }.
rule-deck =
    Le jeu compte { $count } cartes, du { $count ->
        [32] 7
       *[other] 2
    } à l’as.
rule-winner-lowest = Le total le plus bas gagne.
rule-winner-highest = Le total le plus haut gagne.
rule-schedule-rotating = Chaque joueur choisit chaque contrat une fois, et le déclarant change à chaque manche.
rule-schedule-blocks = Un déclarant choisit tous les contrats l’un après l’autre, puis c’est au suivant.
rule-schedule-once = Chaque contrat se joue une seule fois, et le déclarant change à chaque manche.
rule-schedule-fixed = Les contrats se jouent dans l’ordre de la liste, et la première entame tourne à chaque manche.
rule-doubling-none = On ne contre pas.
rule-doubling-chooser = Chacun des autres peut contrer le déclarant.
rule-doubling-all = Les joueurs peuvent se contrer et se surcontrer.
rule-doubles-owed =
    { $count ->
        [0] Personne n’est obligé de contrer.
        [one] Chaque joueur doit contrer chaque déclarant au moins une fois.
       *[other] Chaque joueur doit contrer chaque déclarant au moins { $count } fois.
    }
rule-play-undoubled-true = Un contrat se joue même si personne ne contre.
rule-play-undoubled-false = Une pénalité que personne ne contre ne se joue pas : les autres s’en partagent les points, et le déclarant garde le reste de l’arrondi.
rule-slam-true = Le chelem compte : qui prend tous les points d’une manche les marque avec le signe opposé.
rule-slam-false = Le chelem ne compte pas.

## How house rules differ from their preset

differs-added = Ajouté : { $contract }. { $rules }
differs-changed = Modifié : { $contract }. { $rules }
differs-renamed = { $old } s’appelle ici { $contract }.
differs-left-out = Retiré : { $contracts }.
differs-was = Auparavant : { $rules }
differs-dropped = Dans { $contract }, ceci ne vaut plus : { $rules }

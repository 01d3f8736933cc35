## Play by play. A message that ends in -you is said to the person it is about.

round-number = Manche { $number } sur { $rounds }.
chooses = { $name } choisit { $contract }.
chooses-short = { $name } : { $contract }.
chooses-you = Vous choisissez { $contract }.
chooses-you-short = Vous : { $contract }.
stand-in-chooses = Un robot choisit { $contract } pour { $name }.
stand-in-chooses-short = { $name } (robot) : { $contract }.
stand-in-chooses-you = Un robot choisit { $contract } pour vous.
stand-in-chooses-you-short = Vous (robot) : { $contract }.
clock-chooses = Temps écoulé pour { $name }. Choix automatique : { $contract }.
clock-chooses-short = { $name } (chrono) : { $contract }.
clock-chooses-you = Temps écoulé. Choix automatique : { $contract }.
clock-chooses-you-short = Vous (chrono) : { $contract }.
trump-is = Atout : { $suit }.
plays = { $name } joue { $card }.
plays-short = { $name } : { $card }.
plays-you = Vous jouez { $card }.
plays-you-short = Vous : { $card }.
stand-in-plays = Un robot joue { $card } pour { $name }.
stand-in-plays-short = { $name } (robot) : { $card }.
stand-in-plays-you = Un robot joue { $card } pour vous.
stand-in-plays-you-short = Vous (robot) : { $card }.
clock-plays = Temps écoulé pour { $name }. Coup automatique : { $card }.
clock-plays-short = { $name } (chrono) : { $card }.
clock-plays-you = Temps écoulé. Coup automatique : { $card }.
clock-plays-you-short = Vous (chrono) : { $card }.
clock-warning = Il reste { $seconds } secondes.
takes = { $name } prend le pli.
takes-short = { $name } prend.
takes-you = Vous prenez le pli.
takes-points = { $name } prend le pli : { so-many-points }.
takes-points-short = { $name } prend { $points }.
takes-points-you = Vous prenez le pli : { so-many-points }.
takes-points-you-short = Vous prenez { $points }.
no-points-left = Il ne reste plus de points à prendre.
no-points-left-short = Plus de points.
slam = Chelem ! { $name } a pris tous les points, qui changent de signe.
slam-short = Chelem : { $name } !
slam-you = Chelem ! Vous avez pris tous les points, qui changent de signe.
slam-you-short = Chelem pour vous !
round-result = Fin de la manche, { $contract } : { $scores }.
round-result-short = Manche : { $scores }.
totals = Totaux : { $scores }.
wins = La partie est terminée. { $name } gagne !
wins-short = Fin : { $name } gagne !
wins-you = La partie est terminée. Vous gagnez !
win-shared = La partie est terminée. { $names } se partagent la victoire !
place =
    { $place ->
        [1] 1re
       *[other] { $place }e
    } place : { $name }, { so-many-points }.
practice-over = La donne d’entraînement est terminée.
practice-heading = Donne d’entraînement.

## Answers to the query keys

turn-setup = La partie n’a pas commencé ; { $name } la prépare.
turn-setup-you = La partie commence à votre signal.
turn-choose = { $name } choisit le contrat.
turn-choose-short = { $name } choisit.
turn-choose-you = À vous : choisissez un contrat.
turn-play = C’est à { $name } de jouer.
turn-play-you = À vous de jouer.
turn-lead-you = À vous d’entamer.
turn-between = Entre deux manches, on attend { $names }.
turn-between-you = Entre deux manches, on vous attend.
turn-dealing = La prochaine manche va commencer.
turn-paused = La partie est en pause.
played-card = { $name } : { $card }
on-table = Sur la table. { $cards }.
on-table-short = { $cards }.
table-empty = Aucune carte sur la table.
winning = { $name } est maître avec { $card }, pour { so-many-points }.
winning-short = Maître : { $name }, { so-many-points }.
last-trick = Dernier pli. { $cards }. { $name } l’a pris, avec { so-many-points }.
last-trick-short = { $cards }. { $name }, { $points }.
no-last-trick = Aucun pli n’a été fait dans cette manche.
card-value = { $card } : { so-many-points }.
card-value-unknown = { $card } : pas encore de contrat.
taken-this-round = Cette manche : { $scores }.
contracts-left = { $name } : { $contracts }.
contracts-left-you = Vos contrats restants : { $contracts }.
no-contracts = aucun
fallen-to = { $name } a pris : { $cards }.
fallen-out =
    { $count ->
        [0] Il n’en reste aucune.
        [one] Il en reste une.
       *[other] Il en reste { $count }.
    }
fallen-none = Aucune carte à points n’a encore été prise.
fallen-no-cards = Dans ce contrat, les points sont sur les plis, pas sur les cartes.
fallen-no-contract = Aucune carte ne vaut de points avant le choix du contrat.
no-contract-yet = { $name } doit encore choisir le contrat.
no-contract-yet-you = Vous devez encore choisir le contrat.
contract-is = Contrat : { $contract }, choisi par { $name }.
contract-is-short = { $contract }.
sheet-row = Manche { $number }, { $name } a choisi { $contract } : { $scores }.
sheet-row-short = { $number }. { $contract } : { $scores }.
your-hand = Votre main. { $cards }.
prompt-contract = Choisissez un contrat
prompt-contracts = Contrats
prompt-trump = Quel est l’atout ?
prompt-trumps = Couleur d’atout
cards-held =
    { $count ->
        [0] aucune carte
        [one] { $count } carte
       *[other] { $count } cartes
    }
so-many-points =
    { $points } { $points ->
        [one] point
       *[other] points
    }
contract-due = Contrat : { $contract }.
sheet-row-due = Manche { $number }, { $contract } : { $scores }.
contracts-to-come = Contrats restants : { $contracts }.
prompt-rank = Quelle hauteur ouvre les rangées ?
prompt-ranks = Hauteur de départ

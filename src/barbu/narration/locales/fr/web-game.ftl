## The game

web-your-turn = À vous
web-hand = Votre main
web-watched-table = La table que vous regardez
web-barred = { $card }, injouable
web-barred-short = { $card }, injouable
web-play-card = Jouer { $card }
web-contract = Contrat
web-choose = Choisir
web-too-old = Cette page est plus ancienne que le serveur et ne peut pas afficher votre coup. Rechargez-la ; votre place est gardée.
web-no-contract-yet = Nouvelle donne
web-round-of = Manche { $number } sur { $rounds }
web-trick-of = pli { $number } sur { $tricks }
web-aim-avoid = Évitez les points
web-aim-take = Prenez les points
web-trump-is = Atout : { $suit }
web-low-wins = La plus basse gagne
web-no-lead = Pas d’entame à { $suit }
web-slam = Chelem
web-player = Joueur
web-place = Rang
web-round = Manche
web-this-round = Manche
web-last-round = Dernière
web-total = Total
web-tricks-won = Plis remportés
web-still-left = à jouer
web-spent = joué
web-round-over = Fin de la manche { $number }
web-next-round = Manche suivante
web-gap-hold = Suspendre le décompte
web-gap-go = Relancer le décompte
web-you-win = Vous avez gagné !
web-winners =
    { $count ->
        [one] { $names } gagne
       *[other] Victoire partagée : { $names }
    }
web-rematch = Revanche
web-rematch-wait = Le chef de table peut proposer une revanche.
web-score-sheet = Feuille de score
web-sheet-empty = Aucune manche n’est encore finie.
web-chart = Courbe des totaux, manche par manche. Les chiffres sont sur la feuille de score.
web-history = Historique
web-earlier = Voir plus ancien
web-log-start = Début.
web-log-end = Fin.
web-chat = Discussion
web-message = Message
web-send = Envoyer
web-new-hand = Votre main. { $cards }
web-tap-to-play = Touchez encore pour jouer : { $card }.
web-tap-to-choose = Touchez encore pour choisir.
web-plays-itself = Votre seule carte jouable part d’elle-même : { $card }.
web-plays-itself-short = Automatique : { $card }.
web-time-left =
    { $count ->
        [one] Il reste { $count } seconde.
       *[other] Il reste { $count } secondes.
    }
web-ask-fallen = Cartes tombées
web-ask-options = Options de table
web-again-for-others = Redemandez pour connaître ceux des autres.
web-keep-questions = Garder ces boutons à l’écran
web-react = Réagir
web-reactions = Réactions
web-unread =
    { $count ->
        [one] { $count } message non lu
       *[other] { $count } messages non lus
    }
web-seat-facts = { $name } : { $facts }.
web-seat-acting = a le tour
web-seat-ready = a confirmé
web-seat-chooser = choisit le contrat de cette manche
web-seat-points = total { $total }, cette manche { $taken }
web-seat-tricks =
    { $count ->
        [0] aucun pli
        [one] { $count } pli
       *[other] { $count } plis
    }
web-seat-cards =
    { $count ->
        [one] { $count } carte en main
       *[other] { $count } cartes en main
    }

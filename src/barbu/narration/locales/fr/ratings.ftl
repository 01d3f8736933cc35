ratings-title = Cotes
ratings-about = Vous avez une cote par jeu, qui suit votre place dans les parties classées. Celles des robots sont fixes : vous pouvez donc en obtenir une en ne jouant qu’avec eux. Elle est provisoire pendant vos { $count } premières parties.
ratings-need-account = Sans compte, vous pouvez jouer des parties classées, mais n’avez pas de cote.
rating-provisional = { $rating } (provisoire)
rating-now = Votre cote est maintenant de { $rating }, soit { $change }.
rating-step = place { $place }, { $change }
rating-chart = Votre cote après chaque partie
bots-ratings = Les robots à ce jeu : { $ratings }.
rated-game = Classée
setting-rated = Partie classée
setting-rated-note = Deux minutes par coup, sans conseils ni pause. Partir vaut la dernière place.
do-play-rated = Jouer une partie classée avec des robots
column-rating = Cote
strengths-title = Points forts par contrat
strengths-method = Le par est une part égale des points d’une manche, et l’avance dit de combien de points par manche on fait mieux. Seuls comptent les { $games } dernières parties et les contrats joués au moins { $rounds } fois.
column-edge = Avance
column-par = Par
column-rounds = Manches
queue-title = Trouver une partie
queue-about = Quand quatre personnes attendent le même jeu, elles reçoivent une table classée. Nul ne joue avec quelqu’un qu’il a bloqué.
queue-waiting = Vous attendez pour { $game } ; places prises : { $here } sur { $seats }.
queue-waited =
    { $count ->
        [1] Vous attendez depuis 1 minute.
       *[other] Vous attendez depuis { $count } minutes.
    }
queue-estimate =
    { $count ->
        [1] Ces derniers temps, l’attente est d’environ 1 minute.
       *[other] Ces derniers temps, l’attente est d’environ { $count } minutes.
    }
queue-no-estimate = Aucune table de ce jeu ne s’est encore remplie : l’attente peut être longue.
queue-left = Vous n’attendez plus.
queue-ready = Votre table est prête
queue-row = { $count } en attente ; environ { $minutes } minutes par partie
do-join-queue = Attendre
do-leave-queue = Ne plus attendre
do-meanwhile = Jouer avec des robots en attendant
do-fill-seats = Compléter la table avec des robots
news-game-found = Votre table classée est prête. Elle commence d’ici une minute, avec ou sans vous.
turn-matched = La partie commence quand tout le monde est là, ou d’ici une minute.
error-not-waiting = Vous n’attendez pas de partie.
error-rated-needs-preset = Une partie classée se joue à l’un des jeux proposés, tel quel : sans règles maison, autre mode ni chelem ajouté.
error-rated-seeded = Une partie dont les cartes viennent d’une graine choisie ne peut pas être classée.
error-rated-seat = Dans une partie classée, on ne peut prendre qu’une place que quelqu’un a quittée.
option-rated =
    { $on ->
        [1] La partie est classée. La quitter, ou s’absenter plus d’une manche, vaut la dernière place.
       *[other] La partie n’est pas classée.
    }
drawn-suit = La couleur tirée
drawn-rank = La valeur tirée
drawn-card = La carte tirée
leaving-rated = La partie est classée : vous finiriez à la dernière place.
guests-unrated = Les joueurs sans compte n’ont pas de cote.
strengths-none = Ils apparaissent dès qu’un contrat a été joué { $rounds } fois.

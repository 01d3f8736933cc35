help-arena = Mesurer un robot contre un autre. ROBOT prend tour à tour chaque place des mêmes donnes, à une table de RIVAL (strong par défaut). Chacun est un niveau, ou votre propre robot sous la forme module:Classe. Avec plusieurs rivaux, chaque robot affronte tous les autres, et tous sont classés.
help-arena-deals = Jouer ce nombre de donnes isolées ; par défaut 196, tirées de toute la bibliothèque ou des contrats de --rules.
help-arena-games = Jouer plutôt ce nombre de parties entières, avec le choix des contrats.
help-arena-players = Nombre de joueurs, de 3 à 7 ; par défaut toutes les tailles que les règles permettent pour les donnes, et la taille habituelle pour les parties.
help-arena-mode = classic, random, individual ou custom ; par défaut toute la bibliothèque pour les donnes, et classic pour les parties.
help-arena-save-worst = Enregistrer dans ce dossier les donnes ou parties où ROBOT a le plus perdu, comparé à son rival à la même place, sous forme de relevés à analyser. Aucun fichier n’est écrasé.
help-arena-worst = Combien en enregistrer ; 10 par défaut.
help-arena-jobs = Nombre de processus ; par défaut un par cœur.
help-arena-json = Afficher le résultat en JSON.
usage-BOT = ROBOT
usage-RIVAL = RIVAL

arena-decimal-mark = ,
arena-deals-heading = Avantage de { $bot } contre { $rival }, en proportion de la moyenne de la table, avec son erreur type. Graine { $seed }.
arena-games-heading = Avantage de { $bot } contre { $rival }, en points par partie, avec son erreur type. Graine { $seed }.
arena-deals-line = { $label } : { $edge } % ± { $error } ({ $count ->
        [one] { $count } donne
       *[other] { $count } donnes
    })
arena-games-line = { $label } : { $edge } ± { $error } ({ $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } à chaque place)
arena-players = { $count } joueurs
arena-overall = Ensemble
arena-ahead = Le plus fort, de plus de trois erreurs types : { $name }.
arena-level = L’écart ne dépasse pas trois erreurs types. Un match plus long peut les départager.
arena-too-few = Il faut au moins { $count } donnes ou parties pour dire quel robot est le plus fort.
arena-position = Les coups permis étaient { $legal }. Avec --seed { $seed }, les mêmes cartes sont redistribuées.
arena-time = Temps de processeur par décision : { $bot } { $bot_time } ms, { $rival } { $rival_time } ms.
arena-not-accelerated = Numba n’est pas installé : les robots à recherche réfléchissent donc moins. Installez barbu[fast] pour qu’ils aient toute leur force.

arena-deals-ranking = Classement selon l’avantage moyen contre les autres, en proportion de la moyenne de la table, avec son erreur type. Chaque paire a joué les mêmes { $count } donnes dans les deux sens. Graine { $seed }.
arena-games-ranking = Classement selon l’avantage moyen contre les autres, en points par partie, avec son erreur type. Chaque paire a joué les mêmes { $count } parties dans les deux sens. Graine { $seed }.
arena-deals-figure = { $edge } % ± { $error }
arena-games-figure = { $edge } ± { $error }
arena-place = { $place }. { $name } : { $figure }, avec { $time } ms par décision.
arena-lead-clear = Son avance sur { $name } est de { $figure }, soit plus de trois erreurs types.
arena-lead-close = Son avance sur { $name } est de { $figure }, et ne dépasse pas trois erreurs types.
arena-pairs = Contre chacun : { $pairs }.
arena-pair = { $name } { $figure }
arena-losses = Là où { $name } a le plus perdu, comparé à son rival à la même place et avec les mêmes cartes :
arena-loss = { $path } : { $count ->
        [one] { $count } point
       *[other] { $count } points
    } de retard sur { $rival }.
arena-review = Pour en analyser un : { $command }
arena-no-losses = { $name } n’a jamais fait moins bien que son rival avec les mêmes cartes : rien n’a donc été enregistré.

error-arena-worker-lost = Un des processus du match s’est arrêté sans prévenir. Un robot l’a peut-être fait planter, ou la mémoire a manqué.
error-arena-twice = « { $text } » est inscrit deux fois. Un classement demande des robots différents.
error-arena-folder = Impossible d’enregistrer des relevés dans { $path }. Indiquez un dossier où vous pouvez écrire.

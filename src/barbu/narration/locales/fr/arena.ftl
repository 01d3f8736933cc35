help-arena = Mesurer un robot contre un autre. ROBOT prend tour à tour chaque place des mêmes donnes, à une table de RIVAL (strong par défaut). Chacun est un niveau, ou votre propre robot sous la forme module:Classe.
help-arena-deals = Jouer ce nombre de donnes isolées ; par défaut 196, tirées de toute la bibliothèque ou des contrats de --rules.
help-arena-games = Jouer plutôt ce nombre de parties entières, avec le choix des contrats.
help-arena-players = Nombre de joueurs, de 3 à 7 ; par défaut toutes les tailles que les règles permettent pour les donnes, et la taille habituelle pour les parties.
help-arena-mode = classic, random, individual ou custom ; par défaut toute la bibliothèque pour les donnes, et classic pour les parties.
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
arena-time = Temps de processeur par décision : { $bot } { $bot_time } ms, { $rival } { $rival_time } ms.
arena-not-accelerated = Numba n’est pas installé : les robots à recherche réfléchissent donc moins. Installez barbu[fast] pour qu’ils aient toute leur force.

error-arena-unknown-bot = « { $text } » n’est pas un robot. Indiquez un niveau ({ $levels }), ou votre propre robot sous la forme module:Classe.
error-arena-import = Impossible de charger le robot « { $text } » : { $cause }
error-arena-not-a-bot = « { $text } » ne crée pas un barbu.bots.Bot.
error-arena-bot-failed = Le robot { $name } a échoué : { $cause }
error-arena-illegal-move = Le robot { $name } a joué un coup interdit : { $move }
error-arena-worker-lost = Un des processus du match s’est arrêté sans prévenir. Un robot l’a peut-être fait planter, ou la mémoire a manqué.

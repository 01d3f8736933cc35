help-flag-bot-time = Le temps que votre robot peut prendre pour un coup, avant que le robot amateur le joue ; 10 par défaut.
help-join-bots = Le niveau des robots du serveur à une nouvelle table : beginner (débutant), casual (amateur), strong (fort) ou expert.
help-join-bot = Faire jouer une partie à un robot de cet ordinateur, à sa propre place : un niveau, ou votre robot sous la forme module:Classe. Avec l’adresse d’un serveur, il ouvre une table.
help-join-wait-for = À la table qu’ouvre --bot, attendre ce nombre d’autres joueurs avant de commencer la partie.
usage-bot-not-bots = --bots règle les robots du serveur, et un serveur n’exécute pas le vôtre. Pour lui donner une place, utilisez --bot { $name }.

own-bot-position = C’était dans la manche { $round }, où les coups permis étaient { $legal }. Le robot amateur joue à sa place chaque fois que cela arrive.
own-bot-replaced = { $name } n’a pas pu jouer son coup : le robot amateur en a joué un.
own-bot-replaced-moves = Le robot amateur a joué { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    } à la place de { $name }.
own-bot-missing = Le robot { $name } n’est pas chargé : le robot { $level } joue donc à sa place. Pour le retrouver, lancez Barbu avec --bots { $name }.
own-bot-waits = La partie commencera quand { $count ->
        [one] { $count } autre joueur aura pris place
       *[other] { $count } autres joueurs auront pris place
    }.
own-bot-seat-kept = La place du robot est gardée. Pour l’y ramener : { $command }
own-bot-no-seat = Le robot n’a pas eu de place. Il lui en faut une libre, ou celle d’un robot de la table avec l’accord du chef de table.
own-bot-alone = Il ne reste personne à la table pour lancer la partie : le robot s’en va aussi.
own-bot-old-server = { $server } utilise un Barbu plus ancien, où un robot ne peut pas prendre place.

seat-program = programme
program-sits = Le programme { $name } prend place.
program-asks-seat = Le programme { $name } demande la place du robot { $bot }.
program-takes-over = Le programme { $name } prend la place du robot { $bot }.

error-unknown-bot = « { $text } » n’est pas un robot. Indiquez un niveau ({ $levels }), ou votre propre robot sous la forme module:Classe.
error-bot-import = Impossible de charger le robot « { $text } » : { $cause }
error-not-a-bot = « { $text } » ne crée pas un barbu.bots.Bot.
error-bot-failed = Le robot { $name } a échoué : { $cause }
error-bot-illegal-move = Le robot { $name } a joué un coup interdit : { $move }
error-bot-gave-text = Le robot { $name } a renvoyé le texte { $move }. Il doit renvoyer l’une des cartes ou actions permises de sa vue, et non son nom.
error-bot-still-loading = Le robot { $name } est toujours en cours de chargement. Ctrl+C met fin à l’attente.
error-bot-too-slow = Le robot { $name } a été arrêté après { $seconds } s. --bot-time lui laisse plus de temps.
error-bot-crashed = Le processus du robot { $name } s’est arrêté sans prévenir, et ce que le robot avait en mémoire est perdu.
error-bot-given-up = Le robot { $name } a été en retard ou s’est arrêté { $count } fois : le robot amateur finit donc cette partie pour lui.
error-bot-from-environment = « { $text } » désigne du code à exécuter : donnez-le avec --bots sur la ligne de commande, et non dans l’environnement.
error-rated-own-bot = Seuls des personnes et les robots fournis avec Barbu peuvent jouer une partie classée.
error-people-only = Un programme ne joue qu’aux tables ordinaires. Les parties classées, les tournois, la donne du jour, les clubs et les comptes sont pour les personnes.
error-program-as-person = Un programme est un joueur à part, et ne peut pas partager l’identité d’une personne.

## Options

summary =
    Mode { $mode }, { $contracts } { $contracts ->
        [one] contrat
       *[other] contrats
    } chacun.
summary-rounds =
    { $players } joueurs, { $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }.
advice = Avec { $contracts } contrats ou plus, le jeu est plus riche.
option-mode = Mode : { $mode }.
option-contracts = { $contracts } contrats chacun.
option-slam =
    Chelem { $on ->
        [1] activé
       *[other] désactivé
    }.
option-hints =
    Conseils { $on ->
        [1] activés pour tous
       *[other] désactivés
    }.
option-public =
    La table est { $on ->
        [1] publique
       *[other] privée
    }.
option-pace =
    Les robots prennent { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    } par coup.
option-clock =
    { $seconds ->
        [0] Pas de chrono.
       *[other] Chrono : { $seconds } secondes par coup.
    }
option-gap =
    Entre les manches : { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    }.
option-gap-none = Entre les manches, la table attend tout le monde.

## The custom menu

menu-row =
    { $contract } : { $on ->
        [1] activé
       *[other] désactivé
    }
menu-draw = Nouveau tirage : { $contracts }.
menu-load = La liste est maintenant : { $contracts }.
menu-undo = Retour à la liste précédente : { $contracts }.
menu-keys-variants = Gauche et Droite changent la variante.
menu-keys-salad = Gauche et Droite changent la couleur ; avec Maj, la valeur ; Page précédente et Page suivante changent la carte.

## People. A message that ends in -you is said to the person it is about.

default-name = Joueur
seated = Joueurs : { $names }.
game-begins = La partie commence : { $names }. { $summary }
game-begins-short = La partie commence : { $names }.
game-contracts = Les contrats : { $contracts }.
sits = { $name } prend place.
sits-you = Vous prenez place.
takes-over = { $name } prend la place du robot { $bot }.
takes-over-you = Vous prenez la place du robot { $bot }.
takes-seat = { $name } reprend la place de { $former }.
takes-seat-you = Vous reprenez la place de { $former }.
takes-your-seat = { $name } reprend votre place. Vous regardez la partie.
bot-seated = Le robot { $name } ({ $level }) prend place.
bot-takes-over = Le robot { $name } ({ $level }) reprend cette place.
bot-removed = Le robot { $name } quitte la table.
departs-left = { $name } a quitté la table.
departs-left-you = Vous avez quitté la table.
departs-removed = Le chef de table a renvoyé { $name }.
departs-removed-you = Le chef de table vous a fait quitter la table.
departs-banned = Le chef de table a banni { $name }.
departs-banned-you = Le chef de table vous a interdit l’accès à cette table.
departs-watching = { $name } regarde.
departs-watching-you = Vous regardez.
stepped-away = Vous avez quitté la table pour le moment.
disconnected = { $name } n’est plus en ligne.
reconnected = { $name } est de retour.
renamed = { $former } s’appelle maintenant { $name }.
new-master = { $name } est maintenant chef de table.
new-master-you = Vous êtes maintenant chef de table.
role-lent = { $name } est chef de table jusqu’au retour de { $owner }.
role-lent-you = Vous êtes chef de table jusqu’au retour de { $owner }.
role-lent-by-you = { $name } est chef de table pour le moment. Vous pouvez reprendre ce rôle quand vous voulez.
asks-seat = { $name } demande la place du robot { $bot }.
asks-seat-you = Vous avez demandé au chef de table la place du robot { $bot }.
asks-own-seat = { $name } demande la place de { $holder }, depuis un autre appareil.
asks-own-seat-you = Vous avez demandé la place de { $holder }. L’autre appareil peut accepter, ou bien la table s’il est absent.
asks-your-seat = { $name } demande votre place. N’acceptez que si c’est vous, sur un autre appareil.
seat-refused = La demande de place de { $name } est refusée.
seat-refused-you = Votre demande de place est refusée.
votes = { $name } vote pour continuer sans attendre { $idle }.
votes-you = Vous votez pour continuer sans attendre { $idle }.
votes-without-you = { $name } vote pour continuer sans vous attendre.
stood-in = Un robot remplace { $name }.
stood-in-you = Un robot vous remplace. Vous pouvez reprendre votre place à tout moment.
returns = { $name } reprend sa place.
returns-you = Vous reprenez votre place.
muted-by-you =
    { $on ->
        [1] Vous ignorez les messages de { $name }.
       *[other] Vous recevez de nouveau les messages de { $name }.
    }
muted-for-all =
    Le chef de table a { $on ->
        [1] retiré
       *[other] rendu
    } la parole à { $name }.
muted-for-all-you =
    Le chef de table vous a { $on ->
        [1] retiré
       *[other] rendu
    } la parole.
chat = { $name } dit : { $text }
chat-short = { $name } : « { $text } »
reacts = { $name } : { $reaction }
seat-bot = robot, { $level }
seat-master = chef de table
seat-away = hors ligne
seat-stand-in = un robot joue à sa place

## The table as a whole

game-paused = La partie est en pause.
game-resumed = La partie reprend.
game-adjourned = La partie est ajournée. Elle reste dans vos tables.
gap-held = { $name } arrête le compte à rebours.
gap-held-you = Vous arrêtez le compte à rebours.
gap-resumed = { $name } relance le compte à rebours.
gap-resumed-you = Vous relancez le compte à rebours.
rematch = { $name } propose une revanche.
rematch-you = Vous proposez une revanche.
series = Victoires à cette table : { $wins }.
saving-stopped = Les coups ne peuvent pas être enregistrés pour l’instant : le jeu attend. Rien n’est perdu.
saving-resumed = L’enregistrement fonctionne de nouveau : le jeu reprend.
bots-unaccelerated = Les robots réfléchissent moins ici, car Barbu a été installé sans l’extra « fast ».
personal-code = Votre code personnel est { $code }. Saisissez-le sur l’autre appareil dans les { $minutes } minutes, et ne le montrez à personne.
lobby-table = { $names } : { $game }, { $progress }
lobby-people =
    { $count } { $count ->
        [one] joueur
       *[other] joueurs
    }
lobby-bots =
    { $count } { $count ->
        [one] robot
       *[other] robots
    }
lobby-setup = en attente
lobby-full = complète, en attente
lobby-playing = manche { $round } sur { $rounds }
lobby-paused = en pause à la manche { $round } sur { $rounds }
lobby-finished = terminée
seat-guest = sans compte
lobby-your-turn = à vous de jouer, { $progress }

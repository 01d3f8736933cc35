## Notation, deals and lists

error-unknown-suit = « { $text } » n’est pas une couleur. Utilisez C (trèfle), D (carreau), H (cœur) ou S (pique).
error-unknown-card = « { $text } » n’est pas une carte. Le roi de cœur, par exemple, s’écrit KH.
error-unknown-contract = « { $text } » n’est pas un contrat. Exemples : Minimum, Sans cœurs, Atout en ordre inversé. Les liens et les fichiers utilisent la notation, comme no-hearts.
error-unknown-action = « { $text } » n’est pas un coup possible maintenant.
error-unknown-rules = Cette partie a des règles que cette version de Barbu ne connaît pas ({ $text }). Mettez Barbu à jour pour l’ouvrir.
error-unknown-level = « { $text } » n’est pas un niveau de robot. Les niveaux sont { $levels }.
error-player-count = Le Barbu se joue entre 3 et 7 joueurs, pas à { $count }.
error-hand-count = Le nombre de mains est { $count } au lieu de { $expected }.
error-hand-size =
    La main { $seat } a { $count } { $count ->
        [one] carte
       *[other] cartes
    } au lieu de { $expected }.
error-dealt-twice = { $the_card } figure deux fois dans la donne.
error-not-in-deck = { $the_card } n’est pas dans le jeu pour ce nombre de joueurs.
error-no-such-seat = Cette place n’existe pas.
error-list-size = Une liste compte de 3 à 8 contrats, pas { $count }.
error-list-repeats = { $contract } figure deux fois dans la liste.
error-lists-differ = Tous les joueurs doivent avoir le même nombre de contrats.

## Moves

error-must-follow = Vous devez fournir à { $suit }.
error-must-follow-short = Fournissez à { $suit }.
error-lead-banned = Vous ne pouvez pas entamer à { $suit } tant que vous avez une autre couleur.
error-lead-banned-short = Pas encore d’entame à { $suit }.
error-not-in-hand = Vous n’avez pas { $the_card }.
error-not-a-move = Une valeur de type { $type } n’est pas un coup ici.
error-trump-needed = { $contract } demande une couleur d’atout.
error-trump-unwanted = { $contract } se joue sans atout.
error-contract-played = Vous avez déjà choisi { $contract }.
error-contract-not-listed = { $contract } n’est pas dans votre liste.
error-choose-first = Il faut d’abord choisir un contrat.
error-already-chosen = Le contrat est déjà choisi : jouez une carte.
error-not-now = Ce n’est pas ce genre de coup qui est attendu maintenant.
error-round-over = La manche est terminée.
error-game-over = La partie est terminée.
error-not-your-turn = Ce n’est pas votre tour.
error-stale-move = La partie a avancé : ce coup n’a pas été joué.
error-game-paused = La partie est en pause.
error-not-between-rounds = Cela ne marche qu’entre deux manches.
error-hints-off = Les conseils sont désactivés à cette table ; le chef de table peut les activer.

## Set-up

error-pace-range = Le rythme va de 0 à { $most } secondes.
error-clock-range = Le chrono va de { $least } à { $most } secondes, ou 0 pour le couper.
error-gap-range = La pause entre les manches va de 0 à { $most } secondes.
error-options-fixed = Cette option ne peut changer qu’avant la partie.
error-custom-only = La liste ne se modifie qu’en mode Personnalisé.
error-no-such-row = Le menu n’a que { $count } lignes.
error-menu-full = Le menu compte au plus { $limit } lignes ; modifiez-en une.
error-salads-only = La valeur et la carte ne se changent séparément que dans une salade.
error-no-variants = { $contract } n’a pas de variantes.
error-nothing-to-undo = Il n’y a pas de tirage à annuler.
error-too-few-seats =
    Il manque { $count } { $count ->
        [one] joueur ou robot
       *[other] joueurs ou robots
    } pour commencer.
error-nobody-seated = Au moins une personne doit prendre place.

## Seats and roles

error-master-only = Seul le chef de table peut faire cela.
error-not-started = La partie n’a pas commencé.
error-already-started = Cela ne peut se faire qu’avant la partie.
error-after-game-only = Cela ne peut se faire qu’à la fin de la partie.
error-practice-only = Ceci n’est qu’une donne d’entraînement.
error-not-seated = Vous ne jouez pas à cette table.
error-already-seated = Vous avez déjà une place.
error-table-full = Les { $limit } places sont prises.
error-no-bot-there = Ce robot n’est pas à la table.
error-no-such-player = Cette personne n’est pas à la table.
error-not-yourself = Cela vaut pour les autres, pas pour vous.
error-master-needs-seat = Le rôle ne peut passer qu’à une personne qui joue.
error-no-seat-request = Cette personne ne demande pas de place.
error-which-seat = Toutes les places sont prises. Si l’une est la vôtre, sur un autre appareil, demandez-la par son nom.
error-seat-in-use = La personne qui occupe cette place est là : elle seule peut la céder.
error-role-only-lent = Vous n’êtes chef de table que par intérim : vous ne pouvez pas faire cela à la personne que vous remplacez.
error-seen-another-hand = Qui a vu une autre main de cette donne doit attendre la fin de la manche.
error-not-awaited = La table n’attend pas ce joueur.
error-not-idle-yet =
    Attendez encore { $seconds } { $seconds ->
        [one] seconde
       *[other] secondes
    } avant de voter.
error-table-closed = Cette table a été fermée.
error-table-solo = Cette table est réservée à une seule personne.
error-banned-from-table = Le chef de table vous a interdit l’accès à cette table.
error-removed-from-table = Le chef de table vous a fait quitter cette table pendant votre absence.
error-silenced = Le chef de table vous a retiré la parole.

## Connections and limits

error-name-empty = Un nom doit avoir au moins un caractère visible.
error-name-too-long = Un nom compte au plus { $limit } caractères.
error-chat-empty = Le message est vide.
error-chat-too-long = Un message compte au plus { $limit } caractères.
error-message-too-large = Une requête fait au plus { $limit } octets.
error-message-too-deep = Cette requête a trop de niveaux d’imbrication.
error-message-invalid = La requête n’a pas été comprise : { $cause }
error-protocol-version = Ce serveur parle la version { $version } du protocole. Mettez votre client à jour.
error-hello-first = La première requête doit être « hello ».
error-hello-again = Cette connexion a déjà envoyé « hello ».
error-repeated-request = Cette requête avait déjà été reçue.
error-unknown-token = Ce serveur ne vous connaît pas : vous repartez de zéro. Si ses anciennes parties reviennent, les vôtres reviendront aussi.
error-unknown-personal-code = Ce code personnel est faux, déjà utilisé ou expiré.
error-unknown-owner-key = Ce lien n’ouvre plus vos parties. Relancez Barbu, et utilisez le lien qu’il affiche.
error-banned-from-server = L’accès à ce serveur vous a été interdit.{ $terms }
error-no-such-table = Aucune table n’a ce code.
error-no-such-game = Vous n’avez pas joué cette partie.
error-not-at-table = Vous n’êtes à aucune table.
error-table-busy = Cette partie est ouverte dans une autre fenêtre ou un autre terminal. Fermez-la d’abord.
error-table-moving = La table change de serveur. Réessayez dans un instant.
error-too-fast = Trop de requêtes à la fois. Patientez un instant.
error-chat-too-fast = Trop de messages à la fois. Patientez un instant.
error-too-many-guesses = Trop de codes erronés. Patientez une minute.
error-too-many-tables = Vous avez { $limit } tables inachevées. Terminez-en ou quittez-en une d’abord.
error-too-many-new = Trop de nouveaux joueurs ou de nouvelles tables depuis votre adresse. Patientez une minute.
error-too-many-connections = Trop de connexions sont ouvertes : la limite est de { $limit }. Fermez-en une d’abord.
error-too-many-spectators = Cette table a déjà { $limit } spectateurs.
error-server-full = Le serveur est plein et n’ouvre pas de nouvelle table pour l’instant. Les parties en cours continuent.
error-internal = Une erreur s’est produite de notre côté. La partie est intacte ; réessayez.

## Storage

error-store-failed = Impossible d’enregistrer : le stockage est plein, verrouillé ou injoignable. Rien n’est perdu ; réessayez.
error-store-newer = Les parties enregistrées viennent d’une version plus récente de Barbu et n’ont pas été touchées. Mettez Barbu à jour pour les ouvrir.
error-store-in-use = La base de données { $place } doit être mise à jour, mais une version antérieure de Barbu l’utilise encore. Arrêtez tous les Barbu qui l’utilisent, puis relancez celui-ci. Rien n’a été modifié.
error-store-unopened = Impossible d’ouvrir la base de données { $place } : { $cause }
error-store-no-backup = La base de données n’a pas été mise à niveau, faute de pouvoir écrire sa sauvegarde { $place } : { $cause }
error-store-url = Indiquez la base de données sous la forme sqlite:///FICHIER ou postgresql://UTILISATEUR@HÔTE/NOM.
error-store-driver = Pour PostgreSQL, installez Barbu avec l’extra « postgres ».
error-cannot-listen = Impossible d’écouter sur { $host }, port { $port } : { $cause }

## Other rule sets

error-unknown-rank = « { $text } » n’est pas une hauteur. Utilisez 2 à 10, J, Q, K ou A.
error-unknown-preset = « { $text } » n’est pas l’un des jeux. Ce sont : { $presets }.
error-contract-not-in-rules = Ces règles n’ont pas de contrat « { $text } ».
error-not-in-library = Le contrat « { $text } » appartient à un jeu de règles, et ne peut pas figurer dans une liste de la bibliothèque.
error-players-for-rules = Ce jeu se joue à { $allowed }, pas à { $count }.
error-no-house-rules = Cette table n’a pas encore de règles maison. Chargez-en d’abord.
error-list-with-rules = Une table accepte une liste personnalisée ou des règles maison, mais pas les deux.
error-contract-not-due = { $contract } ne peut pas être choisi dans cette manche.
error-rank-needed = { $contract } demande une hauteur pour ouvrir les rangées.
error-rank-not-allowed = { $contract } ne peut pas s’ouvrir à cette hauteur.
error-must-trump = Vous devez couper, à { $suit }.
error-must-overtrump = Vous devez monter à l’atout.
error-must-shed = Vous ne pouvez pas fournir, vous devez donc jouer { $cards }.
error-does-not-fit = { $the_card } ne peut pas encore se poser.
error-must-play = Vous avez une carte à poser, vous devez donc jouer.
error-must-double = Vous devez un contre au déclarant, et il faut le faire maintenant.
error-cannot-double = Vous ne pouvez pas contrer ce joueur dans cette manche.
error-bid-too-low =
    Votre offre doit valoir au moins { $count } { $count ->
        [one] pli
       *[other] plis
    }.
error-no-such-bid = Une offre va de 1 à 8 plis, ou de 1 à 3 pour les nulos.
error-cannot-share = On ne peut partager que si aucune offre n’a valu plus d’un pli.

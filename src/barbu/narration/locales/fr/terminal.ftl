# A message that ends in -keys is for single keys, and its twin in -typed for typed lines.

## Before the game

term-menu-keys = Haut et Bas déplacent, Entrée valide, D décrit, Échap revient en arrière.
term-no-such-answer = Ce n’est pas une des réponses. Entrée seule choisit : { $label }
term-yes = Oui
term-no = Non
term-question-mode = Quel jeu ? Les quatre premiers sont des modes du Barbu du Salon, qui dure jusqu’à { $minutes } minutes.
term-question-contracts = Combien de contrats chacun ? Avec { $advised } ou plus, le jeu est plus riche.
term-question-remove = Quelle table voulez-vous retirer de votre liste ?
term-remove-none = Aucune
term-sure-give-up = Cette partie est en cours. Abandonner votre place pour de bon ? C’est irréversible.
term-table-removed = La table n’est plus dans votre liste.
term-question-slam = Jouer avec le chelem ?
term-question-level = Quel niveau de robots ?
term-question-resume = Quelle partie voulez-vous reprendre ?
term-unfinished =
    Vous avez aussi { $count ->
        [one] une partie inachevée
       *[other] { $count } parties inachevées
    }. Pour y revenir : { $command }
term-options-kept = Une partie enregistrée garde ses joueurs, ses contrats et ses robots.
error-nothing-to-resume = Il n’y a pas de partie inachevée. Commencez-en une avec « { BARBU() } play ».
error-custom-needs-list = Les robots ne remplissent pas le menu personnalisé : donnez les contrats avec --list.

## What is wanted of the player

term-first-steps-keys = Haut et Bas déplacent, Gauche et Droite changent de couleur, Entrée joue. F1 ou ? liste les touches.
term-first-steps-typed = Tapez une carte, comme « dame de pique » ou QS, ou un contrat. « aide » liste les commandes.
term-first-steps-online-keys = F1 ou ? liste les touches, F2 ouvre la discussion et Tab le menu.
term-first-steps-online-typed = « aide » liste les commandes, et « dire » parle à la table.
term-setup-master-keys = B ajoute un robot, O règle les options et Entrée lance la partie.
term-setup-master-typed = « robot » ajoute un robot, et « commencer » lance la partie.
term-setup-guest-keys = P dit qui est là, et F3 fait passer de joueur à spectateur, ou l’inverse.
term-setup-guest-typed = « joueurs » dit qui est là ; « regarder » et « asseoir » font passer de joueur à spectateur, ou l’inverse.
term-custom-keys = Menu personnalisé. Espace active ou désactive la ligne, Gauche et Droite la font varier, I l’inverse, N échange pénalité et bonus, R tire au sort. Commencer est le dernier élément.
term-custom-typed = Menu personnalisé. Par exemple : « désactiver 2 », « suivant 3 », « inverser 4 », « signe 5 », « ajouter misère », « tirer ». Puis « commencer ».
term-custom-guest-keys = Le chef de table compose la liste. M la lit telle qu’elle est, et les flèches la parcourent.
term-custom-guest-typed = Le chef de table compose la liste. « liste » la lit telle qu’elle est.
term-choose-typed = Tapez son nom, ou « choisir » et son numéro.
term-no-such-number = Aucune entrée ne porte le numéro { $text }.
term-choose-this = Pour le choisir, tapez « choisir { $number } ».
term-follow-up = { $question } Tapez son nom, ou « annuler ».
term-hand = Votre main : { $cards }
term-playable = Vous pouvez jouer : { $cards }
term-unplayable = { $card }, injouable
term-forced = Carte forcée, jouée toute seule : { $card }.
term-next-round-keys = Appuyez sur Entrée pour la manche suivante, ou sur V pour revoir celle-ci.
term-next-round-typed = Appuyez sur Entrée pour la manche suivante, ou tapez « revoir ».
term-paused-keys = Appuyez sur Entrée pour reprendre.
term-paused-typed = Tapez « reprendre » pour continuer.
term-over-keys = G analyse la partie, N en relance une, Maj+S montre la feuille de score et Entrée quitte.
term-over-typed = Tapez « revoir la partie », « revanche », « feuille » ou « quitter ».
term-over-online-keys = Le chef de table peut proposer une revanche. G analyse la partie, Maj+S montre la feuille de score et Q quitte.
term-over-online-typed = Le chef de table peut proposer une revanche. Vous pouvez taper « revoir la partie », « feuille » ou « quitter ».
term-over-master-keys = G analyse la partie, N propose une revanche, Maj+S montre la feuille de score et Q quitte.
term-over-master-typed = Tapez « revoir la partie », « revanche », « feuille » ou « quitter ».
term-over-watching-keys = Maj+S montre la feuille de score et Q quitte.
term-over-watching-typed = Vous pouvez taper « feuille » ou « quitter ».
term-saved = La partie est enregistrée. Pour la reprendre : { $command }
term-record-failed = Le relevé n’a pas pu être écrit dans { $path }. La partie elle-même est enregistrée.
error-record-exists = { $path } existe déjà, et n’est pas un fichier de cette partie. Donnez un autre nom à --record, ou déplacez ce fichier.

## Answers and refusals

term-column-round = Manche
term-column-total = Total
term-chart = Les totaux, manche par manche (le plus bas gagne) :
term-time-left =
    Il reste { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }.
term-everybody = Tout le monde
term-spectators = Spectateurs : { $names }.
term-dated = { $text }. { DATETIME($day, dateStyle: "long") }, { $time }.
term-fewer-cards =
    { $count ->
        [0] Il n’y a aucune carte sur la table.
        [one] Il n’y a qu’une carte sur la table.
       *[other] Il n’y a que { $count } cartes sur la table.
    }
term-which-card = Donnez la position de la carte dans le pli, de 1 à 7.
term-no-cards = Vous n’avez pas de cartes.
term-not-held = Cette carte n’est pas dans votre main.
term-no-sheet = Aucune manche n’est encore terminée.
term-practice-unfinished = Cette donne pourra être revue une fois terminée.
term-pasted = Un texte collé ne fait rien ici. Pour coller une commande, tapez d’abord la barre oblique.
term-too-late = Votre carte forcée venait de se jouer toute seule : cette saisie est ignorée.
term-history-start = Début de l’historique.
term-history-end = Fin de l’historique.
term-no-menu = Le menu personnalisé ne s’ouvre qu’avant une partie en mode Personnalisé.
term-no-such-row = Aucune ligne n’est « { $text } ». Donnez un contrat du menu, ou un numéro de 1 à { $count }.
term-not-a-row = Placez-vous d’abord sur un contrat.
term-not-a-move = « { $text } » n’est ni une carte ni un contrat.
term-not-a-choice = « { $text } » n’est ni le nom ni le numéro d’un de vos contrats.
term-not-an-answer = « { $text } » n’est ni le nom ni le numéro d’une des réponses.
term-too-old = Le serveur a envoyé quelque chose que cette version de Barbu ne comprend pas. Mettez Barbu à jour, ou jouez dans un navigateur ; votre place est gardée.
term-unclear = « { $text } » peut vouloir dire { $others } ou { $last }. Rien n’a été joué : tapez votre choix en toutes lettres.
term-not-understood = « { $text } » n’est ni une carte, ni un contrat, ni une commande. « aide » liste les commandes.
term-not-seconds = « { $text } » n’est pas un nombre de secondes.
term-line-garbled = Cette ligne est illisible. Réglez votre terminal sur UTF-8, ou retapez-la sans accents.
error-line-not-utf8 = La ligne { $line } de l’entrée n’est pas en UTF-8 : ni elle ni la suite n’ont été utilisées. C’est peut-être de l’UTF-16 ou une page de codes Windows. Enregistrez-la en UTF-8.
error-argument-garbled = « { $text } » contient des octets qui ne sont pas du texte dans l’encodage de ce système. Réglez votre terminal sur UTF-8, ou retirez les accents.
term-idle-key-keys = Cette touche ne fait rien pour l’instant. F1 ou ? liste les touches.
term-idle-key-typed = Une lettre ou un chiffre seul est une touche, et celle-ci ne fait rien pour l’instant. « aide » liste les commandes.
term-name-one = Tapez « { $word } » suivi de l’un de ces choix :
term-needs-text = Il manque quelque chose après « { $word } », sur la même ligne.
term-nothing-to-choose = Il n’y a rien ni personne à choisir pour cela maintenant.
term-cancelled = Annulé.
term-unchanged = C’était déjà réglé ainsi.
term-brief-on = Phrases courtes.
term-brief-off = Phrases complètes.
term-bell-on = Son à votre tour : activé.
term-bell-off = Son à votre tour : désactivé.
term-forced-on = Carte forcée : elle se joue toute seule, après une pause.
term-forced-off = Carte forcée : vous la jouez.
term-order = Ordre de la main : { $suits }. { $first }.
term-order-alternate = Noir et rouge alternés
term-order-fixed = Couleurs fixes (trèfle, carreau, cœur, pique)
term-order-low = Basses cartes d’abord
term-order-high = Hautes cartes d’abord
term-usual-pace = Rythme des nouvelles parties. { $pace }
term-avatar = Votre avatar sur la page : { $avatar }.
term-avatar-none = Aucun
term-settings-damaged = Vos préférences n’ont pas pu être lues dans { $path } : celles par défaut s’appliquent. Corrigez ce fichier, ou changez une préférence pour en créer un autre.
term-settings-wrong = Ignoré dans { $path }, pour un nom ou une valeur incorrects : { $names }. Vos autres préférences s’appliquent.
term-settings-unsaved = Impossible d’écrire { $path } : cette préférence ne vaut que jusqu’à ce que vous quittiez.
term-renamed = Votre nom est { $name }.
term-sure-quit = Quitter pour l’instant ? La partie est gardée.
term-sure-adjourn = Ajourner la partie pour tout le monde ?
term-sure-resign = Abandonner cette table pour de bon ? C’est sans retour.
term-ask-command = Commande :
term-ask-play = Carte :
term-ask-say = Message :
term-ask-whisper = Message privé, le nom d’abord :
term-ask-name = Votre nom :
term-ask-code = Code ou lien de la table :
term-ask-load = Contrats, séparés par des virgules :

## Online

error-bad-link = « { $text } » n’est ni le lien d’une table ni l’adresse d’un serveur. Un lien ressemble à https://example.org/t/CODE.
error-code-without-server = « { $text } » ne dit pas quel serveur. Donnez le lien entier, comme https://example.org/t/CODE.
error-no-code = Il n’y a pas de code de table dans « { $text } ». Donnez le code, ou le lien entier.
error-two-codes = Il y a deux codes ici, { $first } et { $second }. N’en donnez qu’un.
error-two-links = Il y a deux liens ici, « { $first } » et « { $second } ». N’en donnez qu’un.
error-paste-too-long = Cela dépasse { $limit } caractères. Ne collez que le lien ou le code.
error-token-damaged = Le fichier par lequel ce serveur vous reconnaît est endommagé : { $path }. Restaurez-le, ou supprimez-le pour venir comme nouveau joueur ou avec un code personnel.
term-unreachable-silent = { $server } ne répond pas. Vérifiez le lien et votre connexion.
term-unreachable-tls = Impossible d’établir une connexion sécurisée avec { $server }. S’il n’a pas de HTTPS et que le réseau est sûr, écrivez http:// devant son adresse.
term-unreachable-status = { $server } a refusé l’entrée (HTTP { $status }). Il est peut-être occupé, ou n’est pas un serveur de Barbu.
term-connected = Connexion établie avec { $server }, sous le nom « { $name } ».
term-connection-lost = La connexion est perdue. Nouvel essai en cours ; Ctrl+C quitte.
term-connection-back = La connexion est rétablie.
term-other-database = Le serveur est revenu mais ne connaît pas votre partie : il utilise peut-être une autre base de données. Rien n’est perdu ici. Les essais continuent ; Ctrl+C quitte.
term-offline = Il n’y a pas de connexion : cela n’a peut-être pas été fait.
term-not-sent = Il faut la connexion pour cela. Réessayez à son retour.
term-move-waits = Votre coup sera envoyé au retour de la connexion.
term-how-to-answer-seat-keys = Y accorde la place ; le menu, sur Tab, permet de la refuser.
term-how-to-answer-seat-typed = Tapez « accepter » ou « refuser ».
term-how-to-back-keys = F3 reprend votre place.
term-how-to-back-typed = Tapez « revenir » pour reprendre votre place.
term-how-to-back-as-master-keys = F3 vous rend le rôle de chef de table.
term-how-to-back-as-master-typed = Tapez « revenir » pour redevenir chef de table.
term-how-to-ask-seat-keys = F3 demande une place.
term-how-to-ask-seat-typed = Tapez « demander » pour demander une place, avec un nom pour en choisir une.
term-how-to-ask-own-seat-keys = Quelqu’un qui porte votre nom a une place. Si c’est vous, sur un autre appareil, F3 la demande.
term-how-to-ask-own-seat-typed = Quelqu’un qui porte votre nom a une place. Si c’est vous, sur un autre appareil, tapez « demander ».
term-invitation = Le code de la table est { $code }. Son lien est { $link }
term-seat-kept = Votre place est gardée. Pour revenir : { $command }
term-lobby =
    Salon : { $count ->
        [0] aucune table
        [one] { $count } table
       *[other] { $count } tables
    }.
term-lobby-mine = Votre table { $code }. { $table }
term-lobby-public = Table publique { $code }. { $table }
term-lobby-open = Ouvrir une nouvelle table
term-lobby-code = Saisir le code d’une table
term-lobby-refresh = Actualiser la liste
term-lobby-games = Mes parties terminées
term-lobby-guide = Apprendre le jeu en trois courtes donnes
term-lobby-device = Obtenir un code pour continuer sur un autre appareil
term-lobby-remove = Retirer une table de ma liste

## Help

term-help-keys = Les touches actives en ce moment :
term-help-typed = Les commandes actives en ce moment. La lettre entre parenthèses fait de même.
term-help-line = { $how } : { $does }.
term-key-up = Haut
term-key-down = Bas
term-key-left = Gauche
term-key-right = Droite
term-key-home = Début
term-key-end = Fin
term-key-pageup = Page précédente
term-key-pagedown = Page suivante
term-key-enter = Entrée
term-key-escape = Échap
term-key-space = Espace
term-key-shift = Maj
term-key-comma = virgule
term-key-period = point
term-key-slash = barre oblique
term-key-question = point d’interrogation
term-key-at = arobase
term-key-digits = { $first } à { $last }
term-argument-card = CARTE
term-argument-contract = CONTRAT
term-argument-card-or-contract = CARTE ou CONTRAT
term-argument-row = LIGNE
term-argument-list = LISTE
term-argument-number = NOMBRE
term-argument-name = NOM
term-argument-level = NIVEAU
term-argument-text = TEXTE
term-argument-name-and-text = NOM TEXTE
term-argument-reaction = RÉACTION
term-argument-order = alterné, fixe, basses ou hautes
term-argument-mode = MODE
term-argument-seconds = SECONDES
term-argument-yes-or-no = oui ou non
term-argument-language = pt, en, fr ou es

## barbu rules

rules-notation = Notation : { $notation }
rules-large-table = À 6 ou 7 joueurs. { $points }
rules-ban-if-listed = Si la liste de celui qui choisit a un contrat sur la couleur { $suit }, on ne peut pas entamer dans cette couleur tant qu’on en a une autre.
rules-ban-in-classic = En mode Classique, c’est toujours le cas.
rules-slam = Le chelem compte ici, si la table y joue.
rules-cell = { $column } : { $value }.

## Actions

term-do-start = Commencer la partie
term-do-resume = Reprendre la partie
term-do-confirm = Jouer la carte, ou choisir le contrat, sous le curseur
term-do-ready = Passer à la manche suivante
term-do-play = Jouer une carte ; son nom seul suffit
term-do-choose = Choisir un contrat, par nom ou numéro ; son nom seul suffit
term-do-up = Aller à l’élément précédent
term-do-down = Aller à l’élément suivant
term-do-home = Aller au premier
term-do-end = Aller au dernier
term-do-number = Aller à l’entrée qui porte ce numéro
term-do-previous-suit = Couleur précédente de votre main
term-do-next-suit = Couleur suivante de votre main
term-do-hold = Arrêter ou relancer le décompte entre les manches
term-do-pause = Mettre la partie en pause
term-do-toggle = Activer ou désactiver la ligne
term-do-turn-on = Activer la ligne
term-do-turn-off = Désactiver la ligne
term-do-previous-variant = Variante précédente de la ligne
term-do-next-variant = Variante suivante de la ligne
term-do-previous-rank = Valeur précédente de la salade
term-do-next-rank = Valeur suivante de la salade
term-do-previous-card = Carte précédente de la salade
term-do-next-card = Carte suivante de la salade
term-do-reverse = Inverser l’ordre des cartes, ou le rétablir
term-do-sign = Passer de pénalité à bonus, ou l’inverse
term-do-draw = Tirer une nouvelle série au sort
term-do-undo = Annuler le dernier tirage
term-do-add = Ajouter une ligne
term-do-load = Charger une liste personnalisée
term-do-rows = Le menu personnalisé
term-do-table = Les cartes sur la table ; à la Réussite, les quatre rangées
term-do-nth-card = Une carte du pli ; à la Réussite, une rangée
term-do-describe = Le sens d’un contrat, ou la valeur d’une carte
term-do-scores = Les scores
term-do-rules = Le contrat et les règles en vigueur
term-do-turn = Qui doit jouer, et le temps restant
term-do-hand = Votre main
term-do-winning = Qui tient le pli, et pour combien de points ; à la Réussite, combien de cartes a chacun
term-do-last-trick = Le dernier pli ; à la Réussite, les derniers tours
term-do-contracts-left = Vos contrats restants ; en répétant, ceux des autres
term-do-fallen = Les cartes à points déjà tombées, et chez qui ; à la Réussite, les cartes que l’on peut poser
term-do-sheet = La feuille de score, manche par manche
term-do-players = Qui est à la table
term-do-earlier = Lire l’historique en arrière
term-do-later = Lire l’historique en avant
term-do-again = Redire ce qu’on attend de vous
term-do-next-playable = Carte jouable suivante
term-do-recap = Résumé : contrat, scores, pli et main
term-do-rematch = Rejouer
term-do-add-bot = Ajouter un robot
term-do-bot-level = Ajouter un robot d’un autre niveau
term-do-remove-bot = Retirer un robot
term-do-say = Dire quelque chose à la table
term-do-whisper = Envoyer un message privé
term-do-react = Envoyer une réaction
term-do-invite = Inviter : le lien et le code de la table, ou quelqu’un par son nom
term-do-sit = Prendre place
term-do-watch = Regarder au lieu de jouer
term-do-ask-seat = Demander une place : celle d’un robot, ou la vôtre depuis un autre appareil
term-do-back = Reprendre votre place, ou le rôle de chef
term-do-vote = Voter pour continuer sans qui fait attendre la table
term-do-accept = Accepter une demande de place
term-do-refuse = Refuser une demande de place
term-do-mute = Ignorer quelqu’un
term-do-unmute = Ne plus ignorer quelqu’un
term-do-silence = Faire taire quelqu’un pour tous
term-do-unsilence = Rendre la parole à quelqu’un
term-do-hand-over = Nommer un autre chef de table
term-do-remove = Exclure quelqu’un de la table
term-do-ban = Bannir quelqu’un de la table
term-do-adjourn = Ajourner la partie à un autre jour
term-do-resign = Abandonner cette table pour de bon
term-do-personal-code = Obtenir un code pour continuer sur un autre appareil
term-do-options = Les options de la table
term-do-language = Langue
term-do-settings = Vos préférences
term-do-bell = Son à votre tour
term-do-forced-card = Laisser une carte forcée se jouer toute seule
term-do-order = Ordre de la main
term-do-usual-pace = Rythme des robots dans les nouvelles parties
term-do-avatar = Votre avatar, que les autres voient sur la page
term-do-brief = Phrases courtes
term-do-name = Changer de nom
term-do-menu = Menu des actions
term-do-command = Taper une carte, un contrat ou une commande
term-do-help = Aide
term-do-quit = Quitter pour l’instant ; la partie est gardée
term-do-finish = Quitter

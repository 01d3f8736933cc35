## The page

web-noscript = Barbu a besoin de JavaScript. Vous pouvez aussi jouer dans un terminal, avec « barbu join ».
web-home-link = Barbu, accueil
web-table-menu = Table
web-rules = Règles
web-keys = Touches
web-settings = Réglages
web-close = Fermer
web-cancel = Annuler
web-continue = Continuer
web-back = Retour
web-save = Enregistrer
web-loading = Chargement…
web-try-again = Réessayer
web-back-home = Accueil
web-copy = Copier
web-copied = Lien copié.
web-copy-by-hand = Le lien est sélectionné : copiez-le.
web-offline = Connexion perdue. Reconnexion…
web-online-again = Connexion rétablie.
web-offline-refusal = Le serveur ne répond pas. Réessayez dans un instant.
web-seconds = { $seconds } s
web-index-K = R
web-index-Q = D
web-index-J = V

## Home

web-tagline = Le jeu de cartes à contrats. Évitez les cœurs, les dames et le roi barbu : le plus petit score gagne.
web-play-now = Jouer maintenant
web-play-note = Une partie classique contre trois robots. Chaque coup est enregistré.
web-play-note-custom = La partie que demande ce lien, contre des robots. Chaque coup est enregistré.
web-new-table = Ouvrir une table
web-shared-list = Liste partagée :
web-my-tables = Mes tables
web-join-title = Rejoindre une table
web-table-code = Code de la table
web-code-needed = Tapez le code de la table, ou collez son lien.
web-public-tables = Tables publiques
web-no-public-tables = Aucune pour l’instant. Ouvrez-en une et invitez vos amis.
web-join = Rejoindre
web-watch = Regarder
web-resume = Reprendre
web-paused = en pause
web-seats-taken =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
web-rules-entry = Comment jouer
web-rules-entry-note = Les règles et les 1 816 contrats
web-name-title = Comment vous appeler ?
web-name-why = Les autres joueurs verront et entendront ce nom. Il n’y a pas d’inscription.
web-your-name = Votre nom
web-name-saved = Nom enregistré.
web-table-named = Table { $code }
web-joining = En route vers la table…

## Settings

web-settings-you = Vous
web-settings-play = Jeu
web-avatar = Votre avatar
web-no-avatar = Votre initiale
web-standard-pace = Par défaut
web-own-pace-note = Pour les tables que vous ouvrez et pour les leçons.
web-play-forced = Jouer pour moi une carte forcée
web-play-forced-note = Quand une seule carte est jouable, après une courte pause.
web-show-questions = Garder les questions affichées
web-show-questions-note = Sinon, sur un petit écran, un bouton les ouvre.
web-notify-turn = M’avertir quand c’est mon tour
web-notify-turn-note = Tant que cette page est ouverte en arrière-plan.
web-notify-sample = Voici comment vous saurez que c’est à vous.
web-notify-refused = Le navigateur n’a pas autorisé les notifications. Vous pouvez les autoriser dans ses réglages pour ce site.
web-notify-unavailable = Ce navigateur ne peut pas afficher de notifications pour cette page.
web-settings-look = Affichage
web-settings-speech = Parole et braille
web-settings-sound = Sons
web-language = Langue
web-theme = Thème
web-theme-system = Comme le système
web-theme-light = Clair
web-theme-dark = Sombre
web-suit-order = Ordre des couleurs
web-suits-alternate = Noir et rouge en alternance
web-suits-fixed = Trèfle, carreau, cœur, pique
web-high-first = Cartes hautes en premier
web-four-colours = Jeu à quatre couleurs
web-calm = Réduire les animations
web-wording = Messages
web-wording-full = Complets
web-wording-brief = Courts, pour plage braille
web-own-voice = Parler avec la voix du navigateur
web-own-voice-note = Si vous n’avez pas de lecteur d’écran, ou s’il perd des messages.
web-voice-rate = Débit de cette voix
web-volume = Volume
web-mute-sounds = Couper les sons
web-learn-sounds = Découvrir les sons
web-sound-turn = À vous
web-sound-card = Une carte
web-sound-trick = Un pli
web-sound-penalty = Vous prenez une pénalité
web-sound-bonus = Vous prenez un bonus
web-sound-chat = Un message
web-sound-private = Un message privé
web-sound-reaction = Une réaction
web-sound-end = La fin
web-devices = Autre appareil
web-devices-why = Demandez un code ici et saisissez-le là-bas, dans les Réglages de l’accueil : votre nom et vos places vous suivent, et ce qui y a été joué devient aussi à vous. Ne saisissez qu’un code que vous avez demandé vous-même.
web-get-code = Demander un code personnel
web-personal-code = Code de votre autre appareil
web-use-code = Utiliser
web-welcome-back = Vous êtes maintenant { $name } sur cet appareil aussi.

## Keys

web-help-home = Tab passe d’un bouton à l’autre. À table, F1 donne les touches qui y servent, et chacune a son bouton.
web-help-setup = Dans la liste des joueurs, Haut et Bas déplacent et Entrée lance la partie. Tab mène à l’invitation et aux options.
web-help-menu = Dans le menu personnalisé, Haut et Bas déplacent, Espace ou Entrée active ou désactive une ligne. La dernière entrée lance la partie.
web-help-game = Haut, Bas, Début et Fin parcourent votre main ; Gauche et Droite changent de couleur. Entrée joue, choisit ou passe à la manche suivante. Au doigt, touchez une carte pour la lever, puis encore pour la jouer.
web-key-Shift = Maj
web-key-Enter = Entrée
web-key-Space = Espace
web-key-ArrowLeft = Gauche
web-key-ArrowRight = Droite
web-key-PageUp = Page préc.
web-key-PageDown = Page suiv.
web-key-Comma = Virgule
web-key-Period = Point
web-questions = Questions
web-ask-table = Cartes jouées
web-ask-winning = Qui est maître
web-ask-last-trick = Dernier pli
web-ask-turn = À qui le tour
web-ask-scores = Scores
web-ask-rules = Règles en cours
web-ask-left = Contrats restants
web-ask-card = Une carte du pli
web-card-number = Carte { $number } du pli
web-no-card-number = Pas de carte { $number } dans ce pli.
web-describe = Décrire
web-recap = Résumé : contrat, scores, pli et main
web-read-back = Message précédent
web-read-on = Message suivant
web-go-game = Aller au jeu
web-go-chat = Aller à la discussion
web-go-log = Aller à l’historique
web-sit-or-watch = Passer de joueur à spectateur, ou l’inverse

## Set-up

web-players = Joueurs
web-the-game = Le jeu
web-options = Options de la table
web-start = Commencer
web-sit = S’asseoir
web-manage = Gérer
web-add-bot = Ajouter un robot
web-remove-bot = Retirer un robot
web-bot-strength = Niveau
web-master = chef de table
web-away = hors ligne
web-stood-in = un robot joue
web-watchers = Spectateurs : { $names }
web-invite = Inviter du monde
web-invite-link = Lien de cette table
web-qr-code = Le lien en code QR
web-unshared = Ce lien ne marche que sur cet ordinateur. Pour jouer à plusieurs sur votre réseau, lancez « barbu --lan ».
web-option-mode = Mode
web-classic-note = Les contrats traditionnels
web-random-note = Une liste tirée pour tous
web-individual-note = Une liste tirée pour chacun
web-custom-note = Vous composez la liste
web-option-contracts = Nombre de contrats
web-option-slam = Chelem
web-option-slam-note = Prendre tous les points d’une manche inverse leur signe.
web-option-pace = Temps des robots par coup
web-no-waiting = Sans attente
web-option-clock = Chrono par coup
web-no-clock = Aucun
web-option-gap = Pause entre les manches
web-until-ready = Attendre tout le monde
web-option-public = Table publique
web-option-public-note = Visible de tous, ouverte à tous.
web-option-hints = Autoriser les conseils
web-option-hints-note = Contre des robots seulement, vous les avez toujours.

## The custom menu

web-custom-menu = Menu personnalisé
web-edit-toggle = Activer ou non
web-edit-previous = Variante précédente
web-edit-next = Variante suivante
web-edit-reverse = Inverser l’ordre
web-edit-sign = Pénalité ou bonus
web-edit-previous-rank = Valeur précédente
web-edit-next-rank = Valeur suivante
web-edit-previous-card = Carte précédente
web-edit-next-card = Carte suivante
web-draw = Tirer une liste
web-undo = Annuler le tirage
web-new-row = Nouvelle ligne
web-add = Ajouter
web-lists = Garder ou partager
web-list-name = Nom de cette liste
web-list-name-needed = Donnez d’abord un nom à la liste.
web-keep = Garder
web-load = Charger
web-forget = Oublier
web-list-kept = Gardée dans ce navigateur : { $name }.
web-list-forgotten = Oubliée : { $name }.
web-list-link = Lien de cette liste
web-list-text = Lien ou notation d’une liste

## People

web-pause = Mettre en pause
web-adjourn = Ajourner
web-adjourn-warning = Tout le monde part et garde sa place. La partie attend dans « Mes tables ».
web-step-away = Partir pour l’instant
web-leave = Quitter pour de bon
web-leave-warning = Un robot prend votre place jusqu’à la fin. Si personne d’autre ne joue, la partie s’arrête.
web-accept = Accepter
web-decline = Refuser
web-mute = Ignorer
web-unmute = Ne plus ignorer
web-silence = Rendre muet
web-unsilence = Rendre la parole
web-remove = Retirer
web-remove-warning = { $name } quitte la table. En cours de partie, un robot prend sa place.
web-ban = Bannir
web-ban-warning = { $name } quitte la table et ne pourra pas y revenir.
web-hand-over = Nommer chef
web-vote = Voter pour un remplaçant
web-ask-seat = Demander la place d’un robot
web-take-back = Reprendre ma place
web-watching-name = { $name }, regarde
web-paused-notice = La partie est en pause.
web-stand-in-notice = Un robot joue pour vous.
web-watching-notice = Vous regardez la partie.
web-asks-for-seat = { $name } demande la place d’un robot.

## The rules

web-rules-title = Les règles du Barbu
web-contract-browser = Tous les contrats
web-family = Famille
web-sign = Sens
web-penalty = Pénalité
web-bonus = Bonus
web-reversed = Ordre inversé
web-part-suit = Couleur
web-part-rank = Valeur
web-part-card = Carte
web-part-tricks = Plis
web-points-in-all = { $points } points en tout.
web-notation = Notation :
web-ask-hand = Lire ma main
web-next-playable = Carte jouable suivante
web-practice-deal = Entraînement
web-way-on-between = Entrée pour la manche suivante.
web-way-on-finished = Entrée pour choisir la suite.
web-ask-players = Qui est là
web-setting-up = Préparation
web-idle-notice = La table attend { $name }.
web-idle-advice = Vous pouvez voter pour un remplaçant dans le menu de la table, touche U.
web-way-in = Appuyez sur Entrée pour jouer maintenant.

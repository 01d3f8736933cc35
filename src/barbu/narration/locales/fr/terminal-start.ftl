# What the first question needs, in a file that is quick to parse.

term-welcome-keys = Barbu. Haut et Bas déplacent, Entrée valide, D décrit, Échap revient en arrière.
term-welcome-typed = Barbu. Répondez par un numéro ou un nom.
term-plain-advice = Avec un lecteur d’écran, ajoutez --plain pour n’avoir que des mots.
term-guide-advice = Vous découvrez le Barbu ? Trois courtes donnes l’enseignent : { $command }
term-start-question = Barbu. Que voulez-vous faire ?
term-start-new = Commencer une partie contre des robots
term-start-resume = Reprendre une partie en cours
term-start-join = Jouer en ligne
term-start-link = Le lien de la table, ou l’adresse du serveur :
term-start-score = Tenir la marque d’une partie avec de vraies cartes
term-question-players = Combien de joueurs, vous compris ?
term-players = { $count } joueurs
term-default = Entrée seule choisit : { $label }

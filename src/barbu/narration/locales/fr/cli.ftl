## Usage

usage-heading = Utilisation :
usage-command = COMMANDE
usage-commands = Commandes
usage-flags = OPTIONS
usage-flags-heading = Options
usage-CONTRACT = CONTRAT
usage-DIR = DOSSIER
usage-FILE = FICHIER
usage-LEVEL = NIVEAU
usage-LINK = LIEN
usage-LIST = LISTE
usage-MODE = MODE
usage-NAME = NOM
usage-CODE = CODE
usage-SECONDS = SECONDES
usage-see-help = Voir « { $command } --help ».
usage-suggestion = Vouliez-vous dire { $name } ?
usage-unknown-command = La commande « { $text } » n’existe pas.
usage-unknown-flag = L’option { $text } n’existe pas.
usage-needs-value = L’option { $name } demande une valeur.
usage-no-value = L’option { $name } ne prend pas de valeur.
usage-missing = Il manque { $name }.
usage-extra = « { $text } » est de trop.
usage-bad-value = { $name } doit être { $expected }.
usage-one-of = l’une de ces valeurs : { $choices }
usage-whole-number = un nombre entier
usage-number = un nombre
usage-between = { $number } de { $least } à { $most }
usage-at-least = { $number } à partir de { $least }
usage-folder = un dossier accessible
usage-readable-file = un fichier existant et lisible
usage-writable-file = un fichier modifiable, dans un dossier existant
usage-conflict = { $first } ne s’utilise pas avec { $second }.
usage-list-length = La liste compte { $count } contrats, mais --contracts en indique { $contracts }.

## What the system refuses

os-path = Impossible d’utiliser { $path } : { $cause }.
os-other = Le système a refusé : { $cause }.
os-EACCES = permission refusée
os-ENOENT = ce fichier ou dossier n’existe pas
os-ENOSPC = le disque est plein
os-ENOTDIR = une partie du chemin n’est pas un dossier
os-EISDIR = c’est un dossier
os-EROFS = le disque est en lecture seule

## Help. The first sentence of a command's help is its summary.

help = Le Barbu, jeu de plis à contrats, de 3 à 7 joueurs. Sans commande, c’est la première de la liste qui est lancée. Chaque commande a son propre --help.
help-play = Jouer contre des robots dans le terminal. Des questions règlent la partie, sauf si des options le font. Chaque coup est enregistré.
help-play-resume = Reprendre une partie inachevée.
help-join = Jouer en ligne depuis le terminal. Donnez le lien d’une table, ou l’adresse d’un serveur pour voir ses tables ou en ouvrir une ; avec des options de partie, une nouvelle table s’ouvre aussitôt.
help-join-players = Compléter la nouvelle table avec des robots jusqu’à ce nombre de joueurs, de 3 à 7.
help-join-watch = Regarder la table sans y prendre place.
help-join-personal-code = Retrouver votre nom et vos places d’un autre appareil. Ce qui a été joué ici vous revient aussi.
help-simulate = Faire jouer une partie à des robots et afficher son relevé. Le relevé est en JSON.
help-rules = Afficher les règles, ou celles d’un contrat. Donnez son nom ou sa notation.
help-flag-help = Afficher cette aide.
help-flag-version = Afficher la version.
help-flag-players = Nombre de joueurs, de 3 à 7 ; 4 par défaut.
help-flag-mode = classic (classique, par défaut), random (aléatoire), individual (aléatoire individuel) ou custom (personnalisé).
help-flag-contracts = Contrats par joueur, de 3 à 8 ; 8 par défaut.
help-flag-list = Une liste personnalisée, comme minimum,barbu:AS,trump/reversed.
help-flag-slam = Prendre tous les points d’une manche en change le signe.
help-flag-bots = Le niveau des robots : beginner (débutant), casual (amateur), strong (fort) ou expert.
help-flag-seed = Le même nombre redonne les mêmes donnes.
help-flag-lang = La langue ; celle du système par défaut.
help-flag-name = Votre nom à la table.
help-flag-pace = Le temps qu’un robot met à jouer, jusqu’à 10 ; 0 supprime toute attente.
help-flag-record = Enregistre la partie dans ce fichier, sans jamais en écraser un autre.
help-flag-data = Où les parties sont gardées ; votre dossier de données par défaut.
help-flag-typed = Taper des commandes au lieu de touches seules.
help-flag-plain = Des mots seulement, sans symboles, couleurs ni colonnes : idéal avec un lecteur d’écran.
usage-table-is-set = C’est le chef de cette table qui règle sa partie. Pour ouvrir votre propre table, donnez seulement l’adresse du serveur.
help-play-guide = Apprendre le jeu en trois courtes donnes.
help-play-my-games = Lister vos parties terminées, pour les analyser ou les enregistrer.
help-review = Vérifier le relevé d’une partie et analyser ses coups. Dans un terminal, vous le parcourez ; vers un tube ou un fichier, toute l’analyse est écrite.
help-review-seat = Le joueur à analyser : un nom, ou un numéro à partir de 1.
usage-no-such-seat = Personne dans ce relevé n’est « { $text } ». Les joueurs sont { $names }.
usage-not-a-game = { $name } ne commence pas de partie, et n’accepte donc pas d’options de partie.
usage-RULES = RÈGLES
usage-only-playroom = { $name } ne s’applique qu’à --rules playroom.
help-flag-rules = Le jeu : playroom (par défaut), quick, family, family-32, club, king ou bouillabaisse ; ou un fichier de règles, ou un lien de règles maison.
help-serve-rules = Le jeu que la page propose en premier : le nom d’un jeu ou un fichier de règles ; par défaut quick.
error-no-such-rules = « { $text } » n’est ni un fichier ni l’un des jeux, qui sont { $presets }.
help-play-lesson = Apprendre la Réussite, le contre ou les enchères en une courte donne.

## A rule file as a whole

error-rules-key = Les règles ne sont pas valides à la clé « { $key } ». { $cause }
error-rules-contract-key = Les règles ne sont pas valides dans le contrat « { $id } », à la clé « { $key } ». { $cause }
error-rules-too-large = Le fichier est trop gros pour un fichier de règles : la limite est de { $kilobytes } Kio.
error-rules-encoding = Le fichier n’est pas du texte en UTF-8. S’il contient des règles, enregistrez-le à nouveau en UTF-8.
error-rules-syntax = La ligne { $line } des règles n’est pas du TOML valide : { $text }
error-rules-repeated-key = La ligne { $line } des règles définit une clé pour la deuxième fois : { $text }
error-rules-too-deep = Ce n’est pas un fichier de règles : il contient une clé, une liste ou un nombre bien plus long qu’il n’en faut.
error-rules-link-broken = Ce lien de règles maison est tronqué ou abîmé. Redemandez le lien entier.

## What is wrong at a key

error-unknown-key = Cette clé n’existe pas.
error-key-misplaced = Cette clé concerne le jeu : elle doit figurer avant le premier [[contracts]].
error-key-missing = Elle est absente.
error-needs-text = Il y faut un texte, entre guillemets droits.
error-needs-true-or-false = Il y faut true ou false, sans guillemets.
error-needs-whole-number = Il faut un nombre entier.
error-needs-numbers = Il y faut une liste de nombres entiers, comme [3, 4, 5].
error-needs-cards = Il y faut une liste de couleurs, de hauteurs ou de cartes, comme ["KH"].
error-needs-card-points = Il y faut des points par couleur, hauteur ou carte, comme { "{" } H = 10, KH = 40 { "}" }.
error-needs-trick-points = Il y faut des points par numéro de pli, comme { "{" } 1 = 20, -1 = 60 { "}" }.
error-needs-contracts = Chaque contrat demande sa propre section, qui commence par [[contracts]].
error-out-of-range = Le nombre doit être compris entre { $least } et { $most }.
error-not-one-of = Il y faut l’une de ces valeurs : { $values }.
error-bad-id = Un id se compose de minuscules sans accent, de chiffres et de traits d’union, { $limit } au plus.
error-unknown-cards = « { $text } » n’est ni une couleur (C, D, H, S), ni une hauteur (2 à 10, J, Q, K, A), ni une carte comme KH.
error-bad-trick-number = « { $text } » n’est pas un numéro de pli. Le premier est 1, et le dernier -1.
error-given-twice = « { $text } » figure deux fois.
error-too-many-places = Il y a au plus { $limit } places.
error-nothing-to-turn-off = La base n’a pas de contrat de cet id à retirer.
error-contract-count = Un jeu demande de 1 à { $limit } contrats, et celui-ci en a { $count }.
error-not-for-this-kind = Un contrat du type « { $kind } » n’a pas cette clé.
error-needs-doubling = Cela suppose un jeu avec contres.
error-too-many-doubles-owed = On ne peut pas devoir plus de contres qu’il n’y a de contrats à contrer, soit { $count }.
error-auction-table = Les enchères demandent exactement 4 joueurs et 52 cartes.
error-start-not-in-deck = À { $players } joueurs, le jeu n’a pas cette hauteur dans les quatre couleurs.
error-trick-not-in-round = À { $players } joueurs, une manche n’a que { $count } plis.
error-worth-nothing = À { $players } joueurs, le contrat ne vaut aucun point.
error-mixed-signs = Les points d’un contrat doivent être tous positifs, ou tous négatifs.

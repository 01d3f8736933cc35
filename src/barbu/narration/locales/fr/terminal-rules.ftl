## Other games at the table

term-players-changed = Ce jeu se jouera à { $count }.
term-chart-highest = Les totaux, manche par manche (le plus haut gagne) :
term-may-pass-keys = N pour passer.
term-may-pass-typed = Tapez une carte, ou « passe ».
term-which-row = Les rangées sont 1 pour trèfle, 2 pour carreau, 3 pour cœur et 4 pour pique.
term-do-calls = Les contres ou les enchères de cette manche
term-do-call-pass = Passer, après un as à la Réussite
term-do-house = Règles maison : créer les vôtres, ou ouvrir un fichier ou un lien
term-do-differences = Ce que les règles maison de cette table ont de différent
term-do-lesson = Une leçon de Réussite, de contre ou d’enchères
term-lobby-lesson = Une leçon de Réussite, de contre ou d’enchères

## The form for house rules

term-house-base = De quel jeu partent vos règles maison ?
term-house-open = Un fichier de règles, ou un lien de règles maison
term-ask-house = Le chemin du fichier, ou le lien :
term-house-unreadable = Ce n’est pas un fichier lisible.
term-house-unsaved = Les règles n’ont pas pu être enregistrées dans le dossier de données. Vous pouvez quand même y jouer.
term-house-field = { $label } : { $value }
term-house-empty = rien
term-house-off = Non joué
term-house-add = Ajouter un contrat
term-house-differences = Dire ce qui change
term-house-save = Enregistrer ces règles
term-house-play = Jouer avec ces règles
term-house-back = Retour
term-house-done = Terminé
term-house-turn-on = Le remettre dans le jeu
term-house-turn-off = Le retirer
term-house-discard = Abandonner les changements non enregistrés ?
term-house-same = Rien ne change par rapport au jeu d’origine.
term-house-link = Ces règles sous forme de lien, que --rules accepte aussi : { $link }
term-house-ask-text = { $label } :
term-house-ask-number = { $label }, en nombre entier :
term-house-ask-places = { $label }, à partir de la première place, comme 45 20 5 :
term-house-ask-some = { $label }, avec des virgules, ou un tiret pour aucun :
term-house-ask-points = { $label }, comme « cœurs 10, roi de cœur 40 » ou « le dernier pli 60 », ou un tiret pour rien :
error-not-in-field = « { $text } » ne fait pas partie de ce que ce champ accepte. Rien n’a changé.
term-not-a-call = « { $text } » n’est ni une commande, ni une annonce permise maintenant. Une ligne vide en donne la liste.

pad-tricks = plis
pad-who-took = Qui a pris { $unit } ?
pad-how-many = { $unit }, { $count } en tout
pad-how = Comment a-t-elle été jouée ?
pad-for-tricks = Pour faire des plis
pad-buyer = Qui l’a achetée ?
pad-bid = Quelle était l’enchère ?
pad-nobody = Personne
pad-none = aucun
pad-player = Joueur { $number }
pad-first = Qui choisit en premier ?
pad-new = Nouvelle feuille
pad-turn = Manche { $number } sur { $rounds } : { $name } choisit.
pad-turn-due = Manche { $number } sur { $rounds } : { $contract }. { $name } entame.
pad-round = Manche { $number }, { $contract }, contrat choisi par { $name } : { $scores }.
pad-round-due = Manche { $number }, { $contract } : { $scores }.
pad-slam = Chelem : { $name } a pris tous les points, qui changent de signe.
pad-place = { $place }. { $name } { $total }
pad-standings-are = Classement : { $places }.
pad-winners =
    { $count ->
        [1] La partie est finie. { $names } gagne.
       *[other] La partie est finie. { $names } gagnent à égalité.
    }
pad-progress = manches : { $played } sur { $rounds }
pad-left = Reste à jouer : { $contracts }.
pad-left-to = { $name } : { $contracts }.
pad-owes =
    { $count ->
        [1] { $name } doit { $count } contre à { $chooser }.
       *[other] { $name } doit { $count } contres à { $chooser }.
    }
pad-must-double = { $name } doit contrer { $chooser } maintenant.
pad-repeat = Le contrat { $contract } est choisi deux fois, aux manches { $first } et { $second }. Corrigez l’une des deux.
pad-names-are = Les joueurs sont { $names }.
pad-corrected = Corrigé. { $round }
pad-undone = La manche { $number } est retirée de la feuille.
pad-nothing-to-undo = Il n’y a rien à défaire.
pad-elsewhere = Depuis un autre appareil :
pad-conflict-title = Un autre appareil a modifié la même partie de cette feuille.
pad-conflict = Ici : { $mine } Là-bas : { $theirs }
pad-keep-mine = Garder celle de cet appareil
pad-keep-theirs = Garder celle de l’autre appareil
pad-keep-both = Garder les deux, sur deux feuilles
pad-kept-mine = La version de cet appareil est retenue.
pad-kept-theirs = La version de l’autre appareil est retenue.
pad-kept-both = Cette feuille a la version de l’autre appareil. La vôtre est une nouvelle feuille de votre liste.
pad-refused = La feuille est sur cet appareil, mais le serveur ne l’a pas acceptée. { $reason }
pad-following = Vous suivez cette feuille, sans pouvoir la modifier.
pad-deleted = La feuille est supprimée.
pad-delete-warning = La feuille disparaît de tous vos appareils, et son lien ne marche plus.
pad-do-standings = Classement
pad-do-rounds = Feuille de score
pad-do-left = Contrats restants
pad-do-correct = Corriger une manche
pad-do-undo = Défaire
pad-do-more = Partager et plus
pad-do-quit = Quitter
pad-do-text = Texte pour un message
pad-do-csv = Enregistrer en CSV
pad-do-link = Lien pour suivre
pad-do-club = Compter pour un club
pad-do-names = Changer les noms
pad-do-delete = Supprimer la feuille
sheet-link = Lien de la feuille
error-pad-too-few =
    { $count ->
        [1] { $unit } : le total fait { $entered }, et non { $expected }. Il en manque 1.
       *[other] { $unit } : le total fait { $entered }, et non { $expected }. Il en manque { $count }.
    }
error-pad-too-many =
    { $count ->
        [1] { $unit } : le total fait { $entered }, et non { $expected }. Il y en a 1 de trop.
       *[other] { $unit } : le total fait { $entered }, et non { $expected }. Il y en a { $count } de trop.
    }
error-pad-not-taken = Dites qui a pris { $unit }.
error-pad-taken-twice = Un seul joueur peut prendre { $unit }, et une seule fois.
error-pad-bound = { $unit } : { $name } en a { $count }, trop peu pour avoir pris ceci : { $units }.
error-pad-not-a-count = { $unit } : chaque nombre est un entier de 0 à { $expected }.
error-pad-too-many-counts = Il y a plus de nombres que les { $count } joueurs.
error-pad-order-lacking = Dites qui a fini à la place { $number }.
error-pad-no-bid = Dites quelle était l’enchère.
error-pad-name-twice = Deux joueurs s’appellent { $name }. Ajoutez de quoi les distinguer.
error-pad-misfit = Cela ne correspond pas aux règles ou aux joueurs de la feuille.
error-pad-round = Manche { $number }. { $cause }
error-pad-too-many-rounds = Ce jeu n’a que { $count } manches.
error-no-such-sheet = Aucune feuille n’a ce lien. Vérifiez-le, ou attendez que la personne qui la tient ait du réseau.

launch-ready = Barbu est sur { $url } (ce lien n’est que pour vous ; Ctrl+C l’arrête ; chaque coup est enregistré).
launch-attached = Barbu est déjà lancé, sur { $url }
windows-keep-open = Barbu s’ouvre dans votre navigateur. Laissez cette fenêtre ouverte pendant que vous jouez.
windows-press-enter = Appuyez sur Entrée pour fermer cette fenêtre.
windows-read-me =
    Extrayez d’abord tout le fichier zip : Barbu ne fonctionne pas depuis celui-ci.

    Ouvrez Barbu pour jouer dans votre navigateur, ou Barbu Terminal pour jouer dans une fenêtre de texte.
    Si Windows dit avoir protégé votre ordinateur, choisissez Informations complémentaires, puis Exécuter quand même.

    Vos parties sont gardées hors de ce dossier, dans %LOCALAPPDATA%\barbu, où une version plus récente les retrouve.
    Pour retirer Barbu, supprimez ce dossier.
launch-shared = Sur votre réseau, les autres ouvrent { $url }
launch-shared-others = Si cela ne marche pas pour eux : { $urls }
error-no-network = Cet ordinateur n’est sur aucun réseau local : Barbu ne peut pas être partagé. Connectez-le, ou retirez --lan.
error-running-otherwise = Barbu est déjà lancé sur { $url } et ne l’a pas été avec ce { $flag }. Arrêtez-le par Ctrl+C et réessayez ; aucune partie n’est perdue.
error-running-seeded = Barbu tourne déjà sur { $url } avec --seed, et redonnerait les mêmes cartes. Arrêtez-le avec Ctrl+C, puis réessayez ; aucune partie n’est perdue.
error-running-silent = Un autre Barbu utilise { $folder } et ne répond pas. Arrêtez-le et réessayez ; aucune partie n’est perdue.
help-launch = Jouer dans le navigateur. Lance un serveur pour vous seul ; les options de la partie règlent ce que donne « Jouer maintenant ».
help-launch-lan = Ouvrir les tables à votre réseau local, par un lien ou un code QR.
help-launch-no-browser = Afficher seulement l’adresse.
help-launch-port = Le port ; par défaut 8652, ou le suivant qui est libre.

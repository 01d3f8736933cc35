# The table's options, as the server describes them to a client.

setting-mode = Mode
setting-contracts = Nombre de contrats
setting-slam = Chelem
setting-slam-note = Prendre tous les points d’une manche inverse leur signe.
setting-pace = Temps des robots par coup
setting-clock = Chrono par coup
setting-gap = Pause entre les manches
setting-public = Table publique
setting-public-note = Visible de tous, ouverte à tous.
setting-hints = Autoriser les conseils
setting-hints-note = Contre des robots seulement, vous les avez toujours.
setting-mode-classic = Les contrats traditionnels
setting-mode-random = Une liste tirée pour tous
setting-mode-individual = Une liste tirée pour chacun
setting-mode-custom = Vous composez la liste
setting-pace-question = Secondes que met un robot à jouer :
setting-clock-question = Secondes par coup, ou « non » pour jouer sans chrono :
setting-gap-question = Secondes entre les manches, ou « non » pour attendre tout le monde :
setting-pace-none = Sans attente
setting-clock-none = Aucun
setting-gap-none = Attendre tout le monde
setting-seconds = { $seconds } s
setting-contracts-rounds = { $count } contrats, { $rounds } manches
setting-contracts-count = { $count } contrats

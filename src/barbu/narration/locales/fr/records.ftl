error-record-header = Le relevé n’est pas valable. { $cause }
error-record-round = Le relevé n’est pas valable à la manche { $round }. { $cause }
error-record-play = Le relevé n’est pas valable à la manche { $round }, coup { $play }. { $cause }
error-player-names = Le nombre de noms est { $count } au lieu de { $expected }.
error-wrong-chooser = Le choix revient à la place { $expected }.
error-play-missing = Les coups s’arrêtent avant la fin de la manche.
error-wrong-scores = Les scores devraient être { $expected }.
error-wrong-totals = Les totaux devraient être { $expected }.

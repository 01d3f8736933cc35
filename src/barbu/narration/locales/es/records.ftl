error-record-header = El registro no es válido. { $cause }
error-record-round = El registro no es válido en la ronda { $round }. { $cause }
error-record-play = El registro no es válido en la ronda { $round }, jugada { $play }. { $cause }
error-player-names = El número de nombres es { $count }; debería ser { $expected }.
error-wrong-chooser = Debería elegir el asiento { $expected }.
error-play-missing = Las jugadas se acaban antes del final de la ronda.
error-wrong-scores = Los puntos deberían ser { $expected }.
error-wrong-totals = Los totales deberían ser { $expected }.

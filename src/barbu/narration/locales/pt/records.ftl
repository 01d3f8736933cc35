error-record-header = O registro não é válido. { $cause }
error-record-round = O registro não é válido na rodada { $round }. { $cause }
error-record-play = O registro não é válido na rodada { $round }, jogada { $play }. { $cause }
error-player-names = O número de nomes é { $count }; deveria ser { $expected }.
error-wrong-chooser = Quem escolhe deveria ser o lugar { $expected }.
error-play-missing = As jogadas param antes do fim da rodada.
error-wrong-scores = Os pontos deveriam ser { $expected }.
error-wrong-totals = Os totais deveriam ser { $expected }.

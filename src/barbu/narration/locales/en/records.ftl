error-record-header = The record is not valid. { $cause }
error-record-round = The record is not valid in round { $round }. { $cause }
error-record-play = The record is not valid in round { $round }, play { $play }. { $cause }
error-player-names = The number of names is { $count }; it should be { $expected }.
error-wrong-chooser = The chooser should be seat { $expected }.
error-play-missing = The plays stop before the round is over.
error-wrong-scores = The scores should be { $expected }.
error-wrong-totals = The totals should be { $expected }.

"""A game as it was played, and the files that hold one."""

from barbu.records.format import record_document, write_record
from barbu.records.played import PlayedGame, Recorder
from barbu.records.reading import LARGEST_RECORD, read_record
from barbu.records.replay import RecordError

__all__ = ["LARGEST_RECORD", "PlayedGame", "RecordError", "Recorder", "read_record", "record_document", "write_record"]

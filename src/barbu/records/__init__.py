"""The record format, read and written."""

from barbu.records.format import Record, RecordedRound, Recorder, write_record
from barbu.records.reading import LARGEST_RECORD, read_record
from barbu.records.replay import RecordError, replay

__all__ = [
    "LARGEST_RECORD",
    "Record",
    "RecordError",
    "RecordedRound",
    "Recorder",
    "read_record",
    "replay",
    "write_record",
]

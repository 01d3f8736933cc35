"""The record format, read and written."""

from barbu.records.format import Record, RecordedRound, Recorder, write_record
from barbu.records.replay import RecordError, replay

__all__ = ["Record", "RecordError", "RecordedRound", "Recorder", "replay", "write_record"]

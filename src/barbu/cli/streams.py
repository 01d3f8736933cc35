"""Standard streams that survive any encoding, a closed descriptor, or a reader that has gone."""

import codecs
import errno
import io
import os
import sys


def make_tolerant() -> None:
    codecs.register_error("barbu-nearest", _nearest_ascii)
    for name, mode, errors in (
        ("stdin", "r", "replace"),
        ("stdout", "w", "barbu-nearest"),
        ("stderr", "w", "barbu-nearest"),
    ):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """``Sans cœurs`` reads better as ``Sans coeurs`` than with a question mark."""
    assert isinstance(error, UnicodeEncodeError)
    from anyascii import anyascii

    return anyascii(error.object[error.start : error.end]), error.end


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def discard_output() -> None:
    """Otherwise Python's last flush meets the closed pipe again, and complains."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

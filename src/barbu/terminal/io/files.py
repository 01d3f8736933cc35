"""Writing a file so that a crash never leaves half of it."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, content: bytes, *, private: bool = True) -> None:
    """Readable by its owner alone or, if not ``private``, with the permissions of the file that it replaces."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".barbu-")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(descriptor)
        if not private:
            # Some file systems have no permissions to set.
            with suppress(OSError):
                shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)

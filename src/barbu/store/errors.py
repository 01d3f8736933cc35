"""How the store fails."""

from barbu.rules import BarbuError


class StoreError(BarbuError):
    """The database could not be opened, read or written. A failed write may still have been committed."""


class LeaseLostError(BarbuError):
    """Another process owns the table now, and nothing was written."""

    def __init__(self) -> None:
        super().__init__("table-moving")

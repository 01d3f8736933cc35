"""Barbu as a PettingZoo environment, for any rule set. docs/environment.md is its manual."""

try:
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        'barbu.environment needs PettingZoo, on Python 3.11 to 3.14. In a clone of Barbu: pip install ".[pettingzoo]"',
        name=error.name,
    ) from error

from barbu.environment.actions import to_action, to_number
from barbu.environment.aec import env, raw_env
from barbu.environment.layout import parts
from barbu.environment.observations import observe

__all__ = ["env", "observe", "parts", "raw_env", "to_action", "to_number"]

"""Why a rule file is refused."""

from barbu.rules.errors import InputError


class RulesError(InputError):
    """It names the key, the contract if the key is a contract's, and the cause."""


def at_key(cause: InputError, key: str, contract: str | None = None) -> RulesError:
    if contract is None:
        return RulesError("rules-key", key=key, cause=cause)
    return RulesError("rules-contract-key", id=contract, key=key, cause=cause)

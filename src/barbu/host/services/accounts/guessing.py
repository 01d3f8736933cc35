"""Checking a password, and slowing whoever guesses at one.

A device that has been signed in to an account has its own allowance there, which nobody else can use up. Any other
draws on four. The narrower ones refill more slowly than the wider, so one guest cannot empty an address's allowance at
an account, and one address cannot empty the account's. A recovery code draws on none.
"""

from math import ceil

from sqlalchemy import Connection

from barbu.host.community.caller import CommunityError
from barbu.host.limits import LimitError
from barbu.host.sessions.session import Session
from barbu.nicknames import shape_and_sound
from barbu.store.community import accounts, attempts
from barbu.store.community.accounts import Account
from barbu.store.community.attempts import Allowance


def check_secure(session: Session) -> None:
    if not session.host.config.accounts:
        raise CommunityError("no-accounts")
    if not session.origin.is_secure:
        raise CommunityError("password-unsafe")


async def verified(session: Session, name: str, password: str) -> Account:
    """An unknown name costs the same time and allowances as a wrong password, and gets the same answer."""
    check_secure(session)
    store = session.host.store
    account = await store.read(accounts.named, name)
    allowances = _allowances(session, shape_and_sound(name)[0], account)
    # Taken before the check, so that many guesses at once gain nothing.
    await store.attempt(_take, allowances)
    if not (await session.host.passwords.matches(account.password if account else None, password) and account):
        raise CommunityError("wrong-password")
    await store.write(attempts.give_back, allowances)
    return account


async def reauthenticated(session: Session, player: str, password: str) -> Account:
    check_secure(session)
    if (account := await session.host.store.read(accounts.find, player)) is None:
        raise CommunityError("account-needed")
    try:
        return await verified(session, account.name, password)
    except CommunityError:
        raise CommunityError("wrong-own-password") from None


def _allowances(session: Session, name: str, account: Account | None) -> list[Allowance]:
    assert session.client is not None
    if known := next((each for each in session.held if account and each.player == account.player), None):
        return [Allowance(f"device {known.digest}", 10, 60)]
    address = session.origin.sure_address
    return [
        Allowance(f"guest {session.client.player} {name}", 8, 120),
        Allowance(f"address {address} {name}", 20, 60),
        Allowance(f"account {name}", 100, 10),
        Allowance(f"address {address}", 240, 10),
    ]


def _take(connection: Connection, allowances: list[Allowance]) -> None:
    if wait := attempts.take(connection, allowances):
        raise LimitError("too-many-passwords", seconds=ceil(wait))

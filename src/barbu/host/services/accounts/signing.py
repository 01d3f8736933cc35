"""Whatever takes a password. Each change of who a device is gives it a new token, and ends its connection."""

from collections.abc import Callable
from contextlib import suppress

from barbu.host import codes
from barbu.host.client import ReplyTo
from barbu.host.community import removal
from barbu.host.community.caller import Caller, CommunityError, write, writes
from barbu.host.community.forms import check_keepable
from barbu.host.services.accounts.guessing import check_secure, reauthenticated, verified
from barbu.host.sessions.identity import ban_of
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.host.tables import amendments
from barbu.links import normalized, secret_code
from barbu.protocol import community as ask
from barbu.protocol.replies import Done, Secret, ServerMessage, SignedIn, SignedOut
from barbu.store import devices, people
from barbu.store.community import accounts, sanctions, site
from barbu.store.community.accounts import Account
from barbu.store.community.signals import Signal
from barbu.store.engine import scrub
from barbu.store.errors import StoreError
from barbu.text import checked_name

router = Router[Session]()


@router.on(ask.CreateAccount, rate="changes", for_outsiders=True)
async def create(session: Session, reply_to: ReplyTo, request: ask.CreateAccount) -> None:
    _check_guest(session, reply_to)
    name, host = checked_name(request.name), session.host
    check_keepable(name)
    host.meters.creations.take(session.origin.address, host.clock.time())
    hashed = await host.passwords.hash(request.password, name)

    def work(caller: Caller) -> SignedIn:
        connection = caller.connection
        caller.check_may_speak()
        if site.current(connection).members_only and not site.use_pass(connection, secret_code(request.invitation)):
            raise CommunityError("invitation-unknown")
        if not accounts.create(connection, caller.player, name, hashed):
            raise CommunityError("name-taken")
        devices.forget_code(connection, caller.player, "personal-code")
        _sign_out_all(caller, caller.player)
        return _signed_in(caller, session, caller.player, caller.voice("account-created", name=name), new_code=True)

    await _change_identity(session, reply_to, work)


@router.on(ask.SignIn, rate="changes", for_outsiders=True)
async def sign_in(session: Session, reply_to: ReplyTo, request: ask.SignIn) -> None:
    _check_guest(session, reply_to)
    account = await verified(session, checked_name(request.name), request.password)

    def work(caller: Caller) -> SignedIn:
        _check_unchanged(caller, account)
        _enter(caller, account.player, merge=request.merge)
        return _signed_in(caller, session, account.player, caller.voice("signed-in-as", name=account.name))

    await _change_identity(session, reply_to, work)


@router.on(ask.Recover, rate="changes", for_outsiders=True)
async def recover(session: Session, reply_to: ReplyTo, request: ask.Recover) -> None:
    _check_guest(session, reply_to)
    store, code = session.host.store, normalized(request.code)
    account = await store.read(accounts.named, checked_name(request.name))
    if await store.read(devices.owner_of_code, "recovery-code", code) != (account.player if account else ""):
        raise CommunityError("wrong-recovery-code")
    assert account is not None
    hashed = await session.host.passwords.hash(request.password, account.name)

    def work(caller: Caller) -> SignedIn:
        if devices.redeem_code(caller.connection, "recovery-code", code) != account.player:
            raise CommunityError("wrong-recovery-code")
        accounts.set_password(caller.connection, account.player, hashed)
        _sign_out_all(caller, account.player)
        _enter(caller, account.player, merge=True)
        return _signed_in(caller, session, account.player, caller.voice("password-changed"), new_code=True)

    await _change_identity(session, reply_to, work)


@router.on(ask.ChangePassword, rate="changes")
async def change_password(session: Session, reply_to: ReplyTo, request: ask.ChangePassword) -> None:
    account = await reauthenticated(session, reply_to.client.player, request.password)
    hashed = await session.host.passwords.hash(request.new_password, account.name)

    def work(caller: Caller) -> SignedIn:
        _check_unchanged(caller, account)
        accounts.set_password(caller.connection, account.player, hashed)
        _sign_out_all(caller, account.player)
        return _signed_in(caller, session, account.player, caller.voice("password-changed"))

    await _change_identity(session, reply_to, work)


@router.on(ask.ReplaceRecoveryCode, rate="changes")
async def replace_recovery_code(session: Session, reply_to: ReplyTo, request: ask.ReplaceRecoveryCode) -> Secret:
    account = await reauthenticated(session, reply_to.client.player, request.password)

    def work(caller: Caller) -> Secret:
        _check_unchanged(caller, account)
        return _new_code(caller, account.player)

    return await write(session, reply_to.client, work)


@router.on(ask.IssueRecoveryCode, rate="changes")
async def issue_recovery_code(session: Session, reply_to: ReplyTo, request: ask.IssueRecoveryCode) -> Secret:
    if await session.host.store.read(accounts.role_of, reply_to.client.player) != "host":
        raise CommunityError("hosts-only")
    await reauthenticated(session, reply_to.client.player, request.password)

    def work(caller: Caller) -> Secret:
        contact, days = caller.contact(request.player), codes.ISSUED_RECOVERY_DAYS
        if not contact.has_account:
            raise CommunityError("has-no-account", name=contact.name)
        if accounts.role_of(caller.connection, contact.id) == "host":
            raise CommunityError("not-against-staff")
        sanctions.add(caller.connection, "recovery", actor=caller.player, subject=contact.id)
        code = codes.new_recovery_code(caller.connection, contact.id, days)
        return Secret(
            caller.voice("field-recovery-code"), caller.voice("recovery-issued", name=contact.name, days=days), code
        )

    return await write(session, reply_to.client, work)


@writes(router, ask.SignOut)
def sign_out(caller: Caller, request: ask.SignOut) -> Done | SignedOut:
    if not caller.profile.has_account:
        raise CommunityError("account-needed")
    own = devices.device_id(caller.digest)
    if request.device == "others":
        ended = devices.sign_out(caller.connection, caller.player, but=own)
    else:
        ended = devices.sign_out(caller.connection, caller.player, only=request.device or own)
    caller.signal("dismissed", [caller.player], devices=ended)
    return (
        SignedOut(caller.voice("signed-out")) if own in ended else caller.done("devices-signed-out", count=len(ended))
    )


@router.on(ask.EraseMe, rate="changes", for_outsiders=True)
async def erase(session: Session, reply_to: ReplyTo, request: ask.EraseMe) -> None:
    client = reply_to.client
    if client.player == people.OWNER:
        raise CommunityError("owner-not-erased")
    if client.profile.has_account:
        await reauthenticated(session, client.player, request.password)

    def work(caller: Caller) -> SignedOut:
        # The page's connection was a guest's if another tab has only just made the account.
        if not client.profile.has_account and accounts.find(caller.connection, client.player):
            raise CommunityError("signed-out")
        removal.erase_player(caller.connection, client.player)
        caller.raised.append(Signal("dismissed", (client.player,)))
        return SignedOut(caller.voice("erased"))

    await _change_identity(session, reply_to, work)
    with suppress(StoreError):
        await session.host.store.read(scrub)


async def _change_identity(session: Session, reply_to: ReplyTo, work: Callable[[Caller], ServerMessage]) -> None:
    # A guest who is merged or erased is banned in the same commit, and must not be cut off before the answer.
    reply_to.client.is_changing = True
    try:
        await write(session, reply_to.client, work, reply_to)
    finally:
        reply_to.client.is_changing = False
    reply_to.client.dismiss()
    # The leases of the player's tables may have been taken. The request is answered, so a failure here is no refusal.
    with suppress(StoreError):
        await session.host.audit()


def _check_guest(session: Session, reply_to: ReplyTo) -> None:
    check_secure(session)
    if reply_to.client.profile.has_account:
        raise CommunityError("signed-in")


def _check_unchanged(caller: Caller, account: Account) -> None:
    if not accounts.still_has(caller.connection, account):
        raise CommunityError("wrong-password")


def _enter(caller: Caller, player: str, *, merge: bool) -> None:
    """No token that the guest had comes to open the account, since somebody else may have planted or copied one."""
    connection = caller.connection
    if (person := people.find(connection, player)) and person.banned:
        raise ban_of(connection, player, caller.voice)
    is_still_guest = caller.player != people.OWNER and accounts.find(connection, caller.player) is None
    if merge and is_still_guest:
        devices.forget_code(connection, caller.player, "personal-code")
        _sign_out_all(caller, caller.player)
        amendments.merge_players(connection, caller.player, player)


def _sign_out_all(caller: Caller, player: str) -> None:
    caller.signal("dismissed", [player], devices=devices.sign_out(caller.connection, player))


def _signed_in(caller: Caller, session: Session, player: str, text: str, *, new_code: bool = False) -> SignedIn:
    token = devices.issue_token(caller.connection, player, session.device_label)
    return SignedIn(token, text, _new_code(caller, player) if new_code else None)


def _new_code(caller: Caller, player: str) -> Secret:
    code = codes.new_recovery_code(caller.connection, player)
    return Secret(caller.voice("field-recovery-code"), caller.voice("recovery-advice"), code)

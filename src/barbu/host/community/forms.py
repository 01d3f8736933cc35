"""The forms by which a guest comes to have an account."""

from barbu.host.community.caller import Caller, CommunityError
from barbu.host.passwords import SHORTEST
from barbu.narration.voice import LANGUAGES, Voice
from barbu.nicknames import alike, can_be_kept
from barbu.protocol import community as ask
from barbu.protocol.pages import Field, Section


def default_names() -> list[str]:
    """Those of people who have not chosen one."""
    return [Voice.of(lang)("default-name") for lang in LANGUAGES]


def check_keepable(name: str) -> None:
    if not can_be_kept(name) or any(alike(name, each) for each in default_names()):
        raise CommunityError("name-not-keepable")


def password(caller: Caller, key: str = "field-password") -> Field:
    return caller.field(key, "password", "password")


def new_password(caller: Caller, key: str, name: str = "password") -> Field:
    return caller.field(key, name, "new-password", note=caller.voice("password-advice", least=SHORTEST))


def for_guests(caller: Caller, invitation: str = "") -> Section | None:
    voice = caller.voice
    if caller.profile.has_account or not caller.config.accounts:
        return None
    why = voice("guest-why" if caller.is_admitted else "error-members-only")
    if not caller.is_secure:
        return Section("guest", voice("guest-title"), (voice("error-password-unsafe"),))
    own = "" if caller.profile.name in default_names() else caller.profile.name
    name = caller.field("field-name", "name", "account-name", value=own if caller.profile.is_namesake else "")
    merge = caller.field("field-merge", "merge", "switch", value=True)
    creating = [
        caller.field("field-name", "name", "account-name", value="" if caller.profile.is_namesake else own),
        new_password(caller, "field-password"),
        *([caller.field("field-invitation", "invitation", "code", value=invitation)] * caller.site.members_only),
    ]
    recovering = name, caller.field("field-recovery-code", "code", "code"), new_password(caller, "field-new-password")
    buttons = (
        caller.button("do-sign-in", ask.SignIn("", ""), name, password(caller), merge),
        caller.button("do-create-account", ask.CreateAccount("", ""), *creating, primary=bool(invitation)),
        caller.button("do-recover", ask.Recover("", "", ""), *recovering),
    )
    return Section("guest", voice("guest-title"), (why,), buttons=buttons)

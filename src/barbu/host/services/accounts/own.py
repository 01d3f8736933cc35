"""A player's own page: privacy, devices, settings and data."""

import json
from typing import get_args

from barbu.host.community import forms
from barbu.host.community.caller import Caller, CommunityError, page, reads, writes
from barbu.host.limits import LimitError
from barbu.host.sessions.router import Router
from barbu.host.sessions.session import Session
from barbu.protocol import community as ask
from barbu.protocol.codec import LARGEST_WITH_RULES, encode
from barbu.protocol.options import OptionValue
from barbu.protocol.pages import Item, Section
from barbu.protocol.replies import Done, File, Page
from barbu.store import devices, people
from barbu.store.community import accounts, export, relations

router = Router[Session]()

_MOST_SETTINGS, _DEEPEST = 100, 8


@reads(router, ask.GetAccount, for_outsiders=True)
def account(caller: Caller, request: ask.GetAccount) -> Page:
    if not caller.profile.has_account:
        return page(caller.voice("do-privacy"), request, [forms.for_guests(caller), _privacy(caller), _data(caller)])
    sections = [_password(caller), _devices(caller), _privacy(caller), _data(caller)]
    return page(caller.voice("do-account"), request, sections)


@writes(router, ask.SetPrivacy, for_outsiders=True)
def set_privacy(caller: Caller, request: ask.SetPrivacy) -> Done:
    relations.set_privacy(caller.connection, caller.player, invisible=request.invisible, reach=request.reach)
    return caller.done("saved-invisible" if request.invisible else "saved")


@writes(router, ask.SaveSettings)
def save_settings(caller: Caller, request: ask.SaveSettings) -> Done:
    if not caller.profile.has_account:
        raise CommunityError("account-needed")
    whole = accounts.settings_of(caller.connection, [caller.player])[caller.player] | request.settings
    if len(whole) > _MOST_SETTINGS or _depth(whole) > _DEEPEST or len(encode(whole)) > LARGEST_WITH_RULES:
        raise LimitError("settings-too-large")
    accounts.save_settings(caller.connection, caller.player, request.settings)
    return Done()


@reads(router, ask.DownloadData, "heavy", for_outsiders=True)
def download(caller: Caller, _: ask.DownloadData) -> File:
    return File(
        "barbu-data.json", json.dumps(export.of_player(caller.connection, caller.player), ensure_ascii=False, indent=1)
    )


def _depth(value: object) -> int:
    """Settings that nest too deeply could not be read again, and would keep their owner from ever coming in."""
    depth, level = 0, [value]
    while level := [
        each
        for one in level
        if isinstance(one, dict | list)
        for each in (one.values() if isinstance(one, dict) else one)
    ]:
        depth += 1
    return depth


def _password(caller: Caller) -> Section:
    voice, current = caller.voice, forms.password(caller, "field-current-password")
    buttons = (
        caller.button(
            "do-change-password",
            ask.ChangePassword("", ""),
            current,
            forms.new_password(caller, "field-new-password", "new_password"),
        ),
        caller.button("do-new-recovery-code", ask.ReplaceRecoveryCode(""), current),
    )
    text = [voice("signed-in-as", name=caller.profile.name), *[voice("error-password-unsafe")] * (not caller.is_secure)]
    return Section(
        "password",
        voice("field-password"),
        tuple(text),
        buttons=(*buttons * caller.is_secure, caller.button("do-sign-out", ask.SignOut())),
    )


def _devices(caller: Caller) -> Section:
    voice, own = caller.voice, devices.device_id(caller.digest)
    rows = tuple(
        Item(
            each.id,
            each.label or voice("device-unnamed"),
            voice("device-this") if each.id == own else "",
            buttons=() if each.id == own else (caller.button("do-sign-out-device", ask.SignOut(each.id)),),
            time=each.used_at,
        )
        for each in devices.of_player(caller.connection, caller.player)
    )
    others = (caller.button("do-sign-out-others", ask.SignOut("others")),) if len(rows) > 1 else ()
    return Section("devices", voice("devices-title"), rows=rows, buttons=others)


def _privacy(caller: Caller) -> Section:
    invisible, reach = relations.privacy_of(caller.connection, caller.player)
    values = tuple(OptionValue(each, caller.voice(f"reach-{each}")) for each in get_args(ask.Reach))
    fields = (
        caller.field("field-invisible", "invisible", "switch", value=invisible),
        caller.field("field-reach", "reach", "choice", value=reach, values=values),
    )
    form = caller.button("do-save-privacy", ask.SetPrivacy(invisible, reach), *fields, inline=True)
    return Section("privacy", caller.voice("privacy-title"), buttons=(form,))


def _data(caller: Caller) -> Section:
    buttons = [caller.button("do-download-data", ask.DownloadData())]
    if caller.player != people.OWNER and (caller.is_secure or not caller.profile.has_account):
        asked = [forms.password(caller, "field-current-password")] * caller.profile.has_account
        buttons.append(caller.button("do-erase", ask.EraseMe(), *asked, warning=caller.voice("erase-warning")))
    return Section("data", caller.voice("data-title"), buttons=tuple(buttons))

"""Every request, aimed at other people's attempts, by somebody who has still to play the same deals."""

import json
import re
from collections import defaultdict
from datetime import UTC, datetime

import pytest

from barbu.host.services import ROUTER
from barbu.narration.names import card_name
from barbu.narration.voice import Voice
from barbu.rules.cards import CARDS
from barbu.store.community import accounts
from tests.support.community import befriend, found_club, sign_up
from tests.support.contests import play_match, set_match
from tests.support.every_request import rows
from tests.support.sheets import SHEET

KINDS = {kind.__struct_config__.tag: kind for kind in ROUTER.routes}
# The guide's deals are its own, and the rest would end the snooper's attempt or identity.
LAST = ("enter-match", "leave", "leave-table", "sign-out")
LEFT_OUT = ("start-lesson", "change-password", "erase-me")
NAMED_BY_RULES = {"KH", "QC", "QD", "QH", "QS"}


def cards_in(frames):
    text = json.dumps(frames)
    named = {str(card) for card in CARDS if card_name(Voice.of("en"), card).lower() in text.lower()}
    return (named | set(re.findall(r"\b[2-9TJQKA][CDHS]\b", text))) - NAMED_BY_RULES


def in_plain_sight(player):
    """At their own table: their hand, and the cards that have been played."""
    return cards_in([frame for frame in player.frames if frame["type"] == "update"])


@pytest.mark.parametrize("has_begun", [False, True])
@pytest.mark.parametrize("is_daily", [False, True])
async def test_no_request_shows_a_card_or_a_score_of_a_deal_still_to_play(house, is_daily, has_begun):
    done, halfway, snooper = [await sign_up(each) for each in await house.players("Ana", "Bia", "Eva")]
    await befriend(snooper, done, halfway)
    await house.host.store.write(accounts.set_role, snooper.id, "host")
    club, _ = await found_club(done, halfway, snooper)
    day = str(datetime.now(UTC).date())
    match = day if is_daily else await set_match(done, club=club, house="", rules="king", deals=2)
    await play_match(done, match)
    await play_match(halfway, match, until=lambda: halfway.view["sheet"] and halfway.to_act)
    assert len(cards_in(await done.do("get-record", code=done.code))) > 40
    allowed = set()
    if has_begun:
        await play_match(snooper, match, until=lambda: snooper.to_act)
        allowed = in_plain_sight(snooper)
        assert 8 <= len(allowed) <= 16
    own_code, table = snooper.code, rows(defaultdict(str, club=club, match=match, version=1))
    await house.settle()
    snooper.frames.clear()

    for kind in sorted(set(KINDS) - set(LEFT_OUT), key=lambda kind: (kind in LAST, kind)):
        if kind == "enter-match" or (kind == "play" and has_begun):
            continue
        for player, code in [(done.id, done.code), (halfway.id, halfway.code), (snooper.id, own_code or done.code)]:
            aims = {"code": code, "player": player, "match": match, "day": day, "sheet": SHEET, "watch": True}
            fields = table[kind][1] | {name: aims[name] for name in KINDS[kind].__struct_fields__ if name in aims}
            if has_begun and kind not in LAST and (snooper.code != own_code or snooper.left):
                await snooper.do("enter-match", match=match)
            if kind in ("close-table", "sanction") or (kind in LAST and player != done.id):
                continue
            answer = await snooper.ask(kind, **fields)
            assert answer.get("code") not in ("internal", "too-fast", "message-invalid"), (kind, answer)
            assert cards_in(snooper.frames) - allowed == set(), kind
            if answer["type"] == "page" and kind.startswith(("get-daily", "get-match", "get-entrant")):
                assert not re.search(r"total -?\d|\"grid\"", json.dumps(answer)), kind
            snooper.frames.clear()
            await house.advance(1)

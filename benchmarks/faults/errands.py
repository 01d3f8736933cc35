"""What people store besides moves: private messages, score sheets and accounts."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import msgspec
from msgspec.structs import replace
from sqlalchemy import select

from barbu.protocol.community import CreateAccount, Write
from barbu.protocol.replies import SavedSheet, SignedIn
from barbu.protocol.requests import VERSION, Hello
from barbu.protocol.sheets import KeptSheet, SaveSheet, SheetBase
from barbu.store.community_schema import accounts, messages, sheets
from barbu.store.devices import digest_of
from barbu.store.schema import players, secrets
from barbu.terminal.connection.session import RefusalError
from tests.support.community import PASSWORD
from tests.support.sheets import by_bots

# Nobody reads them, and a server keeps only so many unread from one person.
_MOST_MESSAGES = 45
_FIRST_VISITOR = 1000


class Errands:
    """Each method goes on until ``done`` is set, with a pause of about ``seconds`` between its requests."""

    def __init__(self, seed, seconds):
        self.done = False
        self.messages, self.sheets, self.accounts = [], {}, {}
        self._rng, self._seconds, self._game = Random(seed), seconds, by_bots("quick", 4)[1]

    async def write(self, player, others):
        """A message is never sent twice, since nothing would tell the server that it is the same."""
        for number in range(_MOST_MESSAGES * len(others)):
            if await self._pause():
                return
            text, other = f"Message {number} from {player.number}", others[number % len(others)]
            with suppress(RefusalError):
                await player.session.request(Write(text, other.session.welcome.player))
                self.messages.append(text)

    async def keep_score(self, player):
        """Each round is sent until it is acknowledged, as the clients do."""
        for number in count():
            sheet, base = f"S{player.number:07}{number:08}", None
            for rounds in range(1, len(self._game.rounds) + 1):
                if await self._pause():
                    return
                content = replace(self._game, rounds=self._game.rounds[:rounds])
                saved = await _until_answered(player, SaveSheet(sheet, content, base))
                self.sheets[sheet], base = content, SheetBase(saved.version, content.names, (None,) * rounds)

    async def sign_up(self, dial):
        for number in count(_FIRST_VISITOR):
            if await self._pause():
                return
            with suppress(ConnectionError, TimeoutError):
                line = await dial(number)
                try:
                    async with asyncio.timeout(10):
                        for request in (Hello(VERSION), CreateAccount(f"Visitor {number}", PASSWORD)):
                            await line.send(request)
                            answer = await line.receive()
                    if isinstance(answer, SignedIn):
                        self.accounts[f"Visitor {number}"] = answer.token
                finally:
                    await line.close()

    def discrepancies(self, query):
        written = Counter(text for (text,) in query(select(messages.c.text)))
        found = [
            f"“{text}” is stored {written[text]} times" for text in {*self.messages, *written} if written[text] != 1
        ]
        bodies = dict(query(select(sheets.c.id, sheets.c.body)))
        found += [
            f"sheet {sheet} is not as it was saved"
            for sheet, content in self.sheets.items()
            if sheet not in bodies or msgspec.json.decode(bodies[sheet], type=KeptSheet) != content
        ]
        devices = select(players.c.name, secrets.c.digest).select_from(players.join(accounts).join(secrets))
        held = set(map(tuple, query(devices.where(secrets.c.kind == "token"))))
        return found + [
            f"{name} has no account" for name, token in self.accounts.items() if (name, digest_of(token)) not in held
        ]

    async def _pause(self):
        await asyncio.sleep(self._seconds * self._rng.uniform(0.5, 1.5))
        return self.done


async def _until_answered(player, request):
    while True:
        with suppress(RefusalError):
            return await player.session.fetch(request, SavedSheet)
        await asyncio.sleep(1)


def start(errands, tasks, tables):
    """Everybody writes to the others at their table, and each master keeps a sheet."""
    work = [errands.keep_score(table.players[0]) for table in tables]
    for table in tables:
        work += [errands.write(each, [other for other in table.players if other is not each]) for each in table.players]
    return list(map(tasks.create_task, work))

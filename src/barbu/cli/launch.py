"""``barbu`` with no command: a private server, and the browser on it."""

import os
import sys
import threading
import webbrowser
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

import click
from click.core import ParameterSource
from msgspec import UNSET

from barbu.bots.own_bot import OwnBot
from barbu.cli import options, own_bot
from barbu.host.owner_key import OwnerKey
from barbu.narration.voice import Voice
from barbu.protocol.options import OptionChanges
from barbu.records.rule_files import rules_token
from barbu.rules import BarbuError, Mode, Ruleset
from barbu.rules.lists import ContractList
from barbu.server.launch import sharing
from barbu.server.launch.instance import Addresses, Instance, free_port
from barbu.server.qr import qr_text
from barbu.server.running import run, serving, until_stopped
from barbu.server.settings import DEFAULT_PORT, Settings
from barbu.table.programs import is_own_bot


@click.command()
@click.option("--lan", is_flag=True)
@click.option("--no-browser", is_flag=True)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N")
@options.game
@options.bot_time
@options.name
@options.pace
@options.lang
@options.seed
@options.data
def launch(
    *,
    lan: bool,
    no_browser: bool,
    port: int | None,
    players: int | None,
    rules: Ruleset | None,
    mode: Mode | None,
    contracts: int | None,
    contract_list: ContractList | None,
    slam: bool,
    bots: str | None,
    bot_time: float,
    name: str | None,
    pace: float | None,
    lang: str,
    seed: int | None,
    data: Path,
) -> None:
    voice = Voice.of(lang)
    options.table_size(options.game_options(voice, mode, contracts, contract_list, rules).rules, players)
    if lan and seed is not None:
        raise options.refusal(voice("usage-conflict", first="--seed", second="--lan"))
    neighbours = tuple(filter(sharing.is_usable, sharing.lan_addresses())) if lan else ()
    if lan and not neighbours:
        raise BarbuError("no-network")
    # Unless a language is asked for, the page follows the browser's.
    lang_given = click.get_current_context().get_parameter_source("lang") is not ParameterSource.DEFAULT
    # The flags travel in the address, so that they also work on a server that is running already.
    query = partial(
        _query,
        players=players,
        rules=rules and (rules.base if rules.is_preset else rules_token(rules)),
        mode=mode,
        contracts=contracts,
        list=contract_list and ",".join(map(str, contract_list)),
        slam=1 if slam else None,
        bots=bots,
        name=name,
        pace=pace,
        lang=lang if lang_given else None,
    )

    def show(addresses: Addresses, message: str) -> None:
        owner = OwnerKey(data)
        click.echo(voice(message, url=addresses.own + query(key=owner.key)))
        if lan:
            _show_shared(voice, addresses.shared)
        if not no_browser:
            _open_browser(addresses.own + query(key=owner.ticket()))

    async def serve(instance: Instance, bot: OwnBot | None) -> None:
        chosen = port or free_port(Settings.host, DEFAULT_PORT if port is None else 0, neighbours)
        shared = [f"http://{address}:{chosen}" for address in neighbours]
        settings = Settings(
            data=data,
            port=chosen,
            lan=neighbours,
            private=True,
            public_url=shared[0] if shared else None,
            table=OptionChanges(pace=UNSET if pace is None else pace),
            level=bots,
            own_bot=bot,
            seed=seed,
        )
        async with serving(settings) as server:
            addresses = Addresses(server.url, shared, seed, bot.name if bot else None)
            instance.publish(addresses)
            # Some browsers' commands return only when their window closes.
            threading.Thread(target=show, args=(addresses, "launch-ready"), daemon=True).start()
            await until_stopped()

    with Instance(data) as instance:
        running = instance.claim()
        if running is None:
            with own_bot.if_named(bots, bot_time, voice) as bot:
                run(serve(instance, bot))
        elif lan and not running.shared:
            raise BarbuError("running-otherwise", url=running.own, flag="--lan")
        elif seed is None and running.seed is not None:
            raise BarbuError("running-seeded", url=running.own)
        elif seed != running.seed:
            raise BarbuError("running-otherwise", url=running.own, flag="--seed")
        elif is_own_bot(bots) and bots != running.own_bot:
            raise BarbuError("running-otherwise", url=running.own, flag="--bots")
        else:
            show(running, "launch-attached")


def _query(**given: object) -> str:
    asked = {name: value for name, value in given.items() if value is not None}
    return f"/?{urlencode(asked, safe=',:/')}"


def _show_shared(voice: Voice, links: list[str]) -> None:
    click.echo(voice("launch-shared", url=links[0]))
    if links[1:]:
        click.echo(voice("launch-shared-others", urls=" ".join(links[1:])))
    if sys.stdout.isatty() and sys.stdout.encoding.lower().startswith("utf"):
        click.echo(qr_text(links[0]), nl=False)


def _open_browser(url: str) -> None:
    # With no desktop, Python would start a text browser, which cannot run the page and takes over the terminal.
    desktop = sys.platform in ("darwin", "win32") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if desktop:
        webbrowser.open(url)

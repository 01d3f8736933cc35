"""``barbu serve``."""

import gc
from pathlib import Path
from typing import Any

import click
from msgspec import UNSET

from barbu.cli import hosting, options, own_bot
from barbu.host.config import HostConfig
from barbu.host.limits import Limits
from barbu.narration.voice import Voice
from barbu.protocol.options import OptionChanges
from barbu.server.logs import log_to_stderr
from barbu.server.running import run, serving, until_stopped
from barbu.server.settings import DEFAULT_PORT, Settings


@click.command(context_settings=hosting.FROM_ENVIRONMENT)
@click.option("--host", default=Settings.host, metavar="ADDRESS")
@click.option("--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, metavar="N")
@hosting.database
@options.data
@click.option("--public-url", type=hosting.SiteUrl(), metavar="URL")
@click.option("--trusted-proxies", type=hosting.Networks(), default=(), metavar="LIST")
@click.option("--node-url", type=hosting.SiteUrl(), metavar="URL")
@click.option("--metrics-host", default=Settings.metrics_host, metavar="ADDRESS")
@click.option("--metrics-port", type=click.IntRange(0, 65535), metavar="N")
@click.option("--keep-days", type=click.IntRange(0, 36500), default=Settings.keep_days, metavar="N")
@click.option("--max-tables", type=click.IntRange(1), default=Limits.awake_tables, metavar="N")
@click.option("--grace", type=options.Seconds(0, 3600), default=HostConfig.grace, metavar="SECONDS")
@options.rules
@options.bots
@options.bot_time
@options.pace
@options.lang
def serve(
    *, data: Path, max_tables: int, bots: str | None, bot_time: float, pace: float | None, lang: str, **given: Any
) -> None:
    log_to_stderr()
    table = OptionChanges(pace=UNSET if pace is None else pace)
    voice, limits = Voice.of(lang), Limits(awake_tables=max_tables)
    with own_bot.if_named(bots, bot_time, voice) as bot:
        run(_serve(Settings(data=data, table=table, level=bots, own_bot=bot, limits=limits, **given), voice))
    # Python's last collection would keep the next node waiting for a second.
    gc.freeze()


async def _serve(settings: Settings, voice: Voice) -> None:
    async with serving(settings) as server:
        if settings.database is None:
            hosting.mark_as_served(settings.data)
        click.echo(voice("serve-listening", url=server.url))
        await until_stopped()

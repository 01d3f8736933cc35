"""The flags of the commands for people who run a server."""

import ipaddress
from pathlib import Path
from typing import Any

import click
from yarl import URL

from barbu.cli import options
from barbu.rules.errors import excerpt

FROM_ENVIRONMENT = {"auto_envvar_prefix": "BARBU"}
"""``--public-url`` may be given as ``BARBU_PUBLIC_URL``, and so on."""

database = click.option("--database", metavar="URL")

_SERVED = "served"


def mark_as_served(data: Path) -> None:
    (data / _SERVED).touch()


def was_served(data: Path) -> bool:
    """Whether ``barbu serve`` has kept its database in this folder."""
    return (data / _SERVED).exists()


class SiteUrl(click.types.StringParamType):
    name = "URL"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            url = URL(value.strip())
            if url.scheme in ("http", "https") and url.host and str(url.origin()) == str(url).rstrip("/"):
                return str(url.origin())
        except ValueError:
            pass
        raise _refusal("usage-site-url", value, param, ctx)


class Networks(click.types.UnprocessedParamType):
    name = "LIST"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        entries = tuple(value.replace(",", " ").split() if isinstance(value, str) else value)
        for entry in entries:
            try:
                ipaddress.ip_network(entry, strict=False)
            except ValueError:
                raise _refusal("usage-network", entry, param, ctx) from None
        return entries


def _refusal(key: str, text: str, param: click.Parameter | None, ctx: click.Context | None) -> click.UsageError:
    assert param is not None
    assert ctx is not None
    return options.refusal(ctx.find_root().obj(key, name=param.opts[0], text=excerpt(text)))

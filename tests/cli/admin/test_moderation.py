import pytest

from barbu.narration.voice import LANGUAGES
from tests.support.clients import Player, RefusedError, SocketLine, play_together, sit_down
from tests.support.logs import every_row

only_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def coming_from(server, address, name, **options):
    return Player(lambda: SocketLine.open(server.url, headers={"X-Forwarded-For": address}), name, **options)


async def is_cut_off_and_told(player, code):
    with pytest.raises(ConnectionError):
        await player.until(lambda: False)
    with pytest.raises(RefusedError, match=code):
        await rejoin(player)


async def rejoin(player):
    await player.connect()
    await player.do("join", code=player.code)


async def test_tables_and_players_can_be_found(server, admin):
    async with coming_from(server, "203.0.113.9", "João") as joao, Player(server.url, "Bia") as bia:
        assert await admin("tables") == "Nothing found.\n"
        await sit_down(joao, bots=2)
        await bia.do("join", code=joao.code)
        heading, table = (await admin("tables")).splitlines()
        assert heading.split() == ["Code", "Status", "Round", "Updated", "Node", "People"]
        assert [table.split()[index] for index in (0, 1, 2, 5, 6)] == [joao.code, "playing", "1/9", server.url, "João"]
        assert joao.code in await admin("tables", "--player", joao.id)
        assert joao.code not in await admin("tables", "--player", bia.id)

        async def found(*arguments):
            return [line.split()[0] for line in (await admin("players", *arguments)).splitlines()[1:]]

        assert await found() == [bia.id, joao.id]
        assert await found("--limit", 1) == [bia.id]
        for clue in ("JOAO", "oã", joao.id, "203.0.113.9"):
            assert await found(clue) == [joao.id]
        assert await found("%") == []
        assert await found("--table", joao.code.lower()) == [joao.id]
        await bia.do("chat", text="buy my things")
        assert await found("--table", f"{server.url}/t/{joao.code}") == [bia.id, joao.id]


async def test_closing_a_table_ends_it_on_the_live_node_and_spares_the_others(server, admin):
    async with Player(server.url, "Ana") as ana, Player(server.url, "Bia") as bia:
        await sit_down(ana, bots=2, public=True)
        await sit_down(bia, bots=2)
        for _ in range(2):
            assert await admin("close", ana.code) == f"Table {ana.code} is closed.\n"
        await is_cut_off_and_told(ana, "table-closed")
        lobby = await ana.do("get-lobby")
        assert lobby["public"] == lobby["mine"] == []
        await bia.until(lambda: bia.to_act)
        assert (await bia.move())["type"] == "update"


async def test_a_banned_player_is_shut_out_and_finds_their_seat_when_the_ban_is_lifted(server, admin):
    async with Player(server.url, "Ana") as ana, Player(server.url, "Bia") as bia:
        await sit_down(ana, bia, bots=1)
        assert await admin("ban", bia.id) == "Banned: Bia.\n"
        await is_cut_off_and_told(bia, "banned-from-server")
        await ana.do("ping")
        assert bia.id in await admin("bans")
        assert "yes" in await admin("players", "bia")
        await admin("unban", bia.id)
        assert "There is no ban on Bia" in await admin("unban", bia.id, status=2)
        await bia.come_back()
        assert bia.seat == 1


async def test_a_banned_address_is_shut_out_under_any_name(server, admin):
    async with coming_from(server, "203.0.113.9", "Ana") as ana, coming_from(server, "198.51.100.1", "Bia") as bia:
        await sit_down(ana, bia, bots=1)
        await admin("ban", "203.0.113.0/24")
        await is_cut_off_and_told(ana, "banned-from-server")
        with pytest.raises(RefusedError, match="banned-from-server"):
            await coming_from(server, "203.0.113.77", "Not Ana").__aenter__()
        await bia.do("ping")
        await admin("unban", "203.0.113.0/24")
        await ana.come_back()


async def test_erasing_leaves_no_trace_of_a_player_and_the_others_play_on(server, admin, tmp_path):
    async with coming_from(server, "203.0.113.9", "Zuleica") as gone, Player(server.url, "Bia") as bia:
        await sit_down(gone, bia, bots=1)
        await play_together([gone, bia])
        finished = gone.code
        await sit_down(gone, bots=2)
        alone = gone.code
        await sit_down(gone, bia, bots=1)
        await gone.do("chat", text="my phone is 5550100")
        await gone.do("get-personal-code")

        assert "Zuleica" in await admin("erase", gone.id, status=2)
        await gone.do("ping")
        await admin("erase", gone.id, "--yes")
        await is_cut_off_and_told(gone, "unknown-token")

        rows = await server.host.store.read(every_row)
        files = b"".join(path.read_bytes() for path in tmp_path.glob("barbu.sqlite3*") if path.is_file())
        for trace in ("Zuleica", "5550100", "203.0.113.9"):
            assert trace not in str(rows)
            assert trace.encode() not in files
        assert {name for name in rows if gone.id in str(rows[name])} == {"events", "games", "tables", "bans"}
        assert await admin("bans") == "Nothing found.\n"

        async with Player(server.url, token=bia.token) as back:
            with pytest.raises(ConnectionError):
                await bia.until(lambda: False)
            # A table where nobody moves notices only at the node's next audit.
            await server.host.audit()
            assert await back.refusal("join", code=alone) == "table-closed"
            assert (await back.do("get-record", code=finished))["record"]["players"][:2] == ["?", "Bia"]
            await back.do("join", code=bia.code)
            assert back.view["you"]["master"]
            await back.play(until=lambda: len(back.view["sheet"]) == 1)
            assert "Zuleica" not in str(back.frames)


@only_sqlite
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["close", "ZZZZZZ"], "No table has that code"),
        (["close", "\0\udcff"], "There is no table code in"),
        (["ban", "Ana"], "No player has the id “Ana”"),
        (["ban", "203.0.113.999"], "not an IP address"),
        (["erase", "\udcff", "--yes"], "No player has the id"),
        (["tables", "--limit", 0], "--limit"),
        (["ban"], "CLIENT"),
        (["explode"], "explode"),
    ],
)
async def test_a_mistake_is_named(server, admin, arguments, message):
    assert message in await admin(*arguments, status=2)


@only_sqlite
async def test_a_mistyped_folder_is_not_made_into_a_database(barbu, tmp_path, database):
    status, _, errors = barbu("admin", "tables", "--data", tmp_path / "typo")
    assert (status, "There is no Barbu database" in errors) == (1, True)
    assert not (tmp_path / "typo").exists()


@pytest.mark.parametrize("command", ["tables", "players", "close", "ban", "unban", "bans", "erase", "backup", "move"])
def test_help_comes_in_each_language(barbu, command):
    pages = [barbu("--lang", lang, "admin", command, "--help")[1] for lang in LANGUAGES]
    descriptions = {page.split("\n\n")[1] for page in pages}
    assert len(descriptions) == len(LANGUAGES)


@pytest.mark.parametrize("network", ["127.0.0.1", "::1", "127.0.0.0/8", "0.0.0.0/0"])
async def test_the_address_of_a_proxy_on_this_machine_cannot_be_banned(server, admin, network):
    assert "shut out everybody" in await admin("ban", network, status=2)

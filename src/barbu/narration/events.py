"""Any event of a table, as it is told to one listener."""

from barbu.narration import answers, games, options, play_by_play
from barbu.narration.contract_names import contract_name
from barbu.narration.errors import explain
from barbu.narration.names import level_name
from barbu.narration.phases import WORDS
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.lines import Kind, Line
from barbu.rules import Phase
from barbu.table import events as ev
from barbu.table import menu
from barbu.table.programs import is_program
from barbu.table.state import FEWEST_SEATS, Room


def tell(scene: Scene, event: ev.Event, phase: Phase | None) -> list[Line]:
    """The scene is the one just after the event, and ``phase`` that of the game just before it.

    The hands in a deal are never read from the event.
    """
    game = scene.view.game
    match event:
        case ev.Acted() if game and phase:
            lines = WORDS[phase].acted(scene, game, event)
            return lines if game.phase is phase else lines + WORDS[game.phase].opened(scene, game)
        case ev.RoundScored() if game:
            return play_by_play.round_scored(scene, game)
        case ev.Dealt() if game:
            return play_by_play.dealt(scene, game)
        # The others would hear every keystroke. They can read the menu, and hear the list as the game begins.
        case ev.MenuChanged() if scene.view.player == scene.view.room.master:
            return [Line(Kind.MENU, _menu_change(scene.voice, scene.view.room, event), row=event.row)]
        case _:
            text = _table_news(scene, event)
            return [Line(Kind.TABLE, text)] if text else []


def menu_row(voice: Voice, row: menu.Row, players: int) -> str:
    return voice("menu-row", contract=contract_name(voice, row.contract, players), on=int(row.on))


def _table_news(scene: Scene, event: ev.Event) -> str | None:
    voice, room = scene.voice, scene.view.room
    match event:
        case ev.GameStarted():
            text = voice("game-begins", names=voice.listing(scene.names), summary=answers.options_summary(voice, room))
            is_news = room.is_custom and scene.view.player != room.master
            return f"{text} {voice('game-contracts', contracts=_chosen(voice, room))}" if is_news else text
        case ev.RulesLoaded():
            return " ".join(
                [voice("option-rules", name=games.title(voice, room.rules)), *answers.house_rules(voice, room)]
            )
        case ev.Configured():
            return " ".join(options.news(voice, room, name) for name in event.changed)
        case ev.Sat() if event.former == scene.view.player:
            return voice("takes-your-seat", name=scene.names[event.seat])
        case ev.Sat() if event.former:
            return scene.about_seat("takes-seat", event.seat, former=scene.name_of(event.former))
        case ev.Sat() if is_program(event.player) and event.player != scene.view.player:
            key = "program-takes-over" if event.bot else "program-sits"
            return voice(key, name=scene.names[event.seat], bot=event.bot)
        case ev.Sat() if event.bot:
            return scene.about_seat("takes-over", event.seat, bot=event.bot)
        case ev.Sat():
            return scene.about_seat("sits", event.seat)
        case ev.BotSeated():
            key = "bot-takes-over" if scene.view.game else "bot-seated"
            return voice(key, name=scene.names[event.seat], level=level_name(voice, event.level))
        case ev.BotRemoved():
            return voice("bot-removed", name=event.name)
        case ev.Departed():
            return scene.about_person(f"departs-{event.reason}", event.player)
        case ev.MasterChanged() if room.policy.matched:
            return None
        case ev.MasterChanged() if room.lender == scene.view.player:
            return voice("role-lent-by-you", name=scene.name_of(event.player))
        case ev.MasterChanged() if room.lender:
            return scene.about_person("role-lent", event.player, owner=scene.name_of(room.lender))
        case ev.MasterChanged():
            return scene.about_person("new-master", event.player)
        case ev.SeatAsked() if event.seat == scene.view.seat:
            return voice("asks-your-seat", name=scene.name_of(event.player))
        case ev.SeatAsked() if room.seats[event.seat].player:
            return scene.about_person("asks-own-seat", event.player, holder=scene.names[event.seat])
        case ev.SeatAsked() if is_program(event.player) and event.player != scene.view.player:
            return voice("program-asks-seat", name=scene.name_of(event.player), bot=scene.names[event.seat])
        case ev.SeatAsked():
            return scene.about_person("asks-seat", event.player, bot=scene.names[event.seat])
        case ev.SeatRefused():
            return scene.about_person("seat-refused", event.player)
        case ev.Voted() if event.player == scene.view.player:
            return voice("votes-without-you", name=scene.name_of(event.voter))
        case ev.Voted():
            return scene.about_person("votes", event.voter, idle=scene.name_of(event.player))
        case ev.StoodIn():
            return scene.about_seat("stood-in", event.seat)
        case ev.Returned():
            return scene.about_seat("returns", event.seat)
        case ev.HoldChanged():
            return voice(f"game-{event.hold or 'resumed'}")
        case ev.GapHeld():
            return scene.about_person("gap-held" if event.on else "gap-resumed", event.player)
        case ev.Muted(listener=None) if event.player == scene.view.player:
            return voice("muted-for-all-you", on=int(event.on))
        case ev.Muted() if event.listener in (None, scene.view.player):
            key = "muted-by-you" if event.listener else "muted-for-all"
            return voice(key, name=scene.name_of(event.player), on=int(event.on))
        case ev.RematchOffered():
            return scene.about_person("rematch", room.master)
        case _:
            return None


def _menu_change(voice: Voice, room: Room, event: ev.MenuChanged) -> str:
    players = max(len(room.seats), FEWEST_SEATS)
    if event.row is not None:
        return menu_row(voice, room.menu[event.row], players)
    problem = menu.problem(room.menu, players)
    return voice(f"menu-{event.how}", contracts=_chosen(voice, room)) + (
        f" {explain(voice, problem)}" if problem else ""
    )


def _chosen(voice: Voice, room: Room) -> str:
    players = max(len(room.seats), FEWEST_SEATS)
    return ", ".join(contract_name(voice, contract, players) for contract in menu.chosen(room.menu))

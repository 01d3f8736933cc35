"""The choice of a contract, in words."""

from barbu.narration.names import chosen_details, contract_description, contract_name, suit_name
from barbu.narration.scene import MOVED_FOR, Scene
from barbu.protocol.lines import Kind, Line
from barbu.protocol.view import Prompt, PromptOption
from barbu.rules import Choice, Contract, GameView, Suit
from barbu.table.events import Acted


def acted(scene: Scene, game: GameView, event: Acted) -> list[Line]:
    assert game.chosen is not None
    name = contract_name(scene.voice, game.chosen.contract, game.players)
    text = scene.about_seat(f"{MOVED_FOR.get(event.by, '')}chooses", event.seat, contract=name)
    return [Line(Kind.CONTRACT, " ".join([text, *chosen_details(scene.voice, game.chosen)]), event.seat)]


def whose_turn(scene: Scene, seat: int) -> str:
    return scene.about_seat("turn-choose", seat)


def your_turn(scene: Scene, game: GameView) -> str:
    return scene.voice("turn-choose-you")


def prompt(scene: Scene, game: GameView) -> Prompt:
    voice, sheet = scene.voice, game.sheet
    options = tuple(
        PromptOption(
            contract_name(voice, contract, game.players),
            None if contract.has_trump else str(Choice(contract)),
            _trump_prompt(scene, game, contract) if contract.has_trump else None,
            description=contract_description(voice, contract, sheet.terms(contract)),
            contract=str(contract),
        )
        for contract in sheet.contracts_left(sheet.chooser)
    )
    return Prompt(voice("prompt-contract"), voice("prompt-contracts"), options)


def _trump_prompt(scene: Scene, game: GameView, contract: Contract) -> Prompt:
    voice, held = scene.voice, [card.suit for card in game.hand]
    options = tuple(
        PromptOption(
            suit_name(voice, suit),
            str(Choice(contract, suit)),
            detail=voice("cards-held", count=held.count(suit)),
            suit=suit,
        )
        for suit in Suit
    )
    return Prompt(voice("prompt-trump"), voice("prompt-trumps"), options)

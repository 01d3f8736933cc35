"""The choice of a contract, in words."""

from barbu.narration.contract_names import contract_name, other_names
from barbu.narration.contract_rules import chosen_details, contract_description
from barbu.narration.names import suit_name
from barbu.narration.scene import MOVED_FOR, Scene
from barbu.narration.voice import Voice
from barbu.protocol.lines import Kind, Line
from barbu.protocol.view import Prompt, PromptOption
from barbu.rules import Action, Choice, Contract, GameView, Rank, Suit
from barbu.rules.phases.choosing import choices_of, offered
from barbu.table.events import Acted


def opened(scene: Scene, game: GameView) -> list[Line]:
    """A fixed schedule needs no choice, so the contract is told with the deal."""
    if (chosen := game.chosen) is None:
        return []
    text = scene.voice("contract-due", contract=contract_name(scene.voice, chosen.contract, game.players))
    return [Line(Kind.CONTRACT, " ".join([text, *chosen_details(scene.voice, chosen)]), chosen.chooser)]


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
    options = tuple(_option(scene.voice, game, contract) for contract in offered(game.sheet))
    return Prompt(scene.voice("prompt-contract"), scene.voice("prompt-contracts"), options)


def suit_option(voice: Voice, game: GameView, suit: Suit, action: Action) -> PromptOption:
    held = sum(card.suit is suit for card in game.hand)
    return PromptOption(suit_name(voice, suit), str(action), detail=voice("cards-held", count=held), suit=suit)


def _option(voice: Voice, game: GameView, contract: Contract) -> PromptOption:
    choices, further = choices_of(game.sheet, contract), None
    if suits := tuple(suit_option(voice, game, each.trump, each) for each in choices if each.trump):
        further = Prompt(voice("prompt-trump"), voice("prompt-trumps"), suits)
    elif ranks := tuple(_rank_option(voice, game, each.rank, each) for each in choices if each.rank):
        further = Prompt(voice("prompt-rank"), voice("prompt-ranks"), ranks)
    return PromptOption(
        contract_name(voice, contract, game.players),
        None if further else str(choices[0]),
        further,
        description=contract_description(voice, contract, game.sheet.terms(contract)),
        contract=str(contract),
        words=other_names(voice, contract),
    )


def _rank_option(voice: Voice, game: GameView, rank: Rank, choice: Choice) -> PromptOption:
    held = voice("cards-held", count=sum(card.rank is rank for card in game.hand))
    return PromptOption(voice(f"rank-{rank}"), str(choice), detail=held, words=(rank, voice(f"the-rank-{rank}")))

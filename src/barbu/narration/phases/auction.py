"""King's auction in words."""

from barbu.narration.contract_rules import chosen_details, contract_points, signed
from barbu.narration.names import bid_name, suit_name
from barbu.narration.parsing import words_for
from barbu.narration.phases.choosing import suit_option
from barbu.narration.scene import Scene
from barbu.narration.voice import Voice
from barbu.protocol.lines import Kind, Line
from barbu.protocol.view import Prompt, PromptOption
from barbu.rules import Auction, Bid, Call, GameView, NameTrump, Word
from barbu.rules.phases.auction import Stage
from barbu.rules.settlement import OTHERS_SHARE, OWNERS_SHARE
from barbu.table.events import Acted


def opened(scene: Scene, game: GameView) -> list[Line]:
    return [Line(Kind.CALL, scene.about_seat("owns-deal", _auction(game).owner))]


def acted(scene: Scene, game: GameView, event: Acted) -> list[Line]:
    auction = _auction(game)
    sentences = [*scene.moved_for(event.seat, event.by), _told(scene, *auction.calls[-1])]
    if chosen := auction.chosen:
        # The trump has just been said, and the worth of a trick was said with the contract.
        details = chosen_details(scene.voice, chosen) if auction.is_nulos else []
        return [Line(Kind.CONTRACT, " ".join(sentences + details), event.seat)]
    return [Line(Kind.CALL, " ".join(sentences), event.seat)]


def whose_turn(scene: Scene, seat: int) -> str:
    assert scene.view.game is not None
    return scene.about_seat(f"turn-{_auction(scene.view.game).stage}", seat)


def your_turn(scene: Scene, game: GameView) -> str:
    auction = _auction(game)
    if auction.stage is Stage.ANSWERING:
        return _question(scene, auction)
    return scene.about_seat(f"turn-{auction.stage}", auction.turn)


def prompt(scene: Scene, game: GameView) -> Prompt:
    auction = _auction(game)
    options = tuple(_option(scene.voice, game, auction, call) for call in auction.legal_actions)
    return Prompt(_question(scene, auction), scene.voice("prompt-calls"), options)


def so_far(scene: Scene, auction: Auction) -> str:
    """The answer to B. Once the bidding is over, only the bid that stood is worth hearing."""
    calls = [each for each in auction.calls if auction.stage is Stage.BIDDING or each[1] is not Word.PASS]
    if auction.stage is not Stage.BIDDING:
        calls = [each for each in calls if not isinstance(each[1], Bid) or each == auction.standing]
    sentences = [_told(scene, *each) for each in calls] or [scene.voice("no-bids")]
    return " ".join([scene.about_seat("owns-deal", auction.owner), *sentences])


def badges(scene: Scene, auction: Auction) -> list[str]:
    """Each seat's latest call while the bidding lasts, and afterwards only the sale."""
    voice, labels = scene.voice, [""] * auction.sheet.players
    if not auction.is_over:
        for seat, call in auction.calls:
            labels[seat] = call_name(voice, call)
    elif sale := auction.sale:
        labels[sale.buyer] = voice("call-bought", bid=bid_name(voice, sale.bid))
        labels[auction.owner] = voice("call-sold", bid=bid_name(voice, sale.bid))
    return labels


def _auction(game: GameView) -> Auction:
    assert game.auction is not None
    return game.auction


def _question(scene: Scene, auction: Auction) -> str:
    if auction.stage is Stage.NAMING:
        return scene.voice("prompt-trump" if auction.sold else "prompt-festa")
    if (standing := auction.standing) is None:
        return scene.voice("prompt-first-bid")
    key = "prompt-bid" if auction.stage is Stage.BIDDING else "prompt-sale"
    return scene.voice(key, name=scene.names[standing.buyer], bid=bid_name(scene.voice, standing.bid))


def _told(scene: Scene, seat: int, call: Call) -> str:
    voice = scene.voice
    if isinstance(call, Bid):
        return scene.about_seat("bids", seat, bid=bid_name(voice, call))
    if isinstance(call, NameTrump) and call.suit:
        return scene.about_seat("names-trump", seat, suit=suit_name(voice, call.suit))
    keys = {
        Word.PASS: "passes",
        Word.ACCEPT: "accepts",
        Word.REFUSE: "refuses",
        Word.NULOS: "names-nulos",
        Word.SHARE: "shares",
    }
    return scene.about_seat(keys[call] if isinstance(call, Word) else "names-no-trump", seat)


def call_name(voice: Voice, call: Call) -> str:
    if isinstance(call, NameTrump):
        return suit_name(voice, call.suit) if call.suit else voice("call-no-trump")
    return bid_name(voice, call) if isinstance(call, Bid) else voice(f"call-{call}")


def _option(voice: Voice, game: GameView, auction: Auction, call: Call) -> PromptOption:
    label, trick = call_name(voice, call), auction.contract.trick
    if isinstance(call, NameTrump):
        if call.suit:
            return suit_option(voice, game, call.suit, call)
        return PromptOption(label, str(call), words=tuple(words_for(voice, "no-trump")))
    if isinstance(call, Bid):
        price, amounts = abs(trick * call.worth), [label] if call.nulos else [label, str(call.count)]
        return PromptOption(
            label,
            str(call),
            detail=voice("call-price", points=price),
            description=voice("call-nulos-bid-about" if call.nulos else "call-bid-about", points=price),
            words=tuple(f"{verb} {amount}" for verb in words_for(voice, "bid") for amount in amounts),
        )
    assert isinstance(call, Word)
    description = voice(
        "call-no-bid-about" if call is Word.PASS else f"call-{call}-about",
        points=abs(trick * auction.standing.bid.worth) if auction.standing else 0,
        own=signed(OWNERS_SHARE * trick),
        others=signed(OTHERS_SHARE * trick),
        nulos=contract_points(voice, auction.contract.as_nulos(), game.players),
    )
    return PromptOption(label, call, description=description, words=tuple(words_for(voice, f"call-{call}")))

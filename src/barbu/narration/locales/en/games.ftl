## The presets

preset-quick = Quick Barbu
preset-quick-about = The eight classic contracts, once each. The easiest way to start.
preset-playroom = Playroom Barbu
preset-playroom-about = The full game: everybody chooses every contract. The list can also be drawn by lot, or your own.
preset-family = Family Barbu
preset-family-about = As French families play it: six contracts to dodge, and a Domino that wins points back.
preset-family-32 = Family Barbu, 32 cards
preset-family-32-about = The family game from 7 to ace, with shorter rounds and small numbers. The highest total wins.
preset-club = Club Barbu
preset-club-about = The bridge clubs' game, with doubles and redoubles, a trump contract and Domino.
preset-king = King
preset-king-about = As played in Portugal and Brazil: six rounds to dodge, then four festas that are sold at auction.
preset-bouillabaisse = Bouillabaisse
preset-bouillabaisse-about = Barbu's ancestor, with nothing to choose. The suit, the rank and the card to avoid are drawn at the start.
house-rules = House rules
house-rules-of = { $preset } with house rules
option-rules = Game: { $name }.
setting-rules = Game
sizes-range = { $least } to { $most } players
sizes-some = { $sizes } players
game-facts =
    { $sizes }. With { $players }: { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }, about { $minutes } minutes.
game-facts-one-size =
    { $sizes }: { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }, about { $minutes } minutes.

## A rule set's settings, each as a sentence

rule-players = The game is for { $sizes }.
rule-deck =
    The deck has { $count } cards, from { $count ->
        [32] 7
       *[other] 2
    } to ace.
rule-winner-lowest = The lowest total wins.
rule-winner-highest = The highest total wins.
rule-schedule-rotating = Each player chooses every contract once, and the choice passes on after each round.
rule-schedule-blocks = One player chooses all the contracts, one after another, and then the next player does.
rule-schedule-once = Each contract is played once in all, and the choice passes on after each round.
rule-schedule-fixed = The contracts are played in the order of the list, and the first lead passes on after each round.
rule-doubling-none = There is no doubling.
rule-doubling-chooser = Each of the others may double the chooser.
rule-doubling-all = Players may double and redouble each other.
rule-doubles-owed =
    { $count ->
        [0] Nobody is obliged to double.
        [one] Each player must double each chooser at least once.
       *[other] Each player must double each chooser at least { $count } times.
    }
rule-play-undoubled-true = A contract is played even if nobody doubles.
rule-play-undoubled-false = A penalty that nobody doubles is not played: the others share its points, and the chooser takes what rounding leaves.
rule-slam-true = Slam is on: whoever takes all the points of a round has them change sign.
rule-slam-false = Slam is off.

## How house rules differ from their preset

differs-added = Added: { $contract }. { $rules }
differs-changed = Changed: { $contract }. { $rules }
differs-renamed = { $old } is called { $contract } here.
differs-left-out = Left out: { $contracts }.
differs-was = It used to be: { $rules }
differs-dropped = In { $contract }, this no longer holds: { $rules }

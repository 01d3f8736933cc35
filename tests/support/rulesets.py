"""Rule sets made at random, and games played by them."""

from barbu.rules import Game, InputError, Ruleset

RANKS, SUITS = "23456789TJQKA", "CDHS"


def _some_cards(rng):
    return rng.choice([rng.choice(SUITS), rng.choice(RANKS[3:]), rng.choice(RANKS[4:]) + rng.choice(SUITS)])


def _play_keys(rng):
    keys = {key: True for key in ("reversed", "must_overtrump", "must_trump") if rng.random() < 0.35}
    if rng.random() < 0.5:
        keys |= {"ban": rng.choice(SUITS), "ban_until_broken": rng.random() < 0.5}
    if rng.random() < 0.35:
        keys["shed"] = [_some_cards(rng) for _ in range(rng.randint(1, 2))]
    return keys


def _contract(rng, may_auction):
    kind = rng.choices(["tricks", "domino", "auction"], [6, 2, 3 * may_auction])[0]
    sign, scale = rng.choice([-1, 1]), rng.choice([3, 25, 25, 10_000])

    def points():
        return sign * rng.randint(1, scale)

    if kind == "domino":
        keys = {"places": [rng.randint(-scale, scale) for _ in range(rng.randint(1, 7))]}
        return {"kind": kind, "ace_again": rng.random() < 0.5, **keys} | (
            {"start": rng.choice(RANKS)} if rng.random() < 0.3 else {}
        )
    if kind == "auction":
        return {"kind": kind, "trick": points(), **_play_keys(rng)}
    keys = {"trump": rng.random() < 0.35, **_play_keys(rng)}
    for part in rng.sample(["trick", "cards", "tricks"], rng.choice([1, 1, 1, 2, 3])):
        if part == "trick":
            keys[part] = points()
        elif part == "cards":
            keys[part] = {_some_cards(rng): points() for _ in range(rng.randint(1, 3))}
        else:
            keys[part] = {str(rng.choice([1, 2, 3, 4, 7, -1, -2, -4])): points() for _ in range(rng.randint(1, 3))}
    return keys


def _attempt(rng):
    is_for_four = rng.random() < 0.3
    contracts = [{"id": f"c{number}", **_contract(rng, is_for_four)} for number in range(rng.randint(1, 4))]
    keys = {
        "players": [4] if is_for_four else sorted(rng.sample(range(3, 8), rng.randint(1, 3))),
        "deck": 52 if is_for_four else rng.choice([52, 32]),
        "winner": rng.choice(["lowest", "highest"]),
        "schedule": rng.choice(["rotating", "blocks", "once", "fixed"]),
        "doubling": rng.choice(["none", "chooser", "all"]),
        "slam": rng.random() < 0.4,
    }
    if keys["doubling"] != "none":
        keys |= {"doubles_owed": rng.choice([0, 1, 2]), "play_undoubled": rng.random() < 0.6}
    if keys["schedule"] == "fixed":
        contracts = [each | {"times": rng.choice([1, 1, 2])} for each in contracts]
    return keys | {"contracts": contracts}


def random_keys(rng):
    """The keys of a valid rule file with no base."""
    while True:
        try:
            Ruleset.from_keys(keys := _attempt(rng))
        except InputError:
            continue
        return keys


def random_rules(rng):
    return Ruleset.from_keys(random_keys(rng))


def dealt(rules, hands, *notations, first_chooser=0):
    """A game after these moves. ``rules`` is a preset's name or a rule file's text."""
    rules = Ruleset.parse(rules) if "=" in rules else Ruleset.preset(rules)
    return after(Game.of(rules, players=len(hands), first_chooser=first_chooser).deal(hands=hands), *notations)


def after(game, *notations):
    for notation in notations:
        game = game.apply(game.parse(notation))
    return game


def moves(game):
    return [str(action) for action in game.legal_actions]


def played_out(game, rng=None):
    """To the end of the round, at random or else by the first legal move."""
    while game.turn is not None:
        game = game.apply(rng.choice(game.legal_actions) if rng else game.legal_actions[0])
    return game


def only(base, *contracts, keys=""):
    """A rule file that keeps just these contracts of a preset."""
    others = [each for each in map(str, Ruleset.example(base).lists[0]) if each not in contracts]
    return f'base = "{base}"\n{keys}\n' + "".join(f'[[contracts]]\nid = "{each}"\noff = true\n' for each in others)

"""Any rule file, read a second time as naively as can be, on notation alone and with none of the engine's code."""

import math
from itertools import combinations

RANKS, SUITS = "23456789TJQKA", "CDHS"
REMOVED = {
    52: {3: ["2C"], 4: [], 5: ["2C", "2D"], 6: ["2C", "2D", "2H", "2S"], 7: ["2C", "2D", "2S"]},
    32: {3: ["7C", "7S"], 4: [], 5: ["7C", "7S"], 6: ["7C", "7S"], 7: ["7C", "7D", "7H", "7S"]},
}


class HouseReferee:
    """``ask(seat, legal)`` makes each move, and ``deal(deck)`` gives each round's hands."""

    def __init__(self, keys, players, ask, deal):
        self.keys, self.players, self.ask, self.deal = keys, players, ask, deal
        self.ranks = RANKS if keys["deck"] == 52 else RANKS[5:]
        self.deck = [r + s for s in SUITS for r in self.ranks if r + s not in REMOVED[keys["deck"]][players]]
        self.good = 1 if keys["winner"] == "highest" else -1

    def rounds(self):
        """Plays the game, and yields each round's scores."""
        listed, schedule, players = self.keys["contracts"], self.keys["schedule"], self.players
        if schedule == "fixed":
            for number, contract in enumerate(each for each in listed for _ in range(each.get("times", 1))):
                yield self.round(number % players, [contract], {}, silent=True)
            return
        shared = list(listed)
        left = [shared if schedule == "once" else list(listed) for _ in range(players)]
        owed = self.keys.get("doubles_owed", 0) * (schedule != "once")
        debts = [dict.fromkeys(range(players), owed) for _ in range(players)]
        for number in range(len(listed) * (1 if schedule == "once" else players)):
            chooser = number // len(listed) if schedule == "blocks" else number % players
            yield self.round(chooser, left[chooser], debts[chooser], silent=False)

    def round(self, chooser, left, debts, *, silent):
        self.hands = self.deal(self.deck)
        options = {}
        for each in left:
            details = SUITS if each.get("trump") else [None]
            if each.get("kind") == "domino" and "start" not in each:
                details = [rank for rank in self.ranks if all(rank + suit in self.deck for suit in SUITS)]
            options |= {f"choose {each['id']} {detail or ''}".strip(): (each, detail) for detail in details}
        contract, detail = options[next(iter(options)) if silent and len(options) == 1 else self.ask(chooser, options)]
        rounds_left = sum(each.get("kind") != "auction" for each in left)
        left.remove(contract)
        if contract.get("kind") == "auction":
            return self.auction(contract, chooser)
        is_domino = contract.get("kind") == "domino"
        total = sum(contract["places"]) if is_domino else self.total(contract)
        is_bonus = total * self.good >= 0
        named = self.calls(chooser, is_bonus, debts, rounds_left)
        if not (named or is_bonus or is_domino or self.keys.get("play_undoubled", True)):
            share = int(math.copysign(math.ceil(abs(total) / (self.players - 1)), total))
            return [total - share * (self.players - 1) if seat == chooser else share for seat in range(self.players)]
        if is_domino:
            raw = self.domino(contract, chooser, contract.get("start", detail))
        else:
            raw = self.tricks(contract, chooser, detail)
            valued = [card for card in self.deck if self.card_points(contract, card)]
            spread = len(valued) > 1 or all(self.trick_points(contract))
            if self.keys["slam"] and spread and not detail and total in raw:
                raw = [-points for points in raw]
        scores = list(raw)
        for one, other in named:
            scores[one] += raw[one] - raw[other]
            scores[other] += raw[other] - raw[one]
        return scores

    def calls(self, chooser, is_bonus, debts, rounds_left):
        named, doubling = [], self.keys["doubling"]
        for seat in self.clockwise(chooser + 1) if doubling != "none" else []:
            if seat == chooser:
                targets = [one for one, other in sorted(named) if other == chooser and doubling == "all"]
            else:
                anybody = doubling == "all" and not is_bonus
                targets = [other for other in range(self.players) if other != seat and (anybody or other == chooser)]
            if not targets:
                continue
            sets = [each for size in range(len(targets) + 1) for each in combinations(targets, size)]
            if seat != chooser and 0 < debts.get(seat, 0) >= rounds_left:
                sets = [each for each in sets if chooser in each]
            options = {" ".join(["double", *map(str, each)]) if each else "pass": each for each in sets}
            for other in options[self.ask(seat, options)]:
                named.append((seat, other))
                if other == chooser and debts:
                    debts[seat] -= 1
        return named

    def clockwise(self, first):
        return [(first + offset) % self.players for offset in range(self.players)]

    def card_points(self, contract, card):
        return sum(points for key, points in contract.get("cards", {}).items() if key in (card, *card))

    def trick_points(self, contract):
        size, single = len(self.deck) // self.players, contract.get("tricks", {})
        return [
            contract.get("trick", 0) + single.get(str(number + 1), 0) + single.get(str(number - size), 0)
            for number in range(size)
        ]

    def total(self, contract):
        return sum(self.trick_points(contract)) + sum(self.card_points(contract, card) for card in self.deck)

    def tricks(self, contract, leader, trump):
        order = RANKS[::-1] if contract.get("reversed") else RANKS
        taken, ban = [0] * self.players, contract.get("ban")

        def best(trick):
            return max(trick, key=lambda card: (card[1] == trump, card[1] == trick[0][1], order.index(card[0])))

        def legal(hand, trick):
            if not trick:
                return [card for card in hand if card[1] != ban] or hand
            following = [card for card in hand if card[1] == trick[0][1]]
            cards = following or hand
            if contract.get("must_overtrump"):
                cards = [card for card in cards if card[1] == trump and best([*trick, card]) == card] or cards
            if contract.get("must_trump"):
                cards = [card for card in cards if card[1] == trump] or cards
            if not following:
                cards = [card for card in cards if {card, *card} & set(contract.get("shed", []))] or cards
            return cards

        for worth in self.trick_points(contract):
            trick, seats = [], self.clockwise(leader)
            for seat in seats:
                trick.append(self.ask(seat, legal(self.hands[seat], trick)))
                self.hands[seat].remove(trick[-1])
            leader = seats[trick.index(best(trick))]
            taken[leader] += worth + sum(self.card_points(contract, card) for card in trick)
            if contract.get("ban_until_broken") and any(card[1] == ban for card in trick):
                ban = None
            if sum(taken) == self.total(contract):
                break
        return taken

    def domino(self, contract, seat, start):
        laid, out = [], []

        def fits(card):
            near = [other for other in laid if other[1] == card[1]]
            return card[0] == start or any(abs(RANKS.index(card[0]) - RANKS.index(other[0])) == 1 for other in near)

        may_stop = False
        while len(out) < self.players - 1:
            cards = [card for card in self.hands[seat] if fits(card)]
            move = self.ask(seat, cards + ["pass"] * may_stop) if cards else "pass"
            if move != "pass":
                self.hands[seat].remove(move)
                laid.append(move)
                out += [] if self.hands[seat] else [seat]
            may_stop = contract.get("ace_again", False) and move[0] == "A" and any(map(fits, self.hands[seat]))
            seat = seat if may_stop else (seat + 1) % self.players
        out += set(range(self.players)) - set(out)
        return [(contract["places"] + [0] * 7)[out.index(each)] for each in range(self.players)]

    def auction(self, contract, owner):
        bidders, value = self.clockwise(owner + 1)[:3], contract["trick"]
        bids = {f"bid {n}": n for n in range(1, 9)} | {f"bid {n} nulos": 3 * n for n in range(1, 4)}
        bid, buyer, passes, turn = None, None, 0, 0
        while passes < (2 if bid else 3):
            seat = bidders[turn % 3]
            nearer = bid and bidders.index(seat) < bidders.index(buyer)
            allowed = [
                each for each in bids if not bid or bids[each] > bids[bid] or (nearer and bids[each] == bids[bid])
            ]
            call, turn = self.ask(seat, ["pass", *allowed]), turn + 1
            bid, buyer, passes = (bid, buyer, passes + 1) if call == "pass" else (call, seat, 0)
        is_sold = bool(bid) and self.ask(owner, ["accept", "refuse"]) == "accept"
        trumps = [f"trump {each}" for each in [*SUITS, "none"]]
        if is_sold:
            way = "nulos" if bid.endswith("nulos") else self.ask(buyer, trumps)
        else:
            way = self.ask(owner, [*trumps, "nulos"] + ["share"] * (not bid or bids[bid] == 1))
        if way == "share":
            return [value * (4 if seat == owner else 3) for seat in range(4)]
        scores = self.tricks(contract, owner, way.removeprefix("trump "))
        if way == "nulos":
            scores = [13 * value - 3 * points for points in scores]
        if is_sold:
            scores[owner] += value * bids[bid]
            scores[buyer] -= value * bids[bid]
        return scores

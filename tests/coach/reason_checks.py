"""For each kind of reason, a check of what its sentence claims.

The checks see every hand and let the round engine play the trick out. They share no code with the reasons.
"""

from functools import cached_property

from barbu.rules import Suit

TWO_TO_ACE = "23456789TJQKA"


def ranked(cards, contract):
    """The weakest first."""
    return sorted(cards, key=lambda card: TWO_TO_ACE.index(card.rank), reverse=contract.reversed)


def of_suit(cards, suit):
    return [card for card in cards if card.suit is suit]


class Played:
    """A card about to be played in a round."""

    def __init__(self, before, card):
        self.before, self.card, self.seat = before, card, before.turn
        self.hand, self.legal = before.hands[self.seat], before.legal_cards
        self.others = [each for seat, hand in enumerate(before.hands) if seat != self.seat for each in hand]
        self.table = [play.card for play in before.trick]
        self.led = (self.table or [card])[0].suit
        self.is_last = len(self.table) == before.players - 1
        self.after = before.play(card)

    def instead(self):
        return [Played(self.before, card) for card in self.legal]

    def points(self, card):
        return self.before.terms.card_points[card.index]

    def beats(self, card, other):
        if card.suit is not other.suit:
            return card.suit is self.before.trump
        return card is not other and ranked([card, other], self.before.contract)[1] is card

    @cached_property
    def rivals(self):
        return of_suit(self.others, self.card.suit)

    @cached_property
    def stronger(self):
        return [each for each in self.rivals if self.beats(each, self.card)]

    @cached_property
    def endings(self):
        """The round after this trick: for each legal card of each later player, with the rest playing their first."""
        line = [self.after]
        while line[-1].trick:
            line.append(line[-1].play(line[-1].legal_cards[0]))
        endings = [line.pop()]
        for state in (each.play(card) for each in line for card in each.legal_cards[1:]):
            ending = state
            while ending.trick:
                ending = ending.play(ending.legal_cards[0])
            endings.append(ending)
        return endings

    @property
    def wins(self):
        return all(ending.tricks[-1].winner == self.seat for ending in self.endings)

    @property
    def loses(self):
        return all(ending.tricks[-1].winner != self.seat for ending in self.endings)

    def loses_to(self, rival):
        # A card that neither follows suit nor trumps loses to whatever holds the trick.
        is_discard = self.card.suit not in (self.led, self.before.trump)
        return rival in self.table and (is_discard or self.beats(rival, self.card)) and self.loses

    @property
    def worth(self):
        """Of the trick, with this card."""
        return self.before.terms.trick_points[len(self.before.tricks)] + sum(map(self.points, [*self.table, self.card]))

    @property
    def has_later(self):
        """Points lie beyond the cards on the table, so that the round may go on."""
        by_trick = self.before.terms.trick_points[len(self.before.tricks) + 1 :]
        return len(self.hand) > 1 and (any(by_trick) or any(self.points(c) for hand in self.after.hands for c in hand))

    @property
    def could_win_later(self):
        return self.has_later and 2 * len(self.stronger) < len(self.rivals)

    def scorers(self, state):
        return {trick.winner for trick in state.tricks if trick.points}

    def is_weakest(self, cards):
        return ranked(cards, self.before.contract)[0] is self.card

    def is_strongest(self, cards):
        return ranked(cards, self.before.contract)[-1] is self.card

    def is_void_in(self, suit):
        return suit is self.led and not of_suit(self.hand, suit)


def all_equal(p, _):
    live = [*p.others, *p.table]
    return len({(c.suit, p.points(c), tuple(p.beats(c, other) for other in live)) for c in p.legal}) == 1


def takes_points(p, r):
    could_change_sign = p.before.terms.slam and p.scorers(p.after) == {p.seat}
    gain = p.before.terms.sign * (p.before.scores[p.seat] - p.after.scores[p.seat])
    return p.is_last and p.wins and gain == r.amount > 0 and not could_change_sign


def long_suit(p, r):
    lengths = {suit: len(of_suit(p.hand, suit)) for suit in Suit}
    return r.suit is p.card.suit and lengths.pop(r.suit) == r.amount > max(lengths.values())


def ends_slam_hopes(p, *, of_this_seat):
    runners = p.scorers(p.before)
    is_alive = p.before.terms.slam and len(runners) == 1 and (p.seat in runners) == of_this_seat
    return is_alive and all(len(p.scorers(ending)) == 2 for ending in p.endings)


CARD_CHECKS = {
    "only-card": lambda p, _: p.legal == (p.card,),
    "all-equal": all_equal,
    "falls-under": lambda p, r: p.loses_to(r.rival) and r.rival.suit is p.card.suit and p.points(p.card) > 0,
    "sheds-points": lambda p, r: p.loses and p.points(p.card) == r.amount > 0,
    "ducks": lambda p, r: p.loses_to(r.rival),
    "ducks-high": lambda p, r: p.is_strongest(e.card for e in p.instead() if e.loses_to(r.rival)),
    "discards-high": lambda p, r: p.is_void_in(r.suit) and p.loses and p.could_win_later,
    "empties-suit": lambda p, r: of_suit(p.hand, r.suit) == [p.card] and p.rivals and p.has_later,
    "free-trick": lambda p, _: p.is_last and p.wins and p.after.scores == p.before.scores,
    "forced-high": lambda p, _: all(each.wins for each in p.instead()) and p.is_strongest(p.legal),
    "likely-beaten": lambda p, r: (
        r.suit is p.card.suit and (r.amount, r.out_of) == (len(p.stronger), len(p.rivals)) and r.amount > 1
    ),
    "unloads": lambda p, _: p.table and not p.worth and p.could_win_later,
    "leads-out-high": lambda p, _: not p.table and p.could_win_later,
    "safe-lead": lambda p, r: r.suit is p.card.suit and p.loses and p.stronger == p.rivals,
    "flushes": lambda p, r: not p.table and r.rival in p.stronger,
    "risks-no-points": lambda p, _: not p.table and not p.points(p.card) and any(map(p.points, p.legal)),
    "takes-points": takes_points,
    "wins-cheaply": lambda p, _: p.is_last and p.is_weakest(each.card for each in p.instead() if each.wins),
    "ruffs": lambda p, r: (
        p.is_void_in(r.suit) and p.card.suit is p.before.trump and all(p.beats(p.card, each) for each in p.table)
    ),
    "master": lambda p, _: p.wins and not any(p.beats(each, p.card) for each in p.others),
    "master-but-trumps": lambda p, r: (
        r.suit is p.card.suit
        and {each.suit for each in p.others + p.table if p.beats(each, p.card)} == {p.before.trump}
    ),
    "keeps-points": lambda p, _: all(each.loses for each in p.instead()) and not p.points(p.card),
    "loses-low": lambda p, r: all(each.loses for each in p.instead()) and p.is_weakest(of_suit(p.hand, r.suit)),
    "keeps-high": lambda p, r: r.rival in p.after.hands[p.seat] and p.has_later,
    "draws-trumps": lambda p, r: not p.table and p.card.suit is p.before.trump and r.amount == len(p.rivals) > 0,
    "long-suit": long_suit,
    "stops-slam": lambda p, _: p.wins and ends_slam_hopes(p, of_this_seat=False),
    "avoids-slam": lambda p, _: p.before.contract.bonus and p.loses and ends_slam_hopes(p, of_this_seat=True),
    "makes-slam": lambda p, r: (
        p.after.is_over and p.after.slam_seat == p.seat and p.after.terms.sign * p.after.scores[p.seat] == -r.amount < 0
    ),
}


class Chosen:
    """A contract about to be chosen in a game."""

    def __init__(self, before, choice):
        self.before, self.choice = before, choice
        self.hand, self.cards = before.dealt[before.turn], [card for hand in before.dealt for card in hand]
        self.lengths = {suit: len(of_suit(self.hand, suit)) for suit in Suit}

    def held_among(self, places, suits=Suit):
        """``places`` slices each suit of the cards that were dealt, from its weakest."""
        slices = (ranked(of_suit(self.cards, suit), self.choice.contract)[places] for suit in suits)
        return sum(card in self.hand for cards in slices for card in cards)

    def counts(self, reason, places, in_deck):
        held = self.held_among(places)
        return (reason.amount, reason.out_of) == (held, len(self.hand)) and held > in_deck / self.before.players

    def trump_length_is(self, reason, extreme):
        return reason.suit is self.choice.trump and reason.amount == self.lengths[reason.suit] == extreme(
            self.lengths.values()
        )


FOUR_STRONGEST, FIVE_WEAKEST = slice(-4, None), slice(5)


def harmless_suit(c, r):
    terms = c.before.apply(c.choice).round.terms
    with_points = {card.suit for card in c.cards if terms.card_points[card.index]}
    return with_points == {r.suit} and not any(terms.trick_points) and not c.held_among(FOUR_STRONGEST, [r.suit])


CHOICE_CHECKS = {
    "only-contract": lambda c, _: {each.contract for each in c.before.legal_actions} == {c.choice.contract},
    "long-trump": lambda c, r: c.trump_length_is(r, max) and r.amount > 1,
    "short-trump": lambda c, r: c.trump_length_is(r, min),
    "harmless-suit": harmless_suit,
    "strong-hand": lambda c, r: c.counts(r, FOUR_STRONGEST, 16),
    "weak-hand": lambda c, r: c.counts(r, FIVE_WEAKEST, 20),
}

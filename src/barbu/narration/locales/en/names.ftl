list-pair = { $first } and { $last }
list-pair-before-i = { $first } and { $last }
semicolon = ;
language-name = English

## Cards

card = { $rank } of { $suit }
card-short = { $rank } { $suit }
hand-suit = { $suit }: { $ranks }
suit-C = clubs
suit-D = diamonds
suit-H = hearts
suit-S = spades
suits-C = clubs
suits-D = diamonds
suits-H = hearts
suits-S = spades
card-of-C = club
card-of-D = diamond
card-of-H = heart
card-of-S = spade
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-T = 10
rank-J = jack
rank-Q = queen
rank-K = king
rank-A = ace
the-rank-2 = the 2
the-rank-3 = the 3
the-rank-4 = the 4
the-rank-5 = the 5
the-rank-6 = the 6
the-rank-7 = the 7
the-rank-8 = the 8
the-rank-9 = the 9
the-rank-T = the 10
the-rank-J = the jack
the-rank-Q = the queen
the-rank-K = the king
the-rank-A = the ace
ranks-T = tens
ranks-J = jacks
ranks-Q = queens
ranks-K = kings
ranks-A = aces

## Modes and levels

mode-classic = Classic
mode-random = Random
mode-individual = Individual random
mode-custom = Custom
level-beginner = beginner
level-casual = casual
level-strong = strong
level-expert = expert

## Contracts

family-tricks = Tricks
family-suit = Suit
family-rank = Rank
family-card = Card
family-salad = Salad
family-trump = Trump
family-chosen-tricks = Chosen tricks
contract-tricks-penalty = Minimum
contract-tricks-bonus = Maximum
contract-suit-penalty = No { $suit }
contract-suit-bonus = With { $suit }
contract-rank-penalty = No { $rank }
contract-rank-bonus = With { $rank }
contract-card-penalty = Barbu
contract-card-bonus = Barber
contract-salad-penalty = Salad
contract-salad-bonus = Bonus salad
contract-trump-penalty = Misery
contract-trump-bonus = Trump
contract-chosen-tricks-penalty = No { $place } trick
contract-chosen-tricks-bonus = With { $place } trick
contract-chosen-tricks-penalty-two = No { $first } or { $last } trick
contract-chosen-tricks-bonus-two = With { $first } and { $last } tricks
contract-chosen-tricks-penalty-all = No first two or last two tricks
contract-chosen-tricks-bonus-all = With first two and last two tricks
contract-variant = { $name } ({ $variant })
contract-reversed = { $name } in reversed order
contract-reversed-short = { $name }, reversed
trick-first = first
trick-second = second
trick-second-last = second-last
trick-last = last
the-trick-first = the first trick
the-trick-second = the second trick
the-trick-second-last = the second-last trick
the-trick-last = the last trick

## What a contract is played for

points-penalty = Penalty: { $items }.
points-bonus = Bonus: { $items }.
points-each-trick =
    each trick { $minus ->
        [1] takes off
       *[0] is worth
    } { so-many-points-each }
points-each-suit =
    each { $suit } { $minus ->
        [1] takes off
       *[0] is worth
    } { so-many-points-each }
points-each-rank =
    each { $rank } { $minus ->
        [1] takes off
       *[0] is worth
    } { so-many-points-each }
points-one =
    { $thing } { $minus ->
        [1] takes off
       *[0] is worth
    } { so-many-points-each }
about-trump = The chooser names a trump suit, which beats the others.
about-reversed = The order is reversed: low cards are strong, and the ace is the weakest.
about-reversed-short = Reversed: low cards win.
about-ban = You may not lead { $suit } while you hold another suit.
about-ban-short = No leading { $suit }.
about-slam-penalty = Slam is on: take all the points, and they are subtracted instead.
about-slam-penalty-short = Slam is on.
about-slam-bonus = Slam is on: take all the points, and they are added instead.
about-slam-bonus-short = Slam is on: do not take all.

## Reactions and avatars

reaction-well-played = Well played!
reaction-thanks = Thanks!
reaction-good-luck = Good luck!
reaction-oops = Oops!
reaction-wow = Wow!
reaction-laugh = Ha ha!
avatar-fox = Fox
avatar-owl = Owl
avatar-cat = Cat
avatar-dog = Dog
avatar-bear = Bear
avatar-frog = Frog
avatar-fish = Fish
avatar-bee = Bee
avatar-rabbit = Rabbit
avatar-penguin = Penguin
contract-with-trump = { $contract } in { $suit }
so-many-points-each =
    { $points } { $points ->
        [one] point
       *[other] points
    }
ranks-2 = twos
ranks-3 = threes
ranks-4 = fours
ranks-5 = fives
ranks-6 = sixes
ranks-7 = sevens
ranks-8 = eights
ranks-9 = nines
list-either = { $first } or { $last }
family-domino = Domino
family-auction = Auction
contract-with-rank = { $contract }, opening with { $rank }
points-one-more =
    { $thing } { $minus ->
        [1] takes off
       *[0] is worth
    } { so-many-points-each } more

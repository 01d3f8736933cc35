## The contracts that a rule set defines. A key that ends in a dialect is that game's own word.

house-tricks-penalty = No tricks
house-tricks-penalty-playroom = Minimum
house-tricks-bonus = Tricks
house-tricks-bonus-playroom = Maximum
house-trump-penalty = Misery
house-trump-bonus = Trump
house-parts-penalty = No { $parts }
house-parts-penalty-playroom = No { $parts }
house-parts-plain-penalty = No { $parts }
house-parts-bonus = With { $parts }
house-men-penalty = No men
house-men-bonus = With men
house-barbu-penalty = Barbu
house-barbu-penalty-king = King of hearts
house-barbu-bonus = Barber
house-card-penalty = Barbu ({ $parts })
house-card-bonus = Barber ({ $parts })
house-last-two-penalty = No last two
house-last-two-bonus = With the last two
house-some-tricks-penalty = Avoid { $parts }
house-some-tricks-bonus = Take { $parts }
house-salad-penalty = Salad
house-salad-bonus = Bonus salad
house-domino = Domino
house-auction = Festa
house-with-trump = { $name } with trump
the-trick-number = trick { $number }
the-trick-from-end = trick { $number } from the end

## What they are played for

contract-and-rules = { $contract }. { $rules }
points-domino = Points by order of going out: { $points }.
points-nulos = Nulos: there is no trump. Everybody starts at { $start }, and each trick scores { $points }.
about-auction = The others bid for the right to name the trump suit, or to play nulos.
about-domino = Lay your cards in four rows, one for each suit, and be the first to have none left.
about-domino-rank = The chooser names the rank that opens the rows.
about-domino-start = Each row opens with { $rank }.
about-ace-again = After laying an ace, you may play again.
about-ace-again-short = An ace plays again.
about-ban-until-broken = Until a finished trick has held { $suit }, you may not lead that suit while you hold another.
about-ban-until-broken-short = No leading { $suit } until one falls.
about-must-trump = If you cannot follow suit, you must trump, even under a higher one.
about-must-trump-short = You must trump.
about-must-overtrump = Whenever you may play a trump that beats the trick so far, you must.
about-must-overtrump-short = You must overtrump.
about-shed = A player who cannot follow suit must discard, if they can: { $cards }.
about-slam-sign = Slam is on: take all the points, and they change sign.
about-times = It is played { $count } times in a row.
about-domino-last = Lay your cards in four rows, one for each suit, and run out of them as late as you can.

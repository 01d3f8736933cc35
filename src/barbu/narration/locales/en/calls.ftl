## Calls of any kind. A message that ends in -you is said to the person it is about.

stand-in-calls = A bot moves for { $name }.
stand-in-calls-you = A bot moves for you.
clock-calls = Time is up for { $name }.
clock-calls-you = Time is up.
passes = { $name } passes.
passes-you = You pass.
call-pass = Pass
prompt-calls = Calls
no-calls = This round has no doubles or bids.

## Doubling

doubles = { $name } doubles { $names }.
doubles-you = You double { $names }.
redoubles = { $name } redoubles { $names }.
redoubles-you = You redouble { $names }.
turn-call = { $name } is to double or pass.
turn-call-you = Your turn: double or pass.
doubles-only-you = { $name } doubles you.
redoubles-only-you = { $name } redoubles you.
turn-redouble-you = Your turn: redouble or pass.
turn-must-double = Your turn: you owe { $name } a double, and must make it now.
prompt-call = { $name } chose. What is your call?
prompt-double-one = Do you double { $name }?
call-double = Double { $names }
call-redouble = Redouble { $names }
call-maximum = Maximum
call-family = Family
call-several = Several players…
call-yes = Yes
call-no = No
call-pass-about = You double nobody. Doubles of you still count.
call-double-about = You bet on doing better than { $names } in this round. In each pair, whoever does worse pays the other the difference, twice over if it is redoubled.
no-doubles = Nobody has doubled.
doubles-owed = Doubles that you still owe: { $debts }.
doubles-owed-to = { $count } to { $name }

## The auction

owns-deal = This is { $name }'s festa.
owns-deal-you = This is your festa.
bids = { $name } bids { $bid }.
bids-you = You bid { $bid }.
accepts = { $name } accepts the bid.
accepts-you = You accept the bid.
refuses = { $name } refuses the bid.
refuses-you = You refuse the bid.
names-trump = { $name } makes { $suit } trump.
names-trump-you = You make { $suit } trump.
names-no-trump = { $name } chooses no trump.
names-no-trump-you = You choose no trump.
names-nulos = { $name } chooses nulos.
names-nulos-you = You choose nulos.
shares = { $name } shares out the tricks.
shares-you = You share out the tricks.
turn-bidding = { $name } is to bid or pass.
turn-bidding-you = Your turn: bid or pass.
turn-answering = { $name } is to accept or refuse the bid.
turn-answering-you = Your turn: accept or refuse the bid.
turn-naming = { $name } is to say how the festa is played.
turn-naming-you = Your turn: say how the festa is played.
bid-tricks =
    { $count } { $count ->
        [one] trick
       *[other] tricks
    }
bid-nulos = { $count } for nulos
prompt-first-bid = What do you bid?
prompt-bid = { $name } has bid { $bid }. What do you bid?
prompt-sale = Do you sell your festa to { $name }? The bid is { $bid }.
prompt-festa = How is the festa played?
call-accept = Accept
call-refuse = Refuse
call-nulos = Nulos
call-share = Share out
call-no-trump = No trump
call-bought = Bought: { $bid }
call-sold = Sold: { $bid }
call-price = costs { $points }
call-bid-about = If the owner accepts, you name the trump suit, or none, and pay the owner { $points } whatever you take.
call-nulos-bid-about = If the owner accepts, the round is played as nulos, where tricks are to be avoided, and you pay the owner { $points }.
call-no-bid-about = You make no bid now. If somebody bids after you, you may bid again.
call-accept-about = The buyer says how the round is played, and pays you { $points }.
call-refuse-about = You keep the festa, and say how it is played. Nobody pays you.
call-nulos-about = { $nulos }
call-share-about = No card is played. You score { $own }, and each of the others { $others }.
no-bids = Nobody has bid.

## How a score came about

working-raw = Before doubles: { $scores }.
working-doubled = { $one } and { $other }, doubled and { $gap } apart: { $one } { $own }, { $other } { $theirs }.
working-redoubled = { $one } and { $other }, redoubled and { $gap } apart: { $one } { $own }, { $other } { $theirs }.
working-undoubled = Nobody doubled, so the points were shared out without play.
working-shared = The tricks were shared out without play.
working-nulos = It was played as nulos.
working-tricks = From the tricks: { $scores }.
working-sale = { $buyer } pays { $owner } { $points } for the bid of { $bid }.

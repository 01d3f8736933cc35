## Play by play. A message that ends in -you is said to the person it is about.

round-number = Round { $number } of { $rounds }.
chooses = { $name } chooses { $contract }.
chooses-short = { $name }: { $contract }.
chooses-you = You choose { $contract }.
chooses-you-short = You: { $contract }.
stand-in-chooses = A bot chooses { $contract } for { $name }.
stand-in-chooses-short = { $name } (bot): { $contract }.
stand-in-chooses-you = A bot chooses { $contract } for you.
stand-in-chooses-you-short = You (bot): { $contract }.
clock-chooses = Time is up for { $name }. Automatic choice: { $contract }.
clock-chooses-short = { $name } (clock): { $contract }.
clock-chooses-you = Time is up. Automatic choice: { $contract }.
clock-chooses-you-short = You (clock): { $contract }.
trump-is = Trump: { $suit }.
plays = { $name } plays { $card }.
plays-short = { $name }: { $card }.
plays-you = You play { $card }.
plays-you-short = You: { $card }.
stand-in-plays = A bot plays { $card } for { $name }.
stand-in-plays-short = { $name } (bot): { $card }.
stand-in-plays-you = A bot plays { $card } for you.
stand-in-plays-you-short = You (bot): { $card }.
clock-plays = Time is up for { $name }. Automatic play: { $card }.
clock-plays-short = { $name } (clock): { $card }.
clock-plays-you = Time is up. Automatic play: { $card }.
clock-plays-you-short = You (clock): { $card }.
clock-warning = { $seconds } seconds left.
takes = { $name } takes the trick.
takes-short = { $name } takes it.
takes-you = You take the trick.
takes-points = { $name } takes the trick: { so-many-points }.
takes-points-short = { $name } takes { $points }.
takes-points-you = You take the trick: { so-many-points }.
takes-points-you-short = You take { $points }.
no-points-left = No points are left to take.
no-points-left-short = No points left.
slam = Slam! { $name } took all the points, and they change sign.
slam-short = Slam: { $name }!
slam-you = Slam! You took all the points, and they change sign.
slam-you-short = Your slam!
round-result = End of the round, { $contract }: { $scores }.
round-result-short = Round: { $scores }.
totals = Totals: { $scores }.
wins = The game is over. { $name } wins!
wins-short = Game over: { $name } wins!
wins-you = The game is over. You win!
win-shared = The game is over. { $names } share the win!
place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }: { $name }, { so-many-points }.
practice-over = The practice deal is over.
practice-heading = Practice deal.

## Answers to the query keys

turn-setup = The game has not started; { $name } is setting it up.
turn-setup-you = The game starts when you say so.
turn-choose = { $name } is choosing the contract.
turn-choose-short = { $name } chooses.
turn-choose-you = Your turn: choose a contract.
turn-play = It is { $name }'s turn.
turn-play-you = Your turn.
turn-lead-you = Your turn to lead.
turn-between = Between rounds; waiting for { $names }.
turn-between-you = Between rounds; waiting for you.
turn-dealing = The next round is about to be dealt.
turn-paused = The game is paused.
played-card = { $name }: { $card }
on-table = On the table. { $cards }.
on-table-short = { $cards }.
table-empty = No cards on the table.
winning = { $name } is winning with { $card }, for { so-many-points }.
winning-short = { $name } is winning, { so-many-points }.
last-trick = Last trick. { $cards }. { $name } took it, with { so-many-points }.
last-trick-short = { $cards }. { $name }, { $points }.
no-last-trick = No trick has been taken in this round.
card-value = { $card }: { so-many-points }.
card-value-unknown = { $card }: no contract yet.
taken-this-round = This round: { $scores }.
contracts-left = { $name }: { $contracts }.
contracts-left-you = Your contracts left: { $contracts }.
no-contracts = none
fallen-to = { $name } took: { $cards }.
fallen-out =
    { $count ->
        [0] None is left.
        [one] One is left.
       *[other] { $count } are left.
    }
fallen-none = No card with points has been taken yet.
fallen-no-cards = In this contract the points are on tricks, not on cards.
fallen-no-contract = No card has points until the contract is chosen.
no-contract-yet = { $name } has yet to choose the contract.
no-contract-yet-you = You have yet to choose the contract.
contract-is = Contract: { $contract }, chosen by { $name }.
contract-is-short = { $contract }.
sheet-row = Round { $number }, { $contract }, chosen by { $name }: { $scores }.
sheet-row-short = { $number }. { $contract }: { $scores }.
your-hand = Your hand. { $cards }.
prompt-contract = Choose a contract
prompt-contracts = Contracts
prompt-trump = Which suit is trump?
prompt-trumps = Trump suit
cards-held =
    { $count ->
        [0] no cards
        [one] { $count } card
       *[other] { $count } cards
    }
so-many-points =
    { $points } { $points ->
        [one] point
       *[other] points
    }
contract-due = Contract: { $contract }.
sheet-row-due = Round { $number }, { $contract }: { $scores }.
contracts-to-come = Contracts left: { $contracts }.
prompt-rank = Which rank opens the rows?
prompt-ranks = Opening rank

## The game

web-your-turn = Your turn
web-hand = Your hand
web-watched-table = The table that you are watching
web-barred = { $card }, cannot be played
web-barred-short = { $card }, cannot be played
web-play-card = Play { $card }
web-contract = Contract
web-choose = Choose
web-too-old = This page is older than the server, and cannot show your move. Reload it; your seat is kept.
web-no-contract-yet = New deal
web-round-of = Round { $number } of { $rounds }
web-trick-of = trick { $number } of { $tricks }
web-aim-avoid = Avoid points
web-aim-take = Take points
web-trump-is = Trump: { $suit }
web-low-wins = Low cards win
web-no-lead = No leading { $suit }
web-slam = Slam
web-player = Player
web-place = Place
web-round = Round
web-this-round = This round
web-last-round = Last round
web-total = Total
web-tricks-won = Tricks won
web-still-left = left
web-spent = played
web-round-over = End of round { $number }
web-next-round = Next round
web-gap-hold = Pause the countdown
web-gap-go = Resume the countdown
web-you-win = You win!
web-winners =
    { $count ->
        [one] { $names } wins
       *[other] Shared win: { $names }
    }
web-rematch = Rematch
web-rematch-wait = The table master may offer a rematch.
web-score-sheet = Score sheet
web-sheet-empty = No round has been finished yet.
web-chart = Chart of the totals, round by round. The score sheet has the figures.
web-history = History
web-earlier = Show earlier
web-log-start = Start.
web-log-end = End.
web-chat = Chat
web-message = Message
web-send = Send
web-new-hand = Your hand. { $cards }
web-tap-to-play = Tap again to play: { $card }.
web-tap-to-choose = Tap again to choose.
web-plays-itself = Your only card plays itself: { $card }.
web-plays-itself-short = Automatic: { $card }.
web-time-left =
    { $count ->
        [one] { $count } second left.
       *[other] { $count } seconds left.
    }
web-ask-fallen = Point cards
web-ask-options = Table options
web-again-for-others = Ask again for the other players’.
web-keep-questions = Keep these buttons in view
web-react = React
web-reactions = Reactions
web-unread =
    { $count ->
        [one] { $count } unread message
       *[other] { $count } unread messages
    }
web-seat-facts = { $name }: { $facts }.
web-seat-acting = has the turn
web-seat-ready = ready
web-seat-chooser = chooses this round’s contract
web-seat-points = total { $total }, this round { $taken }
web-seat-tricks =
    { $count ->
        [0] no tricks
        [one] { $count } trick
       *[other] { $count } tricks
    }
web-seat-cards =
    { $count ->
        [one] { $count } card in hand
       *[other] { $count } cards in hand
    }

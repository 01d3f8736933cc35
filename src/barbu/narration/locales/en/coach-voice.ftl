coach-points = { $count } { $count ->
        [one] point
       *[other] points
    }

hint-play = Hint: play { $move }.
hint-choose = Hint: choose { $move }.
hint-expected = Expect { $points } this round.
hint-expected-short = Expect { $points }.
hint-next-choice = Next best is { $move }, worse by { $points } over the rest of the game.
hint-level = Next best is { $move }, which is not clearly worse.
hint-next = Next best is { $move }, worse by { $points }.

reason-only-card = It is the only card that you may play.
reason-all-equal = All the cards that you may play come to the same.
reason-sheds-points = This card cannot win the trick, so its { $points } go to someone else.
reason-ducks-high = It is your strongest card that still loses to { $rival }.
reason-ducks = It loses to { $rival }, so the trick is not yours.
reason-discards-high = You have no { $suit }, so you can throw a card that might win a trick later.
reason-empties-suit = It is your last card in { $suit }, so you are free to play anything when { $suit } are led.
reason-free-trick = You play last and the trick holds no points, so winning it adds nothing to your score.
reason-forced-high = You take this trick whatever you play, so spend your strongest card on it.
reason-safe-lead = It cannot win: all the { $suit } that the others hold are stronger.
reason-flushes = Someone still holds { $rival }, and a weaker lead in that suit may force it out.
reason-takes-points = You play last, and it wins a trick that takes { $points } off your score.
reason-wins-cheaply = You play last, and it is your weakest card that wins the trick.
reason-ruffs = You have no { $suit }, and this trump beats every card on the table.
reason-master = Nobody else holds a card that can beat it.
reason-master-but-trumps = Nobody else holds a stronger card in { $suit }: only a trump can beat it.
reason-keeps-points = You cannot win this trick, so give it a card with no points.
reason-loses-low = You cannot win this trick, so give it your weakest card in { $suit }.
reason-keeps-high = It keeps { $rival } for later.
reason-draws-trumps = Whoever has a trump must play one to this lead, and the others still hold { $amount }.
reason-long-suit = It is from your longest suit: you hold { $amount } { $suit }.
reason-only-contract = It is the only contract that you have left.
reason-harmless-suit = The points are in { $suit }, and you hold none of its four strongest cards.
reason-strong-hand = Your hand is strong: { $amount } of its { $out_of } cards are among the four strongest of their suit.
reason-weak-hand = Your hand is good at losing tricks: { $amount } of its { $out_of } cards are among the five weakest of their suit.
reason-simulated = It did best over the deals that were tried, which fit the cards seen so far.
reason-risks-no-points = It carries no points, unlike other cards that you could lead.
reason-falls-under = { $the_card } falls under { $rival_rank }, and goes to someone else.
reason-likely-beaten = { $rest ->
        [0] The { $out_of } { $suit } that the others hold are all stronger.
       *[other] Of the { $out_of } { $suit } that the others hold, { $amount } are stronger.
    }
reason-long-trump = You hold { $amount } { $suit }, and none of your suits is longer.
reason-short-trump = { $amount ->
        [0] You hold no { $suit }, so you will have no trump to win with.
        [one] You hold one card in { $suit }, and none of your suits is shorter.
       *[other] You hold { $amount } { $suit }, and none of your suits is shorter.
    }
reason-unloads = The trick holds no points so far: a chance to be rid of a card that could win a costly one later.
reason-leads-out-high = Leading it now gets rid of a card that could win a costly trick later.
reason-stops-slam = One player has all the points taken so far: by winning this trick, you stop their slam.
reason-makes-slam = It wins the last points and makes a slam, which takes { $points } off your score.
reason-avoids-slam = It leaves points to someone else, so you avoid a slam, which would turn your bonus into a penalty.

review-rough = Without the “fast” extra the coach thinks less, and finds only plain mistakes.
review-heading = Round { $number }, { $contract }: { $points }.
review-trick = Trick { $number }. { $cards }. { $name } takes it, with { $points }.
review-trick-short = { $number }. { $cards }. { $name }, { $points }.
review-hand = { $name }. { $cards }.
review-slam = Slam! { $name } took all the points, so they change sign: { $points }.
review-forced = There was no real choice here.
review-sound = Nothing was clearly better than { $move }.
review-unjudged = This card was played for you, so it is not judged.
review-fault = { $played } cost { $points }; { $better } was better.
review-fault-choice = Choosing { $played } cost { $points } over the game; { $better } was better.
review-at-trick = Trick { $trick }.
review-at-round = Round { $number }, { $contract }.
review-verdict = { $count ->
        [0] The coach found no clear mistake.
        [one] One mistake, which cost { $points }.
       *[other] { $count } mistakes, which cost { $points } in all.
    }
review-nothing-judged = None of these moves was made by you, so there is nothing to judge.
review-decisions = { $count } { $count ->
        [one] decision
       *[other] decisions
    } judged.
review-worst-family = The costliest family of contracts: { $family }.
review-progress = Rounds analysed: { $done } of { $of }.
review-waits = The coach is busy with other reviews. You are number { $place } in the line.
review-outline = { $name }’s play, over { $count } { $count ->
        [one] round
       *[other] rounds
    }.
review-family = { $family }: { $count ->
        [0] no clear mistake in
        [one] { $points } lost, in { $count } mistake over
       *[other] { $points } lost, in { $count } mistakes over
    } { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.

games-game = Place { $place } of { $players }, with { $points }, in { $rounds } rounds.
games-others = Against { $names }.
games-none = You have not finished a game yet.
games-summary = Finished games: { $count }. Wins: { $won }.
games-contract = { $contract }, with { $players } players: an average of { $average } against a par of { $par }, in { $count } { $count ->
        [one] round
       *[other] rounds
    }.


error-no-review-open = No review is open.
error-no-record-sent = Open the record’s file again.
error-record-piece = A piece of the file is missing. Open it again.
error-nothing-to-review = No round of this game has been finished yet.
error-no-such-round = That is not a finished round: the last is round { $count }.
error-no-such-trick = There is no such trick: the round ended with trick { $count }.
error-no-such-lesson = The guide has lessons 1 to { $count }.
error-review-cancelled = The analysis was cancelled.
error-coach-busy = Too many people are waiting for the coach. Try again in a minute.
coach-call = “{ $call }”
hint-call = Hint: say { $move }.
review-fault-call = { $played } cost { $points }; { $better } was better.
review-at-turn = Turn { $trick }.
review-turn = Turn { $number }. { $cards }. { $rows }
review-calls = Calls. { $calls }.
reason-only-call = It is the only call that you may make.
reason-goes-out = It is your last card.
reason-frees-own = It opens the way to { $rival }, which you hold.
reason-helps-nobody = It lets nobody else lay a new card.
reason-holds-back =
    It keeps back { $rival }, which blocks { $amount ->
        [one] one card
       *[other] { $amount } cards
    } of the others and none of yours.
reason-takes-points-highest = You play last, and it wins a trick that adds { $points } to your score.
reason-makes-slam-highest = It wins the last points and makes a slam, which adds { $points } to your score.

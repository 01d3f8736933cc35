# A section's paragraphs are numbered from 1, with no gap.

rulebook-title = The rules of Barbu

rulebook-game = The game
rulebook-game-1 = Barbu is a card game for 3 to 7 people, each playing alone. Points are bad: the lowest total at the end wins.
rulebook-game-2 = Each round is played under a contract, which says where the points lie. You have a list of 3 to 8 contracts. When the choice comes to you, look at your hand, pick one that you have not picked yet, and lead the first card. Everyone plays and scores in that round.
rulebook-game-3 = The choice then moves one seat clockwise, and the game ends when every list is used up. Four players with eight contracts each play 32 rounds.

rulebook-cards = The cards
rulebook-cards-1 = Take a 52-card deck. From strongest to weakest, a suit runs ace, king, queen, jack, then 10 down to 2. Every round starts with a fresh deal of the whole deck, less a few twos so that the hands come out even.

rulebook-tricks = Playing a trick
rulebook-tricks-1 = One player leads a card, and each of the others adds one in turn. If you hold the suit that was led, you must play it. If not, play whatever you like.
rulebook-tricks-2 = The strongest card of the suit led takes the trick, unless it holds a trump: then the strongest trump does. Whoever takes it scores its points and leads to the next. The round stops as soon as a trick leaves no points to play for.

rulebook-contracts = The contracts
rulebook-contracts-1 = Contracts come in pairs. A penalty adds points to your score, so you dodge them. Its bonus twin takes the same points off, so you chase them.
rulebook-column-players = Players
rulebook-column-removed = Left out
rulebook-column-hand = Cards each
rulebook-column-salad = Points in a salad
rulebook-column-penalty = Penalty
rulebook-column-bonus = Bonus
rulebook-column-points = Points
rulebook-none = none
rulebook-points-tricks = { $few } for each trick
rulebook-points-suit = { $few } for each heart
rulebook-points-rank = { $few } for each queen; { $many } with 6 or 7 players
rulebook-points-card = { $few } for the king of hearts; { $many } with 6 or 7 players
rulebook-points-salad = tricks, hearts, queens and the king of hearts all count
rulebook-points-trump = { $few } for each trick; the chooser names a trump suit
rulebook-points-chosen-tricks = { $few } for the last trick; { $many } with 6 or 7 players

rulebook-variants = Variants
rulebook-variants-1 = Any suit can stand in for hearts. Aces, kings, jacks or tens can stand in for queens. Any ace, king, queen, jack or 10 can be the Barbu. A salad can mix any such suit, rank and card.
rulebook-variants-2 = The 60 points of the last trick can lie on the first, second or second-last instead. They can also be split between two of those four tricks (30 and 30, 15 and 45, or 45 and 15), or spread over all four at 15 each. With 6 or 7 players, each of these is worth a third less.
rulebook-variants-3 = Last, any contract can be played in reversed order, where the 2 beats everything in its suit and the ace beats nothing, trumps included. The points do not move. All told, that makes 1,816 contracts.

rulebook-ban = The suit that may not be led
rulebook-ban-1 = When each card of a suit is worth points, as in No hearts, With hearts or a salad, you may lead that suit only if you hold nothing else. This lasts the whole round.
rulebook-ban-2 = In Barbu and Barber, the same goes for the suit of the card, provided that the chooser's list has a contract on that suit, already played or not. The classic list has No hearts, so its Barbu bans hearts.

rulebook-slam = Slam
rulebook-slam-1 = A table may play with slam. Then, if you take every point of a round, your score for it changes sign. With four players, all the hearts in No hearts bring you −65 instead of +65. Beware in a bonus: every trick in Maximum costs you +65.
rulebook-slam-2 = Slam counts in Minimum and Maximum, in contracts on a suit or a rank, and in salads. It does not count in the others.

rulebook-modes = Modes
rulebook-modes-1 = The table master sets the mode and the length of the lists. With five contracts or more, the game is richer.
rulebook-modes-2 = Classic: Minimum, No hearts, No queens, Barbu, Salad, Bonus salad, Trump and Maximum. A shorter list drops contracts from the end.
rulebook-modes-3 = Random: everyone plays the same list, drawn by lot.
rulebook-modes-4 = Individual random: each player draws a different list.
rulebook-modes-5 = Custom: everyone plays a list that the table master puts together.

rulebook-rulings = Rulings
rulebook-rulings-1 = The game follows the Barbu of QuentinC's Playroom. Where its rules leave room for doubt, we play as follows.
rulebook-rulings-2 = The first chooser is drawn by lot. Choosers see their hand before they choose. A tie for the lowest total is a shared win.
rulebook-rulings-3 = You never have to trump, nor to beat a card. The trick that holds the Barbu, the fourth queen or the last heart is played out, and ends the round of that contract.
rulebook-rulings-4 = Trump takes 5 points a trick off your score, and Misery adds them. Any two of the four chosen tricks may share the points, and a single one is worth 40 with 6 or 7 players.
rulebook-rulings-5 = A salad bans only the suit whose cards all count, and a salad in the list puts no ban on Barbu. A slam in a salad needs every trick. Slam is off unless the table turns it on.
rulebook-rulings-6 = Lists hold eight contracts unless the master says otherwise, and Maximum is the last of the classic list. A drawn list has at most one penalty and one bonus of each kind, each reversed one time in four; its salads borrow their suit, rank and card from the rest of the list where they can. A custom list needs 3 to 8 contracts, all different.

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

## The book that is made from any other rule set

book-title = { $name }: the rules
book-rounds = Everybody plays alone. Each round is played under a contract, which says where the points lie.
book-differences = What differs from { $preset }
book-deal = The ace is the strongest card of a suit. Every round starts with a fresh deal of the whole deck, less any cards that would make the hands uneven.
book-contracts = The totals are those of a table of { $players }. A contract's own rules come before the general ones.
book-scaled = With 6 or 7 players, queens and the Barbu are worth a third less than with fewer.
book-example = Hearts, queens and the king of hearts stand here for whatever is drawn.
book-slam = It counts in trick contracts with no trump whose points lie on every trick or on several cards.
rulebook-doubling = Doubling
book-doubling-chooser = Once the contract is named, each of the others in turn, from the chooser's left, passes or doubles the chooser.
book-doubling-all = Once the contract is named, each player in turn, from the chooser's left, passes or doubles any of the others. “Maximum” doubles everybody, and “family” all but the chooser. Doubling somebody who has doubled you is a redouble. The chooser speaks last, and may only redouble. In a bonus contract, only the chooser can be doubled.
rulebook-doubling-1 = A double is a bet between two players. After the round, the one who did worse pays the other the difference between their scores, and twice that if the bet was redoubled. If you score 6 better than a player you doubled, you gain 6 more and they lose 6 more.
book-owed = When a chooser has only as many rounds left as you owe doubles, you cannot pass them by.
rulebook-domino-1 = There are no tricks. The cards are laid face up in four rows, one for each suit. A card of the opening rank starts its row. Any other card goes just above or just below an end of its row, which runs from the lowest card to the ace.
rulebook-domino-2 = The chooser goes first, and each player lays one card in turn. If you can play, you must; if you cannot, you are passed over. Players score by the order in which they lay their last card, and the round ends when only one still holds any.
rulebook-auction-1 = Each festa belongs to one player, its owner. From the owner's left, the other three pass or bid for it: 1 to 8 tricks, or 1 to 3 for nulos, each of which counts as three tricks. A bid must be worth more than the last, but whoever sits nearer the owner's left need only equal it. A player who has passed may bid again.
rulebook-auction-2 = The owner accepts or refuses the best bid. A buyer who bid tricks names a trump suit, or none, and a sale for nulos is played as nulos. Either way the buyer pays the owner the worth of the tricks bid.
rulebook-auction-3 = An owner who has not sold names a trump suit, none, or nulos. If no bid was worth more than one trick, the owner may instead share out the tricks without play: four for the owner, and three for each of the others.
rulebook-auction-4 = In nulos there is no trump, and tricks are to be avoided. Everybody starts with the worth of all thirteen, and loses the worth of three for each one taken: at 25 a trick, that is 325, less 75 a trick.
book-rulings = Tables disagree on some points, and here they are settled as follows. The first chooser is drawn by lot, and a tie for the best total is a shared win.
book-rulings-tricks = Choosers see their hand first, and lead. Nobody has to trump or to beat a card unless the contract says so.
book-rulings-domino = In Domino, the chooser need not hold the rank that opens the rows.
book-rulings-auction = Bidding ends when the two others have passed since the best bid, or when all three pass at the start. The owner answers once, and always leads. A buyer pays in full, even after taking fewer tricks than were bid.
book-rulings-draws = The suit, the rank and the card are drawn once for the whole game. The rank and the card are from 10 to ace.
book-contract = { $contract }. { $rules } Total: { $total }.

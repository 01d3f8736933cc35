guide-intro-1 = Lesson 1 of 3: following suit. Each player plays one card to a trick. Points are bad, and here whoever wins the trick with the king of hearts gets 60.
guide-intro-2 = Lesson 2 of 3: avoiding points. Each queen in a trick that you win costs you 15. Get rid of dangerous cards while someone else is winning.
guide-intro-3 = Lesson 3 of 3: choosing a contract. In a game you choose each of yours once. A penalty adds points; a bonus takes them off.

guide-follow = The trick began with { $suit }. You hold that suit, so you must play it.
guide-void = You have no { $suit }, so you may play any card. A card of another suit cannot win the trick.
guide-throw = This is the moment to throw { $move }.
guide-lead = You won the trick, so you begin the next one, and the others must follow your suit.
guide-trick = The strongest card of the suit led wins the trick: here, { $move }.
guide-try = Try { $move }.
guide-ask = Play what you think best, or ask for a hint.
guide-chose-well = Well chosen. Spades now beat every other suit, and you hold the best of them.
guide-chose-suit = The right contract, but trumps should be your longest suit: spades. See how it goes.
guide-chose-badly = Such strong cards win tricks, and in this contract that can cost points. Trump in spades suits them better. See how it goes.
guide-clean = Well played: you took no points.
guide-took = You took { $points }.
guide-gained = You took { $points } off your score.
guide-end-1 = Remember: follow suit if you can; if you cannot, throw what you fear most.
guide-end-2 = Remember: play your strongest card that still loses.
guide-end-3 = That is all of Barbu: you are ready for a game. Hints are there whenever you play against bots.
guide-missed-1 = Throw the king of hearts as soon as you cannot follow suit.
guide-missed-2 = You can avoid every queen here: give yours away while someone else is winning, and play cards that lose.
guide-missed-3 = This hand is best played as Trump in spades.
guide-again = Try this lesson again.
guide-choosing = Your hand is strong, with five spades. Strong hands suit bonuses: which contract pays you for winning tricks?

## Domino, doubling and the auction

guide-scored = You scored { $points }.
guide-intro-4 = Lesson: Domino. There are no tricks. A 10 opens its suit, and any other card goes next to one end of its row. If you can play, you must. Whoever runs out of cards first scores most.
guide-end-4 = Remember: open the way to your own far cards, and hold back those that only help the others.
guide-missed-4 = You were left holding cards. Keep the 10 of spades for as long as you can: seven cards wait for it, and none is yours.
guide-intro-5 = Lesson: doubling. A double is a bet that you will do better than another player in this round. Whoever of the two does worse pays the other the difference. Here each trick loses a point, and the highest total wins.
guide-doubling = You hold every 7 and 8, so you cannot win a trick, and the chooser can do no better than you. Double!
guide-end-5 = Your double paid you a point for each trick that the chooser took. Remember: double when your hand suits the contract, and look at the score sheet to see who paid whom.
guide-missed-5 = With a double, you would have gained all that the chooser lost.
guide-intro-6 = Lesson: the auction. In a festa each trick wins 25 points. The others bid tricks to its owner for the right to name the trump suit, and pay 25 for each trick bid.
guide-bidding = With spades as trump you would take eight tricks, and with another trump far fewer. That is worth paying for: bid 3 tricks.
guide-naming = The festa is yours. Name your longest and strongest suit: spades.
guide-end-6 = Remember: bid no more tricks than the choice of trump will gain you. With a hand of low cards, bid for nulos, where tricks are avoided.
guide-missed-6 = This hand is worth buying the festa for, with a bid of tricks.

## A rule file as a whole

error-rules-key = The rules are not valid at the key “{ $key }”. { $cause }
error-rules-contract-key = The rules are not valid in the contract “{ $id }”, at the key “{ $key }”. { $cause }
error-rules-too-large = The file is too large to be a rule file: the limit is { $kilobytes } KiB.
error-rules-encoding = The file is not text in UTF-8. If it holds rules, save it again as UTF-8.
error-rules-syntax = Line { $line } of the rules is not valid TOML: { $text }
error-rules-repeated-key = Line { $line } of the rules sets a key for the second time: { $text }
error-rules-too-deep = This is not a rule file: it holds a key, a list or a number far longer than any rules need.
error-rules-link-broken = This link to house rules is cut short or damaged. Ask for the whole link again.

## What is wrong at a key

error-unknown-key = There is no such key.
error-key-misplaced = This key is the game's, so it must stand above the first [[contracts]].
error-key-missing = It is missing.
error-needs-text = It needs text, in quotation marks.
error-needs-true-or-false = It needs true or false, without quotation marks.
error-needs-whole-number = A whole number is needed.
error-needs-numbers = It needs a list of whole numbers, such as [3, 4, 5].
error-needs-cards = It needs a list of suits, ranks or cards, such as ["KH"].
error-needs-card-points = It needs points by suit, rank or card, such as { "{" } H = 10, KH = 40 { "}" }.
error-needs-trick-points = It needs points by the number of a trick, such as { "{" } 1 = 20, -1 = 60 { "}" }.
error-needs-contracts = Each contract needs a section of its own that begins with [[contracts]].
error-out-of-range = The number must be from { $least } to { $most }.
error-not-one-of = It must be one of these: { $values }.
error-bad-id = An id is made of small letters, digits and hyphens, { $limit } at most.
error-unknown-cards = “{ $text }” is not a suit (C, D, H, S), a rank (2 to 10, J, Q, K, A) or a card such as KH.
error-bad-trick-number = “{ $text }” is not the number of a trick. The first is 1, and the last is -1.
error-given-twice = “{ $text }” is given twice.
error-too-many-places = There are at most { $limit } places.
error-nothing-to-turn-off = The base has no contract of that id to turn off.
error-contract-count = A game needs 1 to { $limit } contracts, and this one has { $count }.
error-not-for-this-kind = A contract of the kind “{ $kind }” has no such key.
error-needs-doubling = That needs a game with doubling.
error-too-many-doubles-owed = No more doubles can be owed than there are contracts to double, which is { $count }.
error-auction-table = An auction needs exactly 4 players and 52 cards.
error-start-not-in-deck = With { $players } players, the deck does not hold that rank in all four suits.
error-trick-not-in-round = With { $players } players, a round has only { $count } tricks.
error-worth-nothing = With { $players } players, the contract is worth no points.
error-mixed-signs = A contract's points must all be above zero, or all below.

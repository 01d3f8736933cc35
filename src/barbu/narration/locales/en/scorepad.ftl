pad-tricks = tricks
pad-who-took = Who took { $unit }?
pad-how-many = { $unit }, { $count } in all
pad-how = How was it played?
pad-for-tricks = For tricks
pad-buyer = Who bought it?
pad-bid = What was the bid?
pad-nobody = Nobody
pad-none = none
pad-player = Player { $number }
pad-first = Who chooses first?
pad-new = New sheet
pad-turn = Round { $number } of { $rounds }: { $name } chooses.
pad-turn-due = Round { $number } of { $rounds }: { $contract }. { $name } leads.
pad-round = Round { $number }, { $contract }, chosen by { $name }: { $scores }.
pad-round-due = Round { $number }, { $contract }: { $scores }.
pad-slam = Slam: { $name } took all the points, and they change sign.
pad-place = { $place }. { $name } { $total }
pad-standings-are = Standings: { $places }.
pad-winners =
    { $count ->
        [1] The game is over. { $names } wins.
       *[other] The game is over. { $names } share the win.
    }
pad-progress = { $played } of { $rounds } rounds
pad-left = Still to play: { $contracts }.
pad-left-to = { $name }: { $contracts }.
pad-owes =
    { $count ->
        [1] { $name } owes { $chooser } { $count } double.
       *[other] { $name } owes { $chooser } { $count } doubles.
    }
pad-must-double = { $name } must double { $chooser } now.
pad-repeat = { $contract } is chosen twice, in rounds { $first } and { $second }. Correct one of them.
pad-names-are = The players are { $names }.
pad-corrected = Corrected. { $round }
pad-undone = Round { $number } is off the sheet.
pad-nothing-to-undo = There is nothing to undo.
pad-elsewhere = From another device:
pad-conflict-title = Another device changed the same part of this sheet.
pad-conflict = Here: { $mine } There: { $theirs }
pad-keep-mine = Keep this device’s
pad-keep-theirs = Keep the other device’s
pad-keep-both = Keep both, as two sheets
pad-kept-mine = This device’s version stands.
pad-kept-theirs = The other device’s version stands.
pad-kept-both = This sheet has the other device’s version. Yours is a new sheet in your list.
pad-refused = The sheet is on this device, but the server did not take it. { $reason }
pad-following = You are following this sheet, and cannot change it.
pad-deleted = The sheet is deleted.
pad-delete-warning = The sheet goes from all your devices, and its link stops working.
pad-do-standings = Standings
pad-do-rounds = Score sheet
pad-do-left = Contracts left
pad-do-correct = Correct a round
pad-do-undo = Undo
pad-do-more = Share and more
pad-do-quit = Quit
pad-do-text = Text for a chat
pad-do-csv = Save as CSV
pad-do-link = Link to follow
pad-do-club = Count for a club
pad-do-names = Change names
pad-do-delete = Delete the sheet
sheet-link = The sheet’s link
error-pad-too-few =
    { $count ->
        [1] { $unit }: the counts come to { $entered }, not { $expected }. 1 is missing.
       *[other] { $unit }: the counts come to { $entered }, not { $expected }. { $count } are missing.
    }
error-pad-too-many =
    { $count ->
        [1] { $unit }: the counts come to { $entered }, not { $expected }. That is 1 too many.
       *[other] { $unit }: the counts come to { $entered }, not { $expected }. That is { $count } too many.
    }
error-pad-not-taken = Say who took { $unit }.
error-pad-taken-twice = Only one player can take { $unit }, and only once.
error-pad-bound = { $unit }: { $name } has { $count }, which is too few for having taken { $units }.
error-pad-not-a-count = { $unit }: each count is a whole number from 0 to { $expected }.
error-pad-too-many-counts = That is more numbers than the { $count } players.
error-pad-order-lacking = Say who went out in place { $number }.
error-pad-no-bid = Say what the buyer bid.
error-pad-name-twice = Two players are called { $name }. Add something to tell them apart.
error-pad-misfit = That does not fit the sheet’s rules or players.
error-pad-round = Round { $number }. { $cause }
error-pad-too-many-rounds = This game has only { $count } rounds.
error-no-such-sheet = No sheet has this link. Check it, or wait until its keeper has a connection.

## Usage

usage-heading = Usage:
usage-command = COMMAND
usage-commands = Commands
usage-flags = OPTIONS
usage-flags-heading = Options
usage-CONTRACT = CONTRACT
usage-DIR = DIR
usage-FILE = FILE
usage-LEVEL = LEVEL
usage-LINK = LINK
usage-LIST = LIST
usage-MODE = MODE
usage-NAME = NAME
usage-CODE = CODE
usage-SECONDS = SECONDS
usage-see-help = See “{ $command } --help”.
usage-suggestion = Did you mean { $name }?
usage-unknown-command = There is no command “{ $text }”.
usage-unknown-flag = There is no option { $text }.
usage-needs-value = The option { $name } needs a value.
usage-no-value = The option { $name } takes no value.
usage-missing = { $name } is missing.
usage-extra = “{ $text }” was not expected here.
usage-bad-value = { $name } must be { $expected }.
usage-one-of = one of these: { $choices }
usage-whole-number = a whole number
usage-number = a number
usage-between = { $number } from { $least } to { $most }
usage-at-least = { $number } from { $least } up
usage-folder = a folder that can be opened
usage-readable-file = a file that exists and can be read
usage-writable-file = a file that can be written, in a folder that exists
usage-conflict = { $first } cannot be used with { $second }.
usage-list-length = The list holds { $count } contracts, but --contracts says { $contracts }.

## What the system refuses

os-path = Cannot use { $path }: { $cause }.
os-other = The system refused: { $cause }.
os-EACCES = permission denied
os-ENOENT = there is no such file or folder
os-ENOSPC = the disk is full
os-ENOTDIR = part of the path is not a folder
os-EISDIR = it is a folder
os-EROFS = the disk is read-only

## Help. The first sentence of a command's help is its summary.

help = Barbu, the trick-taking game of contracts, for 3 to 7 players. With no command, the first one below runs. Each command has its own --help.
help-play = Play against bots in the terminal. It asks what game you want, unless options say so. Every move is saved.
help-play-resume = Go on with an unfinished game.
help-join = Play online from the terminal. Give a table's link, or a server's address to see its tables or open one; options about the game open a new table at once.
help-join-players = Fill the new table with bots up to this many players, 3 to 7.
help-join-watch = Watch the table without taking a seat.
help-join-personal-code = Bring your name and seats from another device. What was played here becomes yours too.
help-simulate = Let bots play a game, and print its record. The record is JSON.
help-rules = Show the rules, or those of one contract. Name it in your own words or in notation.
help-flag-help = Show this help.
help-flag-version = Show the version.
help-flag-players = Number of players, 3 to 7; by default 4.
help-flag-mode = classic (the default), random, individual or custom.
help-flag-contracts = Contracts for each player, 3 to 8; by default 8.
help-flag-list = A custom list, such as minimum,barbu:AS,trump/reversed.
help-flag-slam = Taking all the points of a round changes their sign.
help-flag-bots = How well the bots play: beginner, casual, strong or expert.
help-flag-seed = The same number gives the same deals.
help-flag-lang = The language; by default the system's.
help-flag-name = Your name at the table.
help-flag-pace = How long a bot takes over a move, up to 10; 0 means no waiting anywhere.
help-flag-record = Write the game's record to this file, never over another.
help-flag-data = Where games are kept; by default your user data folder.
help-flag-typed = Type commands as lines, in place of single keys.
help-flag-plain = Words only, with no symbols, colours or columns: best with a screen reader.
usage-table-is-set = That table's master sets its game. To open a table of your own, give the server's address alone.
help-play-guide = Learn the game in three short deals.
help-play-my-games = List your finished games, to review or save them.
help-review = Check a game's record, and review its plays. On a terminal you step through it; into a pipe or a file, the whole review is printed.
help-review-seat = Whose plays to review: a name, or a number from 1.
usage-no-such-seat = Nobody in this record is “{ $text }”. Its players are { $names }.
usage-not-a-game = { $name } starts no game, so it takes no options about one.
usage-RULES = RULES
usage-only-playroom = { $name } applies only to --rules playroom.
help-flag-rules = The game: playroom (the default), quick, family, family-32, club, king or bouillabaisse; or a rule file, or a link to house rules.
help-serve-rules = The game that the page offers first: a preset's name or a rule file; by default quick.
error-no-such-rules = “{ $text }” is neither a file nor one of the games, which are { $presets }.
help-play-lesson = Learn Domino, doubling or the auction in one short deal.

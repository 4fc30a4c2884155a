## The first screen, Set up, and what the other views have beside screens.ftl

nav-home = Start
locked = This is the caller's page
locked-advice = To run the game, open the address that “cubingo serve” printed. It ends in your key.
locked-play = Play on this device
locked-watch = Watch the game
home-title = Bingo, ready to print and play
home-advice = Pick a game, print the cards, and call it from this screen.
door-own = Cards of your own
door-own-about = From your words, pictures or questions
door-evening = A whole evening
door-evening-about = With books, prizes and a programme
door-nets-about = Fold them, print them, set a quiz
door-solids-about = Boxes, prisms, pyramids and their area
door-puzzles-about = Three from contests, with the reasons
saved-games = Saved games
saved-find = Find a game
ready-games = Ready-made games
ready-credit = The English sight words are Edward W. Dolch's. The sums are worked out by the program. The other lists are model-written, and not checked by a native speaker.
open-file = Open a game from a file
kept-in-browser = Games are kept by this browser, which may clear them. To be safe, or to move to another computer, use “Save to a file”.
setup-title = Set up a game
unkept = This browser has not kept your last changes, so a reload would lose them.
holds = What is on the cards?
holds-numbers = Numbers
holds-words = Words
holds-pictures = Pictures
holds-clues = Clues and answers
holds-tables = Times tables
holds-file = Cards from a file
# Paper that was bought elsewhere.
holds-bought = Our own tickets
type-words = Words or phrases, one a line
type-words-example = red squirrel
type-clues = A clue and its answer on each line
type-clues-example = Capital of Peru, Lima
type-clues-advice = Two columns pasted from a spreadsheet work too. Cards hold the answers.
pictures-choose = Choose pictures, or drop them here
pictures-advice = PNG, JPEG, WebP or GIF. Each is called by its file's name, which you can change. Under Words, a line such as “🐶 dog” is a picture too.
pictures-yours = Your pictures
pictures-clear = Remove them all
which-tables = Tables
file-of-cards = A file of cards: JSON, CSV, a workbook or grids
file-of-words = Or a file: text, CSV, a workbook, a playlist or flashcards
file-drop = Put it away
misread = If it is misread
read-ids = Rows start with an id
# The program is to decide.
find-out = Find out
yes = Yes
no = No
read-header = There is a header
read-cells = Cells hold
read-column = Column
# The word "all" must be typed in English.
read-column-example = A name, 2, 1+2 or all
read-separator = Between columns
read-sheet = Sheet
read-encoding = Encoding
which-game = Game
game-auto = The size that suits the list
game-75 = 75-ball cards
game-90 = 90-ball tickets
game-tambola = Tambola, with six prizes
game-tombola = Italian tombola
game-80 = 80-ball, 4 × 4
game-30 = 30-ball, 3 × 3
game-cubes = 3 × 3 × 3 cubes
game-other = Another size…
rows-by-columns = Rows by columns
highest-ball = Highest ball
as-needed = As needed
free-centre = Free centre
no-free-centre = No free centre: a number in every cell
players = Players
title = Title
strips = A strip of six tickets for each player
# How the cards look.
theme = Look
theme-own = As in the file
theme-classic = Classic
theme-bright = Bright
# White tiles on a solid colour.
theme-bold = Bold
theme-thrifty = Saves ink
captions = Names under the pictures
captions-show = Show them
captions-hide = Leave them out
cards-language = Language for cards and screens
language-own = Another, from a file…
model-translated = All but English are model-translated, and not checked by a native speaker.
language-of-file = By default a file of cards keeps its own.
# A file of these messages, in another language.
catalogue = Your catalogue
catalogue-download = Download the English one, to translate
alone-at-first = The order of the calls is prepared, which fixes who wins, unless the cards cannot tie anyway. Not for money.
nicknames = Nicknames for the numbers
nicknames-none = None
nicknames-traditional = The traditional English ones
nicknames-own = A list of our own…
nicknames-type = A number and its nickname on each line
nicknames-example = 22 Two little ducks
own-look = A logo, a colour and your own words
logo-choose = Logo
logo-remove = Remove the logo
own-colour = A colour of our own
which-colour = Colour
free-text = The free cell says
over-columns = Over the columns
over-columns-advice = Give a letter or a word for each column. A single space leaves either blank.
same-cards = Deal the same cards as before
# The number that a random deal starts from.
seed = Seed
seed-fresh = A fresh one
seed-advice = The same choices and seed give the same cards.
preview = Preview
items = Games and intervals
add-game = Add a game
add-interval = Add an interval
figures = The evening's figures
large-print = 1, in large print
deck-file = The cards' file and code
odds-closer = Closer figures
say-again = Say it again
by-ear = Speak each word, and do not show it
offline = cubingo does not answer. Start it again, and the game goes on from here.
page-language = Language of this page
subject-pictures = Pictures
subject-numbers = Numbers
subject-reading = Letters and words
subject-sums = Maths
subject-places = Places
language-usual = Default: { $language }
licences = Licences

## The same, as it changes

ok = OK
table-sheet = Sheet { $name }
table-header = Header
table-is-header = Row { $row } is the header
table-advice = Click above a column to use it, or on a row's number if that is the header.
table-more =
    { $count ->
        [one] { $count } more row below.
       *[other] { $count } more rows below.
    }
table = Your list
table-use = Use
table-use-column = Use column { $column }
table-join-column = Join column { $column }
table-join = Join
table-clue = Clue
table-answer = Answer
# $role is one of the two before.
table-role = { $role } in column { $column }
catalogue-read = Your catalogue has been read.
read-as-words = Read it as words
read-as-clues = Read it as clues
minutes-short = { $count } min
odds-minutes = at a usual pace
picture-name = Name of { $file }
picture-remove = Remove { $file }
pictures-reading = Reading { $file }; { $count } to go…
stock-pictures =
    { $count ->
        [one] { $count } picture
       *[other] { $count } pictures
    }
picture-left-out = Left out, as not a picture: { $file }
folder-unreadable = the folder “{ $folder }” cannot be read from this page: open it, select the pictures and drop those
folder-empty = the folder “{ $folder }” has no files of its own: open it, select the pictures and drop those
replace-question = Replace your list?
replace-warning = The list or the pictures in the form are in no saved game.
replace-yes = Replace it
cleared = The browser has cleared its saved games.
cleared-advice = This page still holds the one that was open, until you close or reload it.
cleared-restore = Restore the game
saved-none = No game has that in its title, date or code.
saved-all = Show all { $count }
saved-damaged = Damaged
# It is the game that is open.
saved-open = Open now
saved-copy = Plan another like it
saved-edit = Edit and deal again
saved-rename = Rename
saved-delete = Delete
saved-title = New title
saved-save = Save
delete-question = Delete “{ $title }”?
delete-warning = Its cards, calls and winners go for good.
delete-yes = Delete it
use-cards = Use these cards
lacks-catalogue = Choose your catalogue to see a card.
lacks-time = Reading your pictures…
lacks-pictures = Choose your pictures, or drop them on this page, to see a card.
lacks-file = Choose a file to see its first card.
lacks-words = Type or paste your words, or choose a file, to see a card.
lacks-clues = Type or paste your clues, or choose a file, to see a card.
would-work = These would work:
too-short =
    { $count ->
        [one] This game would be over in about { $count } call.
       *[other] This game would be over in about { $count } calls.
    }
mended-afresh = Deal every card afresh
mended-none = None changes.
mended-some =
    { $count ->
        [one] Only { $count } card will need printing again.
       *[other] Only { $count } cards will need printing again.
    }
mended = These are the cards of deck { $code }, mended.
seed-tuned = These cards have the seed { $seed }, and are tuned to tie less.
seed-used = These cards have the seed { $seed }.
stock-words =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
stock-balls =
    { $count ->
        [one] { $count } ball
       *[other] { $count } balls
    }
bought-advice = cubingo draws the balls and keeps the board. To check a claim, you type the numbers that the player reads back.
entries-read = Read from your list: { $count }
entries-left-out = Left out, since these cards do not need them:
held-advice = They are those of “{ $title }”, last played { $time }. It keeps its title and its winners either way.
held = These cards have been played before
held-new = Start a new game
held-resume = Go on with that game
end-question = End the game in hand?
end-warning = The mended cards start a new one.
end-yes = End it
other-game-warning = Cards that you have printed for it will not work with the new game.
other-game-advice = It stays under Saved games.
other-game-question = Leave “{ $title }”?
file-empty = { $file } is empty: choose another file

## The evening's planner

whole-number = A whole number
plain-amount = A plain number, with up to { $count } decimal places
jackpot-rare = Game { $game }'s jackpot is won on fewer than one night in 100.
jackpot-sometimes = Game { $game }'s jackpot is won about one night in { $count }.
jackpot-often = Game { $game }'s jackpot is won on { $count }% of nights.
jackpot-advice = Within { $count } calls, it would be about one night in ten.
hours-short = { $hours } h { $minutes } min
# This and the next four stand under a figure.
figure-length = with the intervals
figure-takings = taken, with every book sold
figure-payout-mean = paid out on average, and { $most } at most
figure-payout = paid out
figure-balance = left on average
figure-covered =
    { $count ->
        [one] The most that it can pay out is covered by selling { $count } book.
       *[other] The most that it can pay out is covered by selling { $count } books.
    }
colour-any = Chosen for you
cards-a-page = Cards on its page
on-bought-paper = On bought paper, so nothing is printed
sold-apart = Sold apart from the books
# Of a game.
name-of-game = Name
keeps-cards = It keeps its cards and its colour, since they may be in the players' hands.
lacks-page = The books have no page for it. Unless it is on bought paper, print its page under Books.
sheets = Sheets
sheet-price = Price of a sheet
same-page = The same cards as the game before, with the marks cleared
# Whether late claims count.
late-usual = Only without cash
late-yes = Count
late-no = Do not count
late = Late claims
seconds-between = Seconds between calls
copy-prizes = Give these prizes and rules to every game on such cards
item-new = A new game
item-same = same cards
item-apart = sold apart
item-game = game { $game }
item-interval = the interval
# For screen readers: one of the six actions that follow, and one of the two things before.
item-action = { $action } { $what }
interval-minutes = Minutes of the interval
minutes = minutes
item-edit = Edit
item-copy = Copy
item-up = Move up
item-down = Move down
item-remove = Remove
list-fault = the list of game { $game } in this order: { $fault }
pictures-named = Each is called by its file's name.
picture-refused = { $file } is not a picture
planner-change = Change the evening
planner-title = Plan an evening
planner-save = Save the changes
planner-make = Make this evening
planner-drop = Drop the changes
planner-again = Start again from a usual evening
drop-question = Drop your changes?
drop-warning = The plan of “{ $title }” has changes that are in no saved evening.
drop-yes = Drop them
# No currency.
currency-none = None
book-price = Price of a book
currency = Currency
# The coin to which a shared prize is rounded.
round-to = Round shares down to
players-language = Players' language
with-nicknames = Call the numbers with their traditional English nicknames
bought-books = We play on bought books, so there are none to print
which-place = place { $place } of prize { $prize }
which-prize = prize { $prize }
cash = Cash { $sign }
gift = A gift
# $which is which-place or which-prize, here and in the next two.
gift-for = Gift for { $which }
cash-for = Cash for { $which }
worth-of = What { $which } gives
jackpot-remove-of = Remove the jackpot of prize { $prize }
jackpot-add-to = Add a jackpot to prize { $prize }
jackpot-remove = Remove the jackpot
jackpot-add = Add a jackpot
jackpot-of = Jackpot of prize { $prize }
jackpot-calls = Calls for the jackpot of prize { $prize }
# $cash and $within are fields to type in.
jackpot-terms = or { $sign }{ $cash } within { $within } calls

## Trouble with the browser. Each is a clause, to which the page adds a capital and a full stop.

file-unreadable = that file cannot be read: choose it again
storage-unreadable = the browser's storage cannot be read just now: try again
too-much = that was too much for this browser ({ $reason }): ask for less. The game is as it was
too-old = this browser cannot run cubingo: open the file in a recent Chrome, Edge, Firefox or Safari
storage-newer = a newer cubingo has saved games in this browser, and this one cannot read them. They are as they were: open the newer file
unsaved = that could not be saved, so it has not happened: { $reason }
storage-full = the browser's storage is full. Under Saved games, save old ones to files and delete them, or free some space on this device
storage-blocked = this browser lets the page store nothing. Allow it to keep site data, or open the file in another browser

## Cards for screens

on-screens = On any screen
screens-advice = One small file holds every card, to mark by touch. Post it or send it, and give each player a number. An iPhone or an iPad needs it on a web site.
download-page = Download a page of cards
links-open = A link for each player…
links-unhosted = Put cubingo.html on a web site, such as your school’s, and it also gives each player a link or a QR code.
links = A link for each player
links-advice = Each link carries its card, so nothing is uploaded. It works for as long as this page stays at its address.
link-copy = Copy
link-copied = Copied
links-slips = Download QR slips
links-csv = Download as CSV
link-damaged = This link shows no card
link-damaged-advice = It is damaged, or was cut short. Ask for it again, and open the whole of it.

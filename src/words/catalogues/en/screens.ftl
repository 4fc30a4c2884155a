## Every screen

ticket = Ticket { $card }
call = Call { $call }
game = Game { $game }
calls = Calls
balls-left = { $count } left
ordinal =
    { NUMBER($count, type: "ordinal") ->
        [one] { $count }st
        [two] { $count }nd
        [few] { $count }rd
       *[other] { $count }th
    }
ready = Ready
prepared = Prepared order: this game is not a random draw.
# $place is an ordinal.
winner-placed = { $place }: { $winner }
prize-closed = Closed
prize-winners = { $prize }: { $winners }
lots-drawing = Drawing lots…
lots-drawn = By lots, among { $cards }.
# For screen readers.
heard-call = Call { $call }: { $ball }.
heard-answer = Answer: { $ball }
heard-called = called
heard-skipped = skipped
unreachable = cubingo does not answer: is it running?
recent-calls = The five calls before

## The projector

screen-waiting = The game will begin soon
screen-fill = Full screen
screen-offline = No connection to the caller. Trying again…
screen-promise = No tie for first prize, if every card is played and the win is claimed at once
screen-board = The board
screen-history = Calls so far
screen-page = Calls { $first } to { $last }, of { $count }
screen-scan = Scan to play
screen-code = QR code for joining
screen-claimed = Bingo?
# $count is how many others have claimed too.
screen-claimants =
    { $count ->
        [0] { $first }
        [one] { $first } and { $count } other
       *[other] { $first } and { $count } others
    }
screen-checking = The caller is checking.

## Phones

phone-waiting = The caller is still setting up. Your card will appear here.
phone-all-calls = All calls
phone-may-sleep = This page cannot keep the screen on. If it goes dark, lengthen Auto-Lock or Screen timeout in the phone's settings. Your marks are kept.
phone-offline = No connection to the caller: the call above may be old. Trying again…
phone-sending = Sending your claim… Shout as well!
phone-checking = The caller is checking your card.
phone-dismissed = The caller did not accept your claim. Play on, or ask the caller.
phone-won = You have won!
phone-won-place = You have won { $place } prize!
phone-shared = The prize is shared: { $winners }.
phone-beaten = Your card finished too, but the tie went to another.
phone-over = The game is over.
phone-play-on = Play on.

## The caller's page

nav = Pages
nav-setup = Set up
nav-cards = Cards
nav-call = Call
nav-projector = Projector ↗
nav-nets = Cube nets
nav-solids = Solids
nav-puzzles = Puzzles
busy = One moment…
cancel = Cancel
close = Close

## Handing out the cards

hand-out = Hand out the cards
start-calling = Start calling
on-paper = On paper
paper = Paper
paper-letter = US Letter
per-page = Cards on a page
best-fit = Best fit
add-sheet = Add the caller's sheet
download-pdf = Download the PDF
reprint = Changed, to print again ({ $count }): { $cards }. The other cards stay valid, with the code { $code } too.
reprint-download = Download the changed cards
download-deck = Download the deck
download-calls = Download the calls
on-phones = On phones
let-join = Let more phones take a card
other-address = If phones cannot connect, try another of this computer's addresses
out-on-paper = Cards that are out on paper
set-aside = Set aside
aside-note = No phone will get { $cards }.
phone-count =
    { $count ->
        [0] { $count } cards on phones
        [one] { $count } card on phones: { $cards }
       *[other] { $count } cards on phones: { $cards }
    }
collect = Take the cards back
collect-question = Take every card back?
collect-warning = Waiting claims are dropped. Phones that are still here get a new card.
collect-yes = Take them back
in-play = Cards in play
in-play-count =
    { $count ->
        [one] { $playing } of { $count } card
       *[other] { $playing } of { $count } cards
    }
in-play-advice = Leave out the cards that nobody holds, so that claims and odds are right.
in-play-away = Cards that nobody holds
in-play-leave-out = Leave them out
in-play-all = All play
in-play-phones = Phones only
odds-close = Simulate a million games
odds-working = Working out the odds…
odds-calls =
    { $count ->
        [one] { $count } call
       *[other] { $count } calls
    }
# Under odds-calls. $count is the number of prizes.
odds-average =
    { $count ->
        [one] in an average game
       *[other] on average, for { $count } prizes
    }
odds-prepared = in this prepared order
odds-tie = chance of a tie
odds-tie-first-stage = chance of a tie for the first prize
odds-tie-some-prize = chance of a tie for some prize
odds-none = None
odds-percent =
    { $count ->
        [0] Under 1%
       *[other] { $count }%
    }
odds-stage = { $goal }: { $summary }
odds-stage-call = call { $call }
odds-first-prize = for the first prize, { $summary }
odds-shared = Countback leaves a prize shared in { $count }% of games.
odds-source = From { $count } simulated games.
odds-tie-free = These cards cannot tie, within three limits:
odds-tie-free-lapsed = This deck cannot tie only when all its cards play for the pattern that it was dealt for. As things stand, it can.
cover-any = Every card finishes on a call of its own, whoever is away.
cover-some =
    { $count ->
        [0] Nobody shouts together, as long as no card in play is away.
        [one] Nobody shouts together, even if { $count } of the cards in play is away.
       *[other] Nobody shouts together, even if up to { $count } of the cards in play are away.
    }
cover-lapsed = The promise of no ties has lapsed: the order was prepared for the cards then in play. A new game prepares another.
cover-list = This is order { $order }: a printed list must say the same.

## Calling

calling = Calling
draw = Draw a ball
key-space = Space
key-claim = claim
key-auto = auto-call
key-answer = answer
play-again = Play again
secret = Only you see this: { $ball }
reveal = Show the answer
reveal-call = Show the answer to call { $call }
check-claim = Check a claim
claims-waiting =
    { $count ->
        [one] { $count } claim waiting
       *[other] { $count } claims waiting
    }
undo-call = Undo the call
undo-prize = Undo the prize
auto-call = Auto-call
pause = Pause
pace = Time between calls
pace-seconds =
    { $count ->
        [60] every minute
       *[other] every { $count } s
    }
from-cage = From a real cage
call-it = Call it
to-cage = Change to a real cage
to-computer = Let the computer draw
change-over = The calls so far stand.
not-called = { $ball } was not called.
not-called-cut = Its typing was interrupted: type it again.
not-called-computer = In this game the computer draws the balls.
speak = Speak the calls
voice = Voice
voice-lacking = This device has no voice in { $language }. Add one in its settings.
voice-none = This device has no voice of its own, so nothing is spoken: an online voice would send the calls over the internet. Add a voice in its settings.
late-claims = Late claims count
skip-unused = Skip unused columns
hide-calls = Hide each call until I show it
peek = Show who is close
standings-won = Has won:
standings-close = One away:
standings-finished = card { $card } at call { $call }
standings-waiting =
    { $count ->
        [one] card { $cards } on { $ball }
       *[other] cards { $cards } on { $ball }
    }
standings-any = { $cards }, on any of several
standings-more = and { $count } more
standings-nobody = nobody
doubtful = With the calls as they now stand, { $card } has a prize but not the pattern. See Winners.
doubtful-tie = With the calls as they now stand, the tie between cards { $one } and { $other } comes out otherwise. See Winners.
unfillable = { $prize } has more places than there are cards in play, so some stay unfilled.
close-prize = Close a prize…
close-question = Which prize does nobody claim?
close-advice = Its places stay empty, and the game goes on without it.
open-corrections = Correct a call…
open-winners = Winners…
open-new-game = New game…
save-game = Save to a file
caller-may-sleep = This page cannot keep the screen on: lengthen the screen's time-out in the device's settings.

## Checking a claim

claim-cards = The card's number, or several
# Only commas, spaces and "and" are understood between cards.
claim-example = 7 and 12
claim-read-back = The numbers read back from one ticket
claim-vouch = I can see the ticket: it is right
claim-check = Check
claim-accept = Accept
claim-accept-winners = Accept { $winners }
claim-accept-lots = Accept, and draw lots
claim-record = Put it in the record
claim-tick = Tick what was claimed.
claim-joins = It spoke up before the next call, so it joins the winner.
claim-afresh = To settle the tie by the rule instead, undo the prize and check both.
claim-play-on = Play on
claim-remove = Remove
claim-remove-card = Remove { $card }
claim-also = It also has { $goal }.
claim-countback = Countback: { $rule }
standing-wins = Wins
standing-late = Wins, late
standing-too-late = Too late
standing-not-yet = Not yet
standing-already-won = Has won already
standing-beaten = Lost the tie

## A new game

new-game = New game, same cards
unfinished = The game in hand is not finished. A new one ends it.
what-wins = What wins
stage-number = Prize { $stage }
stage-then = then
stage-alongside = alongside
stage-opens = When prize { $stage } opens
stage-places = Winners of prize { $stage }
stage-add = + Add a prize
stage-remove = Remove prize { $stage }
stage-choice = { $name }: { $goal }
drawing-choice = Draw a shape of your own…
drawing-advice = Click the cells that a winner needs.
drawing-cell = Row { $row }, column { $column }
settle = If cards finish together
source = Where the balls come from
source-computer = The computer draws them at random
source-cage = A real cage, or a hat
source-cage-advice = You type each ball. The computer draws none.
alone = Nobody shouts together: for a class
alone-advice = The order of the calls is prepared afresh, and every screen says so. Not for money.
start-game = Start the game

## Corrections and winners

correct-call = Correct a call
wrong-call = The wrong call
call-and-ball = Call { $call }: { $ball }
right-ball = The right ball
correct-it = Correct it
winners = Winners
winners-none = Nobody has won yet.
winners-download = Download as CSV
winner-call = call { $call }
winner-finished = finished at call { $call }
winners-also = { $prize }, also finished: { $cards }
winner-name = Name of the winner
prize-wrong = This prize is wrong
right-card = The right card
right-ticket = The numbers of the right ticket
prize-give = Give it the prize
prize-give-anyway = Give it the prize all the same
prize-take-back = Take it back
prize-reopen = Open it again
take-back-alone = The other prizes stand.
take-back-with = These opened after it, and are taken back too: { $awards }.

## A whole evening

books = Books
sheets-of = Sheets for game { $game }
programme = Programme
interval = Interval
minute-count =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
interval-over = We start again in a moment
jackpot = Jackpot
jackpot-shout = Jackpot!
phone-takes = Card { $card } takes { $worth }.
jackpot-left =
    { $count ->
        [0] on this call only
        [one] { $count } call left
       *[other] { $count } calls left
    }
next-up = Next: { $what }
last-game = The last game
start-interval = Start the interval
leave-question = Leave this game?
leave-warning = The prizes that are still open will stand in the record as not claimed.
leave-yes = Leave it
programme-played = Played
programme-now = Now
programme-go = Go to it
programme-back = Go back to it
programme-change = Add or change games
books-download = Download the books
books-advice = Print on one side. The pages come book by book, ready to staple.
books-only = Only these numbers
books-pages = Pages
books-all = Every game
books-on-paper = Books that are out on paper
books-on-phones = Books on phones: { $numbers }
programme-download = Download the programme
sales = Sales
sales-count = { $sold } of { $count } sold
sales-unsold = Unsold numbers
sales-late = Sell to a latecomer
sales-sell = Sell
record = The record
record-pdf = The record, as PDF
record-csv = The record, as CSV

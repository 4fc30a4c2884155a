## What the pages refuse

# Each is a clause, to which the page adds a capital and a full stop.
refused-over = this game is over
refused-stale-call = the game has moved on: it stands at call { $call }, not { $seen }
refused-moved-on = the game has moved on: look again
refused-no-call = there is no call to take back
refused-repeat = { $ball } has come already, at call { $call }
refused-undo = a prize rests on this call: take that back first
refused-interval = it is the interval: end that first
refused-no-ball = no ball is left to draw
refused-last-card = at least one card must stay in play
refused-auto-call = auto-call has paused for a claim
refused-no-winner = none of these claims wins a prize
refused-claim-waits = card { $card } has claimed: check that first
refused-no-numbers = type the numbers that the player reads back
refused-several-cards = a prize goes to one card
refused-placed = { $card } has a place of this prize already
refused-nobody = that leaves nobody to play game { $game }
refused-unsold = number { $number } has won a prize, so it was sold
refused-sold = number { $number } has been sold already
refused-book = { $typed } is not among 1 to { $count }: give numbers and ranges, such as 7, 28-30
refused-no-pages = there is nothing to print: those pages are bought, or in no book
refused-links-large = these cards are too large for a link, as photographs always are: send the page of cards instead
refused-links-many = there are links for up to { GROUPED($most) } players: send the page of cards instead
refused-slips = these links are too long for a QR code: copy them, or send the page of cards
refused-empty-list = its list is empty
refused-game-in-hand = the game in hand must keep its prizes and its cards
refused-seed = a seed is a whole number, such as 7
refused-not-a-deck = that is a saved game, not a deck: use Open a game from a file
refused-not-a-game = that is not a saved game: to play its cards, choose Cards from a file, under Cards of your own
refused-prize-again = prize { $prize } repeats an earlier one: give that one more winners instead
refused-pattern-again = this pattern is a prize already: give that one more places
refused-same-cards = no game comes before it to lend its cards
refused-rounding = a share cannot be rounded to nothing: give a coin's worth
refused-gift = say what the gift is
refused-jackpot = say what the jackpot pays
refused-old-preview = that preview is too old: look again
refused-no-squares = a cutout has no squares: draw some first
refused-die = the dots of a die need a cutout of 6 squares
refused-no-kind = choose at least one kind of question
refused-questions = a quiz has from 1 to { $count } questions here; the command `cubingo net quiz` sets up to { GROUPED($most) }
refused-puzzle-size = the size must be from { $low } to { $high }
refused-cells = { GROUPED($count) } cells on a card are too many to call from a browser: the limit is { GROUPED($most) }
refused-cards = { GROUPED($count) } cards are too many to call from a browser: the limit is { GROUPED($most) }
refused-balls = { GROUPED($count) } balls are too many to call from a browser: the limit is { GROUPED($most) }
# $fault quotes a file or a list, and is in English.
refused-line = line { $line }: { $fault }
refused-in-game = game { $game }: { $fault }
# $what is one of the ten that follow.
refused-range = { $what } must be from { $low } to { GROUPED($high) }, not { GROUPED($count) }
ranged-interval = an interval's minutes
ranged-books = the number of books
ranged-games = the number of games
ranged-items = the number of games and intervals
ranged-number = a game's number
ranged-pace = the seconds between calls
ranged-sheets = the number of sheets
ranged-prizes = the number of prizes
ranged-places = a prize's places
ranged-jackpot = a jackpot's calls

## For other languages only: in English, the program says the same in more detail

refused-ball = “{ $typed }” is not one of this game's balls
refused-read-back = something in “{ $typed }” is not one of this game's balls
refused-card = “{ $typed }” is no card that is in play: check the number and the code on the card
refused-ticket = these numbers cannot win this prize on one ticket
refused-unfinished = that card does not have this prize
refused-later = the prize was given at call { $given }, and that card finished only at call { $finished }
refused-size = there is no game “{ $typed }”: give rows by columns, such as 4x3
refused-heading = give a letter or a word for each of the { $count } columns
refused-no-players = there must be at least one player
refused-no-winners = each prize needs at least one winner
refused-no-centre = these cards have no centre to leave free
refused-too-few = a card has { $cells } cells, and the list has only { $count }: it needs { $needed }
refused-too-alike = only { GROUPED($count) } of these cards can differ: lengthen the list, or choose another size or prize
refused-tables = choose at least one table
refused-drawing = click at least one cell of the shape
refused-pattern = that prize does not suit these cards: choose another
refused-prepared = no order was found in which nobody shouts together: try a longer list, fewer players or another prize
refused-edge-small = that edge is too small to cut and glue
refused-edge-large = that edge does not fit on the paper: the largest that fits is { $largest } mm
refused-solid-lengths = each length is a number of centimetres from 0.01 up, as in { $size } cm
refused-solid-flat = the triangles meet only if the slant height is more than half the edge: try { $size } cm
refused-solid-small = a length under 1 cm is too small to cut and glue: try { $size } cm
refused-solid-large = this net does not fit on the paper: the largest like it that fits is { $size } cm
doubt-ties = a prize is nearly always a tie: give the cards more to hold, or play for another pattern
doubt-places = a prize has more places than there are cards, so some stay unfilled

## What is offered instead

# Each is a button. $game is such as "75-ball" or "4x4".
offer-prepared = plain { $game } cards, called in a prepared order so that nobody ties
offer-no-ties = no ties, with { $stock } on { $game } cards, played for { $goal }
offer-countback = plain { $game } cards, with countback to settle ties
offer-own-rule = plain { $game } cards, with their rule to settle ties
offer-any-column = { $game } cards, on which anything may stand in any column
offer-free-centre = { $game } cards with a free centre
offer-no-free-centre = { $game } cards without a free centre
offer-smaller = smaller cards, of { $game }
offer-random = a random draw, with a fair rule for ties
offer-longer = play for { $goal } on { $game } cards: about { $count } minutes
evening-usual-title = Bingo night

## A card on a screen

# From here to the worksheets, a message can choose by $count and by nothing else.
logo = logo
free = Free
layer = Layer { $layer }
card = Card { $card }
colour-red = red
colour-yellow = yellow
colour-blue = blue
colour-silver = silver
to-win =
    { $count ->
        [one] To win
       *[other] To win one of { $count } prizes
    }
bingo-shout = Bingo!
settle-countback = Ties: the longest wait wins
settle-share = Ties share the prize
settle-lots = Ties draw lots
prizes = Prizes
book = Book { $number }
next-game = Next game

## With no server

your-card = Your card’s number
your-book = Your book’s number
open-cards = Open
no-such-number = There is no { $typed } here. Ask the caller for your number.
other-number = Another number
game-in-hand = Game
game-on-paper = This game is played on paper.
marks-clear = Clear the marks
marks-restore = Bring the marks back
which-card = The card that has won
shout-advice = Hold this up for the caller, or read it out.
shout-back = Back to the game

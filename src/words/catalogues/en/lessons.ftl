## The nets page

nav-bingo = Bingo
predict = Hide the answer until it is folded
predict-prompt = What do you think? Fold it all the way to see.
how-many-cutouts = How many cutouts
one-cutout = One cutout
two-cutouts = Compare two
side-out = Printed side out
side-out-advice = A mirror image is another cube
answer-codes = The puzzle's answers: 0 neither folds, 1 only the first, 2 only the second, 3 different cubes, 4 the same cube.
slider-flat = Flat
slider = How far it is folded
slider-folded = Folded
palette = What a click on the grid draws
nets-how = Click the grid to add or remove a square, and type to label it. Choose a mark beside the slider, then click a square to place it and again to turn it. Drag the model to turn it. The arrow keys work on both.
gallery = Pick one of the 35 shapes of six squares
gallery-target = Which cutout it replaces
gallery-first = As the first cutout
gallery-second = As the second
gallery-nets = The 11 nets
gallery-others = The 24 that do not fold
paste = Paste cutouts as text
paste-what = One cutout or two
paste-advice = Drawings with a dot for each gap and a blank line between them, or arrays of quoted rows.
paste-draw = Draw them
template = Print it, to cut out and glue
template-faces = On the faces
template-labels = The labels
template-die = The dots of a die
template-blank = Nothing
template-edge = Edge in mm
template-automatic = Automatic
template-tabs = Numbered glue tabs
template-tabs-advice = Only a net gets them, so leave them off if pupils are to predict.
template-download = Download the cutout
set-quiz = Set a quiz, with a key checked by folding
set-kinds = Kinds of question
set-folds = Which shape folds into a cube?
set-opposite = Which face is opposite this one?
set-edge = Which edges meet?
set-die = Which net completes the die? (with dice)
set-same = Which net makes the same cube?
set-cube = Which cube can this net make?
set-faces = Faces
set-letters = Letters
set-dice = Dice
set-shapes = Shapes
set-level = Level
set-easy = Easy: from 8 years
set-medium = Medium: from 10
set-hard = Hard: entrance tests
set-language = Language
set-questions = Questions
set-seed = Quiz number
set-seed-advice = The same choices and number give the same quiz again. This browser keeps them until you change them.
set-title-example = Nets of a cube
set-download = Download the worksheet
set-key = Download the key
set-another = Another quiz
clear = Clear
labels = Labels
draw-squares = Click the grid to draw six squares.
# A face with no label.
blank-face = blank
opposite-faces = Opposite faces:
template-edge-fault = the edge is a number of millimetres, such as 40
set-seed-fault = the quiz number is a whole number of up to 15 digits, such as 7
grid = Grid
# Of a square that lands on another.
collides = collides
first-cutout = First cutout
second-cutout = Second cutout
will-it-fold = Will it fold?
same-cube = The same cube?
answer = Answer
not-checked = Not checked.
degrees =
    { $count ->
        [one] { $count } degree
       *[other] { $count } degrees
    }
stop = Stop
unfold = Unfold
fold = Fold
gallery-net = Net { $number } ({ $family })
gallery-shape = Shape { $number }
model = Model in 3D
# The marks that a square can bear, and for screen readers which way each lies.
stamp-squares = Squares
stamp-arrow = arrow
stamp-bar = bar
stamp-half = half
stamp-corner = corner
stamp-dot = dot
way-up = up
way-right = right
way-down = down
way-left = left
way-upright = upright
way-level = level
way-top = top
way-bottom = bottom
way-top-left = top left
way-top-right = top right
way-bottom-right = bottom right
way-bottom-left = bottom left

## The puzzles page

which-puzzle = Which puzzle
tab-cube = Cube bingo
tab-ties = Bingo ties
the-input = The input
input = Input
example = Sample or trap
example-size = Size
example-small = Small
the-answer = The answer
diagonals = Which diagonals are lines
diagonals-faces = Diagonals of the outer faces
diagonals-slices = Of every slice
cube-model = The cube. Drag it or use the arrow keys to turn it. Its layers follow as tables.
cube-layers = The layers
pick-card = Card
pick-other-card = and card
pick-ending = ending on
fold-them = Fold them on the nets page
draws-made = How many draws are made
draw-previous = Previous draw
draw-next = Next draw
gives = Gives { $ball }
gives-too = Gives { $ball } too
# $nth is the message "ordinal", here and below.
draw-completes = the { $nth } draw completes { $lines }
lines-and = { $first }, and { $next }
drawn-none = Nothing is drawn yet.
drawn-no-line = No line yet.
drawn-past = The game ended at the { $nth } draw.
drawn = The { $nth } draw of { $draws } is { $ball }.
fault-line = Line { $line }:
fault-go = Go to line { $line }
ask-cube = Which draw first completes a line?
format-cube = The side n, then the n³ cells, layer by layer and row by row, then n³ draws.
ask-ties = Which two cards can win together?
format-ties = The number of cards, then each as five rows of five numbers. Only a row wins.
ask-nets = Do they fold into the same cube?
format-nets = Two cutouts of the letters A to F: arrays of quoted rows, or drawings with a blank line between.
damaged-sample = This is a damaged copy of the statement's sample.
sound-sample = Load the sound one
example-another = Another
example-load = Load
own-program = To test a program of your own on these traps, run { $command } in a terminal.
samples = From the statement
sample = Sample { $number }
# Inputs that catch a wrong solution.
traps = Traps
# $verdict is one of those that start with "fold-".
cutout-verdict = it { $verdict }
play = Play
calls-made = How many calls are made
call-previous = Previous call
call-next = Next call
ties-none = no order of calls makes two cards win together
ties-first = the first two cards that some order of calls makes win together
called-none = Nothing is called yet.
called-blocked = Card { $card } has won, and { $ball } is still to come.
called-tie = Both cards win!
called = Called: { $balls }.

## The solids page

solids-title = Nets of solids
which-solid = Which solid
solid-size = Size in cm
net-previous = Previous net
net-next = Next net
# Before and after a field with the number of the net on show: "Net 3 of 54".
net-number = Net
net-of = of { $nets }
solids-how = Drag the model to turn it, or use the arrow keys. Untick the faces, and add them one by one.
area-face = Face
area-product = Working
area-own = Area
area-total = Surface area
area-so-far = So far
area-all = All faces
solid-lengths = The lengths that the area needs
solid-grid = Centimetre squares
solid-tabs = Glue tabs
solid-download = Download this net
set-solid = Which solid is it, and which is its net?
set-area = What is its surface area?

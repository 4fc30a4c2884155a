## Why a cutout folds, or does not

# Each reads on from "the cutout", and can stand alone. $family is such as 1-4-1.
fold-net = folds into a cube: it is net { $number } of the 11, a { $family }
fold-box = folds into { $solid }
fold-count =
    { $count ->
        [one] does not fold: it has { $count } square, and { $solid } has { GROUPED($needed) }
       *[other] does not fold: it has { GROUPED($count) } squares, and { $solid } has { GROUPED($needed) }
    }
# $squares is two labels, as in "A and B", or fold-places.
fold-pieces = does not fold: { $squares } are in separate pieces
fold-overlap = does not fold: { $squares } land on each other
fold-slit = does not fold: { $squares } would have to be slit apart
fold-places = the squares at { $first } and at { $second }
fold-place = row { $row }, column { $column }
fold-solid-cube = a cube
fold-solid-box = the { $size } box

## Whether two cutouts make the same cube

cubes-neither = neither cutout folds into a cube
cubes-first = only the first cutout folds into a cube
cubes-second = only the second cutout folds into a cube
cubes-same = the cubes are the same: they have the same opposite faces
cubes-same-inside-out = the cubes are the same: they have the same opposite faces, and match when one is folded inward and the other outward
cubes-turned = the cubes differ: they have the same opposite faces, but a mark is turned another way
cubes-differ = the cubes differ: the first has { $a } opposite { $b }, where the second has { $c } opposite { $d }
cubes-differ-at = the cubes differ: { $face } is opposite { $first } on the first, but opposite { $second } on the second
cubes-mirrored = the cubes are mirror images: they match only when one is folded inward and the other outward
cubes-mirrored-at = the cubes are mirror images: with { $front } in front and { $top } on top, the first has { $first } on the right, but the second has { $second }

## Whether two cards of the puzzle can tie

pair-row = row { $row } of card { $card }
# $first, $second and $third are each a pair-row.
pair-ties = Cards { $a } and { $b } can tie: { $first } and { $second } can both end on { $ball }.
pair-apart = Cards { $a } and { $b } cannot tie: they share no number.
pair-blocked =
    { $count ->
        [one] Cards { $a } and { $b } cannot tie: they share { $count } number, but another row is always complete first.
       *[other] Cards { $a } and { $b } cannot tie: they share { $count } numbers, but another row is always complete first.
    }
pair-block = To tie on { $ball }, { $first } and { $second } need all their other numbers first. Those include { $balls }, so { $third } blocks them.

## The puzzles' traps

trap-cube-row = A row of a layer wins
trap-cube-column = A column of a layer wins
trap-cube-pillar = A line straight through the layers wins
trap-cube-face-diagonal = A diagonal of an outer face wins
trap-cube-space-diagonal = A corner-to-corner diagonal wins
trap-cube-agree = Both readings of the diagonals give one answer
trap-cube-differ = The readings differ: a diagonal of an inner slice is complete first
trap-cube-random = The draws are in a random order
trap-ties-blocked = The first two cards that share a number cannot tie: a third card's row comes first
trap-ties-three-way = A third row needs the shared number too, so it does not block
trap-ties-one-last-number = Two rows share two numbers, and can tie on only one of them
trap-ties-equal-rows = Two cards hold the same row in different orders
trap-ties-late-pair = Rows overlap heavily, and only the last two cards can tie
trap-ties-tie-free = Rows overlap heavily (from six cards up), and no two cards can tie
trap-ties-pair-order = Two pairs can tie, and the one with the earlier first card has the later second
trap-ties-random = Random cards
trap-nets-neither = Answer 0: neither cutout folds
trap-nets-first = Answer 1: only the first folds
trap-nets-second = Answer 2: only the second folds
trap-nets-different = Answer 3: both fold, into different cubes
trap-nets-same = Answer 4: the same cube, even with the printed side out
trap-nets-mirror = Answer 4, but only if one is folded inward and the other outward

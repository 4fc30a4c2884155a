## Worksheets on nets

quiz-title = Nets of a cube
quiz-key = Key
quiz-key-title = { $title }: key
# Before the line on which a pupil writes their name.
quiz-name = Name
quiz-instruction = Circle one number for each question.
quiz-checked = Every answer was checked by folding.
quiz-seed = Quiz { $seed }
# "Question 3", in a small box.
quiz-question-short = Q{ $number }

## Questions

quiz-folds = Which shape folds into a cube?
quiz-opposite = Fold the net into a cube. Which face is opposite { $face }?
quiz-edge = Fold the net into a cube. In which picture does the dot meet the star?
quiz-same = Which net makes the same cube as the net on the left?
quiz-cube = Fold the net with its letters outside. Which cube can it make?

## The key's remark under each option, in a few words

quiz-correct = correct
fault-overlap = two squares overlap
fault-adjacent = { $other } is next to { $one }
fault-opposite = { $one } is opposite { $other }
fault-made-opposite = puts { $one } opposite { $other }
fault-mirrored = a mirror image
fault-other-seam = they stay apart

## Quizzes with dice and shapes

quiz-opposite-pips = Fold the net. Its opposite faces need not add up to 7. Which face is opposite the { $face }?
quiz-opposite-mark = Fold the net into a cube. Which face is opposite the { $face }?
quiz-die = Opposite faces of a die add up to 7. Which net completes the die on the left?
quiz-cube-marks = Fold the net with its marks outside. Which cube can it make?
# In the terminal only, which cannot draw pips.
quiz-pips-legend = In 2/, 3\ and 6=, the sign shows which way the rows of pips lie.
fault-adjacent-marks = { $one } and { $other } are neighbours
fault-opposite-marks = { $one } is opposite { $other }
fault-made-opposite-marks = puts { $one } opposite { $other }
fault-turned = the { $face } is turned

## The names of marks, with no article

mark-arrow = arrow
mark-bar = bar
mark-half = shaded half
mark-corner = corner
mark-dot = dot
mark-ring = ring
mark-block = square
mark-cross = cross

## Solids

# Their names, with no article.
solid-box = box (cuboid)
solid-triangular-prism = triangular prism
solid-wedge = wedge
solid-pentagonal-prism = pentagonal prism
solid-hexagonal-prism = hexagonal prism
solid-square-pyramid = square pyramid
solid-tetrahedron = tetrahedron
solid-octahedron = octahedron
size-length = Length
size-width = Width
size-height = Height
size-edge = Edge
# The height of a pyramid's triangles.
size-slant = Slant height

## Worksheets on solids

quiz-solid = Which solid does this net make?
quiz-net = Which of these is a net of the solid on the left?
quiz-area = What is the surface area of the solid that this net makes?
fault-face-missing = a face is missing
fault-face-spare = one face too many
fault-faces-overlap = two faces overlap
fault-mismatch = a face does not fit its place
# Of the solid in a wrong option. It has four faces or more.
fault-faces = it has { $count } faces
fault-triangles =
    { $count ->
        [0] it has no triangles
       *[other] it has { $count } triangles
    }
# How a pupil comes to a wrong area.
fault-face-forgotten = a face forgotten
fault-volume = the volume
fault-not-halved = triangles not halved
fault-counted-once = equal faces counted once
fault-all-alike = all rectangles taken as equal
# The lines of a worked answer.
area-rectangles =
    { $count ->
        [one] Rectangle:
       *[other] Rectangles:
    }
area-squares =
    { $count ->
        [one] Square:
       *[other] Squares:
    }
area-triangles = Triangles:
area-in-all = In all:

## Pages to cut out and fold

cut-title = To cut out and fold
cut-cube = Make a cube
cut-box = Make the { $size } box
cut-predict = Will it fold into a cube?
cut-predict-steps = Predict first. Then cut it out, fold it and see.
cut-glue-numbers = Cut it out and fold it with the print outside. Glue each tab under the edge with the same number, from 1 to 7.
cut-glue-letters = Cut it out and fold it with the print outside. Glue each tab under the edge with the same letter, starting with A.
cut-tape = Cut it out, fold it on the dashed lines only, and tape the edges that meet.
cut-edge = Edge { $edge } mm
cut-squares = { $edge } mm squares
# What a solid and a dashed line mean.
cut-cut = cut
cut-fold = fold
cut-ruler = Print at 100%: this ruler is then { $length } mm long.
cut-thin = there is too little room for tab { $tab }: tape that edge, or choose another net

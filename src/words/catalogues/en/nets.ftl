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

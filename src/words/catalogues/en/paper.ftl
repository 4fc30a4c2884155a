## Printed cards

cards-title = Bingo cards
# The document's name in a viewer.
cards-document = { $title }, deck { $code }
# What a page of cards says where no script runs.
cards-preview = This is only a preview. To play, open the file in a web browser. An iPhone or an iPad cannot do that, so ask for the cards on a web site.
bingo = Bingo
paper-free = FREE
# Before the line on which a pupil writes their name.
paper-name = Name
paper-layer = layer { $layer }
paper-deck = deck { $code }
paper-card = card { $card }
paper-card-of = card { $number } of { $cards }
paper-named-card-of = { $card }, card { $number } of { $cards }
paper-to-win = To win: { $goals }
goals-in-turn = { $first }, then { $next }
goals-alongside = { $first }, and also { $next }
goal-as-told = what the caller says
goal-callers-shape = the caller's shape
goal-callers-shapes = any of the caller's { $count } shapes
goal-any-shown = any shape shown
goal-kind-shown = any line of a kind shown
# Under the small diagrams of a cube's lines.
kind-row = row
kind-column = column
kind-pillar = pillar
kind-corner-to-corner = corner to corner
kind-face-diagonal = diagonal of an outer face
kind-slice-diagonal = diagonal of any slice

## The caller's sheet

sheet-title = Caller's sheet
sheet-titled = { $title }: caller's sheet
# $stock is one of the three counts that follow.
sheet-summary = { $game } game, { $cards }, { $stock }
ball-count =
    { $count ->
        [one] { GROUPED($count) } ball
       *[other] { GROUPED($count) } balls
    }
word-count =
    { $count ->
        [one] { GROUPED($count) } word
       *[other] { GROUPED($count) } words
    }
picture-count =
    { $count ->
        [one] { GROUPED($count) } picture
       *[other] { GROUPED($count) } pictures
    }
sheet-how = How to win
sheet-how-advice = A winning card must say deck { $code }.
sheet-mark = Mark { $goal }.
sheet-prize-mark = { $turn }. { $prize }: mark { $goal }.
sheet-alongside = Prizes of the same number are open together, and one card may win several.
sheet-ties = Ties
sheet-ties-advice = Announce this rule, called countback, before the first call.
sheet-rule-advice = Announce this rule before the first call.
sheet-prepared = A prepared order
sheet-prepared-advice = Call from the screen, or from the list that it names. In any other order, cards can tie.
sheet-tie-free = This deck of { $cards } was dealt so that no two can tie, within three limits:
sheet-tie-free-lapsed = With only { GROUPED($count) } of this deck's { $cards } in play, ties can happen.
sheet-board = Board
sheet-board-advice = Cross off each call, and check a claim against this.
sheet-order = Order of the calls
sheet-order-advice = Write each call in the next box. The order settles ties.
sheet-slips = Slips
sheet-slips-advice = Cut them out, and draw them from a hat.
sheet-other-clues = or { $clues }

## The list of calls

calls-document = Calls for deck { $code }
calls-title = Calls to read out
calls-codes = { $deck }, order { $order }
calls-made-for =
    { $count ->
        [one] This list is for { $cards }.
       *[other] This list is for { $cards } and { $count } prizes.
    }
calls-clue-advice = Read out each clue, row by row. Its answer is on the right.
calls-word-advice = Read across each row, and tick each word off.
calls-ball-advice = Read across each row, and tick each ball off.
finishes-title = When the cards finish
finishes-fold = Fold this page away until you check a claim: it tells who wins.
finishes-away = If a card is not in play, the next one takes its place.
finishes-for = For { $goal }
finishes-stage-for = Stage { $stage }, for { $goal }
finishes-advice = Read across each row.
finishes-advice-first = Read across each row. These are the first { $count } cards.
finishes-card = Call { $call }: card { $card }
finishes-card-tied = Call { $call }: card { $card }, in a tie

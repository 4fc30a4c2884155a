## The two guides. What stands in “quotes” must be the very words of that button or heading.

guide-game = Your first game
guide-game-pick = Pick a game
guide-game-pick-how = Choose a ready-made game, or “Cards of your own” to type your words. Say how many will play. The preview shows a card, and how long the game will last.
guide-game-print = Print the cards
guide-game-print-how = Press “Use these cards”, then “Download the PDF”. Print it and cut along the dashed lines. Every card is different, and has its number in the corner.
guide-game-call = Call it
guide-game-call-how = Press “Start calling”, then “Draw a ball” or the space bar for each call. “Projector” opens a second window for everyone to see. A slip is put right with “Undo the call”.
guide-game-check = Check the winner
guide-game-check-how = When somebody shouts, press “Check a claim” and type the number on their card. If two shout together, type both: the page says who has won, and why.
guide-game-after = The game is saved as you go. Next week, open it under “Saved games” and press “New game” to play with the same cards.
guide-evening = Your first evening
guide-evening-plan = Plan it
guide-evening-plan-how = “A whole evening” starts you with ten games and an interval. Give the title, the number of books and their price, and change any prize. The page shows how long it will run, and what it will take and pay out.
guide-evening-print = Print the books
guide-evening-print-how = Press “Make this evening”, and download the books and the programme. Print on one side, and staple each book. Every game has a page of its own colour.
guide-evening-sell = Sell them
guide-evening-sell-how = When the door closes, type the numbers of the books that are left, so that nobody can win with one. A latecomer can still buy a book.
guide-evening-call = Call the games
guide-evening-call-how = Put “Projector” on the big screen. Draw each ball, or let “Auto-call” do it. Check a claim by the number on the ticket, then press “Next game”.
guide-evening-record = Hand over the record
guide-evening-record-how = “Winners” has every prize, with the takings and what was paid, as a PDF for the treasurer.
guide-evening-after = Before the night, press “Save to a file” and keep the file on a stick. With it, any computer can run the evening. Ask your local authority whether you need a permit to play for money.

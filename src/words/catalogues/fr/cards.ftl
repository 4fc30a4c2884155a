## A card on a screen

logo = logo
free = Libre
layer = Étage { $layer }
card = Carton { $card }
colour-red = rouge
colour-yellow = jaune
colour-blue = bleu
colour-silver = argent
to-win =
    { $count ->
        [one] Pour gagner
       *[other] Pour gagner l’un des { $count } lots
    }
bingo-shout = Bingo !
settle-countback = Égalité : la plus longue attente gagne
settle-share = Égalité : le lot est partagé
settle-lots = Égalité : tirage au sort
prizes = Lots
book = Carnet { $number }
next-game = Partie suivante

## With no server

your-card = Le numéro de votre carton
your-book = Le numéro de votre carnet
open-cards = Ouvrir
no-such-number = Il n’y a pas de { $typed } ici. Demandez votre numéro à l’animateur.
other-number = Un autre numéro
game-in-hand = Partie
game-on-paper = Cette partie se joue sur papier.
marks-clear = Effacer les marques
marks-restore = Remettre les marques
which-card = Le carton gagnant
shout-advice = Montrez ce numéro, ou lisez-le à voix haute.
shout-back = Revenir à la partie

#!/bin/sh
# Makes cards.png, beside this script.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

cubingo deal 75 --cards 4 --seed 1 --title 'Friday bingo' -o 1.pdf
cubingo deal 3x3 --cards 4 --list fruit-and-vegetables --theme bright --seed 1 --title 'Fruit and veg' -o 2.pdf
cubingo deal 4x4 --cards 4 --list tables --theme bold --colour teal --seed 1 --title 'Class 4B' -o 3.pdf
cubingo deal 90 --cards 6 --theme thrifty --seed 1 -o 4.pdf
for page in 1 2 3 4; do
    pdftoppm -png -r 200 -singlefile "$page.pdf" "$page"
done
convert ./?.png -resize 400x -bordercolor '#c8ccd4' -border 4 +append -strip -colors 255 "$here/cards.png"

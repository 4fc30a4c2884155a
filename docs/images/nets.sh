#!/bin/sh
# Makes the pictures of nets and solids, beside this script. Needs poppler, ImageMagick and chromium.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
cd "$scratch"
cubingo serve --port 0 --dir games > address &
server=$!
trap 'kill "$server"; rm -r "$scratch"' EXIT

# The first page of four files, side by side.
paper() {
    picture=$1
    shift
    for file; do
        pdftoppm -png -r 200 -singlefile "$file.pdf" "$file"
    done
    convert "$1.png" "$2.png" "$3.png" "$4.png" -resize 440x -bordercolor '#c8ccd4' -border 4 +append \
        -strip +dither -colors 128 "$here/$picture"
}

screen() {
    # shellcheck disable=SC2086 # CHROMIUM_FLAGS is a list of words, such as --no-sandbox in a container.
    chromium --headless ${CHROMIUM_FLAGS:-} --user-data-dir=profile --disable-background-networking \
        --host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' --hide-scrollbars \
        --window-size=1366,900 --virtual-time-budget=5000 --screenshot=page.png \
        "$(head -n 1 address | cut -d / -f 1-3)/$2"
    convert page.png -crop "1366x$3+0+0" +repage -strip +dither -colors 255 "$here/$1"
}

cubingo net list -o cubes.pdf
cubingo net print -o die.pdf
cubingo net quiz --questions 5 --seed 7 -o quiz.pdf
paper nets-paper.png cubes die quiz quiz-key

cubingo net list --solid square-pyramid -o pyramids.pdf
cubingo net print --solid wedge --size 60x45x70 --lengths --grid -o wedge.pdf
cubingo net quiz --kind solid --questions 5 --seed 2 -o solid.pdf
cubingo net quiz --kind area --questions 4 --seed 2 -o area.pdf
paper solids-paper.png pyramids wedge solid-key area-key

screen nets-page.png 'nets?first=.A+BCDE+.F&second=ABCD+.E.F&fold=55' 752
screen solids-page.png 'solids?solid=hexagonal-prism&fold=45' 880

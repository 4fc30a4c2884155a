#!/bin/sh
# Makes nets-paper.png and nets-page.png, beside this script. Needs poppler, ImageMagick and chromium.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
cd "$scratch"
cubingo serve --port 0 --dir games > address &
server=$!
trap 'kill "$server"; rm -r "$scratch"' EXIT

cubingo net list -o 1.pdf
cubingo net print -o 2.pdf
cubingo net quiz --questions 5 --seed 7 -o 3.pdf
for page in 1 2 3 3-key; do
    pdftoppm -png -r 200 -singlefile "$page.pdf" "$page"
done
convert 1.png 2.png 3.png 3-key.png -resize 440x -bordercolor '#c8ccd4' -border 4 +append \
    -strip +dither -colors 128 "$here/nets-paper.png"

origin=$(head -n 1 address | cut -d / -f 1-3)
# shellcheck disable=SC2086 # CHROMIUM_FLAGS is a list of words, such as --no-sandbox in a container.
chromium --headless ${CHROMIUM_FLAGS:-} --user-data-dir=profile --disable-background-networking \
    --host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' --hide-scrollbars \
    --window-size=1366,900 --virtual-time-budget=5000 --screenshot=page.png \
    "$origin/nets?first=.A+BCDE+.F&second=ABCD+.E.F&fold=55"
convert page.png -crop 1366x752+0+0 +repage -strip +dither -colors 255 "$here/nets-page.png"

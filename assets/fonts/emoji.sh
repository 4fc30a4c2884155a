#!/usr/bin/env bash
# Cuts emoji.ttf, for the ready-made lists, from the font that comes with Firefox. It needs fonttools.
set -euo pipefail
cd "$(dirname "$0")"

pyftsubset "${1:-/usr/lib/firefox-esr/fonts/TwemojiMozilla.ttf}" --output-file=emoji.ttf --no-hinting \
    --drop-tables+=FFTM --text="$(cut -d'|' -f1 ../lists/*.txt | LC_ALL=C tr -d '\0-\177')"

#!/bin/sh
# Starts cubingo's server in a window, which stays open if there is an error to read.

# A Linux file manager gives no terminal, and without one the server could not be seen or stopped.
if [ ! -t 1 ] && [ "$1" != --in-terminal ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
    for terminal in xdg-terminal-exec "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" \
        "konsole -e" "xfce4-terminal -x" "xterm -e"; do
        # shellcheck disable=SC2086 # a program and its flag
        command -v "${terminal%% *}" >/dev/null && exec $terminal "$0" --in-terminal
    done
fi

"$(dirname "$0")/cubingo" serve @FLAGS@ && exit
printf '\nPress Enter to close this window. '
read -r _
exit 1

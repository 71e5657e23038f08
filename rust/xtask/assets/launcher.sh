#!/bin/sh
# Starts Conqueror Souls. Arguments go to the engine; the game's own follow `--`.
here=$(dirname "$(readlink -f "$0")")
engine=$here/bin/conqueror-souls.x86_64
# The engine looks for a pack named after the running program, so the loader bears its name too.
loader=$here/bin/conqueror-souls.loader

[ -e "$loader" ] || exec "$engine" "$@"

# The graphics driver is the system's. lib/fallback stands in for its parts where there is none.
system=/usr/lib/x86_64-linux-gnu:/usr/lib64:/usr/lib
# The loader expands $ORIGIN to the engine's folder, whatever characters are in its path.
exec "$loader" --library-path "\$ORIGIN/../lib:$system:\$ORIGIN/../lib/fallback" "$engine" "$@"

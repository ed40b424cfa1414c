#!/bin/sh
# Puts Lanternwake in this user's applications menu, and offers it under "Open with" for Tiled maps.
# usage: ./install.sh [--remove]    Removing it leaves the saves.
set -eu
cd "$(dirname "$0")"

data=${XDG_DATA_HOME:-$HOME/.local/share}
game=$HOME/.local/bin/lanternwake
entry=$data/applications/lanternwake.desktop
icon=$data/icons/hicolor/256x256/apps/lanternwake.png
types=$data/mime/packages/lanternwake.xml
editor=$(xdg-mime query default application/x-tiled-tmx 2>/dev/null || true)

case ${1:-} in
"")
    install -D -m 755 lanternwake "$game"
    install -D -m 755 lanternwake-player "$game-player"
    install -D -m 644 lanternwake.png "$icon"
    install -D -m 644 lanternwake.xml "$types"
    mkdir -p "$data/applications"
    # The folder need not be on the desktop's PATH, so the entry gives it, quoted by the rules for entries.
    quoted=$(printf %s "$game" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
    { grep -v ^Exec= lanternwake.desktop && printf 'Exec="%s" %%f\n' "$quoted"; } >"$entry"
    echo "Installed as $game"
    ;;
--remove)
    rm -f "$game" "$game-player" "$entry" "$icon" "$types"
    echo "Removed"
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

# A desktop that lacks these tools reads the files by itself.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
# A double click on a map goes on opening what it did before.
[ "${editor:-lanternwake.desktop}" = lanternwake.desktop ] || xdg-mime default "$editor" application/x-tiled-tmx

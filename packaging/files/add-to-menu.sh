#!/bin/sh
# Puts Spitty Frog in your desktop's menu. Run it again if you move this folder, or with --remove to undo it.
set -eu
here=$(dirname "$(readlink -f "$0")")
entry=${XDG_DATA_HOME:-$HOME/.local/share}/applications/spitty-frog.desktop

case ${1:-} in
"") ;;
--remove)
    rm -f "$entry"
    echo "Spitty Frog is no longer in your menu."
    exit
    ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

# The folder is named in Path, since desktops disagree about the quoting in Exec.
folder=$(printf %s "$here" | sed 's/\\/\\\\/g')
mkdir -p "$(dirname "$entry")"
cat >"$entry" <<END
[Desktop Entry]
Type=Application
Name=Spitty Frog
GenericName=Marble shooter
Path=$folder
Exec=env ./spitty-frog
TryExec=$folder/spitty-frog
Icon=$folder/spitty-frog.png
Terminal=false
Categories=Game;ArcadeGame;
StartupWMClass=Spitty Frog
END
echo "Spitty Frog is in your menu, under Games."

#!/usr/bin/env bash
# export-game.sh ADDON_ZIP LIBRARIES PRESET...
# Exports the game to target/game/ with the installed templates, the zip's libraries, and
# Showdown's from the folder LIBRARIES.
set -euo pipefail
addon=$(realpath "$1")
libraries=$(realpath "$2")
shift 2
cd "$(dirname "${BASH_SOURCE[0]}")/.."
out=$PWD/target/game
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
godot() { "$GODOT_BIN" --headless --path "$project" "$@"; }

tar -C godot_project --exclude={./.godot,./datos,./tests,./addons/cripta} -c . | tar -C "$project" -x
cp -r data "$project/datos"
unzip -q "$addon" -d "$project"
mkdir -p "$project/game/showdown/native/bin"
cp "$libraries"/*showdown* "$project/game/showdown/native/bin"
# An export for Apple's processors is refused without this.
printf '\n[rendering]\ntextures/vram_compression/import_etc2_astc=true\n' >>"$project/project.godot"
# The first pass loads the theme before its assets are imported.
mkdir "$project/.godot"
printf 'res://%s.gdextension\n' addons/cripta/cripta game/showdown/native/showdown \
  >"$project/.godot/extension_list.cfg"
godot --import >/dev/null 2>&1 || true
godot --import

declare -A programs=([Linux]=x86_64 [Windows]=exe [macOS]=app)
for preset; do
  folder=$out/conqueror-souls-$preset
  rm -rf "$folder" "$folder.zip"
  mkdir -p "$folder"
  # docs/contributors/development.md says why it is the debug template.
  godot --export-debug "$preset" "$folder/conqueror-souls.${programs[$preset]}"
  cp LICENSE "$project/addons/cripta/THIRD_PARTY_NOTICES.md" "$folder"
  godot --script "$PWD/rust/xtask/assets/engine_licences.gd" -- "$folder/GODOT_LICENCES.txt"
  # An artifact loses its files' permissions, and a zip inside it does not.
  (cd "$out" && zip -q -r -y "$folder.zip" "${folder##*/}")
done

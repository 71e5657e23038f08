#!/usr/bin/env bash
# export-game.sh ADDON_ZIP PRESET...
# Exports the game to target/game/ with the installed templates and the zip's libraries.
set -euo pipefail
addon=$(realpath "$1")
shift
cd "$(dirname "${BASH_SOURCE[0]}")/.."
out=$PWD/target/game
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
godot() { "$GODOT_BIN" --headless --path "$project" "$@"; }

tar -C godot_project --exclude={./.godot,./datos,./tests,./addons/cripta} -c . | tar -C "$project" -x
cp -r data "$project/datos"
unzip -q "$addon" -d "$project"
# An export for Apple's processors is refused without this.
printf '\n[rendering]\ntextures/vram_compression/import_etc2_astc=true\n' >>"$project/project.godot"
# The first pass loads the theme before its assets are imported.
mkdir "$project/.godot"
echo res://addons/cripta/cripta.gdextension >"$project/.godot/extension_list.cfg"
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

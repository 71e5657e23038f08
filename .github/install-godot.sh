#!/usr/bin/env bash
# Installs an official Godot and its export templates on a Linux x86_64 runner, and sets GODOT_BIN.
set -euo pipefail
version=$1
release=https://github.com/godotengine/godot-builds/releases/download/$version-stable
editor=Godot_v$version-stable_linux.x86_64
templates=Godot_v$version-stable_export_templates.tpz

cd "$RUNNER_TEMP"
for file in SHA512-SUMS.txt "$editor.zip" "$templates"; do
  curl --fail --location --silent --show-error --retry 3 --remote-name "$release/$file"
done
sha512sum --check --ignore-missing SHA512-SUMS.txt
unzip -q "$editor.zip"
home=${XDG_DATA_HOME:-$HOME/.local/share}/godot/export_templates
mkdir -p "$home"
unzip -q -j "$templates" -d "$home/$version.stable"
echo "GODOT_BIN=$PWD/$editor" >>"$GITHUB_ENV"

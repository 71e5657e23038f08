# Builds the addon for every platform as one zip, and tries that zip on each desktop system. It then
# exports the game with Godot's official templates. The results are the run's artifacts, and a tag
# also publishes the web game with GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # The same as in rust/xtask/src/engine/official/mod.rs.
  GODOT_VERSION: 4.6.3
  # The same as in rust/xtask/src/cross/toolchain.rs.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  libraries:
    strategy:
      matrix:
        include:
          - { platform: linux, os: ubuntu-24.04 }
          - { platform: linux, os: ubuntu-24.04-arm }
          - { platform: windows, os: windows-2025 }
          - { platform: macos, os: macos-15 }
          - { platform: web, os: ubuntu-24.04 }
          - { platform: web-threads, os: ubuntu-24.04 }
          - { platform: android, os: ubuntu-24.04 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      # It installs the old glibc, and Emscripten.
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
      # The runner's default NDK is older than r28.
      - if: matrix.platform == 'android'
        run: echo "ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME" >>"$GITHUB_ENV"
      - run: cargo xtask libraries --platforms ${{ matrix.platform }}
      - uses: actions/upload-artifact@v7
        with:
          name: libraries-${{ matrix.platform }}-${{ runner.arch }}
          path: target/dist/libraries/
          if-no-files-found: error

  addon:
    needs: libraries
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v8
        with:
          pattern: libraries-*
          merge-multiple: true
          path: libraries
      - run: cargo xtask addon --libraries libraries
      - uses: actions/upload-artifact@v7
        with:
          name: cripta-addon
          path: target/dist/cripta-addon.zip
          if-no-files-found: error

  try:
    needs: addon
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v8
        with:
          name: cripta-addon
      - if: runner.os == 'Linux' && runner.arch == 'X64'
        run: bash .github/install-godot.sh "$GODOT_VERSION"
      - run: cargo xtask try-addon cripta-addon.zip

  game:
    needs: libraries
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v8
        with:
          pattern: libraries-*
          merge-multiple: true
          path: libraries
      - run: bash .github/install-godot.sh "$GODOT_VERSION"
      - name: Export the game
        run: |
          for platform in linux windows macos web; do
            cargo xtask export --platform "$platform" --libraries libraries
            # An artifact loses its files' permissions, and a zip inside it does not.
            (cd target/dist && zip -q -r -y "conqueror-souls-$platform.zip" "conqueror-souls-$platform")
          done
      - run: cargo xtask test-platforms --platforms web --libraries libraries
      - uses: actions/upload-artifact@v7
        with:
          name: conqueror-souls
          path: target/dist/*.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/dist/conqueror-souls-web

  page:
    if: github.ref_type == 'tag'
    needs: [try, game]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v5

# Builds the addon for Linux, Windows and macOS as one zip, tries that zip on each, and exports the
# game with Godot's official templates. The results are the run's artifacts.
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
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  libraries:
    strategy:
      matrix:
        # A Linux library needs a glibc as new as the one that it was built with.
        os: [ubuntu-22.04, ubuntu-22.04-arm, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # Players need not have the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo xtask libraries
      - uses: actions/upload-artifact@v4
        with:
          name: libraries-${{ matrix.os }}
          path: target/dist/libraries/
          if-no-files-found: error

  addon:
    needs: libraries
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          pattern: libraries-*
          merge-multiple: true
          path: libraries
      - run: cargo xtask addon --libraries libraries
      - uses: actions/upload-artifact@v4
        with:
          name: cripta-addon
          path: target/dist/cripta-addon.zip
          if-no-files-found: error

  try:
    needs: addon
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, ubuntu-22.04-arm, windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          name: cripta-addon
      - if: runner.os == 'Linux' && runner.arch == 'X64'
        run: bash .github/install-godot.sh "$GODOT_VERSION"
      - run: cargo xtask try-addon cripta-addon.zip

  game:
    needs: addon
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: cripta-addon
      - uses: actions/download-artifact@v4
        with:
          pattern: libraries-*
          merge-multiple: true
          path: libraries
      - run: bash .github/install-godot.sh "$GODOT_VERSION"
      - run: bash .github/export-game.sh cripta-addon.zip libraries Linux Windows macOS
      - name: Have a bot play the Linux export
        run: >-
          target/game/conqueror-souls-Linux/conqueror-souls.x86_64
          --headless --fixed-fps 60 -- --autoplay=novice --seed=1005
      - uses: actions/upload-artifact@v4
        with:
          name: conqueror-souls
          path: target/game/*.zip
          if-no-files-found: error

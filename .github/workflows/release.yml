# A version tag builds the archives, plays each desktop's on its own system, and drafts a release of them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  build:
    strategy:
      matrix:
        include:
          # The executable needs a glibc at least as new as that of the system that builds it.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: ubuntu-24.04 }
          - { system: macos, runner: macos-15 }
          - { system: web, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Check that the tag names the crate's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')"
      - if: matrix.system == 'linux'
        run: .ci/install libasound2 libudev1
      - if: matrix.system == 'windows'
        run: .ci/install gcc-mingw-w64-x86-64-win32 && rustup target add x86_64-pc-windows-gnu
      - if: matrix.system == 'web'
        run: .ci/install clang llvm libasound2 libudev1 && rustup target add wasm32-unknown-unknown
      - run: packaging/archive.py ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/lanternwake-*
          if-no-files-found: error

  play:
    needs: build
    strategy:
      matrix:
        include:
          - { system: linux, runner: ubuntu-22.04, unpack: tar -xf }
          - { system: windows, runner: windows-2022, unpack: 7z x }
          - { system: macos, runner: macos-15, unpack: tar -xf }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with:
          sparse-checkout: |
            .ci
            tests/playthroughs
      - uses: actions/download-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist
      - if: matrix.system == 'linux'
        run: .ci/install libasound2 libudev1
      - run: ${{ matrix.unpack }} dist/*
      - run: |
          cd lanternwake-*/
          ./lanternwake replay ../tests/playthroughs/shortest.txt

  draft:
    if: github.ref_type == 'tag'
    needs: play
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: sha256sum -- * >../SHA256SUMS
        working-directory: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* SHA256SUMS --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

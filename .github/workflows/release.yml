name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # The image sets the oldest C library that the download runs with: glibc 2.35.
          - { os: ubuntu-latest, image: "ubuntu:22.04", name: linux-x86_64, program: ortho-arcade }
          - { os: windows-latest, name: windows-x86_64, program: ortho-arcade.exe }
          - { os: macos-latest, name: macos-arm64, program: ortho-arcade }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.image }}
    steps:
      - name: Give the bare image a compiler and rustup
        if: matrix.image
        run: |
          apt-get update && apt-get install -y build-essential curl git
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      - run: cargo build --release --locked
        env:
          MACOSX_DEPLOYMENT_TARGET: "11.0"
          # So that it starts on a Windows that has no Visual C++ runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      - run: packaging/pack ${{ matrix.name }} target/release/${{ matrix.program }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: target/downloads/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz ./*.zip --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

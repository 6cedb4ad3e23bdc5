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
          # An older Ubuntu, so that the binary runs with an older C library too.
          - { os: ubuntu-22.04, name: linux-x86_64, program: ortho-arcade }
          - { os: windows-latest, name: windows-x86_64, program: ortho-arcade.exe }
          - { os: macos-latest, name: macos-arm64, program: ortho-arcade }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo build --release --locked
      - name: Pack the program with its manual, licences and completions
        run: |
          folder="ortho-arcade-$GITHUB_REF_NAME-${{ matrix.name }}"
          mkdir -p "$folder/completions"
          cp -r "target/release/${{ matrix.program }}" README.md docs LICENSE assets/Inter-LICENSE.txt "$folder"
          for shell in bash fish powershell zsh; do
            "$folder/${{ matrix.program }}" completions "$shell" > "$folder/completions/ortho-arcade.$shell"
          done
          tar -czf "$folder.tar.gz" "$folder"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: "*.tar.gz"

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.tar.gz --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

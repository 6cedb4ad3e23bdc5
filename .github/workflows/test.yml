name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, backend: vulkan }
          - { os: windows-latest, backend: dx12 }
          - { os: macos-latest, backend: metal }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - name: Install the oldest supported Rust
        run: |
          rustup toolchain install 1.95 --profile default
          rustup default 1.95
      - name: Test and lint
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: cargo test --locked
      - name: Check the pixels against the equations
        run: cargo run --locked -- check --backend ${{ matrix.backend }}

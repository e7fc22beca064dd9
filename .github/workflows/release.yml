# A tag such as v1.2.0 builds the C archives, the command and the wheels, and drafts a release that
# holds them. Started by hand on a branch, it only builds. docs/testing.md says what has been run.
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

jobs:
  c-library:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Linux, because programs need a C library as new as the one that built them.
          - { platform: linux, runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { platform: mingw, runner: ubuntu-22.04, target: x86_64-pc-windows-gnu }
          - { platform: msvc-x86_64, runner: windows-2022, target: x86_64-pc-windows-msvc, vs: x64 }
          - { platform: msvc-x86, runner: windows-2022, target: i686-pc-windows-msvc, vs: Win32 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update && rustup target add ${{ matrix.target }}
      - if: matrix.platform == 'mingw'
        run: sudo apt-get update && sudo apt-get install --yes gcc-mingw-w64-x86-64
      - run: bindings/c/archive ${{ matrix.platform }}
      - name: Link and run a program with each of Visual Studio's libraries
        if: matrix.vs
        run: |
          mkdir unpacked && cd unpacked
          cmake -E tar xf ../target/archives/*.zip
          copy=$(cygpath -m "$PWD"/minesweeper-*)
          cmake -S ../tests/install/customer -B build -A ${{ matrix.vs }} -DCMAKE_PREFIX_PATH="$copy"
          cmake --build build --config Release
          cp "$copy/bin/minesweeper.dll" build/Release
          for program in static shared; do build/Release/$program.exe | grep -E '[0-9] won'; done
      - uses: actions/upload-artifact@v6
        with:
          name: c-${{ matrix.platform }}
          path: target/archives/minesweeper-*
          if-no-files-found: error

  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x86_64, runner: ubuntu-22.04, format: tar.gz }
          - { platform: macos-arm64, runner: macos-latest, format: tar.gz }
          - { platform: windows-x86_64, runner: windows-2022, format: zip }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - run: cargo install --locked --path cli --root installed
      - name: Pack the command with its licences
        run: |
          version=$(installed/bin/minesweeper --version | cut -d ' ' -f 2)
          [ "$GITHUB_REF_TYPE" != tag ] || [ "$GITHUB_REF_NAME" = "v$version" ]
          name=minesweeper-command-$version-${{ matrix.platform }}
          mkdir dist "$name"
          cp installed/bin/* LICENSE-* docs/command.md "$name"
          case ${{ matrix.format }} in
          zip) cmake -E tar cf "dist/$name.zip" --format=zip "$name" ;;
          tar.gz) tar -czf "dist/$name.tar.gz" "$name" ;;
          esac
      - uses: actions/upload-artifact@v6
        with:
          name: command-${{ matrix.platform }}
          path: dist
          if-no-files-found: error

  # The package uses Python's stable ABI, so one wheel a platform serves every version.
  wheels:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-22.04, macos-latest, windows-2022]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist --manifest-path bindings/python/Cargo.toml
          manylinux: auto
          rust-toolchain: stable
      - run: pip install dist/*.whl && python bindings/python/examples/agent.py
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.runner }}
          path: dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [c-library, command, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

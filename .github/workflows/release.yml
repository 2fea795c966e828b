name: Release

on:
  push:
    tags: ["v*"]
  # A rehearsal, which builds everything and drafts nothing.
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  notices:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: .ci/notices
      - uses: actions/upload-artifact@v7
        with:
          name: notices
          path: NOTICES.txt

  program:
    needs: notices
    strategy:
      matrix:
        include:
          # Zig links against an old C library, so that the program runs on any distribution.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, options: --zig --compatibility manylinux2014 }
          - { os: ubuntu-latest, target: aarch64-unknown-linux-gnu, options: --zig --compatibility manylinux2014 }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v8
        with:
          name: notices
      - run: rustup target add "$TARGET"
      - run: pip install maturin==1.16.0 ziglang==0.17.1
      - run: maturin build --profile dist --target "$TARGET" --out dist ${{ matrix.options }}
      - name: Pack the wheel's program on its own
        run: |
          name=mazestep-${GITHUB_REF_NAME//\//-}-$TARGET
          python -m zipfile --extract dist/*.whl unpacked
          mkdir "$name"
          cp unpacked/*.data/scripts/mazestep* README.md LICENSE-* \
            unpacked/*.dist-info/licenses/NOTICES.txt "$name"
          chmod +x "$name"/mazestep*
          if [ "$(rustc --print host-tuple)" = "$TARGET" ]; then
            "$name/mazestep" solve corner
          fi
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile --create "dist/$name.zip" "$name"
          else
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: web/build
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/web/*.html

  draft:
    if: github.ref_type == 'tag'
    needs: [program, page]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum mazestep* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes mazestep* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

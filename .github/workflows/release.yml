name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # The `rust-version` of Cargo.toml, so that a release is built by the Rust that was tested.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - name: Check that the tag names the crate's version
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[] | select(.name == "cubingo").version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::the tag is $GITHUB_REF_NAME, but Cargo.toml says $version"
            exit 1
          fi
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: page/build
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/cubingo.html
          if-no-files-found: error

  binary:
    strategy:
      matrix:
        include:
          # In an older Linux than the runner's, so that the binary asks for an older glibc.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, container: "rust:1.95.0-bookworm" }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          # Linked statically, since a school laptop may lack the Visual C++ runtime.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
      CARGO_PROFILE_RELEASE_STRIP: "true"
    steps:
      # The pages are embedded as they are checked out, and should be the same on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --target "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: |
            target/${{ matrix.target }}/release/cubingo
            target/${{ matrix.target }}/release/cubingo.exe
          if-no-files-found: error

  release:
    needs: [page, binary]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v8
        with:
          path: target/built
      - name: Pack the archives
        run: |
          for binary in target/built/*-*/cubingo*; do
            packaging/archive "$(basename "$(dirname "$binary")")" "$binary" target/built/page/cubingo.html
          done
          cp target/built/page/cubingo.html target/dist
          cd target/dist
          sha256sum cubingo* >SHA256SUMS
      - name: Attach them to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" target/dist/* --draft --verify-tag --generate-notes

  site:
    if: vars.PUBLISH_PAGE == 'true'
    needs: [page, release]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: site
      - run: mv site/cubingo.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: published
        uses: actions/deploy-pages@v4

# Pushing a tag such as v0.2.0 publishes the site to GitHub Pages and makes a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # Pinned, so that a tag builds the same way later.
  RUSTUP_TOOLCHAIN: 1.96.0

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo test --locked

  notices:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo install --locked cargo-bundle-licenses --version 5.0.0
      - run: cargo bundle-licenses --format yaml --output THIRD-PARTY.txt
      - uses: actions/upload-artifact@v7
        with:
          name: release-notices
          path: THIRD-PARTY.txt

  # The builds make their links and QR codes lead to this address, unless a school gives its own.
  address:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      site: ${{ steps.ask.outputs.site }}
    steps:
      - id: ask
        run: |
          site=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          echo "site=$site" >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}

  web:
    needs: [test, notices, address]
    runs-on: ubuntu-24.04
    env:
      UGOKI_SITE: ${{ needs.address.outputs.site }}
    steps:
      - uses: actions/checkout@v7
      - run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
          # binaryen's own build, which is newer than Ubuntu's.
          url=https://github.com/WebAssembly/binaryen/releases/download/version_123
          curl -fsSL "$url/binaryen-version_123-x86_64-linux.tar.gz" | tar -xz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/binaryen-version_123/bin" >> "$GITHUB_PATH"
      - run: sudo apt-get update && sudo apt-get install -y libdeflate-tools
      - run: scripts/build-web
      - uses: actions/download-artifact@v8
        with:
          name: release-notices
          path: dist/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - run: mkdir out && cp dist/ugoki.html out && (cd dist && zip -r ../out/ugoki-site.zip site)
      - uses: actions/upload-artifact@v7
        with:
          name: release-web
          path: out

  desktop:
    needs: [test, notices, address]
    strategy:
      matrix:
        include:
          # Built on Debian 12, so that the binary needs no glibc newer than 2.36.
          - { os: ubuntu-24.04, container: "rust:1.96.0-bookworm", target: x86_64-unknown-linux-gnu, name: linux-x86_64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64 }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-x86_64 }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      NAME: ugoki-${{ matrix.name }}
      UGOKI_SITE: ${{ needs.address.outputs.site }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET" --no-self-update
      - run: cargo build --release --locked --target "$TARGET"
      # A RUSTFLAGS variable would override .cargo/config.toml, which links the C runtime in.
      - name: Check that it needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: |
          if grep -qi 'vcruntime[0-9_]*\.dll' "target/$TARGET/release/ugoki.exe"; then exit 1; fi
      - uses: actions/download-artifact@v8
        with:
          name: release-notices
      - name: Pack it with its licences
        run: |
          mkdir out "$NAME"
          cp README.md README.ja.md LICENSE-* THIRD-PARTY.txt assets/fonts/OFL.txt "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/ugoki.exe" "$NAME"
            7z a "out/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/ugoki" "$NAME"
            tar -czf "out/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.name }}
          path: out

  pages:
    needs: web
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    needs: [web, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: out
      - run: gh release create "$GITHUB_REF_NAME" out/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

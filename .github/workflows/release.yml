# Pushing a tag such as v0.2.0 publishes the site to GitHub Pages and makes a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: |
          rustup update stable
          rustup target add wasm32-unknown-unknown
          # binaryen's own build, which is newer than Ubuntu's.
          url=https://github.com/WebAssembly/binaryen/releases/download/version_123
          curl -fsSL "$url/binaryen-version_123-x86_64-linux.tar.gz" | tar -xz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/binaryen-version_123/bin" >> "$GITHUB_PATH"
      - run: scripts/build-web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site
      - run: mkdir out && cp dist/ugoki.html out && (cd dist && zip -r ../out/ugoki-site.zip site)
      - uses: actions/upload-artifact@v4
        with:
          name: release-web
          path: out

  desktop:
    strategy:
      matrix:
        include:
          # An older Ubuntu, so that the binary needs no new glibc.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, name: linux-x86_64 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64 }
          - { os: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
          - { os: macos-latest, target: x86_64-apple-darwin, name: macos-x86_64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      NAME: ugoki-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      # A RUSTFLAGS variable would override .cargo/config.toml, which links the C runtime in.
      - name: Check that it needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: |
          if grep -qi 'vcruntime[0-9_]*\.dll' "target/$TARGET/release/ugoki.exe"; then exit 1; fi
      - name: Pack it with its licences
        run: |
          mkdir out "$NAME"
          cp README.md README.ja.md LICENSE-* assets/fonts/OFL.txt "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/ugoki.exe" "$NAME"
            7z a "out/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/ugoki" "$NAME"
            tar -czf "out/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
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
        uses: actions/deploy-pages@v4

  release:
    needs: [web, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
          path: out
      - run: gh release create "$GITHUB_REF_NAME" out/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

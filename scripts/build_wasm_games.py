#!/usr/bin/env python3
"""Build target/wasm/games/, the page on which benches/games.mjs times the studio."""

from wasm_tools import OUT, build_wasm


def main() -> None:
    glue, wasm, _ = build_wasm("wasm_games", ["--example", "wasm_games"])
    folder = OUT / "games"
    folder.mkdir(exist_ok=True)
    (folder / "games.wasm").write_bytes(wasm)
    start = 'window.ready = wasm_bindgen({ module_or_path: "games.wasm" });'
    page = f"<!doctype html>\n<script>\n{glue}\n{start}\n</script>"
    (folder / "index.html").write_text(page, "utf-8")


if __name__ == "__main__":
    main()

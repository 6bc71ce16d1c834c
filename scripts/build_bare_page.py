#!/usr/bin/env python3
"""Build target/wasm/bare/, the page that benches/start.mjs times Ugoki against."""

import base64

from wasm_tools import OUT, build_wasm, pack

PAGE = """<!doctype html>
<body style="margin: 0"><canvas style="width: 100vw; height: 100vh; display: block"></canvas>
<script>
{glue}
const ready = () => (document.documentElement.dataset.ready ??= "");
fetch("{source}").then(async ({{ body }}) => {{
  const wasm = body.pipeThrough(new DecompressionStream("gzip"));
  const headers = {{ "Content-Type": "application/wasm" }};
  await wasm_bindgen({{ module_or_path: new Response(wasm, {{ headers }}) }});
  await wasm_bindgen.start(document.querySelector("canvas"));
}});
</script>"""


def main() -> None:
    glue, wasm, _ = build_wasm("bare_page", ["--example", "bare_page"])
    packed, folder = pack(wasm), OUT / "bare"
    folder.mkdir(exist_ok=True)
    (folder / "app.bin").write_bytes(packed)
    inline = f"data:;base64,{base64.b64encode(packed).decode()}"
    for name, source in (("index.html", "app.bin"), ("single.html", inline)):
        (folder / name).write_text(PAGE.format(glue=glue, source=source), "utf-8")
    print(f"{folder}: {len(packed) / 1e6:.2f} MB gzipped")


if __name__ == "__main__":
    main()

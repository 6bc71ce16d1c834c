"""Finding the tools that make wasm, and running them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = "wasm32-unknown-unknown"
OUT = ROOT / "target/wasm"
TOOLS = ROOT / "target/tools"
# Tools that were installed for this checkout alone are looked for too.
FOLDERS = [*os.get_exec_path(), str(TOOLS / "bin"), str(TOOLS / "conda/bin")]


def run(command: list[str], env: dict[str, str] | None = None) -> None:
    if subprocess.run(command, cwd=ROOT, env=env, check=False).returncode != 0:
        sys.exit(f"Failed: {' '.join(command)}")


def output(*command: str) -> str:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    return done.stdout.decode().strip()


def every(name: str) -> list[str]:
    return [path for folder in FOLDERS if (path := shutil.which(name, path=folder))]


def wasm_rustc() -> Path:
    for rustc in every("rustc"):
        libraries = output(rustc, "--print", "target-libdir", "--target", TARGET)
        if libraries and Path(libraries).is_dir():
            return Path(rustc)
    sys.exit(f"No Rust here can build for the web. Run: rustup target add {TARGET}")


def wasm_bindgen() -> str:
    """Installed under target/ if need be: it must match the library's version exactly."""
    lock = (ROOT / "Cargo.lock").read_text("utf-8")
    version = re.findall(r'name = "wasm-bindgen"\s+version = "(.+)"', lock)[0]
    for tool in every("wasm-bindgen"):
        if version in output(tool, "--version").split():
            return tool
    install = ["cargo", "install", "wasm-bindgen-cli", "--bin", "wasm-bindgen"]
    # Its default feature is a TLS library, which only its test runner uses.
    quickly = [
        "--no-default-features",
        "--debug",
        "--config",
        "profile.dev.debug=false",
    ]
    run([*install, *quickly, "--version", version, "--root", str(TOOLS)])
    return every("wasm-bindgen")[-1]


def build_wasm(name: str, what: list[str]) -> tuple[str, bytes]:
    """The JavaScript glue and the wasm of the cargo target `what`."""
    rustc = wasm_rustc()
    cargo = shutil.which("cargo", path=rustc.parent) or "cargo"
    # Messages in the wasm name source files, which would say whose machine built it.
    home = os.environ.get("CARGO_HOME", Path.home() / ".cargo")
    run([cargo, "fetch", "--locked", "--target", TARGET])
    registries = sorted(Path(home).glob("registry/src/*"))
    remaps = [f"--remap-path-prefix={path}=crates" for path in registries]
    # SIMD draws glyphs faster, and is no newer in browsers than DecompressionStream.
    flags = "\x1f".join([*remaps, "-Ctarget-feature=+simd128"])
    env = os.environ | {"RUSTC": str(rustc), "CARGO_ENCODED_RUSTFLAGS": flags}
    where = ["--target", TARGET, "--target-dir", str(OUT)]
    run([cargo, "rustc", "--locked", "--profile", "web", *what, *where], env)

    folder = OUT / TARGET / "web" / ("examples" if "--example" in what else "")
    compiled, glue = folder / f"{name}.wasm", OUT / f"{name}.js"
    wasm = OUT / f"{name}.wasm"
    if not wasm.exists() or wasm.stat().st_mtime < compiled.stat().st_mtime:
        bind_and_shrink(compiled).replace(wasm)
    return glue.read_text("utf-8"), wasm.read_bytes()


def bind_and_shrink(compiled: Path) -> Path:
    """Writes the glue, and returns the wasm that goes with it."""
    options = ["--target", "no-modules", "--no-typescript", "--out-dir", str(OUT)]
    lean = ["--remove-name-section", "--remove-producers-section"]
    run([wasm_bindgen(), *options, *lean, str(compiled)])
    wasm = OUT / f"{compiled.stem}_bg.wasm"
    if optimisers := every("wasm-opt"):
        # Less inlining: a browser is slow to compile very large functions.
        run([optimisers[0], "-Os", "-ocimfs=40", str(wasm), "-o", str(wasm)])
    else:
        print("wasm-opt (binaryen) is not installed, so the wasm is a little larger.")
    return wasm

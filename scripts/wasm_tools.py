"""Finding the tools that make wasm, and running them."""

import gzip
import hashlib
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


def find_tools(name: str) -> list[str]:
    return [path for folder in FOLDERS if (path := shutil.which(name, path=folder))]


def pack(wasm: bytes) -> bytes:
    """Gzips it: with libdeflate if that is installed, which saves 4%."""
    if tools := find_tools("libdeflate-gzip"):
        return subprocess.check_output([tools[0], "-12"], input=wasm)
    return gzip.compress(wasm, mtime=0)


def wasm_rustc() -> Path:
    for rustc in find_tools("rustc"):
        libraries = output(rustc, "--print", "target-libdir", "--target", TARGET)
        if libraries and Path(libraries).is_dir():
            return Path(rustc)
    sys.exit(f"No Rust here can build for the web. Run: rustup target add {TARGET}")


def install_tool(crate: str, version: str, options: list[str]) -> None:
    quickly = ["--debug", "--config", "profile.dev.debug=false"]
    where = ["--version", version, "--root", str(TOOLS)]
    run(["cargo", "install", crate, *options, *quickly, *where])


def wasm_split() -> str:
    """The version is fixed, as src/base/deferred.rs follows its naming of exports."""
    install_tool("wasm_split_cli_support", "0.2.4", ["--features", "build-binary"])
    return str(TOOLS / "bin/wasm-split-cli")


def wasm_bindgen() -> str:
    """Installed under target/ if need be: it must match the library's version exactly."""
    lock = (ROOT / "Cargo.lock").read_text("utf-8")
    version = re.findall(r'name = "wasm-bindgen"\s+version = "(.+)"', lock)[0]
    for tool in find_tools("wasm-bindgen"):
        if version in output(tool, "--version").split():
            return tool
    # Its default feature is a TLS library, which only its test runner uses.
    options = ["--bin", "wasm-bindgen", "--no-default-features"]
    install_tool("wasm-bindgen-cli", version, options)
    return find_tools("wasm-bindgen")[-1]


def build_wasm(name: str, what: list[str]) -> tuple[str, bytes, bytes]:
    """The JavaScript glue and the two wasm modules of the cargo target `what`.

    The second module is empty for a target that defers nothing.
    """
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
    run([cargo, "rustc", "--locked", "--profile", "web", *where, *what], env)

    folder = OUT / TARGET / "web" / ("examples" if "--example" in what else "")
    compiled, parts = folder / f"{name}.wasm", OUT / "parts" / name
    done = parts / "done"
    if not done.exists() or done.stat().st_mtime < compiled.stat().st_mtime:
        shutil.rmtree(parts, ignore_errors=True)
        parts.mkdir(parents=True)
        split(compiled, parts)
        bind_and_shrink(parts)
        done.touch()
    first, second = parts / "main_bg.wasm", parts / "split_rest.wasm"
    rest = second.read_bytes() if second.exists() else b""
    return (parts / "main.js").read_text("utf-8"), first.read_bytes(), rest


def split(compiled: Path, parts: Path) -> None:
    """Writes main.wasm, and split_rest.wasm with what only `deferred!` calls can reach."""

    def numbered(name: re.Match[bytes]) -> bytes:
        return hashlib.md5(name[1]).hexdigest().encode() + name[1]

    wasm, cuts = re.subn(rb"(?<=port_)0{32}(\(.+?\))", numbered, compiled.read_bytes())
    whole = parts / ("whole.wasm" if cuts else "main.wasm")
    whole.write_bytes(wasm)
    if cuts:
        run([wasm_split(), str(whole), str(parts)])


def bind_and_shrink(parts: Path) -> None:
    """Writes the glue as main.js, and the module that goes with it as main_bg.wasm."""
    options = ["--target", "no-modules", "--no-typescript", "--out-dir", str(parts)]
    lean = ["--remove-name-section", "--remove-producers-section"]
    # The second module imports the first one's table and stack pointer.
    run([wasm_bindgen(), *options, *lean, "--keep-lld-exports", f"{parts}/main.wasm"])
    optimisers = find_tools("wasm-opt")
    if not optimisers:
        print("wasm-opt (binaryen) is not installed, so the wasm is a little larger.")
        return
    for wasm in (parts / "main_bg.wasm", parts / "split_rest.wasm"):
        if wasm.exists():
            # Less inlining: a browser is slow to compile very large functions.
            run([optimisers[0], "-Os", "-ocimfs=40", str(wasm), "-o", str(wasm)])

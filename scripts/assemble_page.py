"""Puts the page together as one file: ENGINE.js SOURCES OUT. The build of web/ calls this."""

import base64
import gzip
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "web/page"
MOST_BYTES = 3_000_000
LICENCES_OF_LIBRARIES = {
    "Expat": "expat/COPYING",
    "fmt": "fmtlib/LICENSE.rst",
    "Highway": "highway/LICENSE",
    "libxlsxwriter": "libxlsxwriter/License.txt",
    "RapidJSON": "rapidjson/license.txt",
    "utf8proc": "utf8proc/LICENSE.md",
    "zlib and MiniZip": "zlib/LICENSE",
}
LICENCES_OF_EMSCRIPTEN = {
    "Emscripten": "LICENSE",
    "musl": "system/lib/libc/musl/COPYRIGHT",
    "libc++": "system/lib/libcxx/LICENSE.TXT",
}


def bundled(entry: str) -> str:
    loaders = ["--loader:.csv=text", "--loader:.in=text"]
    command = ["esbuild", entry, "--bundle", "--minify", "--target=es2022", *loaders]
    return subprocess.check_output(command, cwd=PAGE, encoding="utf-8")


def packed(name: str, content: bytes) -> str:
    letters = base64.b64encode(gzip.compress(content, mtime=0)).decode()
    return f'<script id="{name}" type="application/octet-stream">{letters}</script>'


def licences(sources: Path) -> bytes:
    emscripten = Path(shutil.which("emcc") or "").resolve().parent
    files = {"ration": ROOT / "LICENSE"}
    files |= {name: sources / path for name, path in LICENCES_OF_LIBRARIES.items()}
    files |= {name: emscripten / path for name, path in LICENCES_OF_EMSCRIPTEN.items()}
    return b"\n\n".join(f"== {name} ==\n\n".encode() + files[name].read_bytes() for name in files)


def main(engine: Path, sources: Path, output: Path) -> None:
    worker = f"{engine.read_text(encoding='utf-8')}\n;{bundled('engine/worker.ts')}"
    payload = (
        packed("frame-page", f"<script>{bundled('engine/frame.ts')}</script>".encode())
        + packed("worker-script", worker.encode())
        + packed("worker-wasm", engine.with_suffix(".wasm").read_bytes())
        + packed("licence-texts", licences(sources))
    )
    page = (PAGE / "index.html").read_text(encoding="utf-8")
    page = page.replace("<!--style-->", f"<style>{bundled('styles/page.css')}</style>")
    page = page.replace("<!--payload-->", payload)
    content = page.replace("<!--script-->", f"<script>{bundled('main.ts')}</script>").encode()
    if len(content) > MOST_BYTES:
        sys.exit(f"the page has {len(content):,} bytes, and may have {MOST_BYTES:,}")
    output.parent.mkdir(parents=True, exist_ok=True)
    draft = output.with_suffix(".part")
    draft.write_bytes(content)
    draft.replace(output)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

"""The whole game as one HTML file, which plays from file://."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

from tools.shell import ONE_FILE

_CARRIED = "runtime/", "packs/", "starter.zip", "licences.txt"


def one_file(site: Mapping[str, bytes]) -> str:
    assets = {
        name: b64encode(gzip.compress(content, mtime=0)).decode()
        for name, content in site.items()
        if name.startswith(_CARRIED)
    }
    scripts = [(ONE_FILE / name).read_text("utf-8") for name in ("one-file.js", "main.js")]
    style = (ONE_FILE / "style.css").read_text("utf-8")
    icon = b64encode(site["icon.svg"]).decode()
    # The import map is made as the page runs, so it cannot be allowed by its hash.
    policy = (
        "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; "
        f"style-src 'sha256-{b64encode(sha256(style.encode()).digest()).decode()}'; "
        "font-src data:; img-src data: blob:; connect-src data: blob:; base-uri 'none'; "
        "form-action 'none'"
    )
    head = f'<link rel="icon" href="data:image/svg+xml;base64,{icon}"><style>{style}</style>'
    head += f"<script>{(ONE_FILE / 'alarm.js').read_text('utf-8')}</script>"
    body = f'<script type="application/json" id="assets">{json.dumps(assets)}</script>'
    body += "".join(f"<script>{script}</script>" for script in scripts)

    page = site["index.html"].decode()
    page = re.sub(
        r'<link [^>]*>|<meta property[^>]*>|<script (?:defer|type="module").*?</script>', "", page
    )
    page = re.sub(r'content="default-src[^"]*"', f'content="{policy}"', page)
    before, _, after = page.replace("</head>", f"{head}</head>", 1).rpartition("</body>")
    return f"{before}{body}</body>{after}"

"""The whole site as one HTML file, which plays from file://."""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping

from shx_core.page.site import ONE_FILE, PAGE, WORKER


def one_file(site: Mapping[str, bytes]) -> str:
    assets = {
        name: b64encode(gzip.compress(content, mtime=0)).decode()
        for name, content in site.items()
        if name not in (PAGE, WORKER, ONE_FILE)
    }
    before, _, after = site[ONE_FILE].decode().rpartition("{{assets}}")
    return before + json.dumps(assets) + after

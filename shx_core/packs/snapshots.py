"""A built-in pack, already read and checked, which a page takes in ten times as fast as its JSON.

A snapshot is a pickle. It is made with a site, and read only from that site's own files.
"""

import pickle
import zlib
from dataclasses import replace

from shx_core.model.pack import Pack, nowhere
from shx_core.packs.edition import edition_of

_PROTOCOL = 5


def write_snapshot(pack: Pack) -> bytes:
    """It is for play. No save carries a built-in pack, so it has no `source`."""
    bare = replace(pack, source={}, rules=(), locate=nowhere, known_edition=edition_of(pack))
    return zlib.compress(pickle.dumps(bare, _PROTOCOL), 9)


def read_snapshot(content: bytes) -> Pack:
    pack: Pack = pickle.loads(zlib.decompress(content))
    return pack

"""A system as one file, to give to a partner: a zip of its YAML."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath

from bridge.model import BridgeError
from bridge.model.text import decode
from bridge.web.guard import MOST_UPLOAD_BYTES
from bridge.web.storage.drafts import TOP


def packed(texts: Mapping[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in texts.items():
            archive.writestr(name, text)
    return content.getvalue()


def unpacked(content: bytes) -> dict[str, str]:
    """The files of a zip, from the folder that holds the system's first file; or a lone YAML file."""
    if not content.startswith(b"PK"):
        return {TOP: decode(content)}
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = {PurePosixPath(each.filename.replace("\\", "/")): each for each in archive.infolist()}
            wanted = [path for path in members if path.suffix in (".yaml", ".yml") and not path.name.startswith(".")]
            if sum(members[path].file_size for path in wanted) > MOST_UPLOAD_BYTES:
                raise BridgeError(f"unpacked, that is too large: the limit is {MOST_UPLOAD_BYTES:,} bytes")
            texts = {path: decode(archive.read(members[path])) for path in wanted}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise BridgeError(f"that zip file cannot be read: {error}") from None
    depth = min((len(path.parts) for path in texts), default=0)
    outermost = [path for path in texts if len(path.parts) == depth]
    tops = [path for path in outermost if path.name == TOP] or outermost
    if len(tops) != 1:
        raise BridgeError(f"that zip file needs one {TOP}, to say where the system starts")
    home = tops[0].parent
    within = {path: text for path, text in texts.items() if path.is_relative_to(home)}
    return {TOP if path == tops[0] else str(path.relative_to(home)): text for path, text in within.items()}

"""A system as one file, to give to a partner: a zip of its YAML."""

import io
import zipfile
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath

from bridge.model import BridgeError, quoted
from bridge.model.text import decode
from bridge.web.guard import MOST_UPLOAD_BYTES
from bridge.web.storage.drafts import TOP
from bridge.web.storage.names import composed

# From the zip format: the number of a member made on Unix or macOS, and the flag of one whose name is marked as UTF-8.
_UNIX = 3
_UTF8_FLAG = 0x800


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
    texts = _yaml_texts(content)
    top = _first_file(texts)
    files = {TOP: texts.pop(top)}
    for path, text in texts.items():
        if path.is_relative_to(top.parent):
            files[str(path.relative_to(top.parent))] = text
    return files


@contextmanager
def _reading_zip() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Damage comes as a dozen kinds of error, from zipfile and from each decompressor.
        raise BridgeError(f"that zip file cannot be read: {str(error) or 'it is cut short'}") from None


def _yaml_texts(content: bytes) -> dict[PurePosixPath, str]:
    with _reading_zip():
        archive = zipfile.ZipFile(io.BytesIO(content))
    members = [member for member in archive.infolist() if _is_wanted(member)]
    if sum(member.file_size for member in members) > MOST_UPLOAD_BYTES:
        raise BridgeError(f"unpacked, that is too large: the limit is {MOST_UPLOAD_BYTES:,} bytes")
    texts: dict[PurePosixPath, str] = {}
    for member in members:
        path = _path(member)
        if path in texts:
            raise BridgeError(f"that zip file holds {quoted(str(path))} twice")
        with _reading_zip():
            data = archive.read(member)
        texts[path] = decode(data)
    return texts


def _path(member: zipfile.ZipInfo) -> PurePosixPath:
    name = member.filename
    if member.create_system == _UNIX and not member.flag_bits & _UTF8_FLAG:
        name = member.orig_filename.encode("cp437").decode(errors="replace")  # macOS writes UTF-8 without saying so.
    return PurePosixPath(composed(name).replace("\\", "/"))


def _is_wanted(member: zipfile.ZipInfo) -> bool:
    path = _path(member)
    is_hidden = any(part.startswith(".") and part != ".." for part in path.parts)
    return path.suffix in (".yaml", ".yml") and not is_hidden and not member.is_dir()


def _first_file(paths: Collection[PurePosixPath]) -> PurePosixPath:
    """The outermost `system.yaml`, or the only file that lies so far out."""
    depth = min((len(path.parts) for path in paths), default=0)
    outermost = [path for path in paths if len(path.parts) == depth]
    tops = [path for path in outermost if path.name == TOP] or outermost
    if len(tops) != 1:
        raise BridgeError(f"that zip file needs one {TOP}, to say where the system starts")
    return tops[0]

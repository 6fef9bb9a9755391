"""Scripts in the language of Hans van Staveren's `dealer`."""

from bridge.sampling.scripts.reading import MAX_BYTES, load_script, read_script
from bridge.sampling.scripts.running import Run
from bridge.sampling.scripts.script import Script

__all__ = ["MAX_BYTES", "Run", "Script", "load_script", "read_script"]

"""The site's own files in assets/. A name holds a hash of the content, so no cached copy is out of date."""

import gzip
from hashlib import sha256


class Assets:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, label: str, content: bytes) -> str:
        """Returns the file's name."""
        return self.add_gzipped(label, gzip.compress(content, mtime=0))

    def add_gzipped(self, label: str, content: bytes) -> str:
        # Some hosts would have the browser unpack a name that ends in .gz, and others would not.
        name = f"{label}-{sha256(content).hexdigest()[:12]}.bin"
        self.files[name] = content
        return name

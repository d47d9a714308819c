"""The user's cache folder, where downloads and packed files are kept from one build to the next."""

import gzip
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from spanfit.core import InputError

_STALE_SECONDS = 30 * 24 * 3600


def cache_folder() -> Path:
    from platformdirs import user_cache_path  # It comes with spanfit[site].

    return user_cache_path("spanfit", appauthor=False)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A file is made here and then renamed into the cache, so another build never sees half of it."""
    cache = cache_folder()
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="unfinished-", dir=cache) as folder:
            yield Path(folder)
    except OSError as error:
        raise InputError("runtime.cannot_keep", folder=cache, cause=error.strerror) from None


def keep(file: Path) -> None:
    # Windows refuses while another build is reading its own, equal copy.
    with suppress(PermissionError):
        file.replace(cache_folder() / file.name)


def kept_gzip(name: str, make: Callable[[], bytes]) -> bytes:
    """What `make` gives, gzipped. It is called only if the cache has no sound file of that name."""
    with suppress(OSError, EOFError, zlib.error):
        packed = (cache_folder() / f"{name}.gz").read_bytes()
        if gzip.decompress(packed):
            return packed
    packed = gzip.compress(make(), mtime=0)
    with scratch_folder() as folder:
        file = folder / f"{name}.gz"
        file.write_bytes(packed)
        keep(file)
    _forget_stale()
    return packed


def _forget_stale() -> None:
    """Each version of Spanfit packs files of its own. They can be made again with no network."""
    for file in cache_folder().glob("*.gz"):
        with suppress(OSError):
            if time.time() - file.stat().st_mtime > _STALE_SECONDS:
                file.unlink()

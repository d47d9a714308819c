"""Exactly what a site runs on. tests/ui/test_runtime.py keeps the wheels in step with requirements.txt."""

from dataclasses import dataclass

PYTHON_VERSION = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
_BUILT = f"cp314-cp314-{PLATFORM}"
_PURE = "py3-none-any"


@dataclass(frozen=True)
class Pin:
    name: str
    """The package's, which is also that of the module in a wheel."""
    version: str
    tags: str
    """A wheel's. The npm package has none."""
    sha256: str

    @property
    def file(self) -> str:
        stem = f"{self.name}-{self.version}"
        return f"{stem}-{self.tags}.whl" if self.tags else f"{stem}.tgz"

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


PYODIDE = Pin("pyodide", "314.0.8", "", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
WHEELS = (
    Pin("numpy", "2.6.0rc1", _BUILT, "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"),
    Pin("msgspec", "0.23.0", _BUILT, "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
    Pin("lark", "1.3.1", _PURE, "c629b661023a014c37da873b4ff58a817398d12635d3bbb2c5a03be7fe5d1e12"),
    Pin("latex2mathml", "3.81.1", _PURE, "c337668441b71c819b6733905a8058ba9a9d767bae11a0c5fdacb3aff31361bd"),
    Pin("markdown_it_py", "4.4.0", _PURE, "54aabf22be5c222fb6267aa11bed4c616658c7cee1ba0dc9bd87a1e3258395ad"),
    Pin("mdurl", "0.1.2", _PURE, "84008a41e51615a49fc9966191ff91509e3c40b939176e643fd50a5c2196b8f8"),
    Pin("mpmath", "1.4.1", _PURE, "dc4f0ea2304480d4a9a48a94c1020571558ade522b44a6912efac63a586e140f"),
    Pin("segno", "1.6.6", _PURE, "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7"),
)
DATA_WHEELS = (
    Pin(
        "charset_normalizer",
        "3.5.3",
        _BUILT,
        "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f",
    ),
    Pin(
        "python_calamine",
        "0.11.0",
        _BUILT,
        "8cb9411f6507e603e0591ee763bd2fc7450e3ebd4f679bec089d89cdefad7e59",
    ),
)
"""Only a user's own file needs these, so a browser fetches each when it is first imported."""

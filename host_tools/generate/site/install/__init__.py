"""The page that installs a tower from a browser."""

import shutil
from pathlib import Path

from host_tools.board.compiler import ROOT
from host_tools.generate.site import packages
from host_tools.generate.site.install import downloads, manual, page, payload, settings_files

_STATIC = Path(__file__).with_name("static")
_ICON = ROOT / "host_tools/simulator/static/icon.svg"
_OFFLINE = Path(__file__).parents[1] / "static/offline.js"
_LICENCES = ("esptool-js/LICENSE", "pako/LICENSE", "atob-lite/LICENSE.md")  # all in bundle.js


def write(site: Path, with_images: bool = True, with_stl: bool = False) -> list[str]:
    """Write `install.html` and the folder `install` into `site`, and say what was left out.

    The cases' STL files need `with_stl` and OpenSCAD.

    The MicroPython images come through the flasher's download and cache. With `with_images` false
    nothing is downloaded and npm is not needed: the page says that it cannot install, and still
    shows the parts and the sheets.
    """
    folder = site / "install"
    shutil.copytree(_STATIC, folder, dirs_exist_ok=True)
    for shared in (_ICON, _OFFLINE):
        shutil.copyfile(shared, folder / shared.name)
    for stale in (payload.FOLDER, downloads.FOLDER):
        shutil.rmtree(folder / stale, ignore_errors=True)
    if with_images:
        micropython, left_out = payload.micropython(), []
        _copy_library(folder)
    else:
        micropython, left_out = {}, ["The install page cannot install: its images were left out."]
    catalogue = payload.write(folder, micropython)
    left_out += downloads.write(folder / downloads.FOLDER, with_stl)
    settings_files.write(folder)
    manual.write_guides(folder)
    html = page.render(catalogue, folder / downloads.FOLDER)
    (site / "install.html").write_text(html, encoding="utf-8")
    return left_out


def _copy_library(folder: Path) -> None:
    modules = packages.fetched()
    shutil.copyfile(modules / "esptool-js/bundle.js", folder / "esptool.js")
    texts = (f"{name}\n\n{(modules / name).read_text(encoding='utf-8')}" for name in _LICENCES)
    (folder / "licences.txt").write_text("\n\n".join(texts), encoding="utf-8")

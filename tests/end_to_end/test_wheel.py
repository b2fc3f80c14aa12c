"""The study from a wheel, away from any checkout.

The wheel must hold the very bytes that nbval has just run, so a few notebooks are enough to run again.
Between them they read the claims, the monsters, the step table and the results.
"""

import re
import sys
from dataclasses import replace
from zipfile import ZipFile

from ttrpgprob._formats import files
from ttrpgprob._paths import shipped_root


def test_an_installed_wheel_reproduces_the_committed_numbers(checkout, tmp_path):
    copy = checkout(*files.notebook_names(shipped_root()))
    copy.python("-m", "hatchling", "build", "--target", "wheel")
    (wheel,) = (copy / "dist").iterdir()
    assert not [
        name for name in ZipFile(wheel).namelist() if re.search("Untitled|Copy1|checkpoint|lock|tools", name)
    ]
    site, out = tmp_path / "site", tmp_path / "out"
    copy.python("-m", "pip", "install", "--no-deps", "--no-index", "--target", str(site), str(wheel))

    installed = replace(copy, root=site)
    assert str(site) in installed.python("-c", "import ttrpgprob._paths as p; print(p.shipped_root())")
    for pattern in ("**/*.py", "py.typed"):
        assert files.read_tree(site / "ttrpgprob", pattern) == files.read_tree(copy / "ttrpgprob", pattern)
    bundled = site / "ttrpgprob/_bundled"
    assert files.study_files(bundled) == files.study_files(shipped_root())
    assert files.read_tree(bundled, "data/results/*") == files.read_tree(shipped_root(), "data/results/*")

    only = ["--only=02", "--only=07", "--only=12"]
    installed.run(sys.executable, str(site / "bin/ttrpgprob"), "reproduce", str(out), *only)
    for pattern in ("figures/02-*/*.csv", "figures/07-*/*.csv", "figures/07-*/*.tex", "figures/12-*/*.csv"):
        assert files.read_tree(out, pattern) == files.read_tree(shipped_root(), pattern) != {}

"""Print the dependencies as pip takes them: `floors` at their oldest, or `windows` as there."""

import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

_WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "platform_machine": "AMD64"}

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
floors = sys.argv[1] == "floors"
for each in map(Requirement, project["project"]["dependencies"]):
    if each.marker is None or each.marker.evaluate(None if floors else _WINDOWS):
        oldest = next(spec.version for spec in each.specifier if spec.operator == ">=")
        print(f"{each.name}=={oldest}" if floors else f"{each.name}{each.specifier}")

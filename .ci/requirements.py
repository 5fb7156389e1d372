"""Print the dependencies as pip takes them: as they are, or with `floors` at their oldest."""

import sys
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
for each in project["project"]["dependencies"]:
    print(each.partition(",")[0].replace(">=", "==") if sys.argv[1:] == ["floors"] else each)

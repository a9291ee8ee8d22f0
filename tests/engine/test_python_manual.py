import re
from pathlib import Path


def test_the_examples_in_the_manual_run():
    page = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    assert names["learner"].triggers is not None

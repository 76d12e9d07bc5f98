"""What the documents show: the docstrings, the manual and the example."""

import doctest
import re
import runpy
from pathlib import Path

import pytest

import connect4_engine as c4
from connect4_engine import gymnasium, kaggle, pettingzoo, vector

PACKAGE = Path(__file__).parent.parent


@pytest.mark.parametrize("module", [c4, gymnasium, kaggle, pettingzoo, vector])
def test_each_module_has_a_true_example_and_docstrings(module):
    results = doctest.testmod(module)
    assert results.attempted > 0
    assert results.failed == 0
    for item in filter(callable, (getattr(module, name) for name in module.__all__)):
        names = getattr(item, "__dict__", {})
        members = [names[name] for name in names if not name.startswith("_")]
        assert all(it.__doc__ for it in [item, *filter(callable, members)]), item


def test_the_manuals_code_runs():
    blocks = re.findall(
        r"```python\n(.*?)```", (PACKAGE / "README.md").read_text("utf-8"), re.DOTALL
    )
    names = {}
    for block in blocks:
        exec(block, names)  # noqa: S102
    assert isinstance(names["report"], c4.Grade)


def test_the_example_learns_even_from_a_few_positions():
    example = runpy.run_path(str(PACKAGE / "examples" / "train.py"))
    grade = c4.grade(example["learn"](4000), levels=["random"], positions=100)
    assert grade.levels["random"].score > 0.9
    assert all(stage.share > stage.by_chance + 0.15 for stage in grade.stages.values()), grade

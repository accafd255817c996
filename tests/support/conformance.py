"""The worked cases, from the folder named by TQT_CASES or else from our own copy."""

import json
import os
from pathlib import Path

import pytest

from tests.support.server import ROOT

FOLDER = Path(os.environ.get("TQT_CASES") or ROOT / "tests/conformance/cases")


def each_case(subject, wanted=lambda case: True, *, quick=None):
    """Make one test for each wanted case of a file, named by its id.

    With `quick`, only the first so many are in the quick suite.
    """
    lines = (FOLDER / f"{subject}.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [case for case in map(json.loads, filter(str.strip, lines)) if wanted(case)]
    assert cases, f"{FOLDER} has no case for this test of {subject}"
    slow = cases[quick:] if quick else ()
    marked = [
        pytest.param(case, id=case["id"], marks=[pytest.mark.slow] if case in slow else [])
        for case in cases
    ]
    return pytest.mark.parametrize("case", marked)


with_and_without_a_map = pytest.mark.parametrize("has_map", [True, False], ids=["map", "no-map"])

import itertools
import sys

import pytest

import chicago_teach as ct
from tests.base.places import set_clock


@pytest.fixture(autouse=True)
def quick_clock(monkeypatch):
    """Each look at the clock takes 2 ms, so that no test depends on the machine's speed."""
    set_clock(monkeypatch, itertools.count(0, 0.002))
    before = sys.gettrace()
    sys.settrace(None)
    yield
    left_on = sys.gettrace()
    sys.settrace(before)
    ct.set_time_limit()
    assert left_on is None
    if hasattr(sys, "monitoring"):
        assert [sys.monitoring.get_tool(tool) for tool in (3, 4)] == [None, None]

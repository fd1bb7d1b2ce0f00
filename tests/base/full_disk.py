"""A disk that fills up, as the system itself reports it."""

from contextlib import contextmanager

import pytest


@contextmanager
def full_disk(room=0):
    """Any file that grows past `room` bytes is cut there, however it is written."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)

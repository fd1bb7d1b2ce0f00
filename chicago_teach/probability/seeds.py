"""Where randomness comes from. Nothing in the package touches global random state."""

import secrets

import numpy as np

from chicago_teach.base.inputs import whole_number

fresh_seeds = 0
"""How many have been made, so that an exact calculation can tell if it used any."""


def resolve_seed(seed: int | None) -> int:
    """The given seed, or a fresh one from the system's cryptographic source."""
    global fresh_seeds
    if seed is not None:
        return whole_number(seed, "The seed")
    fresh_seeds += 1
    return secrets.randbits(128)


def generator(seed: int | None, *stream: int) -> np.random.Generator:
    """A random generator. One seed gives an unrelated generator for each `stream`."""
    return np.random.default_rng(np.random.SeedSequence(resolve_seed(seed), spawn_key=stream))


def next_seed(rng: np.random.Generator) -> int:
    """A seed for one piece of a longer run, so that the whole run follows from one seed."""
    return int.from_bytes(rng.bytes(16), "big")

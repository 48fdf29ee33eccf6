"""Seeds, the only source of chance. Any integer will do, and is taken modulo 2**64."""

from ._locks import lib


def derive_seed(seed: int, game: int, side: int, purpose: int) -> int:
    """A seed independent of those for any other game, side or `Purpose`.

    It does not lead back to `seed`, unless that can be guessed: `secrets.randbits(64)` cannot.
    """
    return int(lib.bship_seed_derive(seed, game, side, purpose))


def toss(seed: int) -> int:
    """The side that starts, by the toss of a coin."""
    return int(lib.bship_seed_toss(seed))

"""Small numbers and short texts, packed tightly into letters and digits."""

import zlib

from chicago_teach.base.inputs import InputError

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no letters that can be taken for digits."""
BITS_PER_LETTER = 5
_LOOK_ALIKES = str.maketrans("OIL", "011")
_BITS = {letter: f"{value:05b}" for value, letter in enumerate(ALPHABET)}
_LETTERS = {bits: letter for letter, bits in _BITS.items()}
GARBLED = "Its contents make no sense."
LIKELY_TEXT = (
    b"[[[2,1],[3,2],[4,3],[5,4],[6,5],[7,6],[8,5],[9,4],[10,3],[11,2],[12,1]],[[2,"
    b"'descending''outward''shuffled''round'True, Rules() Rules(scoring='one', "
    b"order='ascending', dice=2, sides=6, ante=0, elimination=False, tie_break=False)"
)
"""Deflate's preset dictionary. Released codes depend on every byte of it."""
MOST_UNSQUEEZED = 100
"""How many times its size a squeezed text may grow to, so that a forged one cannot fill memory."""


def fingerprint(key: str, bits: int) -> int:
    """Stands for a key, wherever the key comes in its list."""
    return zlib.crc32(key.encode(errors="replace")) % (1 << bits)


def tidied(letters: str) -> str:
    return letters.upper().translate(_LOOK_ALIKES)


def spelt(number: int, letters: int) -> str:
    return "".join(ALPHABET[number >> BITS_PER_LETTER * n & 31] for n in reversed(range(letters)))


class Packer:
    def __init__(self) -> None:
        self._bits = ""

    def fixed(self, number: int, bits: int) -> None:
        self._bits += f"{number:0{bits}b}"

    def count(self, number: int) -> None:
        """Three bits at a time, lowest first, each with a fourth that says whether more follow."""
        while number > 7:
            self.fixed(8 + number % 8, 4)
            number //= 8
        self.fixed(number, 4)

    def text(self, words: str) -> None:
        self._bytes(words.encode(errors="replace"))

    def squeezed(self, words: str) -> None:
        squeezer = zlib.compressobj(9, wbits=-15, zdict=LIKELY_TEXT)
        self._bytes(squeezer.compress(words.encode(errors="replace")) + squeezer.flush())

    def print(self, key: str, bits: int) -> None:
        self.fixed(fingerprint(key, bits), bits)

    def __len__(self) -> int:
        return len(self._bits)

    def cut_to(self, size: int) -> None:
        self._bits = self._bits[:size]

    def letters(self) -> str:
        bits = self._bits + "0" * (-len(self._bits) % BITS_PER_LETTER)
        starts = range(0, len(bits), BITS_PER_LETTER)
        return "".join(_LETTERS[bits[at : at + BITS_PER_LETTER]] for at in starts)

    def _bytes(self, data: bytes) -> None:
        self.count(len(data))
        self._bits += "".join(f"{byte:08b}" for byte in data)


class Unpacker:
    """
    >>> packer = Packer()
    >>> packer.count(1000), packer.text("Åsa")
    (None, None)
    >>> unpacker = Unpacker(packer.letters())
    >>> unpacker.count(), unpacker.text()
    (1000, 'Åsa')
    """

    def __init__(self, letters: str) -> None:
        if not set(letters) <= _BITS.keys():
            raise InputError(GARBLED)
        self._bits, self._place = "".join(map(_BITS.__getitem__, letters)), 0

    def fixed(self, bits: int) -> int:
        self._place += bits
        if self._place > len(self._bits):
            raise InputError(GARBLED)
        return int(self._bits[self._place - bits : self._place], 2)

    def count(self) -> int:
        number = 0
        for shift in range(0, 64, 3):
            has_more, digit = divmod(self.fixed(4), 8)
            number += digit << shift
            if not has_more:
                return number
        raise InputError(GARBLED)

    def text(self) -> str:
        return self._bytes().decode(errors="replace")

    def squeezed(self) -> str:
        data, opener = self._bytes(), zlib.decompressobj(-15, LIKELY_TEXT)
        try:
            opened = opener.decompress(data, MOST_UNSQUEEZED * (len(data) + 1))
        except zlib.error:
            raise InputError(GARBLED) from None
        if not opener.eof:
            raise InputError(GARBLED)
        return opened.decode(errors="replace")

    def _bytes(self) -> bytes:
        size = self.count()
        return self.fixed(8 * size).to_bytes(size) if size else b""

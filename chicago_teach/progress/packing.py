"""Small numbers and short texts, packed tightly into letters and digits."""

from zlib import crc32

from chicago_teach.base.inputs import InputError

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no letters that can be taken for digits."""
BITS_PER_LETTER = 5
_LOOK_ALIKES = str.maketrans("OIL", "011")
_BITS = {letter: f"{value:05b}" for value, letter in enumerate(ALPHABET)}
GARBLED = "Its contents make no sense."


def fingerprint(key: str, bits: int) -> int:
    """Stands for a key, wherever the key comes in its list."""
    return crc32(key.encode(errors="replace")) % (1 << bits)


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
        encoded = words.encode(errors="replace")
        self.count(len(encoded))
        for byte in encoded:
            self.fixed(byte, 8)

    def letters(self) -> str:
        bits = self._bits + "0" * (-len(self._bits) % BITS_PER_LETTER)
        return spelt(int(bits, 2), len(bits) // BITS_PER_LETTER)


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
        return bytes(self.fixed(8) for _ in range(self.count())).decode(errors="replace")

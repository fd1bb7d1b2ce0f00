"""Putting together a file that was too large for one message. `controls.js` cuts it up."""


class Pieces:
    def __init__(self) -> None:
        self._so_far = b""

    def add(self, place: str, piece: bytes) -> bytes | None:
        """The whole file, once it has come. `place` is such as "0 of 12000000"."""
        start, size = map(int, place.split(" of "))
        self._so_far = self._so_far[:start] + piece
        if len(self._so_far) < size:
            return None
        whole, self._so_far = self._so_far, b""
        return whole

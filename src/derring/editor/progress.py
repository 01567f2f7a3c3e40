"""How far a worker has got, in memory that it shares with the server."""

from ctypes import Structure, c_int, c_wchar

_LONGEST = 100


class Progress(Structure):
    """`total` is 0 if there is no telling."""

    _fields_ = (("doing", c_wchar * _LONGEST), ("done", c_int), ("total", c_int))

    def report(self, doing: str, done: int = 0, total: int | None = None) -> None:
        self.doing, self.done, self.total = doing[:_LONGEST], done, total or 0

"""The library's messages, for saying them in another language."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Self

from . import _abi
from ._handle import Text, names_out, text_in, text_out
from ._locks import lib

# The English sentence for every reason.
CATALOGUE: Mapping[str, str] = MappingProxyType({
    reason: lib.bship_message_english(*text_in(reason)).decode()
    for reason in names_out(lib.bship_message_reason)})


def write_message(sentence: Text, arguments: Iterable[str] = ()) -> str:
    """A sentence, in any language, with the arguments in place of {0} to {9}."""
    lines = list(arguments)
    if any("\n" in line or "\0" in line for line in lines):
        raise ValueError("an argument cannot hold a newline or a NUL")
    joined = "".join(line + "\n" for line in lines)
    return text_out(lib.bship_message_write, *text_in(sentence), joined.encode())


class Explained:
    """Gives a named tuple a `reason` and `arguments`, which unpacking it leaves out."""

    reason: str = ""
    arguments: tuple[str, ...] = ()

    def _explained_by(self, struct: _abi.Sized) -> Self:
        self.reason, self.arguments = _abi.reason_out(struct)
        return self

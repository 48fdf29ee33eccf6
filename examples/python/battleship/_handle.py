"""The header's conventions for handles, text, lists and views, each written once."""

import itertools
from array import array
from collections.abc import Iterable
from ctypes import c_int8, c_int32, c_size_t, c_uint8, create_string_buffer
from threading import RLock
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeAlias

from ._abi import MAX_CELLS, narrow
from ._locks import Function
from .constants import Status
from .errors import RangeError

if TYPE_CHECKING:
    from .rules import Rules

Text: TypeAlias = str | bytes
# Anything with the buffer protocol, for which Python has no type before 3.12.
Buffer: TypeAlias = Any


# The pointer of every live handle, by its id. Being here keeps it out of the garbage collector's
# cycles, whose finalizers run in any order; so it is freed by its count of references alone, after
# the handle and every call have let go of it.
_pointers: dict[int, object] = {}


class Handle:
    """Owns one handle of the library. ctypes takes it wherever it would take the pointer."""

    _pointer: ClassVar[Any]
    _free: ClassVar[Function]
    _owning_pointer: ClassVar[Any]
    _as_parameter_: Any
    _lock: RLock

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        if "_free" in vars(cls):
            free = cls._free

            def release(pointer: object) -> None:
                free(pointer)

            cls._owning_pointer = type(cls._pointer.__name__, (cls._pointer,),
                                       {"_type_": cls._pointer._type_, "__del__": release})

    def __new__(cls, *arguments: object, **options: object) -> Self:
        self = super().__new__(cls)
        self._lock = RLock()
        return self

    def _output(self) -> Any:
        """The pointer for a constructor to fill. There is only ever one."""
        with self._lock:
            if hasattr(self, "_as_parameter_"):
                raise TypeError(f"a {type(self).__name__} can be initialised only once")
            self._as_parameter_ = pointer = self._owning_pointer()
        _pointers[id(pointer)] = pointer
        return pointer

    # At exit the module's names may go before its handles.
    def __del__(self, forget: Function = _pointers.pop) -> None:
        # Finalizers in a cycle may still call us, and are refused.
        pointer, self._as_parameter_ = getattr(self, "_as_parameter_", None), None
        forget(id(pointer), None)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError(f"a {type(self).__name__} cannot be pickled or copied this way")

    def __deepcopy__(self, memo: object) -> Self:
        return self.__copy__()

    def __copy__(self) -> Self:
        """A handle that never changes is its own copy."""
        return self


class Editable(Handle):
    """A handle that changes, and that the library can copy."""

    _copy: ClassVar[Function]
    rules: "Rules"

    @classmethod
    def _copied(cls, rules: "Rules", original: object) -> Self:
        self = cls.__new__(cls)
        self.rules = rules
        cls._copy(original, self._output())
        return self

    def _snapshot(self) -> Any:
        """A bare pointer to a copy, which nobody else can change."""
        pointer = self._owning_pointer()
        type(self)._copy(self, pointer)
        return pointer

    def copy(self) -> Self:
        """An independent copy."""
        return self._copied(self.rules, self)

    def __copy__(self) -> Self:
        return self.copy()


def text_in(text: Text) -> tuple[bytes, int]:
    if not isinstance(text, (str, bytes)):
        raise TypeError(f"expected str or bytes, not {type(text).__name__}")
    # A lone surrogate goes through, so that the library can say where it is.
    # The methods are the base types', since a subclass could give a false length.
    data = (str.encode(text, errors="surrogatepass") if isinstance(text, str)
            else bytes.__bytes__(text))
    return data, len(data)


def text_out(write: Function, *arguments: object) -> str:
    length = c_size_t(4095)
    while True:
        buffer = create_string_buffer(length.value + 1)
        try:
            write(*arguments, buffer, len(buffer), length)
            return str(memoryview(buffer)[:length.value], "utf-8")
        except RangeError as error:
            if error.status != Status.BUFFER:
                raise


def cells_in(cells: Iterable[int]) -> tuple[Any, int]:
    # One cell too many is enough to be refused, and an iterator may never end.
    numbers = array("i", map(narrow, itertools.islice(cells, MAX_CELLS + 1)))
    return (c_int32 * len(numbers)).from_buffer(numbers), len(numbers)


_EveryCell = c_int32 * MAX_CELLS


def cells_out(write: Function, *arguments: object) -> list[int]:
    cells, count = _EveryCell(), c_int32()
    write(*arguments, cells, MAX_CELLS, count)
    return cells[:count.value]


def names_out(name_of: Function) -> tuple[str, ...]:
    names = itertools.takewhile(bool, map(name_of, itertools.count()))
    return tuple(name.decode() for name in names)


def lend(out: Buffer, item: Any, cells: int) -> tuple[memoryview, Any]:
    """The caller's buffer, or a new one: as a flat view, and as an array of the ctypes `item`."""
    view = memoryview(array(item._type_, [0]) * cells if out is None else out)
    if view.format.lstrip("@") != item._type_:
        raise TypeError(f"the buffer has format {view.format!r}, not {item._type_!r}")
    flat = view.cast("B").cast(item._type_)
    return flat[:cells], (item * cells).from_buffer(flat)


def states_out(view: Function, *arguments: object, cells: int, out: Buffer) -> memoryview:
    flat, states = lend(out, c_uint8, cells)
    view(*arguments, states, None, len(states))
    return flat


def ships_out(view: Function, *arguments: object, cells: int, out: Buffer) -> memoryview:
    flat, ships = lend(out, c_int8, cells)
    view(*arguments, (c_uint8 * len(ships))(), ships, len(ships))
    return flat


class Waters(Editable):
    """A handle that shows one board."""

    _view: ClassVar[Function]

    def view(self, out: Buffer = None) -> memoryview:
        """A `Cell` for each cell, written into `out` (unsigned bytes) or a new buffer."""
        return states_out(type(self)._view, self, cells=self.rules.cells, out=out)

    def ships(self, out: Buffer = None) -> memoryview:
        """The ship seen in each cell or -1, written into `out` (signed bytes) or a new buffer."""
        return ships_out(type(self)._view, self, cells=self.rules.cells, out=out)

"""Named tuples that have more fields than they unpack into."""

from typing import Any, ClassVar, Self


class Extended(tuple[Any, ...]):
    """The fields in `_extras` lie outside the tuple, but are compared, shown and replaced."""

    _extras: ClassVar[tuple[str, ...]]

    def _given(self) -> dict[str, Any]:
        """Those that do not have the class's default."""
        return {name: getattr(self, name) for name in self._extras
                if getattr(self, name) != getattr(type(self), name)}

    def __eq__(self, other: object) -> bool:
        extras = other._given() if isinstance(other, Extended) else {}
        return isinstance(other, tuple) and (self[:], self._given()) == (other[:], extras)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self[:])

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(getattr(self, "_fields"), self)) | self._given()

    def __replace__(self, **changes: Any) -> Self:
        return type(self)(**self._asdict() | changes)

    _replace: Any = __replace__

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"

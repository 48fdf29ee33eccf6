"""Joins the library into battleship.c and battleship.h, in the current folder.

Usage: amalgamate.py TOP_FOLDER FAST_CFLAGS SOURCE...

The shared headers come first and the plain sources next. The kernels, with the headers that depend
on the bitboard, then come once for each width. A file's own names gain the width, and the file's
name too if they would be seen by a file that never included it.
"""

import re
import sys
from pathlib import Path

import c_names

INCLUDE = re.compile(r'^#include "(.+)".*\n', re.MULTILINE)
BITBOARD = "base/bitboard.h"
PREFIX = "bship_"


class File:
    def __init__(self, library: Path, path: str, files: dict[str, "File"]) -> None:
        """Reads a file, and adds it to `files` after all that it includes."""
        text = (library / path).read_text("utf-8").replace("#include <battleship.h>\n", "")
        self.path = path
        self.sees = {self}
        for included in INCLUDE.findall(text):
            self.sees |= (files.get(included) or File(library, included, files)).sees
        self.text = INCLUDE.sub("", text)
        self.tokens = c_names.scan(self.text)
        self.macros = c_names.macros_defined(self.tokens)
        self.owns = c_names.own_names(self.tokens, PREFIX).difference(
            *(file.macros for file in self.sees))
        self.mentions = {token.name for token in self.tokens}
        self.is_header = path.endswith(".h")
        self.is_kernel = any(file.path == BITBOARD for file in self.sees)
        files[path] = self

    def spellings(self, files: list["File"], width: str) -> dict[str, str]:
        strangers = set().union(*(file.mentions for file in files if self not in file.sees))
        prefix = re.sub(r"\W", "_", self.path[:-2]) + "_"
        suffix = f"_{width}" if self.is_kernel else ""
        spellings = {}
        for name in self.owns:
            word = name.split()[-1]
            # Other files know the library's own types by these names, if only as opaque ones.
            if self.is_kernel or not word.startswith(PREFIX):
                spellings[name] = (prefix if name in strangers else "") + word + suffix
        return spellings


def undefine(macros: set[str]) -> str:
    return "".join(f"#undef {macro}\n" for macro in sorted(macros))


def join(chosen: list[File], files: list[File], width: str = "") -> str:
    spellings = {file: file.spellings(files, width) for file in files}
    parts = []
    for file in sorted(chosen, key=lambda file: not file.is_header):
        seen = {old: new for other in files if other in file.sees
                for old, new in spellings[other].items()}
        title = f"{file.path} {width}".strip()
        parts.append(f"\n/* {f' {title} ':=^94} */\n\n")
        parts.append(c_names.rename(file.text, file.tokens, seen).lstrip("\n"))
        if not file.is_header:
            parts.append(undefine(file.macros))
    return "".join(parts)


def main(top: str, fast_cflags: str, *sources: str) -> None:
    by_path: dict[str, File] = {}
    for source in sources:
        if source.endswith(".c"):
            File(Path(top, "lib"), source.removeprefix("lib/"), by_path)
    files = list(by_path.values())
    kernels = [file for file in files if file.is_kernel]
    kernel_macros = set().union(*(file.macros for file in kernels if file.is_header))

    parts = {width: join(kernels, files, width) + undefine(kernel_macros)
             for width in ("narrow", "wide", "fast")}
    parts["core"] = join([file for file in files if not file.is_kernel], files)
    parts["target"] = ",".join(flag.removeprefix("-m") for flag in fast_cflags.split())
    parts["header"] = Path(top, "include/battleship.h").read_text("utf-8")
    parts["licence"] = "\n".join(
        f" * {line}".rstrip() for line in Path(top, "COPYING").read_text("utf-8").splitlines())
    for name in ("battleship.h", "battleship.c"):
        template = Path(top, "lib/dist", f"{name}.in").read_text("utf-8")
        Path(name).write_text(re.sub(r"@(\w+)@", lambda match: parts[match[1]], template), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

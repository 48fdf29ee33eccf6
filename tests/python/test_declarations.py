"""The package's declarations against battleship.h, so that neither drifts from the other."""

import ctypes
import enum
import re
import unittest
from pathlib import Path

import battleship
from battleship import _abi, constants

HEADER = (Path(__file__).parents[2] / "include" / "battleship.h").read_text(encoding="utf-8")

# Python has its own allocator, knows a chart's rules already, and has integers of any size. It
# makes every game by the waters of its two sides.
UNUSED = {"settings_set_allocator", "chart_rules", "odds_layouts", "game_new", "game_rules"}

SCALARS = {
    "void": None, "char": ctypes.c_char, "double": ctypes.c_double, "size_t": ctypes.c_size_t,
    "int8_t": ctypes.c_int8, "uint8_t": ctypes.c_uint8, "int32_t": ctypes.c_int32,
    "uint32_t": ctypes.c_uint32, "uint64_t": ctypes.c_uint64, "bship_status": ctypes.c_int32,
}


def ctype(declaration):
    """The ctypes type of a C type, which may be followed by a name."""
    base = declaration.replace("const", " ").replace("*", " ").split()[0]
    stars = declaration.count("*")
    if base in ("char", "void") and stars:
        return {"char": ctypes.c_char_p, "void": ctypes.c_void_p}[base]
    if base in SCALARS:
        kind = SCALARS[base]
    elif hasattr(_abi, base):
        kind = getattr(_abi, base)
    else:
        kind = getattr(_abi, base.removeprefix("bship_").upper())._type_
    for _ in range(stars):
        kind = ctypes.POINTER(kind)
    length = re.search(r"\[(\d+)\]", declaration)
    return kind * int(length[1]) if length else kind


def parameters(text):
    return [] if text == "void" else [ctype(parameter) for parameter in text.split(",")]


def field(text):
    if callback := re.fullmatch(r"(\w+) \(\*(\w+)\)\((.*)\)", text):
        return callback[2], ctypes.CFUNCTYPE(ctype(callback[1]), *parameters(callback[3]))
    return re.search(r"(\w+)(\[\d+\])?$", text)[1], ctype(text)


def drift(header):
    """The names of everything on which the header and the package disagree."""
    code = " ".join(re.sub(r"/\*.*?\*/|^#[^\n]*", "", header, flags=re.S | re.M).split())

    wanted = {
        name: (_abi.STATUS if result.strip() == "bship_status" else ctype(result),
               *(_abi.INT if kind is ctypes.c_int32 else kind for kind in parameters(arguments)))
        for result, name, arguments in re.findall(r"BSHIP_API ([^(]*)bship_(\w+)\((.*?)\);", code)
        if name not in UNUSED}
    declared = dict(_abi.FUNCTIONS)

    for name, body in re.findall(r"typedef struct (\w+) \{(.*?); \}", code):
        wanted[name] = [field(text.strip()) for text in body.split(";")]
    declared.update((struct.__name__, struct._fields_) for struct in _abi.Sized.__subclasses__())

    for name, body in re.findall(r"enum bship_(\w+) \{(.*?)\}", code):
        members = re.findall(r"BSHIP_(\w+) = (-?\d+)", body)
        if name == "bound":
            wanted.update((key, int(value)) for key, value in members if hasattr(_abi, key))
        elif name != "limit":
            title = name.removesuffix("_code").removesuffix("_state").title().replace("_", "")
            wanted[title] = {key.split("_", 1)[-1]: int(value) for key, value in members}
    declared.update((name, value) for name, value in vars(_abi).items() if type(value) is int)
    declared.update((name, {key: int(value) for key, value in kind.__members__.items()})
                    for name, kind in vars(constants).items()
                    if isinstance(kind, enum.EnumType) and kind.__members__)

    return {name for name in wanted | declared if wanted.get(name) != declared.get(name)}


class Declarations(unittest.TestCase):
    def test_they_match_the_header(self):
        self.assertEqual(drift(HEADER), set())

    def test_drift_of_each_kind_is_noticed(self):
        for old, new, name in [
            ("bship_seed_toss(uint64_t seed)", "bship_seed_toss(uint32_t seed)", "seed_toss"),
            ("int32_t bship_odds_best(", "double bship_odds_best(", "odds_best"),
            ("bship_game_undo(bship_game *", "bship_game_undo(bship_board *", "game_undo"),
            ("BSHIP_API int32_t bship_version(void);", "", "version"),
            ("BSHIP_API int32_t bship_version(void);",
             "BSHIP_API int32_t bship_version(void); BSHIP_API void bship_more(void);", "more"),
            ("int32_t wreck[26]", "int32_t wreck[27]", "bship_reply"),
            ("void (*forget)(void *user)", "void (*forget)(void)", "bship_plugin"),
            ("BSHIP_CELL_INTACT = 5", "BSHIP_CELL_INTACT = 60", "Cell"),
            ("BSHIP_MAX_CELLS = 676", "BSHIP_MAX_CELLS = 729", "MAX_CELLS"),
        ]:
            with self.subTest(name):
                self.assertEqual(drift(HEADER.replace(old, new)), {name})

    def test_versions_agree(self):
        major, minor, patch = map(int, re.findall(r"#define BSHIP_VERSION_\w+ (\d+)", HEADER))
        self.assertEqual(battleship.VERSION, major * 10000 + minor * 100 + patch)
        site = Path(battleship.__file__).parents[1]
        self.assertTrue((site / f"libbattleship-{major}.{minor}.{patch}.dist-info").is_dir())

    def test_the_installed_package_says_that_it_is_typed(self):
        self.assertTrue(Path(battleship.__file__).with_name("py.typed").exists())

"""Finds and renames the names that a C file keeps to itself, without preprocessing it.

A tag is written with its keyword, as "struct node", since tags are a namespace of their own.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

TOKEN = re.compile(
    r"""(?P<blank> /\*.*?\*/ | //[^\n]* | \\\n | [ \t] | \#[ ]*include[^\n]*)
      | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | \d[\w.]* | (?P<word> \w+) | -> | .""",
    re.VERBOSE | re.DOTALL,
)
TAG_KEYWORDS = ("struct", "union", "enum")
CLOSERS = {"(": ")", "[": "]", "{": "}"}


@dataclass
class Token:
    text: str
    start: int
    in_directive: bool
    name: str | None  # None for all but an identifier that may refer to something at file scope.
    before: str = ""
    after: str = ""
    inside: tuple[str, ...] = ()  # The open brackets; a tag's keyword stands for its brace.


def scan(source: str) -> list[Token]:
    tokens = []
    in_directive = False
    for match in TOKEN.finditer(source):
        text = match.group()
        in_directive = text == "#" or (in_directive and text != "\n")
        if not match["blank"] and text != "\n":
            tokens.append(Token(text, match.start(), in_directive, match["word"]))
    for directives in (False, True):
        place([token for token in tokens if token.in_directive == directives])
    return tokens


def place(tokens: list[Token]) -> None:
    """Tells each token what surrounds it, and so whether it is a name."""
    texts = ["", ""] + [token.text for token in tokens] + [""]
    inside: tuple[str, ...] = ()
    for token, earlier, before, after in zip(tokens, texts, texts[1:], texts[3:]):
        if token.text in CLOSERS.values():
            inside = inside[:-1]
        token.before, token.after, token.inside = before, after, inside
        if token.text in CLOSERS:
            keywords = [text for text in (earlier, before) if text in TAG_KEYWORDS]
            inside += (keywords[0] if keywords and token.text == "{" else token.text,)
        if token.name and before in TAG_KEYWORDS:
            token.name = f"{before} {token.text}"
        elif is_member(token, earlier) or (earlier, before) == ("KERNEL", "("):
            token.name = None


def is_member(token: Token, earlier: str) -> bool:
    records = (("struct",), ("union",))
    if token.before in (".", "->"):
        return True
    if (earlier, token.before) == ("(", "*"):
        return token.inside[-2:-1] in records
    return token.inside[-1:] in records and token.after in (";", ",", "[", ":")


def declarations(tokens: list[Token], macros: set[str]) -> Iterator[list[Token]]:
    """Splits a file into its declarations, leaving out the bodies of functions."""
    declaration: list[Token] = []
    in_body = False
    for token in tokens:
        if token.in_directive or (in_body and token.inside):
            continue
        declaration.append(token)
        if token.inside:
            continue
        ends_macro = token.text == ")" and declaration[0].text in macros
        if token.text == ";" or in_body or (ends_macro and declaration[1].text == "("):
            yield declaration
            declaration, in_body = [], False
        elif (token.before, token.text) == (")", "{"):
            in_body = True


def declarators(declaration: list[Token]) -> Iterator[Token]:
    in_initialiser = False
    for token, following in zip(declaration, declaration[1:]):
        if not token.inside and token.text in ("=", ","):
            in_initialiser = token.text == "="
        if in_initialiser or token.text.startswith("_"):
            continue
        if not token.inside and token.after in ("(", "[", "=", ",", ";"):
            if (following.text, following.after) != ("(", "*"):
                yield token
        elif (token.text, token.after, token.inside) == ("(", "*", ()):
            yield next(t for t in declaration if t.start > token.start and t.after in ")[")


def macros_defined(tokens: list[Token]) -> set[str]:
    return {token.after for token in tokens if (token.before, token.text) == ("#", "define")}


def own_names(tokens: list[Token], prefix: str) -> set[str]:
    """The statics, types, tags and enumerators that a file defines, and any macros among them.

    `static` may hide in a macro, so whatever lacks the prefix of external names counts as static.
    """
    macros = macros_defined(tokens)
    found: list[Token] = []
    for declaration in declarations(tokens, macros):
        is_own = any(token.text in ("static", "typedef") for token in declaration)
        found += (t for t in declarators(declaration) if is_own or not t.text.startswith(prefix))
        if declaration[0].text in macros and declaration[1].text == "(":
            # A macro that writes a definition takes its name first.
            found.append(declaration[2])
        for token in declaration:
            is_tag = token.before in TAG_KEYWORDS and token.after == "{"
            if is_tag or (token.inside[-1:] == ("enum",) and token.before in ("{", ",")):
                found.append(token)
    return {token.name for token in found if token.name}


def rename(source: str, tokens: list[Token], spellings: dict[str, str]) -> str:
    pieces = []
    copied = 0
    for token in tokens:
        if token.name in spellings:
            pieces += [source[copied:token.start], spellings[token.name]]
            copied = token.start + len(token.text)
    return "".join(pieces) + source[copied:]

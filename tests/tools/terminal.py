"""Runs a command in a tmux server of its own, and reads the screen as a player does."""

import re
import shlex
import subprocess
import time

from commands import CommandTest

SYMBOLS = str.maketrans({**dict.fromkeys("■╸╺━╹┛┗┻╻┓┏┳┃┫┣╋", "#"), "~": ".", "•": "o", "·": "-",
                         "✕": "x", "▲": "^"})


class TerminalTest(CommandTest):
    sessions = 0

    def tmux(self, *arguments):
        return subprocess.check_output(
            ["tmux", "-u", "-S", f"socket{self.sessions}", "-f", "/dev/null", *map(str, arguments)],
            encoding="utf-8")

    def start(self, *words, size=(80, 24), term="screen-256color"):
        self.sessions += 1
        command = f"TERM={term} {shlex.join(map(str, words))}; echo exit $?; read -r _"
        self.tmux("new-session", "-d", "-x", size[0], "-y", size[1], "sh", "-c", command)
        self.addCleanup(subprocess.run, ["tmux", "-S", f"socket{self.sessions}", "kill-server"])

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", text)

    def screen(self):
        return self.tmux("capture-pane", "-p")

    def modes(self):
        """Whether the alternate screen is on, and whether the pointer is tracked: 0 or 1 each."""
        return self.tmux("display", "-p", "#{alternate_on}#{mouse_all_flag}").strip()

    def until(self, holds):
        deadline = time.monotonic() + 30
        while not (found := holds()):
            self.assertLess(time.monotonic(), deadline, self.screen())
            time.sleep(0.02)
        return found

    def see(self, pattern):
        return self.until(lambda: re.search(pattern, self.screen()))

    def place_of(self, text):
        """The column and line at which a text starts, counted from zero."""
        found = self.see(re.escape(text))
        above = found.string[:found.start()].split("\n")
        return len(above[-1]), len(above) - 1

    def cell(self, heading, column, row):
        """Where a cell is, on a board of wide cells that has not scrolled."""
        x, y = self.place_of(heading)
        return x + 3 * column + 1, y + 2 + row

    def board(self, heading, columns, rows):
        x, y = self.cell(heading, 0, 0)
        lines = self.screen().split("\n")[y:y + rows]
        return [line[x:x + 3 * columns:3].translate(SYMBOLS) for line in lines]

    def see_board(self, heading, picture):
        rows = picture.split()
        self.until(lambda: self.board(heading, len(rows[0]), len(rows)) == rows)

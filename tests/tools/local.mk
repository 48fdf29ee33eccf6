tools_tests = \
	tests/tools/test_arena.py \
	tests/tools/test_audit.py \
	tests/tools/test_check.py \
	tests/tools/test_commands.py \
	tests/tools/test_examples.py \
	tests/tools/test_odds.py \
	tests/tools/test_sheet.py \
	tests/tools/test_tournament.py

play_tests = \
	tests/tools/test_play.py \
	tests/tools/test_terminal.py

TEST_EXTENSIONS += .py
PY_LOG_COMPILER = $(SHELL) $(srcdir)/tests/tools/python.sh

if TOOLS
TESTS += $(tools_tests)
if HAVE_NCURSES
TESTS += $(play_tests)
endif
endif

EXTRA_DIST += $(tools_tests) $(play_tests) \
	tests/tools/commands.py \
	tests/tools/python.sh \
	tests/tools/terminal.py

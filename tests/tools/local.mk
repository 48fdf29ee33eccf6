tools_tests = \
	tests/tools/test_arena.py \
	tests/tools/test_audit.py \
	tests/tools/test_check.py \
	tests/tools/test_commands.py \
	tests/tools/test_encoding.py \
	tests/tools/test_examples.py \
	tests/tools/test_modern.py \
	tests/tools/test_odds.py \
	tests/tools/test_sheet.py \
	tests/tools/test_solitaire.py \
	tests/tools/test_tournament.py \
	tests/tools/test_typed.py

play_tests = \
	tests/tools/test_memory.py \
	tests/tools/test_modern_play.py \
	tests/tools/test_play.py \
	tests/tools/test_saving.py \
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

EXTRA_PROGRAMS += tests/tools/bench
tests_tools_bench_CPPFLAGS = $(AM_CPPFLAGS) -D_DEFAULT_SOURCE
tests_tools_bench_LDADD = lib/libbattleship.la -lm

# The commands are timed as installed: in the build tree each is behind a script of libtool's.
tools_stage = $(abs_builddir)/tests/tools/stage
clean_dirs += tests/tools/stage
CLEANFILES += tests/tools/stage.log

.PHONY: bench-tools bench-tools-if-wanted
bench: bench-tools-if-wanted
bench-tools-if-wanted: tests/bench/bench$(EXEEXT)
	@case ' $(SECTIONS) ' in '  ' | *' tools '*) $(MAKE) $(AM_MAKEFLAGS) bench-tools ;; esac

bench-tools: tests/tools/bench$(EXEEXT)
	$(AM_V_at)$(MAKE) $(AM_MAKEFLAGS) install-exec DESTDIR='$(tools_stage)' \
		> tests/tools/stage.log 2>&1 || { cat tests/tools/stage.log; exit 1; }
	$(AM_V_at)cd '$(tools_stage)' && PATH="$$PWD$(bindir):$$PATH" \
		LD_LIBRARY_PATH="$$PWD$(libdir)" ../bench$(EXEEXT)

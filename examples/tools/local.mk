# The commands see the public header and the shared library, as any other program would.
tools_cppflags = $(AM_CPPFLAGS) -I$(srcdir)/examples/tools -D_GNU_SOURCE
tools_ldadd = examples/tools/libcommon.la lib/libbattleship.la $(ICONV_LIBS) -lm
curses_cppflags = $(NCURSES_CFLAGS) -DNCURSES_WIDECHAR=1
lint_cppflags += -I$(srcdir)/examples/tools

if TOOLS
noinst_LTLIBRARIES += examples/tools/libcommon.la
bin_PROGRAMS += \
	examples/tools/battleship-arena \
	examples/tools/battleship-audit \
	examples/tools/battleship-check \
	examples/tools/battleship-odds \
	examples/tools/battleship-sheet \
	examples/tools/battleship-solitaire
dist_man_MANS += \
	examples/tools/man/battleship-arena.1 \
	examples/tools/man/battleship-audit.1 \
	examples/tools/man/battleship-check.1 \
	examples/tools/man/battleship-odds.1 \
	examples/tools/man/battleship-sheet.1 \
	examples/tools/man/battleship-solitaire.1
if HAVE_NCURSES
bin_PROGRAMS += examples/tools/battleship-play
dist_man_MANS += examples/tools/man/battleship-play.1
endif
endif

examples_tools_libcommon_la_SOURCES = \
	examples/tools/common/board_view.c \
	examples/tools/common/board_view.h \
	examples/tools/common/events.c \
	examples/tools/common/events.h \
	examples/tools/common/clocks.c \
	examples/tools/common/clocks.h \
	examples/tools/common/command.c \
	examples/tools/common/command.h \
	examples/tools/common/files.c \
	examples/tools/common/files.h \
	examples/tools/common/heat.c \
	examples/tools/common/heat.h \
	examples/tools/common/strings.c \
	examples/tools/common/strings.h \
	examples/tools/common/svg.c \
	examples/tools/common/svg.h
examples_tools_libcommon_la_CPPFLAGS = $(tools_cppflags)

examples_tools_battleship_arena_SOURCES = \
	examples/tools/arena/fleet_file.c \
	examples/tools/arena/fleet_file.h \
	examples/tools/arena/main.c \
	examples/tools/arena/move_timer.c \
	examples/tools/arena/move_timer.h \
	examples/tools/arena/progress.c \
	examples/tools/arena/progress.h \
	examples/tools/arena/sample.c \
	examples/tools/arena/sample.h \
	examples/tools/arena/score.c \
	examples/tools/arena/score.h \
	examples/tools/arena/tournament.c \
	examples/tools/arena/tournament.h
examples_tools_battleship_arena_CPPFLAGS = $(tools_cppflags)
examples_tools_battleship_arena_CFLAGS = $(AM_CFLAGS) -pthread
examples_tools_battleship_arena_LDADD = $(tools_ldadd)

examples_tools_battleship_audit_SOURCES = \
	examples/tools/audit/main.c \
	examples/tools/audit/review.c \
	examples/tools/audit/review.h
examples_tools_battleship_audit_CPPFLAGS = $(tools_cppflags)
examples_tools_battleship_audit_LDADD = $(tools_ldadd)

examples_tools_battleship_check_SOURCES = examples/tools/check.c
examples_tools_battleship_check_CPPFLAGS = $(tools_cppflags)
examples_tools_battleship_check_LDADD = $(tools_ldadd)

examples_tools_battleship_odds_SOURCES = \
	examples/tools/odds/main.c \
	examples/tools/odds/picture.c \
	examples/tools/odds/report.h \
	examples/tools/odds/text.c
examples_tools_battleship_odds_CPPFLAGS = $(tools_cppflags)
examples_tools_battleship_odds_LDADD = $(tools_ldadd)

examples_tools_battleship_play_SOURCES = \
	examples/tools/play/actions.c \
	examples/tools/play/actions.h \
	examples/tools/play/commentary.c \
	examples/tools/play/commentary.h \
	examples/tools/play/firing.c \
	examples/tools/play/firing.h \
	examples/tools/play/keys.c \
	examples/tools/play/keys.h \
	examples/tools/play/main.c \
	examples/tools/play/memory.c \
	examples/tools/play/memory.h \
	examples/tools/play/palette.c \
	examples/tools/play/palette.h \
	examples/tools/play/pane.c \
	examples/tools/play/pane.h \
	examples/tools/play/placing.c \
	examples/tools/play/placing.h \
	examples/tools/play/replace.c \
	examples/tools/play/replace.h \
	examples/tools/play/roster.c \
	examples/tools/play/roster.h \
	examples/tools/play/save.c \
	examples/tools/play/save.h \
	examples/tools/play/screen.c \
	examples/tools/play/screen.h \
	examples/tools/play/session.c \
	examples/tools/play/session.h \
	examples/tools/play/terminal.c \
	examples/tools/play/terminal.h \
	examples/tools/play/ui.c \
	examples/tools/play/ui.h \
	examples/tools/play/weapons.c \
	examples/tools/play/weapons.h
examples_tools_battleship_play_CPPFLAGS = $(curses_cppflags) $(tools_cppflags)
examples_tools_battleship_play_LDADD = $(tools_ldadd) $(NCURSES_LIBS)

examples_tools_battleship_sheet_SOURCES = \
	examples/tools/sheet/main.c \
	examples/tools/sheet/roster.c \
	examples/tools/sheet/roster.h
examples_tools_battleship_sheet_CPPFLAGS = $(tools_cppflags)
examples_tools_battleship_sheet_LDADD = $(tools_ldadd)

examples_tools_battleship_solitaire_SOURCES = \
	examples/tools/solitaire/form.c \
	examples/tools/solitaire/form.h \
	examples/tools/solitaire/generate.c \
	examples/tools/solitaire/generate.h \
	examples/tools/solitaire/main.c \
	examples/tools/solitaire/picture.c \
	examples/tools/solitaire/picture.h \
	examples/tools/solitaire/puzzle.c \
	examples/tools/solitaire/puzzle.h \
	examples/tools/solitaire/solve.c \
	examples/tools/solitaire/solve.h
examples_tools_battleship_solitaire_CPPFLAGS = $(tools_cppflags)
examples_tools_battleship_solitaire_LDADD = $(tools_ldadd)

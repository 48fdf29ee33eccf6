# The commands see the public header and the shared library, as any other program would.
tools_cppflags = $(AM_CPPFLAGS) -I$(srcdir)/examples/tools -D_XOPEN_SOURCE=700
tools_ldadd = examples/tools/libcommon.la lib/libbattleship.la -lm
lint_cppflags += -I$(srcdir)/examples/tools -D_XOPEN_SOURCE=700 $(NCURSES_CFLAGS)

if TOOLS
noinst_LTLIBRARIES += examples/tools/libcommon.la
bin_PROGRAMS += examples/tools/battleship-arena
endif

examples_tools_libcommon_la_SOURCES = \
	examples/tools/common/command.c \
	examples/tools/common/command.h \
	examples/tools/common/clocks.c \
	examples/tools/common/clocks.h \
	examples/tools/common/words.c \
	examples/tools/common/words.h
examples_tools_libcommon_la_CPPFLAGS = $(tools_cppflags)

examples_tools_battleship_arena_SOURCES = \
	examples/tools/arena/main.c \
	examples/tools/arena/progress.c \
	examples/tools/arena/progress.h \
	examples/tools/arena/score.c \
	examples/tools/arena/score.h \
	examples/tools/arena/stopwatch.c \
	examples/tools/arena/stopwatch.h \
	examples/tools/arena/tournament.c \
	examples/tools/arena/tournament.h
examples_tools_battleship_arena_CPPFLAGS = $(tools_cppflags)
examples_tools_battleship_arena_CFLAGS = $(AM_CFLAGS) -pthread
examples_tools_battleship_arena_LDADD = $(tools_ldadd)

versioned_includedir = $(includedir)/libbattleship-1
versioned_include_HEADERS = include/battleship.h

# Kernels are compiled once for each width; see base/kernel.h.
kernel_sources = \
	lib/strategy/classic_kernel.c

core_sources = \
	lib/base/bitboard.h \
	lib/base/bits.h \
	lib/base/bundle.h \
	lib/base/catalogue.h \
	lib/base/cellset.c \
	lib/base/cellset.h \
	lib/base/count.c \
	lib/base/count.h \
	lib/base/refcount.h \
	lib/base/error.c \
	lib/base/error.h \
	lib/base/kernel.c \
	lib/base/kernel.h \
	lib/base/lanes.h \
	lib/base/memory.h \
	lib/base/message.c \
	lib/base/message.h \
	lib/base/random.h \
	lib/base/reader.c \
	lib/base/reader.h \
	lib/base/seed.c \
	lib/base/siphash.h \
	lib/base/span.c \
	lib/base/span.h \
	lib/base/structs.h \
	lib/base/tally.h \
	lib/base/unicode.c \
	lib/base/unicode.h \
	lib/base/version.c \
	lib/base/writer.c \
	lib/base/writer.h \
	lib/chart/consistency.c \
	lib/chart/chart.c \
	lib/chart/chart.h \
	lib/chart/log.c \
	lib/chart/log.h \
	lib/chart/queries.c \
	lib/chart/replies.c \
	lib/chart/wrecks.c \
	lib/chart/wrecks.h \
	lib/fleet/fleet.c \
	lib/fleet/fleet.h \
	lib/fleet/legality.c \
	lib/fleet/queries.c \
	lib/game/arena.c \
	lib/game/audit.c \
	lib/game/audit.h \
	lib/game/audit_words.c \
	lib/game/board.c \
	lib/game/board.h \
	lib/game/events.c \
	lib/game/game.c \
	lib/game/game.h \
	lib/game/notes.c \
	lib/game/notes.h \
	lib/game/review.c \
	lib/game/turns.c \
	lib/rules/berth.c \
	lib/rules/berth.h \
	lib/rules/build.c \
	lib/rules/coordinate.c \
	lib/rules/coordinate.h \
	lib/rules/labels.c \
	lib/rules/labels.h \
	lib/rules/neighbours.h \
	lib/rules/play.h \
	lib/rules/presets.c \
	lib/rules/rules.c \
	lib/rules/rules.h \
	lib/rules/settings.c \
	lib/rules/settings.h \
	lib/rules/polyomino.c \
	lib/rules/polyomino.h \
	lib/strategy/classic.c \
	lib/strategy/classic.h \
	lib/strategy/strategy.c \
	lib/strategy/strategy.h \
	lib/strategy/vote.h

include lib/odds/local.mk
include lib/strategy/master/local.mk
include lib/text/local.mk

internal_cppflags = $(AM_CPPFLAGS) -I$(srcdir)/lib
library_cppflags = $(internal_cppflags) -DBSHIP_BUILDING
library_cflags = $(AM_CFLAGS) -fvisibility=hidden

# Tests link this too, to reach what the shared library hides.
noinst_LTLIBRARIES += lib/libcore.la
lib_libcore_la_SOURCES = $(core_sources) $(kernel_sources)
lib_libcore_la_CPPFLAGS = $(library_cppflags)
lib_libcore_la_CFLAGS = $(library_cflags)
lib_libcore_la_LIBADD = lib/libwide.la

noinst_LTLIBRARIES += lib/libwide.la
lib_libwide_la_SOURCES = $(kernel_sources)
lib_libwide_la_CPPFLAGS = $(library_cppflags) -DBSHIP_KERNEL_WIDE
lib_libwide_la_CFLAGS = $(library_cflags)

if FAST_KERNELS
internal_cppflags += -DBSHIP_HAVE_FAST_KERNELS
lib_libcore_la_LIBADD += lib/libfast.la
noinst_LTLIBRARIES += lib/libfast.la
lib_libfast_la_SOURCES = $(kernel_sources)
lib_libfast_la_CPPFLAGS = $(library_cppflags) -DBSHIP_KERNEL_FAST
lib_libfast_la_CFLAGS = $(library_cflags) $(FAST_CFLAGS)
endif

lib_LTLIBRARIES = lib/libbattleship.la
lib_libbattleship_la_SOURCES =
lib_libbattleship_la_LIBADD = lib/libcore.la
lib_libbattleship_la_LDFLAGS = -no-undefined -version-info $(LIBTOOL_VERSION)
EXTRA_lib_libbattleship_la_DEPENDENCIES = lib/libbattleship.map
EXTRA_DIST += lib/libbattleship.map

if VERSION_SCRIPT
lib_libbattleship_la_LDFLAGS += -Wl,--version-script=$(srcdir)/lib/libbattleship.map
endif

versioned_includedir = $(includedir)/libbattleship-1
versioned_include_HEADERS = include/battleship.h

include lib/sources.mk

internal_cppflags = $(AM_CPPFLAGS) -I$(srcdir)/lib

# Tests link this too, to reach what the shared library hides.
noinst_LTLIBRARIES += lib/libcore.la
lib_libcore_la_SOURCES = $(core_sources)
lib_libcore_la_CPPFLAGS = $(internal_cppflags) -DBSHIP_BUILDING
lib_libcore_la_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden

lib_LTLIBRARIES = lib/libbattleship.la
lib_libbattleship_la_SOURCES =
lib_libbattleship_la_LIBADD = lib/libcore.la
lib_libbattleship_la_LDFLAGS = -no-undefined -version-info $(LIBTOOL_VERSION)
EXTRA_lib_libbattleship_la_DEPENDENCIES = lib/libbattleship.map
EXTRA_DIST += lib/libbattleship.map

if VERSION_SCRIPT
lib_libbattleship_la_LDFLAGS += -Wl,--version-script=$(srcdir)/lib/libbattleship.map
endif

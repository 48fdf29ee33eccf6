# One make for the whole tree. Each folder's local.mk adds to the lists below.

ACLOCAL_AMFLAGS = -I .aux

AM_CPPFLAGS = -I$(srcdir)/include
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS)

bin_PROGRAMS =
noinst_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
noinst_LTLIBRARIES =
check_LTLIBRARIES =
TESTS =
CLEANFILES = $(EXTRA_PROGRAMS)
DISTCLEANFILES =
BUILT_SOURCES =
check_DATA =
check_SCRIPTS =
man_MANS =
dist_man_MANS =
EXTRA_DIST = NEWS.md README.md bootstrap
clean_dirs =
lint_cppflags =

pkgconfig_DATA = libbattleship.pc

TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = $(SHELL)
AM_TESTS_ENVIRONMENT = export srcdir='$(srcdir)' abs_srcdir='$(abs_srcdir)' \
	abs_builddir='$(abs_builddir)' CC='$(CC)' EXEEXT='$(EXEEXT)';

clean-local:
	rm -rf $(clean_dirs)

include lib/local.mk
include lib/dist/local.mk
include examples/local.mk
include examples/web/local.mk
include examples/python/local.mk
include tests/local.mk
include tests/text/local.mk
include tests/strategy/master/local.mk
include tests/tools/local.mk
include tests/consumers/local.mk
include tests/abi/local.mk
include tests/fuzz/local.mk
include tests/bench/local.mk
include doc/local.mk
include .ci/local.mk

# A Check suite takes these three, and adds itself to check_suites.
test_cppflags = $(internal_cppflags) -I$(srcdir)/tests -DBSHIP_STATIC \
	-DTESTS_DIR='"$(abs_srcdir)/tests"'
test_cflags = $(AM_CFLAGS) $(CHECK_CFLAGS) -Wno-conversion -Wno-pedantic
test_ldadd = tests/libsupport.la lib/libcore.la $(CHECK_LIBS) -lm

check_suites =

if HAVE_CHECK
check_LTLIBRARIES += tests/libsupport.la
check_PROGRAMS += $(check_suites)
TESTS += $(check_suites)
endif

tests_libsupport_la_SOURCES = tests/support/support.c tests/support/support.h
tests_libsupport_la_CPPFLAGS = $(test_cppflags)
tests_libsupport_la_CFLAGS = $(test_cflags)

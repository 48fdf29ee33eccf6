check_suites += tests/text/text
tests_text_text_SOURCES = \
	tests/text/charts.c \
	tests/text/fleets.c \
	tests/text/forms.c \
	tests/text/modern.c \
	tests/text/records.c \
	tests/text/round_trips.c \
	tests/text/slips.c \
	tests/text/splits.c \
	tests/text/strict.c \
	tests/text/suite.h \
	tests/text/text.c
tests_text_text_CPPFLAGS = $(test_cppflags)
tests_text_text_CFLAGS = $(test_cflags)
tests_text_text_LDADD = $(test_ldadd)

EXTRA_DIST += tests/text/records tests/text/typed

check_suites += tests/odds/odds
tests_odds_odds_SOURCES = \
	tests/odds/dealer.c \
	tests/odds/estimate.c \
	tests/odds/exact.c \
	tests/odds/plain.c \
	tests/odds/plain.h \
	tests/odds/reference.c \
	tests/odds/reference.h \
	tests/odds/review.c
tests_odds_odds_CPPFLAGS = $(test_cppflags)
tests_odds_odds_CFLAGS = $(test_cflags)
tests_odds_odds_LDADD = $(test_ldadd)

EXTRA_DIST += tests/odds/README.md tests/odds/counts.tsv tests/odds/positions.jsonl

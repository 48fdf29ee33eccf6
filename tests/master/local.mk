# Not built by default: `make tests/master/tune`.
EXTRA_PROGRAMS += tests/master/tune
tests_master_tune_SOURCES = tests/master/luck.c tests/master/luck.h tests/master/tune.c
tests_master_tune_CPPFLAGS = $(test_cppflags)
tests_master_tune_LDADD = lib/libcore.la -lm

check_suites += tests/master/master
tests_master_master_SOURCES = \
	tests/master/master.c \
	tests/master/memory.c \
	tests/master/parts.c \
	tests/master/placers.c \
	tests/master/placers.h \
	tests/master/suite.h \
	tests/safety/allocator.c \
	tests/safety/ledger.h
tests_master_master_CPPFLAGS = $(test_cppflags)
tests_master_master_CFLAGS = $(test_cflags)
tests_master_master_LDADD = $(test_ldadd)
EXTRA_DIST += tests/master/version-1.txt

# Tools for working on master, built on request: `make tests/master/tune tests/master/learning`.
EXTRA_PROGRAMS += tests/master/tune
tests_master_tune_SOURCES = tests/master/luck.c tests/master/luck.h tests/master/tune.c
tests_master_tune_CPPFLAGS = $(test_cppflags)
tests_master_tune_LDADD = lib/libcore.la -lm

EXTRA_PROGRAMS += tests/master/learning
tests_master_learning_SOURCES = tests/master/learning.c tests/master/placers.c tests/master/placers.h
tests_master_learning_CPPFLAGS = $(test_cppflags)
tests_master_learning_LDADD = lib/libcore.la -lm

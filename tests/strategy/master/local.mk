check_suites += tests/strategy/master/master
tests_strategy_master_master_SOURCES = \
	tests/strategy/master/master.c \
	tests/strategy/master/memory.c \
	tests/strategy/master/parts.c \
	tests/strategy/master/placers.c \
	tests/strategy/master/placers.h \
	tests/strategy/master/suite.h \
	tests/safety/allocator.c
tests_strategy_master_master_CPPFLAGS = $(test_cppflags)
tests_strategy_master_master_CFLAGS = $(test_cflags)
tests_strategy_master_master_LDADD = $(test_ldadd)
EXTRA_DIST += tests/strategy/master/version-1.txt

# Tools for working on master, built on request: `make tests/strategy/master/tune tests/strategy/master/learning`.
EXTRA_PROGRAMS += tests/strategy/master/tune
tests_strategy_master_tune_SOURCES = tests/strategy/master/luck.c tests/strategy/master/luck.h tests/strategy/master/tune.c
tests_strategy_master_tune_CPPFLAGS = $(test_cppflags)
tests_strategy_master_tune_LDADD = lib/libcore.la -lm

EXTRA_PROGRAMS += tests/strategy/master/learning
tests_strategy_master_learning_SOURCES = tests/strategy/master/learning.c tests/strategy/master/placers.c tests/strategy/master/placers.h
tests_strategy_master_learning_CPPFLAGS = $(test_cppflags)
tests_strategy_master_learning_LDADD = lib/libcore.la -lm

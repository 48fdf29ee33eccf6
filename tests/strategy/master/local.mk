check_suites += tests/strategy/master/master
tests_strategy_master_master_SOURCES = \
	tests/strategy/master/master.c \
	tests/strategy/master/memory.c \
	tests/strategy/master/parts.c \
	tests/strategy/master/placers.c \
	tests/strategy/master/placers.h \
	tests/strategy/master/suite.h \
	tests/strategy/master/wariness.c \
	tests/safety/allocator.c
tests_strategy_master_master_CPPFLAGS = $(test_cppflags)
tests_strategy_master_master_CFLAGS = $(test_cflags)
tests_strategy_master_master_LDADD = $(test_ldadd)
EXTRA_DIST += tests/strategy/master/version-1.txt

# Tools for working on master, built on request, as in `make tests/strategy/master/tune`.
EXTRA_PROGRAMS += tests/strategy/master/tune
tests_strategy_master_tune_SOURCES = \
	tests/strategy/master/luck.c \
	tests/strategy/master/luck.h \
	tests/strategy/master/population.c \
	tests/strategy/master/population.h \
	tests/strategy/master/tool.h \
	tests/strategy/master/tune.c
tests_strategy_master_tune_CPPFLAGS = $(test_cppflags)
tests_strategy_master_tune_LDADD = lib/libcore.la -lm

EXTRA_PROGRAMS += tests/strategy/master/breed
tests_strategy_master_breed_SOURCES = \
	tests/strategy/master/breed.c \
	tests/strategy/master/population.c \
	tests/strategy/master/population.h \
	tests/strategy/master/tool.h
tests_strategy_master_breed_CPPFLAGS = $(test_cppflags)
tests_strategy_master_breed_LDADD = lib/libcore.la -lm

EXTRA_PROGRAMS += tests/strategy/master/fit
tests_strategy_master_fit_SOURCES = \
	tests/strategy/master/fit.c \
	tests/strategy/master/placers.c \
	tests/strategy/master/placers.h \
	tests/strategy/master/tool.h
tests_strategy_master_fit_CPPFLAGS = $(test_cppflags)
tests_strategy_master_fit_LDADD = lib/libcore.la -lm

EXTRA_PROGRAMS += tests/strategy/master/learning
tests_strategy_master_learning_SOURCES = \
	tests/strategy/master/learning.c \
	tests/strategy/master/placers.c \
	tests/strategy/master/placers.h \
	tests/strategy/master/tool.h
tests_strategy_master_learning_CPPFLAGS = $(test_cppflags)
tests_strategy_master_learning_LDADD = lib/libcore.la -lm

EXTRA_PROGRAMS += tests/strategy/master/weapons
tests_strategy_master_weapons_SOURCES = \
	tests/strategy/master/tool.h \
	tests/strategy/master/weapons.c
tests_strategy_master_weapons_CPPFLAGS = $(test_cppflags)
tests_strategy_master_weapons_LDADD = lib/libcore.la -lm

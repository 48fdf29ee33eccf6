# A Check suite takes these three, and adds itself to check_suites.
test_cppflags = $(internal_cppflags) -I$(srcdir)/tests -DBSHIP_STATIC \
	-DTESTS_DIR='"$(abs_srcdir)/tests"'
test_cflags = $(AM_CFLAGS) $(CHECK_CFLAGS) -Wno-conversion -Wno-pedantic \
	-Wno-missing-field-initializers
test_ldadd = tests/libsupport.la lib/libcore.la $(CHECK_LIBS) -lm

check_suites =

if HAVE_CHECK
check_LTLIBRARIES += tests/libsupport.la
check_PROGRAMS += $(check_suites)
TESTS += $(check_suites)
endif

tests_libsupport_la_SOURCES = \
	tests/support/scene.c \
	tests/support/scene.h \
	tests/support/support.c \
	tests/support/support.h \
	tests/support/variant.c \
	tests/support/variant.h
tests_libsupport_la_CPPFLAGS = $(test_cppflags)
tests_libsupport_la_CFLAGS = $(test_cflags)

check_suites += tests/base/base
tests_base_base_SOURCES = tests/base/base.c
tests_base_base_CPPFLAGS = $(test_cppflags)
tests_base_base_CFLAGS = $(test_cflags)
tests_base_base_LDADD = $(test_ldadd)

check_suites += tests/rules/rules
tests_rules_rules_SOURCES = tests/rules/rules.c
tests_rules_rules_CPPFLAGS = $(test_cppflags)
tests_rules_rules_CFLAGS = $(test_cflags)
tests_rules_rules_LDADD = $(test_ldadd)

check_suites += tests/fleet/fleet
tests_fleet_fleet_SOURCES = tests/fleet/fleet.c
tests_fleet_fleet_CPPFLAGS = $(test_cppflags)
tests_fleet_fleet_CFLAGS = $(test_cflags)
tests_fleet_fleet_LDADD = $(test_ldadd)

check_suites += tests/chart/chart
tests_chart_chart_SOURCES = tests/chart/chart.c
tests_chart_chart_CPPFLAGS = $(test_cppflags)
tests_chart_chart_CFLAGS = $(test_cflags)
tests_chart_chart_LDADD = $(test_ldadd)

check_suites += tests/strategy/strategy
tests_strategy_strategy_SOURCES = \
	tests/strategy/classic.c \
	tests/strategy/plain.c \
	tests/strategy/plain.h \
	tests/strategy/plugin.c \
	tests/strategy/strategy.c \
	tests/strategy/suite.h
tests_strategy_strategy_CPPFLAGS = $(test_cppflags)
tests_strategy_strategy_CFLAGS = $(test_cflags)
tests_strategy_strategy_LDADD = $(test_ldadd)

check_suites += tests/game/game
tests_game_game_SOURCES = \
	tests/game/agreement.c \
	tests/game/arena.c \
	tests/game/board.c \
	tests/game/game.c \
	tests/game/model.c \
	tests/game/model.h \
	tests/game/suite.h
tests_game_game_CPPFLAGS = $(test_cppflags)
tests_game_game_CFLAGS = $(test_cflags)
tests_game_game_LDADD = $(test_ldadd)

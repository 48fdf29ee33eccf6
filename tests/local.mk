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
	tests/support/brute_force.c \
	tests/support/brute_force.h \
	tests/support/fixtures.c \
	tests/support/fixtures.h \
	tests/support/moves.c \
	tests/support/moves.h \
	tests/support/support.c \
	tests/support/support.h \
	tests/support/testimony.c \
	tests/support/testimony.h \
	tests/support/texts.c \
	tests/support/texts.h \
	tests/support/variant.c \
	tests/support/variant.h
tests_libsupport_la_CPPFLAGS = $(test_cppflags)
tests_libsupport_la_CFLAGS = $(test_cflags)

check_suites += tests/base/base
tests_base_base_SOURCES = tests/base/base.c
tests_base_base_CPPFLAGS = $(test_cppflags)
tests_base_base_CFLAGS = $(test_cflags)
tests_base_base_LDADD = $(test_ldadd)

TESTS += tests/base/messages.sh
EXTRA_DIST += tests/base/messages.sh tests/base/reasons.txt

check_suites += tests/rules/rules
tests_rules_rules_SOURCES = tests/rules/modern.c tests/rules/rules.c tests/rules/suite.h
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

check_suites += tests/solver/solver
tests_solver_solver_SOURCES = \
	tests/solver/solver.c
tests_solver_solver_CPPFLAGS = $(test_cppflags)
tests_solver_solver_CFLAGS = $(test_cflags)
tests_solver_solver_LDADD = $(test_ldadd)

EXTRA_PROGRAMS += tests/solver/calibrate
tests_solver_calibrate_SOURCES = tests/solver/calibrate.c
tests_solver_calibrate_CPPFLAGS = $(test_cppflags)
tests_solver_calibrate_LDADD = lib/libcore.la -lm

.PHONY: calibrate
calibrate: tests/solver/calibrate$(EXEEXT)
	tests/solver/calibrate$(EXEEXT)

check_suites += tests/count/count
tests_count_count_SOURCES = \
	tests/count/clues.c \
	tests/count/estimate.c \
	tests/count/exact.c \
	tests/count/reference.c \
	tests/count/reference.h
tests_count_count_CPPFLAGS = $(test_cppflags)
tests_count_count_CFLAGS = $(test_cflags)
tests_count_count_LDADD = $(test_ldadd)

EXTRA_DIST += tests/count/README.md tests/count/counts.tsv tests/count/positions.jsonl

check_suites += tests/deal/deal
tests_deal_deal_SOURCES = \
	tests/deal/dealer.c
tests_deal_deal_CPPFLAGS = $(test_cppflags)
tests_deal_deal_CFLAGS = $(test_cflags)
tests_deal_deal_LDADD = $(test_ldadd)

EXTRA_PROGRAMS += tests/deal/uniformity
tests_deal_uniformity_SOURCES = tests/deal/uniformity.c
tests_deal_uniformity_CPPFLAGS = $(test_cppflags)
tests_deal_uniformity_LDADD = lib/libcore.la -lm

check_suites += tests/strategy/strategy
tests_strategy_strategy_SOURCES = \
	tests/strategy/classic/classic.c \
	tests/strategy/classic/plain.c \
	tests/strategy/classic/plain.h \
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
	tests/game/audit.c \
	tests/game/board.c \
	tests/game/comparison.c \
	tests/game/comparison.h \
	tests/game/game.c \
	tests/game/lies.c \
	tests/game/model.c \
	tests/game/model.h \
	tests/game/modern.c \
	tests/game/review.c \
	tests/game/suite.h
tests_game_game_CPPFLAGS = $(test_cppflags)
tests_game_game_CFLAGS = $(test_cflags)
tests_game_game_LDADD = $(test_ldadd)

every_call_sources = \
	tests/safety/allocator.c \
	tests/safety/allocator.h \
	tests/safety/digest.c \
	tests/safety/digest.h \
	tests/safety/every_call.c \
	tests/safety/every_call.h \
	tests/safety/faults.c \
	tests/safety/modern_calls.c

check_suites += tests/safety/safety
tests_safety_safety_SOURCES = \
	$(every_call_sources) \
	tests/safety/safety.c \
	tests/safety/secrecy.c \
	tests/safety/suite.h
tests_safety_safety_CPPFLAGS = $(test_cppflags)
tests_safety_safety_CFLAGS = $(test_cflags)
tests_safety_safety_LDADD = $(test_ldadd)

check_suites += tests/safety/threads
tests_safety_threads_SOURCES = $(every_call_sources) tests/safety/threads.c
tests_safety_threads_CPPFLAGS = $(test_cppflags) -D_POSIX_C_SOURCE=200809L
tests_safety_threads_CFLAGS = $(test_cflags) -pthread
tests_safety_threads_LDADD = $(test_ldadd)

check_suites += tests/safety/hostile
tests_safety_hostile_SOURCES = tests/safety/allocator.c tests/safety/digest.c tests/safety/hostile.c
tests_safety_hostile_CPPFLAGS = $(test_cppflags) -D_POSIX_C_SOURCE=200809L
tests_safety_hostile_CFLAGS = $(test_cflags)
tests_safety_hostile_LDADD = $(test_ldadd)

.PHONY: check-limits
check-limits: tests/safety/hostile$(EXEEXT)
	TEST_SECONDS=2 tests/safety/hostile$(EXEEXT)

# Each checker below but Valgrind builds the tree again, in a folder of its own. SUITES picks among
# the suites. TEST_QUICK shortens their long loops, and TEST_STACK_KB allows for padded frames.

SUITES = $(check_suites)
clean_dirs += asan tsan coverage

# These two repeat the others' calls, at sizes that would take the slowest checkers minutes.
lighter_suites = $(filter-out %/hostile %/threads,$(SUITES))

# $(call build_in,FOLDER,VARIABLES) is a make there, configured with those variables.
build_in = mkdir -p $(1) && cd $(1) && \
	{ test -f Makefile || $(abs_srcdir)/configure -q --disable-shared --disable-tools $(2); } && \
	$(MAKE) $(AM_MAKEFLAGS)

sanitize_cflags = -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined \
	-fno-sanitize-recover=all

.PHONY: check-suites check-asan check-tsan check-valgrind coverage
check-suites:
	$(MAKE) $(AM_MAKEFLAGS) check-TESTS TESTS='$(SUITES)' check_PROGRAMS='$(SUITES)'

check-asan:
	+$(call build_in,asan,CC=clang CFLAGS='$(sanitize_cflags)') check-suites \
		TEST_QUICK=1 TEST_STACK_KB=256

check-tsan:
	+$(call build_in,tsan,CC=clang CFLAGS='-O1 -g -fsanitize=thread') check-suites \
		SUITES=tests/safety/threads TEST_QUICK=1 TEST_STACK_KB=1024

check-valgrind:
	$(MAKE) $(AM_MAKEFLAGS) check-suites TEST_QUICK=1 \
		SUITES='$(lighter_suites)' \
		LOG_COMPILER='valgrind --quiet --error-exitcode=1 --leak-check=full'

# Threads would also race on the counters.
coverage:
	$(AM_V_at)test ! -d coverage || find coverage -name '*.gcda' -delete
	+$(call build_in,coverage,CC=gcc CFLAGS='-O0 --coverage') check-suites \
		SUITES='$(lighter_suites)' TEST_QUICK=1
	cd $(srcdir) && gcovr --filter lib/ $(abs_builddir)/coverage/lib --print-summary \
		--html-details $(abs_builddir)/coverage/index.html \
		--fail-under-line 98 --fail-under-branch 90

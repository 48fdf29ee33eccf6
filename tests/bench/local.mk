EXTRA_PROGRAMS += tests/bench/bench
tests_bench_bench_SOURCES = \
	tests/bench/bench.c \
	tests/bench/bench.h \
	tests/bench/master.c \
	tests/bench/odds.c \
	tests/bench/plain_expert.c \
	tests/bench/play.c \
	tests/bench/text.c
tests_bench_bench_CPPFLAGS = $(AM_CPPFLAGS) -D_POSIX_C_SOURCE=200809L
# Left to chance, where the loops of the baseline fall can cost it a fifth of its speed.
tests_bench_bench_CFLAGS = $(AM_CFLAGS) -falign-loops=64
tests_bench_bench_LDADD = lib/libbattleship.la -lm

# `make bench SECTIONS='odds text'` runs only those.
.PHONY: bench
bench: tests/bench/bench$(EXEEXT)
	tests/bench/bench$(EXEEXT) $(SECTIONS)

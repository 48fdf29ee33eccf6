# `make fuzz` runs each target for FUZZ_SECONDS; FUZZ_TARGETS picks among them. What they learn, and
# any input that fails, is kept in fuzz/. `make fuzz-smoke` runs each briefly from a fixed seed.

FUZZ_TARGETS = rules fleet chart record habits calls
FUZZ_SECONDS = 600

EXTRA_PROGRAMS += tests/fuzz/fuzz
tests_fuzz_fuzz_SOURCES = \
	tests/fuzz/calls.c \
	tests/fuzz/fuzz.c \
	tests/fuzz/fuzz.h \
	tests/fuzz/readers.c \
	tests/safety/allocator.c \
	tests/safety/digest.c
tests_fuzz_fuzz_CPPFLAGS = $(test_cppflags)
tests_fuzz_fuzz_CFLAGS = $(test_cflags)
tests_fuzz_fuzz_LDFLAGS = -fsanitize=fuzzer
tests_fuzz_fuzz_LDADD = lib/libcore.la

EXTRA_DIST += tests/fuzz/seeds tests/fuzz/words.dict
clean_dirs += fuzz

# $(call run_fuzzer,FOLDER,OPTIONS) gives each target a corpus under fuzz/FOLDER.
run_fuzzer = for target in $(FUZZ_TARGETS); do \
		mkdir -p fuzz/$(1)/$$target && \
		FUZZ_TARGET=$$target fuzz/tests/fuzz/fuzz $(2) -max_len=4096 -timeout=60 \
			-dict=$(srcdir)/tests/fuzz/words.dict -artifact_prefix=fuzz/$$target- \
			-print_final_stats=1 fuzz/$(1)/$$target $(srcdir)/tests/fuzz/seeds/$$target \
			2>fuzz/$$target.log || { tail -n 60 fuzz/$$target.log; exit 1; }; \
		echo "$$target: $$(grep '^Done' fuzz/$$target.log)"; \
	done

.PHONY: fuzz fuzz-smoke fuzzer
fuzzer:
	+$(call build_in,fuzz,CC=clang CFLAGS='$(sanitize_cflags) -fsanitize=fuzzer-no-link') \
		tests/fuzz/fuzz

fuzz: fuzzer
	$(AM_V_at)$(call run_fuzzer,corpus,-max_total_time=$(FUZZ_SECONDS))

fuzz-smoke: fuzzer
	$(AM_V_at)rm -rf fuzz/smoke && $(call run_fuzzer,smoke,-seed=1 -runs=5000)

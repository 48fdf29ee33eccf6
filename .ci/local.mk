# `make lint` checks everything; `make lint FILES='lib/text tests/text'` only the C and shell there.

EXTRA_DIST += .clang-format .clang-tidy .ci/full .ci/run .ci/steps.sh

FILES =
lint_roots = $(or $(FILES),.ci bootstrap doc examples include lib tests)
lint_find = cd $(srcdir) && find $(lint_roots) -name node_modules -prune -o -type f

# One set of flags serves every file, so that nothing has to be built first.
lint_flags = -std=c11 $(DEFS) -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 \
	$(patsubst -I$(srcdir)/%,-I%,$(test_cppflags) $(lint_cppflags)) \
	$(filter -I%,$(CHECK_CFLAGS) $(NCURSES_CFLAGS))
lint_tidy = xargs -r -P "$$(getconf _NPROCESSORS_ONLN)" -I {} \
	clang-tidy --quiet {} -- -fno-caret-diagnostics $(lint_flags)

.PHONY: lint lint-format lint-shell lint-tidy
lint: lint-format lint-shell lint-tidy $(if $(FILES),,lint-web lint-python)

lint-format:
	$(AM_V_at)$(lint_find) \( -name '*.[ch]' -o -name '*.inc' -o -name '*.cpp' \) -print | \
		xargs -r clang-format --dry-run --Werror

lint-shell:
	$(AM_V_at)$(lint_find) \( -name '*.sh' -o -exec awk '{ exit !/^#!.*sh$$/ }' {} \; \) \
		-size +0 -print | xargs -r shellcheck --external-sources --source-path=SCRIPTDIR

# The analyser looks at included code only when told to, and that is where the kernels are.
lint-tidy:
	$(AM_V_at)status=0; \
	($(lint_find) -name '*.c' ! -path 'lib/kernels/*' -print | $(lint_tidy)) || status=1; \
	($(lint_find) -name '*.c' -path 'lib/kernels/*' -print | \
		$(lint_tidy) -Xclang -analyzer-opt-analyze-headers) || status=1; \
	exit $$status

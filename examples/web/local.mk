# The browser game. `make web` puts a static site in www/; www/battleship is a package for Node too.

EMCC = emcc
NODE = node
NPM = npm
PORT = 8000
WASM_FEATURES = -mbulk-memory -mnontrapping-fptoint -msign-ext -msimd128

web_dir = $(srcdir)/examples/web
web_files = $(patsubst $(web_dir)/%,%,$(wildcard \
	$(web_dir)/index.html $(web_dir)/battleship/*.js* $(web_dir)/page/*.*))

EXTRA_DIST += $(addprefix examples/web/,$(web_files) README.md eslint.config.cjs package.json \
	package-lock.json tsconfig.json) tests/web
clean_dirs += npm wasm www

wasm_objects = $(patsubst %.c,wasm/%.o,$(filter %.c,$(core_sources)))
wasm_inputs = include/battleship.h examples/web/local.mk $(filter-out %.c,$(core_sources))

# The download may be 200 KB gzipped. What runs for every shot is built for speed, the rest for size.
# Kernels need -O3, below which Clang 14 does not turn a count of bits into one instruction.
wasm_cold = $(addprefix lib/,fleet/% rules/% text/% strategy/classic/% \
	$(addprefix strategy/master/,master padded_board learn/memory learn/history) \
	$(addprefix base/,error message reader uint128 unicode writer) chart/check \
	$(addprefix game/,audit% events game notes review) \
	$(addprefix count/,estimate exact frontier odds) deal/dealer solver/budget solver/split)
wasm_stale = $(strip $(foreach name,$(wasm_cold),$(if $(filter $(name).c,$(core_sources)),,$(name))))
wasm_hot_flags = -fno-unroll-loops $(if $(filter lib/kernels/%,$*),-O3,-O2 -fno-vectorize)
wasm_optimise = $(if $(filter $(wasm_cold),$*),-Oz -flto,$(wasm_hot_flags))

# Debian's emcc keeps its own modules where a newer Node does not look.
wasm_emcc = NODE_PATH="$$NODE_PATH:/usr/share/nodejs" $(EMCC) $(WASM_FEATURES)
wasm_compile = $(MKDIR_P) $(@D) && $(wasm_emcc) -std=c11 -I$(srcdir)/include -I$(srcdir)/lib \
	$(wasm_optimise) -DBSHIP_BUILDING -fvisibility=hidden -c -o $@

wasm/%.o: %.c $(wasm_inputs)
	$(AM_V_GEN)$(wasm_compile) $(if $(filter %/wide,$*),,-fno-slp-vectorize) $<

wasm/exports: lib/libbattleship.map
	$(AM_V_GEN)$(MKDIR_P) wasm && \
		{ sed -n 's/^ *\(bship_[a-z_]*\);$$/_\1/p' $<; echo _malloc; echo _free; } >$@

# There is no generated loader: battleship/wasm.js is ours. The stack comes first in memory, so that
# an overflow traps instead of overwriting data.
www/battleship/battleship.wasm: $(wasm_objects) wasm/exports
	$(if $(wasm_stale),$(error wasm_cold names no source: $(wasm_stale)))
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(wasm_emcc) -O3 -o $@ $(wasm_objects) --no-entry -sSTANDALONE_WASM \
		-sEXPORTED_FUNCTIONS=@wasm/exports -sWASM_BIGINT -sALLOW_MEMORY_GROWTH \
		-sINITIAL_MEMORY=2MB -sTOTAL_STACK=65536 -sGLOBAL_BASE=65536 -Wl,--stack-first

www/%: examples/web/%
	$(AM_V_at)$(MKDIR_P) $(@D) && cp -f $< $@

npm/installed: examples/web/package.json examples/web/package-lock.json
	$(AM_V_GEN)$(MKDIR_P) npm && cp -f $^ npm && \
		(cd npm && $(NPM) ci --ignore-scripts --loglevel=error) && touch $@

web_environment = NODE_PATH='$(abs_builddir)/npm/node_modules' SITE='$(abs_builddir)/www' \
	PYTHON='$(PYTHON)'

.PHONY: web serve-web check-web lint-web bench-web
web: www/battleship/battleship.wasm $(addprefix www/,$(web_files))

serve-web: web
	@echo 'Play at http://127.0.0.1:$(PORT)/ and press Ctrl-C to stop.'
	$(AM_V_at)$(PYTHON) -m http.server --bind 127.0.0.1 --directory www $(PORT)

check-web: web npm/installed
	$(AM_V_at)$(web_environment) $(NODE) --test --test-reporter=spec $(srcdir)/tests/web/*.test.mjs

lint-web: npm/installed
	$(AM_V_at)cd $(srcdir) && $(web_environment) '$(abs_builddir)/npm/node_modules/.bin/eslint' \
		--config examples/web/eslint.config.cjs examples/web tests/web
	$(AM_V_at)npm/node_modules/.bin/tsc --project $(web_dir) --typeRoots npm/node_modules/@types

# The native library, called from Python, is the baseline.
bench-web: web python/installed lib/libbattleship.la
	$(AM_V_at)$(python_bench) --json | $(web_environment) $(NODE) $(srcdir)/tests/web/bench.mjs

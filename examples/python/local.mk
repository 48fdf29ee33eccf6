# The Python package. Its tests run on a copy that pip has installed in the build directory.

# The system's own, if there is one, since only that sees its setuptools and wheel packages.
PYTHON = $(firstword $(wildcard /usr/bin/python3) python3)

python_dir = $(srcdir)/examples/python
python_files = $(patsubst $(srcdir)/%,%,$(wildcard $(python_dir)/battleship/*.py)) \
	$(addprefix examples/python/,README.md battleship/py.typed pyproject.toml)

EXTRA_DIST += $(python_files) examples/python/.flake8 \
	$(patsubst $(srcdir)/%,%,$(wildcard $(srcdir)/tests/python/*.py))
clean_dirs += python

# Libtool records what the shared library is called on this system.
python_run = . ./lib/libbattleship.la && BATTLESHIP_LIBRARY="$(abs_builddir)/lib/.libs/$$dlname" \
	PYTHONPATH='$(abs_builddir)/python/site' $(PYTHON) -B
python_bench = $(python_run) $(srcdir)/tests/python/bench.py $(RULES)

# The system may have no pip, but a venv does. It builds in the folder given, so it gets a copy.
python/installed: $(python_files)
	$(AM_V_GEN)rm -rf python && $(MKDIR_P) python && cp -R $(python_dir) python/source && \
		chmod -R u+w python && $(PYTHON) -m venv --system-site-packages python/venv
	$(AM_V_at)python/venv/bin/python -m pip install --quiet --disable-pip-version-check --no-index \
		--no-build-isolation --target python/site python/source
	$(AM_V_at)touch $@

.PHONY: check-python lint-python bench-python
check-python: python/installed lib/libbattleship.la
	$(AM_V_at)$(python_run) -X dev -W error -m unittest discover --start-directory $(srcdir)/tests/python

lint-python:
	$(AM_V_at)cd $(srcdir) && flake8 --config examples/python/.flake8 doc examples lib tests
	$(AM_V_at)cd $(srcdir) && mypy --strict --cache-dir '$(abs_builddir)/python/mypy' \
		examples/python/battleship $$(find doc lib -name '*.py')

# `make bench-python RULES="hasbro 'russian size=8x8'"` times only those; likewise bench-web.
bench-python: python/installed lib/libbattleship.la
	$(AM_V_at)$(python_bench)

# `make doc` writes the manual to doc/html in the build folder.

DOXYGEN_AWESOME = /usr/share/doxygen-awesome-css

.PHONY: doc
doc:
	$(AM_V_GEN)rm -rf doc/html && $(MKDIR_P) doc && cd $(srcdir) && \
		VERSION='$(VERSION)' OUTPUT='$(abs_builddir)/doc' THEME='$(DOXYGEN_AWESOME)' \
		PAGES="$$(echo doc/*.md)" doxygen doc/Doxyfile

TESTS += doc/listings.sh

clean_dirs += doc/html
EXTRA_DIST += \
	$(srcdir)/doc/*.md \
	doc/Doxyfile \
	doc/images \
	doc/listings.sh \
	doc/pages.sed \
	doc/style.css

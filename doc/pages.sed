# Turns Markdown that was written to be read in the source tree into pages of the site.

# A short example has a page.
s,\]\((\.\./)?examples/([a-z-]+\.c)\),](@ref \2),g

# Other source files have none, so their links become text.
s,\[([^]]+)\]\((\.\./)?(\.ci|COPYING|examples|include|lib|tests)[^)]*\),\1,g

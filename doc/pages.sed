# Turns Markdown that was written to be read in the source tree into pages of the site.

# A short example has a page.
s,\]\((\.\./)?examples/([a-z-]+\.c)\),](@ref \2),g

# Other source files have none, so their links become text.
s,\[([^]]+)\]\((\.\./)?(\.ci|COPYING|examples|include|lib|tests)[^)]*\),\1,g

# Doxygen does not name a heading after its words, so a link to one goes to its page or nowhere.
s,\[([^]]+)\]\(#[^)]*\),\1,g
s,(\.md)#[a-z-]+\),\1),g

kernel_sources += \
	lib/odds/enumerate_kernel.c \
	lib/odds/estimate_kernel.c \
	lib/odds/graph_kernel.c \
	lib/odds/paths_kernel.c \
	lib/odds/raffle_kernel.c \
	lib/odds/search_kernel.c \
	lib/odds/sieve_kernel.c \
	lib/odds/stir_kernel.c \
	lib/odds/trio_kernel.c

core_sources += \
	lib/odds/abreast.h \
	lib/odds/budget.h \
	lib/odds/census.c \
	lib/odds/census.h \
	lib/odds/dealer.c \
	lib/odds/dealer.h \
	lib/odds/estimate.h \
	lib/odds/odds.c \
	lib/odds/odds.h \
	lib/odds/puzzle.c \
	lib/odds/puzzle.h \
	lib/odds/reckon.c \
	lib/odds/room.h \
	lib/odds/search.c \
	lib/odds/search.h \
	lib/odds/sweep.c \
	lib/odds/sweep.h \
	lib/odds/trio.h

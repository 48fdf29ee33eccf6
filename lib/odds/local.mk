kernel_sources += \
	lib/odds/raffle_kernel.c \
	lib/odds/search_kernel.c \
	lib/odds/sieve_kernel.c \
	lib/odds/stir_kernel.c

core_sources += \
	lib/odds/budget.h \
	lib/odds/dealer.c \
	lib/odds/dealer.h \
	lib/odds/puzzle.c \
	lib/odds/puzzle.h \
	lib/odds/room.h \
	lib/odds/search.c \
	lib/odds/search.h

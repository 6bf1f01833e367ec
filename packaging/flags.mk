# How the C is compiled, for the desktop and for the browser alike.

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wformat=2 \
	-Wno-sign-conversion -Wno-unused-parameter $(if $(CI),-Werror)
# The sources that can change how a turn goes. Their checksum is in every recording's fingerprint.
RULING := $(sort $(wildcard core/base/* core/collide/* core/world/* $(patsubst %,bindings/%*.[ch],\
	binding entities layers order paths random senses space state world)))
CORE_CHECKSUM := $(firstword $(shell cat $(RULING) | cksum))
# Without -ffp-contract=off, results would differ between compilers. -fno-math-errno changes no
# result: it makes square roots cheaper.
COMMON_FLAGS = -DCORE_CHECKSUM='"$(CORE_CHECKSUM)"' -std=c17 -D_GNU_SOURCE -ffp-contract=off \
	-fno-math-errno -I. $(WARNINGS)

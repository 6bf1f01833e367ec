# The game for the browser. `make web`, in the folder above, installs the tools and then runs this.

include packaging/flags.mk

# Debian's emcc cannot find its own modules under another Node.js.
export NODE_PATH := /usr/share/nodejs

# Without WebAssembly's own exceptions, each of Lua's protected calls would go through JavaScript.
TARGET := -msimd128 -sSUPPORT_LONGJMP=wasm

.PHONY: all
all: build/web-parts/undercroft.js
	@web/assemble

include web/libraries.mk

PROGRAM := $(filter-out core/raster/% core/platform/surroundings.c bindings/bitmap.c bindings/paint.c \
	bindings/plist.c,$(wildcard core/*/*.c core/*/web/*.c bindings/*.c bindings/*/*.c bindings/*/web/*.c))
PROGRAM_OBJECTS := $(PROGRAM:%.c=build/web-parts/own/%.o)
IMPORTS := core/platform/web/platform.js bindings/host/web/host.js

build/web-parts/undercroft.js: $(PROGRAM_OBJECTS) $(OBJECTS).a $(IMPORTS) web/Makefile
	@echo "linking $@"
	@emcc $(TARGET) -O2 $(PROGRAM_OBJECTS) $(OBJECTS).a $(IMPORTS:%=--js-library %) \
		-sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0 -sWASM_BIGINT \
		-sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB \
		'-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$$autoResumeAudioContext,$$dynCall' \
		-sEXPORTED_FUNCTIONS=_main,_host_resume,_page_drop -sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall -o $@

build/web-parts/own/bindings/state_encode.o: $(RULING)

build/web-parts/own/%.o: %.c
	@mkdir -p $(@D)
	@echo "compiling $< for the browser"
	@emcc $(TARGET) -O2 $(COMMON_FLAGS) $(LIBRARY_HEADERS) -MMD -MP -c $< -o $@

-include $(PROGRAM_OBJECTS:.o=.d)

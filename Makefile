# `make` builds build/undercroft. `make run` and `make test` first install what is missing.

include packaging/flags.mk

LUA := $(shell packaging/lua-package)
PACKAGES := sdl2 SDL2_image SDL2_ttf SDL2_mixer libzip zlib fontconfig libplist-2.0
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
# -fno-plt makes calls into Lua cheaper.
# SDL's header would pull in every vector intrinsic, which is most of the time to compile or lint.
OWN_FLAGS = $(COMMON_FLAGS) -fno-plt -DSDL_DISABLE_IMMINTRIN_H \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LUA) $(PACKAGES)))
# A turn is a tenth faster with Lua linked in, so it is where the system has the archive.
# Its functions are exported for the libraries in tests/faults.
LUA_ARCHIVE ?= $(wildcard $(shell pkg-config --variable=libdir $(LUA))/lib$(LUA).a)
LIBRARIES = $(if $(LUA_ARCHIVE),-rdynamic $(LUA_ARCHIVE),$(shell pkg-config --libs $(LUA))) \
	$(shell pkg-config --libs $(PACKAGES)) -lm -ldl -pthread
SANITIZE := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow \
	-fno-sanitize-recover=all -DSANITIZED
COVERAGE := -O0 -g --coverage
LEAST_COVERAGE := 90
JOBS := -j$(shell nproc)

CORE := $(wildcard core/*/*.c core/*/desktop/*.c)
PROGRAM := $(CORE) $(wildcard bindings/*.c bindings/*/*.c bindings/*/desktop/*.c)
C_TESTS := $(patsubst tests/c/%.c,build/tests/%,$(wildcard tests/c/test_*.c))
# The test of allocations counts them with AddressSanitizer, which this build lacks.
COVERAGE_TESTS := $(filter-out %/test_space_cost,$(C_TESTS:build/tests/%=build/coverage/%))
FAULT_LIBRARIES := $(patsubst tests/faults/%.c,build/tests/%.so,$(wildcard tests/faults/*.c))
C_FILES := $(PROGRAM) $(wildcard tests/c/*.c tests/faults/*.c tests/bench/*.c tests/bench/*/*.c)
WEB_C_FILES := $(wildcard core/*/web/*.c bindings/*/web/*.c)
C_HEADERS := $(wildcard core/*/*.h bindings/*.h bindings/*/*.h bindings/*/web/*.h tests/*/*.h tests/bench/*/*.h)

.PHONY: all run test test-programs coverage coverage-programs soak balance sabotage compilers
.PHONY: hunt-planted freeze bench bench-programs install uninstall package docs lint format clean libraries
.PHONY: web serve test-web lint-c lint-lua lint-page
.SECONDARY:

all: build/undercroft

run:
	@packaging/dependencies install play
	@$(MAKE) --no-print-directory $(JOBS) all
	build/undercroft $(ARGS)

web:
	@packaging/dependencies install web
	@web/fetch-sources
	@$(MAKE) --no-print-directory $(JOBS) -f web/Makefile

serve: web
	python3 -m http.server --bind localhost --directory build/web $(or $(PORT),8000)

test-web: web
	@packaging/dependencies install play test browser
	@$(MAKE) --no-print-directory $(JOBS) all
	@tests/web/run $(ONLY)

install uninstall: export PREFIX := $(PREFIX)

install: all
	@packaging/install

uninstall:
	@packaging/install --remove

package:
	@packaging/dependencies install play package
	@$(MAKE) --no-print-directory $(JOBS) all
	@packaging/deb

freeze:
	@packaging/dependencies install play test
	@packaging/freeze $(COMMIT)

test:
	@packaging/dependencies install play test
	@$(MAKE) --no-print-directory $(JOBS) test-programs
	@tests/run $(C_TESTS)

test-programs: build/undercroft build/undercroft-sanitized $(C_TESTS) $(FAULT_LIBRARIES)

coverage:
	@packaging/dependencies install play test coverage
	@$(MAKE) --no-print-directory $(JOBS) coverage-programs
	@find build/coverage -name '*.gcda' -delete
	@tests/run --coverage $(COVERAGE_TESTS)
	@status=0; for folder in core/ bindings/; do \
		gcovr --filter $$folder --fail-under-line $(LEAST_COVERAGE) build/coverage || status=1; \
	done; exit $$status

coverage-programs: build/undercroft-coverage $(COVERAGE_TESTS) $(FAULT_LIBRARIES)

soak: all
	@packaging/dependencies install test
	LEVEL_SEEDS=1000 build/undercroft test tests/game/test_levels.lua
	@tests/soak $(SEEDS)

balance: all
	@packaging/dependencies install test
	SEEDS=$(or $(SEEDS),1..100) build/undercroft test tests/balance.lua

sabotage:
	@packaging/dependencies install play test
	@tests/sabotage/run $(ONLY)

hunt-planted: all
	@tests/hunting/run $(ONLY)

bench:
	@packaging/dependencies install play test peer-headers bench
	@$(MAKE) --no-print-directory $(JOBS) bench-programs >&2
	@tests/bench/run "$(ONLY)" "$(MAPS)"

bench-programs: build/undercroft build/bench/grid build/bench/collide build/bench/first_answer.so

compilers: all
	@packaging/dependencies install compilers
	@tests/compilers

docs: all
	@packaging/dependencies install test
	UPDATE_DOCS=1 build/undercroft test tests/lua/test_api_page.lua

# The C and the Lua are linted side by side.
lint:
	@$(MAKE) --no-print-directory $(JOBS) --output-sync lint-lua lint-page lint-c

lint-c: $(addprefix tidy/,$(C_FILES) $(WEB_C_FILES))
	clang-format --dry-run --Werror $(C_FILES) $(WEB_C_FILES) $(C_HEADERS)

tidy/%:
	@clang-tidy --quiet --warnings-as-errors='*' $* -- $(OWN_FLAGS) -fno-caret-diagnostics

lint-lua:
	stylua --check scripts tests
	luacheck --quiet scripts tests
	lua-language-server --check=scripts --checklevel=Warning --logpath=build/language-server
	lua-language-server --check=scripts/examples --checklevel=Warning --logpath=build/language-server

lint-page:
	biome ci --error-on-warnings

format:
	clang-format -i $(C_FILES) $(WEB_C_FILES) $(C_HEADERS)
	stylua scripts tests
	biome format --write

clean:
	rm -rf build

libraries:
	@packaging/dependencies check play

build/undercroft: $(PROGRAM:%.c=build/plain/%.o)
	@echo "linking $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) -o $@

build/undercroft-sanitized: $(PROGRAM:%.c=build/sanitized/%.o)
	@echo "linking $@"
	@$(CC) $(SANITIZE) $(LDFLAGS) $^ $(LIBRARIES) -o $@

# Beside the other builds, because the program looks for scripts/ one folder up.
build/undercroft-coverage: $(PROGRAM:%.c=build/coverage/%.o)
	@echo "linking $@"
	@$(CC) $(COVERAGE) $(LDFLAGS) $^ $(LIBRARIES) -o $@

build/coverage/test_%: build/coverage/tests/c/test_%.o build/coverage/tests/c/support.o \
		$(CORE:%.c=build/coverage/%.o)
	@echo "linking $@"
	@$(CC) $(COVERAGE) $(LDFLAGS) $^ $(LIBRARIES) $(shell pkg-config --libs cmocka) -o $@

# The objects of the program itself, linked with a peer.
BENCH_OBJECTS = $(patsubst %.c,build/plain/%.o,$(CORE) tests/bench/race.c $(wildcard tests/bench/$1/*.c))

build/bench/grid: $(call BENCH_OBJECTS,grid)
build/bench/grid: PEER := -ltcod
build/bench/collide: $(call BENCH_OBJECTS,collide)
build/bench/collide: PEER := -lchipmunk
build/bench/grid build/bench/collide:
	@mkdir -p $(@D)
	@echo "linking $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBRARIES) $(PEER) -o $@

build/bench/first_answer.so: tests/bench/startup/first_answer.c
	@mkdir -p $(@D)
	@echo "compiling $<"
	@$(CC) $(OWN_FLAGS) $(CFLAGS) -fPIC -shared $< -o $@

# Without the sanitizers, so that every build of the program can load them.
build/tests/%.so: tests/faults/%.c | libraries
	@mkdir -p $(@D)
	@echo "compiling $<"
	@$(CC) $(OWN_FLAGS) $(CPPFLAGS) -O1 -g -fPIC -shared $< -o $@

build/tests/%: build/sanitized/tests/c/%.o build/sanitized/tests/c/support.o $(CORE:%.c=build/sanitized/%.o)
	@mkdir -p $(@D)
	@echo "linking $@"
	@$(CC) $(SANITIZE) $(LDFLAGS) $^ $(LIBRARIES) $(shell pkg-config --libs cmocka) -o $@

$(patsubst %,build/%/bindings/state_encode.o,plain sanitized coverage): $(RULING)

build/plain/%.o: %.c | libraries
	@mkdir -p $(@D)
	@echo "compiling $<"
	@$(CC) $(OWN_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

build/sanitized/%.o: %.c | libraries
	@mkdir -p $(@D)
	@echo "compiling $< with sanitizers"
	@$(CC) $(OWN_FLAGS) $(CPPFLAGS) $(SANITIZE) -MMD -MP -c $< -o $@

build/coverage/%.o: %.c | libraries
	@mkdir -p $(@D)
	@echo "compiling $< for coverage"
	@$(CC) $(OWN_FLAGS) $(CPPFLAGS) $(COVERAGE) -MMD -MP -c $< -o $@

-include $(foreach build,plain sanitized coverage,$(C_FILES:%.c=build/$(build)/%.d))

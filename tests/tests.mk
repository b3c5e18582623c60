# Tests, linters, fuzzers and benchmarks. Included by the Makefile at the top.

SIM_SEEDS ?= 3000
FUZZ_SECONDS ?= 600
ZIG ?= zig
# Half of the smallest stack that test_stack.sh allows. Only the maze's scratch arrays come near it.
FRAME_LIMIT = -Wframe-larger-than=65536
SANITIZE = -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all

CMOCKA_LIBS = $(call once,CMOCKA_LIBS,$(PKG_CONFIG) --libs cmocka 2>/dev/null || echo -lcmocka)
objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $1))
programs = $(patsubst %.c,$(BUILD)/%,$(wildcard $1))

UNIT := $(call programs,tests/unit/*.c)
E2E := $(call programs,tests/e2e/*.c)
SCRIPTS := $(wildcard tests/e2e/test_*.sh)
FUZZERS := $(notdir $(basename $(wildcard tests/fuzz/fuzz_*.c)))
BENCHES := $(call programs,tests/bench/bench_*.c)
FLOORS := $(call programs,tests/bench/floor_*.c)
GAME := $(BUILD)/libamazeng.a
SUPPORT := $(BUILD)/libsupport.a
PROXY := $(BUILD)/tests/tools/proxy
SIM := $(BUILD)/tests/sim/sim
C_FILES := $(wildcard include/*/*.h src/*/*.[ch] src/*/*/*.[ch] tests/*/*.[ch])

.PHONY: check test test-programs test-unit test-sim test-e2e test-sanitized test-poll test-musl
.PHONY: test-systemd cross mutants fuzz bench lint format

$(BUILD)/tests/%.o: tests/%.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call brief,CC $<)$(COMPILE) -Itests -MMD -MP -c -o $@ $<

$(GAME): $(filter-out $(BUILD)/src/cmd/main.o,$(OBJECTS))
$(SUPPORT): $(call objects,tests/support/*.c)
$(GAME) $(SUPPORT):
	$(quiet)rm -f $@ && $(AR) qcs $@ $^

$(UNIT) $(E2E): %: %.o $(SUPPORT) $(GAME)
	$(quiet)$(LINK) -o $@ $^ $(CMOCKA_LIBS) $(LIBRARIES)

$(PROXY) $(FLOORS): %: %.o $(GAME)
	$(quiet)$(LINK) -o $@ $^ $(LIBRARIES)

$(BENCHES): %: %.o $(call objects,tests/bench/kit_*.c) $(SUPPORT) $(GAME)
	$(quiet)$(LINK) -o $@ $^ $(LIBRARIES)

$(SIM): $(call objects,tests/sim/*.c) $(GAME)
	$(quiet)$(LINK) -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free \
		-Wl,--wrap=link_afford_rows -o $@ $^

$(BUILD)/tests/fuzz/fuzz_%: $(BUILD)/tests/fuzz/fuzz_%.o $(SUPPORT) $(GAME)
	$(quiet)$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBRARIES)

RUN = AMAZENG='$(abspath $(BUILD)/amazeng)' PROXY='$(abspath $(PROXY))' sh tests/tools/run.sh

test: amazeng test-unit test-sim test-e2e

check: test

test-programs: $(BUILD)/amazeng $(UNIT) $(SIM) $(E2E) $(PROXY)

test-unit: $(UNIT)
	@$(RUN) $(UNIT)

test-sim: $(SIM)
	$(SIM) --seeds $(SIM_SEEDS)

test-e2e: $(BUILD)/amazeng $(E2E) $(PROXY)
	@$(RUN) $(E2E) $(SCRIPTS)

test-sanitized:
	$(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' test-unit test-sim test-e2e

test-poll:
	$(MAKE) BUILD=$(BUILD)/poll CPPFLAGS=-DAMAZENG_USE_POLL SCRIPTS= test-e2e

test-systemd: dist
	sh tests/e2e/systemd.sh '$(abspath $(BUILD))/container' $(BUILD)/amazeng-$(VERSION).tar.gz

# Other systems get this one's ncurses headers, which ask nothing of glibc, and no others of ours.
# They lose the const and the italics that macOS's 5.7 lacks. "lint" looks for newer functions.
CURSES_HEADERS = $(BUILD)/curses
$(CURSES_HEADERS): tests/tests.mk
	@mkdir -p $@
	$(quiet)cp $$(printf '#include <curses.h>\n#include <term.h>\n' | $(CC) $(LANGUAGE) -M -x c - | \
		grep -oE '[^ ]*/(n?curses[a-z_]*|term|unctrl)\.h' | sort -u) $@
	$(quiet)sed -i -E -e 's/ (newterm|setupterm|tparm|tiget[a-z]+) \(const / \1 (/' \
		-e '/^#define A_ITALIC/d' $@/*.h && cp $@/curses.h $@/ncurses.h

# There is no ncurses or cmocka for musl to link with. No unit test needs the first.
test-musl: $(CURSES_HEADERS)
	$(MAKE) BUILD=$(BUILD)/musl CC=musl-gcc CFLAGS='-O1 -Werror -ffunction-sections' \
		LDFLAGS=-Wl,--gc-sections CURSES_CFLAGS='-isystem $(CURSES_HEADERS) -Itests/musl' \
		CURSES_LIBS= CMOCKA_LIBS= test-unit

CROSS_TARGET_Darwin = aarch64-macos
CROSS_TARGET_FreeBSD = x86_64-freebsd
CROSS_TARGET_NetBSD = x86_64-netbsd
cross: cross-Darwin cross-FreeBSD cross-NetBSD
cross-%: $(CURSES_HEADERS)
	$(MAKE) -s BUILD=$(BUILD)/$* SYSTEM=$* CC='$(ZIG) cc -target $(CROSS_TARGET_$*)' \
		CFLAGS='-O0 -Werror' CURSES_CFLAGS='-isystem $(CURSES_HEADERS)' CURSES_LIBS= objects >/dev/null

mutants:
	sh tests/sim/mutants.sh

FUZZ = $(BUILD)/fuzz
fuzz:
	$(MAKE) BUILD=$(FUZZ) CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' \
		$(FUZZERS:%=$(FUZZ)/tests/fuzz/%)
	for name in $(FUZZERS:fuzz_%=%); do \
		mkdir -p $(FUZZ)/corpus/$$name && \
		$(FUZZ)/tests/fuzz/fuzz_$$name -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=20 \
			-verbosity=0 -print_final_stats=1 -dict=tests/fuzz/words.dict -artifact_prefix=$(FUZZ)/ \
			$(FUZZ)/corpus/$$name $$(ls -d tests/fuzz/seeds/$$name 2>/dev/null) tests/data || exit; \
	done

bench: $(BUILD)/amazeng $(BENCHES) $(FLOORS) $(PROXY)
	@for bench in $(BENCHES); do \
		AMAZENG='$(abspath $(BUILD)/amazeng)' PROXY='$(abspath $(PROXY))' \
		XDG_CONFIG_HOME=/dev/null FLOORS='$(abspath $(BUILD)/tests/bench)' $$bench || exit; \
	done

TIDY := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
.PHONY: $(TIDY)
$(TIDY): tidy/%:
	@clang-tidy --quiet $* -- $(LANGUAGE) -Itests -DAMAZENG_USE_POLL$(findstring _epoll,$*) \
		-fno-caret-diagnostics

lint: $(TIDY) $(OBJECTS)
	clang-format --dry-run --Werror $(C_FILES)
	for cc in gcc clang; do \
		$(MAKE) -s BUILD=$(BUILD)/strict-$$cc CC=$$cc CFLAGS='-O2 -Werror $(FRAME_LIMIT)' \
			$(BUILD)/strict-$$cc/amazeng >/dev/null && \
		$$cc $(LANGUAGE) $(WARNINGS) -Werror -DAMAZENG_USE_POLL -fsyntax-only src/os/poller_*.c || exit; \
	done
	nm -D $(BUILD)/strict-gcc/amazeng | awk '/@NCURSES/ { seen = 1 } \
		/@NCURSES/ && !/_5\.[0-7]\./ { print "ncurses 5.7 lacks", $$2; bad = 1 } END { exit bad || !seen }'
	shellcheck -x $(wildcard .ci/run) tests/*/*.sh man/examples/*.sh man/completions/*.bash
	mandoc -Tlint -Wwarning $(MANUALS)
	sh tests/tools/layers.sh $(BUILD)
	sh tests/tools/circles.sh $(OBJECTS)

format:
	clang-format -i $(C_FILES)

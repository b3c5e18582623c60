# Tests, linters, fuzzers and benchmarks. Included by the Makefile at the top.

SIM_SEEDS ?= 3000
FUZZ_SECONDS ?= 600
SANITIZE = -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all

CMOCKA_LIBS = $(call once,CMOCKA_LIBS,pkg-config --libs cmocka 2>/dev/null || echo -lcmocka)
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
C_FILES := $(wildcard include/*/*.h src/*/*.[ch] tests/*/*.[ch])

.PHONY: test test-unit test-sim test-e2e test-sanitized test-poll mutants fuzz bench lint format

$(BUILD)/tests/%.o: tests/%.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo '$(CC) $<'
	@$(COMPILE) -Isrc -Itests -MMD -MP -c -o $@ $<

$(GAME): $(filter-out $(BUILD)/src/cmd/main.o,$(OBJECTS))
$(SUPPORT): $(call objects,tests/support/*.c)
$(GAME) $(SUPPORT):
	@rm -f $@ && $(AR) qcs $@ $^

$(UNIT) $(E2E): %: %.o $(SUPPORT) $(GAME)
	@$(LINK) -o $@ $^ $(CMOCKA_LIBS) $(CURSES_LIBS)

$(PROXY) $(FLOORS): %: %.o $(GAME)
	@$(LINK) -o $@ $^ $(CURSES_LIBS)

$(BENCHES): %: %.o $(call objects,tests/bench/kit_*.c) $(SUPPORT) $(GAME)
	@$(LINK) -o $@ $^ $(CURSES_LIBS)

$(SIM): $(call objects,tests/sim/*.c) $(GAME)
	@$(LINK) -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free -o $@ $^

$(BUILD)/tests/fuzz/fuzz_%: $(BUILD)/tests/fuzz/fuzz_%.o $(SUPPORT) $(GAME)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(CURSES_LIBS)

RUN = AMAZENG='$(abspath $(BUILD)/amazeng)' PROXY='$(abspath $(PROXY))' sh tests/tools/run.sh

test: amazeng test-unit test-sim test-e2e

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
			$(FUZZ)/corpus/$$name tests/fuzz/seeds/$$name tests/data || exit; \
	done

bench: $(BUILD)/amazeng $(BENCHES) $(FLOORS) $(PROXY)
	@for bench in $(BENCHES); do \
		AMAZENG='$(abspath $(BUILD)/amazeng)' PROXY='$(abspath $(PROXY))' \
		FLOORS='$(abspath $(BUILD)/tests/bench)' $$bench || exit; \
	done

TIDY := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
.PHONY: $(TIDY)
$(TIDY): tidy/%:
	@clang-tidy --quiet $* -- $(LANGUAGE) -Isrc -Itests -DAMAZENG_USE_POLL$(findstring _epoll,$*) \
		-fno-caret-diagnostics

lint: $(TIDY) $(OBJECTS)
	clang-format --dry-run --Werror $(C_FILES)
	for cc in gcc clang; do \
		$(MAKE) -s BUILD=$(BUILD)/strict-$$cc CC=$$cc CFLAGS='-O2 -Werror' \
			$(BUILD)/strict-$$cc/amazeng >/dev/null && \
		$$cc $(LANGUAGE) $(WARNINGS) -Werror -DAMAZENG_USE_POLL -fsyntax-only src/os/poller_*.c || exit; \
	done
	shellcheck -x $(wildcard .ci/run) tests/*/*.sh man/examples/*.sh
	mandoc -Tlint -Wwarning $(MANUALS)
	sh tests/tools/layers.sh $(BUILD)

format:
	clang-format -i $(C_FILES)

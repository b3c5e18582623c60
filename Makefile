# GNU make. amazeng-internals(7) describes the targets.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
EXAMPLEDIR ?= $(PREFIX)/share/amazeng/examples
CFLAGS ?= -O2 -g
BUILD ?= build

VERSION := $(shell sed -n 's/.*AMAZENG_VERSION "\(.*\)"/\1/p' include/amazeng/version.h)

# Asked when a recipe first needs them, not when make starts: "make deps" may install them first.
once = $(eval $1 := $$(shell $2))$($1)
CURSES_CFLAGS = $(call once,CURSES_CFLAGS,pkg-config --cflags-only-I ncursesw 2>/dev/null)
CURSES_LIBS = $(call once,CURSES_LIBS,pkg-config --libs ncursesw 2>/dev/null || \
	{ echo 'int main(void){return 0;}' | $(CC) $(LDFLAGS) -x c - -lncursesw -o /dev/null 2>/dev/null && \
	  echo -lncursesw; } || echo -lncurses)

LANGUAGE = -std=c11 -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 -Iinclude $(CURSES_CFLAGS)
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wvla
# Fortifying needs the optimiser, and is left to a packager who has already chosen a level.
FORTIFY = $(if $(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),,\
	$(if $(filter-out -O0,$(filter -O%,$(CFLAGS))),-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2))
HARDEN = -fstack-protector-strong -fPIE $(FORTIFY)
HARDEN_LINK := $(if $(filter Linux,$(shell uname -s)),-pie -Xlinker -zrelro -Xlinker -znow)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(HARDEN) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(HARDEN_LINK) $(CFLAGS) $(LDFLAGS)

SOURCES := $(wildcard src/*/*.c)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
MANUALS := $(wildcard man/*.[678])
EXAMPLES := $(wildcard man/examples/*)

.PHONY: all play deps install uninstall dist clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: amazeng

amazeng: $(BUILD)/amazeng
	cp -f $< $@

$(BUILD)/amazeng: $(OBJECTS)
	@echo '$(CC) -o $@'
	@$(LINK) -o $@ $^ $(CURSES_LIBS) $(LDLIBS)

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	@echo '$(CC) $<'
	@$(COMPILE) -MMD -MP -c -o $@ $<

# Everything waits for this, so it is where "deps" goes first, and where new flags force a rebuild.
$(BUILD)/flags: FORCE $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@printf '%s\n' '$(subst ','\'',$(COMPILE) $(LINK))' > $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

play: amazeng
	./amazeng host $(ARGS)

# The tests' packages are left out when the only other goals are to build, play or install.
OTHER_GOALS = $(filter-out deps,$(MAKECMDGOALS))
deps:
	@sh tests/tools/deps.sh build \
		$(if $(or $(filter-out all play install,$(OTHER_GOALS)),$(if $(OTHER_GOALS),,all)),test)

install: $(BUILD)/amazeng
	install -d '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(EXAMPLEDIR)'
	install -m 755 $(BUILD)/amazeng '$(DESTDIR)$(BINDIR)/amazeng'
	for page in $(MANUALS); do \
		install -d "$(DESTDIR)$(MANDIR)/man$${page##*.}" && \
		install -m 644 $$page "$(DESTDIR)$(MANDIR)/man$${page##*.}" || exit; \
	done
	for file in $(notdir $(EXAMPLES)); do \
		sed 's|/usr/local/bin|$(BINDIR)|' man/examples/$$file > "$(DESTDIR)$(EXAMPLEDIR)/$$file" && \
		chmod 644 "$(DESTDIR)$(EXAMPLEDIR)/$$file" || exit; \
	done

uninstall:
	rm -f '$(DESTDIR)$(BINDIR)/amazeng'
	for page in $(notdir $(MANUALS)); do rm -f "$(DESTDIR)$(MANDIR)/man$${page##*.}/$$page"; done
	for file in $(notdir $(EXAMPLES)); do rm -f "$(DESTDIR)$(EXAMPLEDIR)/$$file"; done
	rmdir '$(DESTDIR)$(EXAMPLEDIR)' '$(DESTDIR)$(PREFIX)/share/amazeng' 2>/dev/null || true

dist:
	rm -rf $(BUILD)/amazeng-$(VERSION)
	mkdir -p $(BUILD)/amazeng-$(VERSION)
	cp -R Makefile README.md .clang-format .clang-tidy include man src tests $(BUILD)/amazeng-$(VERSION)
	tar -C $(BUILD) -czf $(BUILD)/amazeng-$(VERSION).tar.gz amazeng-$(VERSION)
	rm -rf $(BUILD)/amazeng-$(VERSION)

clean:
	rm -rf $(BUILD) amazeng

include tests/tests.mk

-include $(wildcard $(BUILD)/src/*/*.d $(BUILD)/tests/*/*.d)

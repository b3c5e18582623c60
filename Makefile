# GNU make. amazeng-internals(7) describes the targets.

# Either spelling will do, as in prefix=/usr or PREFIX=/usr.
prefix = /usr/local
bindir = $(PREFIX)/bin
datadir = $(PREFIX)/share
mandir = $(DATADIR)/man
PREFIX ?= $(prefix)
BINDIR ?= $(bindir)
DATADIR ?= $(datadir)
MANDIR ?= $(mandir)
EXAMPLEDIR ?= $(DATADIR)/amazeng/examples
BASH_COMPLETION ?= $(DATADIR)/bash-completion/completions/amazeng
ZSH_COMPLETION ?= $(DATADIR)/zsh/site-functions/_amazeng
FISH_COMPLETION ?= $(DATADIR)/fish/vendor_completions.d/amazeng.fish

INSTALL ?= install
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g
BUILD ?= build

VERSION := $(shell sed -n 's/.*AMAZENG_VERSION "\(.*\)"/\1/p' include/amazeng/version.h)

# Asked when a recipe first needs them, not when make starts: "make deps" may install them first.
once = $(eval $1 := $$(shell $2))$($1)
CURSES_CFLAGS = $(call once,CURSES_CFLAGS,$(PKG_CONFIG) --cflags-only-I ncursesw 2>/dev/null)
CURSES_LIBS = $(call once,CURSES_LIBS,$(PKG_CONFIG) --libs ncursesw 2>/dev/null || \
	{ echo 'int main(void){return 0;}' | $(CC) $(LDFLAGS) -x c - -lncursesw -o /dev/null 2>/dev/null && \
	  echo -lncursesw; } || echo -lncurses)

# The system that the program is for, as "uname -s" spells it.
SYSTEM := $(shell uname -s)
# glibc and musl hide POSIX until it is asked for. The others show it all, and hide some if asked.
FEATURES = $(if $(filter Darwin %BSD DragonFly,$(SYSTEM)),,-D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700)
# Wide characters in any ncurses since 5.7, and 64-bit sizes, inodes and dates on 32-bit Linux.
EXTENSIONS = -D_XOPEN_SOURCE_EXTENDED -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64
LANGUAGE = -std=c11 $(FEATURES) $(EXTENSIONS) -Iinclude -Isrc $(CURSES_CFLAGS)
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wvla
# Fortifying needs the optimiser, and is left to a packager who has already chosen a level.
FORTIFY = $(if $(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),,\
	$(if $(filter-out -O0,$(filter -O%,$(CFLAGS))),-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2))
HARDEN = -fstack-protector-strong -fPIE $(FORTIFY)
HARDEN_LINK = $(if $(filter Linux,$(SYSTEM)),-pie -Xlinker -zrelro -Xlinker -znow)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(HARDEN) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(HARDEN_LINK) $(CFLAGS) $(LDFLAGS)
LIBRARIES = $(CURSES_LIBS) $(LDLIBS)

# $(call brief,WORDS) starts a recipe's line. It shows the words instead of the line, unless V=1.
brief = $(if $(filter 1,$(V)),,@echo '$1';)
quiet = $(if $(filter 1,$(V)),,@)

SOURCES := $(wildcard src/*/*.c src/*/*/*.c)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
MANUALS := $(wildcard man/*.[678])
EXAMPLES := $(wildcard man/examples/*)

.PHONY: all objects play deps install uninstall dist clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: amazeng

objects: $(OBJECTS)

amazeng: $(BUILD)/amazeng
	cp -f $< $@

$(BUILD)/amazeng: $(OBJECTS)
	$(call brief,LINK $@)$(LINK) -o $@ $^ $(LIBRARIES)

$(BUILD)/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(call brief,CC $<)$(COMPILE) -MMD -MP -c -o $@ $<

# After a build, "install" and "check" take its commands, whatever flags they are given themselves.
ifeq ($(filter-out install check,$(or $(MAKECMDGOALS),all))$(wildcard $(BUILD)/flags),$(BUILD)/flags)
COMPILE := $(shell sed -n 1p $(BUILD)/flags)
LINK := $(shell sed -n 2p $(BUILD)/flags)
LIBRARIES := $(shell sed -n 3p $(BUILD)/flags)
else
quoted = '$(subst ','\'',$(strip $1))'
# Everything waits for this, so it is where "deps" goes first, and where new flags force a rebuild.
$(BUILD)/flags: FORCE $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@printf '%s\n' $(call quoted,$(COMPILE)) $(call quoted,$(LINK)) $(call quoted,$(LIBRARIES)) > $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi
endif

play: amazeng
	./amazeng host $(ARGS)

# The tests' packages are left out when the only other goals are to build, play or install.
OTHER_GOALS = $(filter-out deps,$(MAKECMDGOALS))
deps:
	@sh tests/tools/deps.sh build \
		$(if $(or $(filter-out all play install,$(OTHER_GOALS)),$(if $(OTHER_GOALS),,all)),test)

# $(call install_file,MODE,FILE,PATH)
install_file = $(INSTALL) -d "$$(dirname "$(DESTDIR)$3")" && $(INSTALL) -m $1 $2 "$(DESTDIR)$3"
# $(call install_text,MODE,FILE,PATH) also turns the default paths in it into the installed ones.
install_text = $(call install_file,$1,$2,$3) && sed -e 's|PATH=/usr/local/bin|PATH=$(BINDIR)|' \
	-e 's|/usr/local/share/amazeng/examples|$(EXAMPLEDIR)|g' $2 > "$(DESTDIR)$3"

install: $(BUILD)/amazeng
	$(call install_file,755,$<,$(BINDIR)/amazeng)
	$(call install_file,644,man/completions/amazeng.bash,$(BASH_COMPLETION))
	$(call install_file,644,man/completions/amazeng.zsh,$(ZSH_COMPLETION))
	$(call install_file,644,man/completions/amazeng.fish,$(FISH_COMPLETION))
	for page in $(notdir $(MANUALS)); do \
		$(call install_text,644,man/$$page,$(MANDIR)/man$${page##*.}/$$page) || exit; \
	done
	for file in $(notdir $(EXAMPLES)); do \
		case $$file in *.sh) mode=755 ;; *) mode=644 ;; esac; \
		$(call install_text,$$mode,man/examples/$$file,$(EXAMPLEDIR)/$$file) || exit; \
	done
	@folder=$$(dirname '$(ZSH_COMPLETION)'); \
	if [ -z '$(DESTDIR)' ] && zsh -fc '[[ -z $${fpath[(re)$$1]} ]]' zsh "$$folder" 2>/dev/null; then \
		echo "For completion in zsh, put this in ~/.zshrc before compinit: fpath+=('$$folder')"; \
	fi

uninstall:
	rm -f '$(DESTDIR)$(BINDIR)/amazeng' '$(DESTDIR)$(BASH_COMPLETION)' \
		'$(DESTDIR)$(ZSH_COMPLETION)' '$(DESTDIR)$(FISH_COMPLETION)'
	for page in $(notdir $(MANUALS)); do rm -f "$(DESTDIR)$(MANDIR)/man$${page##*.}/$$page"; done
	for file in $(notdir $(EXAMPLES)); do rm -f "$(DESTDIR)$(EXAMPLEDIR)/$$file"; done
	rmdir '$(DESTDIR)$(EXAMPLEDIR)' '$(DESTDIR)$(DATADIR)/amazeng' 2>/dev/null || true

dist:
	rm -rf $(BUILD)/amazeng-$(VERSION)
	mkdir -p $(BUILD)/amazeng-$(VERSION)
	cp -R Makefile README.md .clang-format .clang-tidy include man src tests $(BUILD)/amazeng-$(VERSION)
	tar -C $(BUILD) -czf $(BUILD)/amazeng-$(VERSION).tar.gz amazeng-$(VERSION)
	rm -rf $(BUILD)/amazeng-$(VERSION)

clean:
	rm -rf $(BUILD) amazeng

include tests/tests.mk

-include $(wildcard $(BUILD)/src/*/*.d $(BUILD)/src/*/*/*.d $(BUILD)/tests/*/*.d)

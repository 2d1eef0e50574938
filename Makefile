# Sources are found by wildcard. `make help` lists the targets.

BUILD ?= build
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man

PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy
CLANG_FORMAT ?= clang-format
CLANG_TIDY ?= clang-tidy

VERSION := 1.2.0
LIBS := -pthread -lm -lz
MAKEFLAGS += --no-print-directory

SYSTEM := $(shell uname)

ifeq ($(SYSTEM),Darwin)
SHARED := libngomoku.dylib
SONAME := libngomoku.1.dylib
SHARED_FLAGS := -dynamiclib -install_name '$(LIBDIR)/$(SONAME)'
LIBS += -liconv
# Its linker makes hidden names local by itself.
LOCALIZE := :
# Homebrew keeps its ncurses out of the usual paths.
PKG_SEARCH := PKG_CONFIG_PATH="$$PKG_CONFIG_PATH:/opt/homebrew/opt/ncurses/lib/pkgconfig:/usr/local/opt/ncurses/lib/pkgconfig"
else
SHARED := libngomoku.so
SONAME := libngomoku.so.1
SHARED_FLAGS := -shared -Wl,-soname,$(SONAME) -Wl,--version-script,src/lib/ngomoku.map
# On i386 the compiler's helpers lie in groups, which a link would drop though they are now local.
LOCALIZE = $(OBJCOPY) --localize-hidden --remove-section=.group
endif

ifeq ($(origin CFLAGS),undefined)
CFLAGS = -O2 -g
$(BUILD)/obj/src/lib/eval/%.o $(BUILD)/obj/src/lib/search/%.o: CFLAGS = -O3 -g
endif

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
# The BSDs show everything unless a standard is named, which would hide SIGWINCH and flock.
FEATURES := $(if $(filter %BSD DragonFly,$(SYSTEM)),,-D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE)
LANGUAGE := -std=c11 $(FEATURES) -DNCURSES_WIDECHAR=1 -pthread

# Asked for once, and only by the targets that need them.
ask = $(shell $(PKG_SEARCH) $(PKG_CONFIG) $(1) $(2) 2>/dev/null || echo $(3))
once = $(eval $(1) := $(2))$($(1))
CURSES_CFLAGS = $(call once,CURSES_CFLAGS,$(filter-out -D_%,$(call ask,--cflags,ncursesw)))
CURSES_LIBS = $(call once,CURSES_LIBS,$(call ask,--libs,ncursesw,-lncursesw))
CHECK_CFLAGS = $(call once,CHECK_CFLAGS,$(call ask,--cflags,check))
CHECK_LIBS = $(call once,CHECK_LIBS,$(call ask,--libs,check,-lcheck))
VTERM_CFLAGS = $(call once,VTERM_CFLAGS,$(call ask,--cflags,vterm))
VTERM_LIBS = $(call once,VTERM_LIBS,$(call ask,--libs,vterm,-lvterm))

# The programs cannot name a library header as the library does, so they see only ngomoku.h.
LIB_FLAGS = $(LANGUAGE) -Iinclude -Isrc/lib -Isrc -DNGM_VERSION='"$(VERSION)"'
PROGRAM_FLAGS = $(LANGUAGE) -Iinclude -Isrc $(CURSES_CFLAGS)
TOOL_FLAGS = $(LIB_FLAGS)
TEST_FLAGS = $(TOOL_FLAGS) -Itests $(CURSES_CFLAGS) $(CHECK_CFLAGS) $(VTERM_CFLAGS) \
	-DSOURCE_DIR='"$(CURDIR)"' -DBUILD_DIR='"$(abspath $(BUILD))"'
flags_for = $(if $(filter src/lib/%,$(1)),$(LIB_FLAGS),$(if $(filter src/tools/%,$(1)),$(TOOL_FLAGS),$(if \
	$(filter src/%,$(1)),$(PROGRAM_FLAGS),$(TEST_FLAGS))))

FILES_FOUND := $(sort $(shell find include src tests -name '*.[ch]' -o -name rules.mk))
# SQLite's flags, or nothing where a program cannot be linked with it. Then there is no club.
SQLITE_LIBS := $(shell libs='$(call ask,--libs,sqlite3,-lsqlite3)'; \
	echo 'int main(void) { return !sqlite3_libversion(); }' | $(CC) $(call ask,--cflags,sqlite3) \
	$(CPPFLAGS) -include sqlite3.h -x c - $(LDFLAGS) $$libs -o /dev/null 2>/dev/null && echo "$$libs")
CLUB_FILES := src/club/% tests/club/% tests/bench/bench_club.c
SOURCES := $(filter-out $(if $(SQLITE_LIBS),,$(CLUB_FILES)),$(filter %.c,$(FILES_FOUND)))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
objects_in = $(call objects,$(filter $(addsuffix /%,$(1)),$(SOURCES)))
# The files of a folder that are no programs themselves.
helpers_in = $(call objects,$(filter-out $(1)/test_% $(1)/bench_% $(1)/fuzz_%,$(wildcard $(1)/*.c)))
chosen = $(if $(ONLY),$(foreach file,$(1),$(if $(strip $(foreach \
	word,$(ONLY),$(findstring $(word),$(file)))),$(file))),$(1))
programs_named = $(patsubst %.c,$(BUILD)/%,$(call chosen,$(foreach file,$(filter \
	tests/%,$(SOURCES)),$(if $(filter $(1)_%,$(notdir $(file))),$(file)))))

LIB_OBJECTS := $(call objects_in,src/lib)
LIBRARIES := $(BUILD)/libngomoku.a $(BUILD)/$(SHARED)
PROGRAMS := $(BUILD)/ngomoku $(BUILD)/pbrain-ngomoku $(if $(SQLITE_LIBS),$(BUILD)/ngomoku-club)
TOOLS := $(patsubst src/tools/%/main.c,$(BUILD)/tools/%,$(wildcard src/tools/*/main.c))
TESTS := $(call programs_named,test)
BENCHES := $(call programs_named,bench)
# Everything but the mains, with the library's inner names still visible.
INTERNALS := $(BUILD)/obj/internals.a
SUPPORT := $(BUILD)/obj/support.a

ifndef V
say = @printf '  %-6s %s\n' $(1) $@;
endif
LINK = $(call say,LINK) mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) -o $@
ARCHIVE = $(call say,AR) rm -f $@ && $(AR) qcs $@

.PHONY: all tools run test run-tests bench install uninstall dist clean help
.PHONY: lint format check-format check-types check-tidy check-layers check-man
.SECONDEXPANSION:
.DELETE_ON_ERROR:

all: $(LIBRARIES) $(PROGRAMS)
tools: $(TOOLS)

# The build runs in a second make, which asks pkg-config only after the set-up.
SET_UP = $(PKG_SEARCH) CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' sh src/tools/set-up

run:
	@$(SET_UP)
	@$(MAKE) all
	@$(BUILD)/ngomoku $(ARGS)

test:
	@$(SET_UP) check
	@$(MAKE) run-tests

help:
	@echo 'make [all]         the programs and libraries, in $(BUILD)/'
	@echo 'make run           install what is missing, build and play; ARGS=...'
	@echo 'make test          install what is missing and run the tests; ONLY=word'
	@echo 'make club          install what is missing and run a club on this machine, to try it'
	@echo 'make bench         the benchmarks; ONLY=word'
	@echo 'make install       also uninstall; PREFIX=$(PREFIX) DESTDIR='
	@echo 'make lint          also format; FILES=files or folders'
	@echo 'make languages     update the translators'"'"' files'
	@echo 'make fuzz          the fuzz targets; FUZZ_SECONDS=...'
	@echo 'make tools         the development tools, in $(BUILD)/tools/'
	@echo 'make train         self-play and training'
	@echo 'make dist          a source archive'
	@echo 'make clean'

# ---- Building ----

$(LIB_OBJECTS): OBJECT_FLAGS += -fPIC -fvisibility=hidden
$(BUILD)/obj/tests/%.o: WARNINGS := -Wall -Wextra

$(BUILD)/obj/%.o: %.c
	$(call say,CC) mkdir -p $(@D) && $(CC) $(call flags_for,$<) $(WARNINGS) $(OBJECT_FLAGS) \
		$(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# One object, so that the inner names can be made local and never clash with a program's own.
$(BUILD)/obj/libngomoku.o: $(LIB_OBJECTS)
	$(call say,LINK) $(CC) $(filter -m% -flto%,$(CFLAGS)) -r -nostdlib -o $@ $^ && $(LOCALIZE) $@

$(BUILD)/libngomoku.a: $(BUILD)/obj/libngomoku.o
	$(ARCHIVE) $^

$(BUILD)/$(SONAME): $(LIB_OBJECTS) src/lib/ngomoku.map
	$(LINK) $(SHARED_FLAGS) $(LIB_OBJECTS) $(LIBS)

$(BUILD)/$(SHARED): $(BUILD)/$(SONAME)
	@ln -sf $(SONAME) $@

$(BUILD)/ngomoku: $(call objects_in,src/app src/tui src/game src/options src/base) $(BUILD)/libngomoku.a
	$(LINK) $^ $(CURSES_LIBS) $(LIBS)

$(BUILD)/pbrain-ngomoku: $(call objects_in,src/brain) $(BUILD)/libngomoku.a
	$(LINK) $^ $(LIBS)

$(TOOLS): $(BUILD)/tools/%: $$(call objects_in,src/tools/$$*) $(call helpers_in,src/tools) $(LIB_OBJECTS)
	$(LINK) $^ $(LIBS)

# ---- Tests and benchmarks ----

$(INTERNALS): $(filter-out %/main.o,$(call objects_in,src))
	$(ARCHIVE) $^

$(SUPPORT): $(call objects_in,tests/support)
	$(ARCHIVE) $^

$(TESTS) $(BENCHES): $(BUILD)/%: $(BUILD)/obj/%.o $$(call helpers_in,$$(*D)) $(SUPPORT) $(INTERNALS)
	$(LINK) $(filter %.o,$^) $(filter %.a,$^) $(CHECK_LIBS) $(VTERM_LIBS) $(SQLITE_LIBS) \
		$(CURSES_LIBS) $(LIBS)

run-tests: all $(TESTS)
	@tests/support/run-tests $(TESTS)

bench: all $(BENCHES)
	@for bench in $(BENCHES); do echo "== $${bench##*/}"; $$bench || exit; done

# ---- Checks; FILES='...' names files or folders ----

LINTED = $(filter %.c %.h,$(if $(FILES),$(filter $(FILES) $(addsuffix /%,$(FILES:%/=%)),$(FILES_FOUND)),$(FILES_FOUND)))

lint: check-format check-types check-tidy $(if $(FILES),,check-layers check-man check-languages)

format:
	@$(CLANG_FORMAT) -i $(LINTED)

check-format:
	@$(CLANG_FORMAT) --dry-run -Werror $(LINTED)

check-types: $$(addprefix types/,$$(filter src/%.c,$$(LINTED)))
check-tidy: $$(addprefix tidy/,$$(filter %.c,$$(LINTED)))

types/%:
	@$(CC) $(call flags_for,$*) $(WARNINGS) -Werror -fsyntax-only $*

tidy/%:
	@$(CLANG_TIDY) --quiet $* -- $(call flags_for,$*) -fno-caret-diagnostics

check-layers: $(call objects_in,src/lib src/base src/game src/options src/tui src/app src/club src/brain)
	@src/tools/check-layers $(filter-out %/main.o,$^)

check-man:
	@cd man && mandoc -Tlint $(notdir $(MAN_PAGES))

# ---- Installing ----

MAN_PAGES := $(wildcard man/*.[1-8])
PC_FILE = $(DESTDIR)$(LIBDIR)/pkgconfig/ngomoku.pc

# Calls $(1) with the mode, the source and the destination of each file that is installed.
define each_installed
$(foreach program,$(PROGRAMS),$(call $(1),755,$(program),$(BINDIR)/$(notdir $(program))))
$(call $(1),644,$(BUILD)/libngomoku.a,$(LIBDIR)/libngomoku.a)
$(call $(1),755,$(BUILD)/$(SONAME),$(LIBDIR)/$(SONAME))
$(call $(1),644,include/ngomoku.h,$(INCLUDEDIR)/ngomoku.h)
$(foreach page,$(MAN_PAGES),$(call $(1),644,$(page),$(MANDIR)/man$(subst .,,$(suffix $(page)))/$(notdir $(page))))
$(call $(1),644,src/app/completion/ngomoku.bash,$(DATADIR)/bash-completion/completions/ngomoku)
$(call $(1),644,src/app/completion/ngomoku.zsh,$(DATADIR)/zsh/site-functions/_ngomoku)
$(if $(SQLITE_LIBS),$(call $(1),644,src/club/ngomoku-club.bash,$(DATADIR)/bash-completion/completions/ngomoku-club))
endef

define put
@umask 022 && mkdir -p "$$(dirname '$(DESTDIR)$(3)')" && install -m $(1) $(2) '$(DESTDIR)$(3)' && echo '$(DESTDIR)$(3)'

endef

define remove
@rm -f '$(DESTDIR)$(3)'

endef

REFRESH_LOADER = $(if $(DESTDIR),,@[ "$$(id -u)" != 0 ] || ldconfig 2>/dev/null || :)

install: all
	$(call each_installed,put)
	@ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/$(SHARED)'
	@umask 022 && mkdir -p '$(DESTDIR)$(LIBDIR)/pkgconfig' && printf '%s\n' 'prefix=$(PREFIX)' \
		'libdir=$(LIBDIR)' 'includedir=$(INCLUDEDIR)' '' 'Name: ngomoku' \
		'Description: The rules of five in a row, and an engine that plays it' \
		'Version: $(VERSION)' 'Cflags: -I$${includedir}' 'Libs: -L$${libdir} -lngomoku' \
		'Libs.private: $(LIBS)' > '$(PC_FILE)'
	$(REFRESH_LOADER)

uninstall:
	$(call each_installed,remove)
	@rm -f '$(DESTDIR)$(LIBDIR)/$(SHARED)' '$(PC_FILE)'
	$(REFRESH_LOADER)

DIST := ngomoku-$(VERSION)

dist:
	@rm -rf $(BUILD)/$(DIST) && mkdir -p $(BUILD)/$(DIST)
	@cp -R Makefile README COPYING include src tests man .ci .clang-* $(BUILD)/$(DIST)
	@tar -C $(BUILD) -czf $(BUILD)/$(DIST).tar.gz $(DIST) && rm -rf $(BUILD)/$(DIST)
	@echo $(BUILD)/$(DIST).tar.gz

clean:
	rm -rf $(BUILD)

include $(filter %/rules.mk,$(FILES_FOUND))
-include $(patsubst %.c,$(BUILD)/obj/%.d,$(SOURCES))

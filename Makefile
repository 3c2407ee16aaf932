# `make run` plays, `make test` tests; docs/building.md lists the rest.
# CC, CFLAGS, CPPFLAGS, LDFLAGS, PREFIX and DESTDIR are yours to set.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
JOBS := -j$(shell getconf _NPROCESSORS_ONLN)
PARALLEL = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,$(JOBS))
PACKAGES := sh src/packages.sh

# ---- Sources ----

find = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

SOURCES := $(call find,src,*.c)
TEST_SOURCES := $(call find,tests,*.c)
HEADERS := $(call find,include tests,*.h)
TRAINER := $(filter src/train/%,$(SOURCES))
LIBRARY := $(filter-out src/main.c $(TRAINER),$(SOURCES))
SEALED := $(filter $(foreach folder,core fruit ski assist round store train,src/$(folder)/%),$(SOURCES))

# Under tests/, a file's name says which program it is; any other file is shared support.
programs = $(patsubst %.c,$(BUILD)/%,$(call find,tests,$(1)_*.c))
TESTS := $(call programs,test)
BENCHES := $(call programs,bench)
FUZZERS := $(call programs,fuzz)
SHOOTERS := $(call programs,shoot)
SUPPORT := $(filter-out $(patsubst $(BUILD)/%,%.c,$(TESTS) $(BENCHES) $(FUZZERS) $(SHOOTERS)), \
                        $(TEST_SOURCES))

# ---- Flags ----

SDL := sdl2 SDL2_ttf SDL2_mixer SDL2_image
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
            -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wvla -Wundef
# No fused multiply-adds, so that every compiler and level plays the same round.
LANGUAGE := -std=c23 -D_XOPEN_SOURCE=700 -ffp-contract=off -fno-math-errno -Iinclude -I$(BUILD)
SDL_CFLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I $(SDL)))
LIBS = $(shell pkg-config --libs $(SDL) inih) -lm -pthread

# The sealed folders get no SDL flags, so they cannot include it.
flags = $(LANGUAGE) $(if $(filter $(SEALED),$(1)),,$(SDL_CFLAGS)) \
        $(if $(filter tests/%,$(1)),-Itests,$(WARNINGS))

# ---- Building ----

.PHONY: all program run demo clean FORCE
.SECONDARY:

all:
	@$(PACKAGES) check build
	@+$(PARALLEL) program

program: $(BUILD)/carve
	@:

run:
	@$(PACKAGES) install build play
	@+$(PARALLEL) program
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then $(BUILD)/carve; else \
	    echo "There is no display, so the bots will play off screen instead."; \
	    $(MAKE) --no-print-directory demo; fi

demo: all
	@for game in fruit ski; do \
	    $(BUILD)/carve simulate $$game --seconds 120 && \
	    $(BUILD)/carve $$game --seed 1 --autoplay --assist --ticks 1500 \
	        --screenshot $(BUILD)/demo-$$game.png && \
	    echo "Saved $(BUILD)/demo-$$game.png" || exit 1; done

clean:
	rm -rf $(BUILD)

$(BUILD)/carve: $(call objects,src/main.c $(LIBRARY)) | $(BUILD)/assets
	@echo "$(CC) -o $@" && $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/libcarve.a: $(call objects,$(LIBRARY))
$(BUILD)/libsupport.a: $(call objects,$(SUPPORT))
$(BUILD)/%.a:
	@rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/%.o: %.c | $(BUILD)/config.h
	@mkdir -p $(@D) && echo "$(CC) $<"
	@$(CC) $(call flags,$<) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# An uninstalled program finds its assets beside itself.
$(BUILD)/assets: FORCE
	@mkdir -p $(@D) && ln -sfn "$(CURDIR)/assets" $@

# Rewritten only when it would change, such as after a font is installed.
$(BUILD)/config.h: FORCE
	@mkdir -p $(@D) && sh src/config.sh $(VERSION) >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

-include $(patsubst %.c,$(BUILD)/%.d,$(SOURCES) $(TEST_SOURCES))

# ---- Installing ----

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
APP_ID := game.carve.Carve

# Each is a source, a colon, and its place under the prefix.
DATA := $(foreach asset,$(filter-out assets/desktop/%,$(call find,assets,*.*)), \
                  $(asset):$(asset:assets/%=share/carve/%)) \
        assets/desktop/$(APP_ID).desktop:share/applications/$(APP_ID).desktop \
        assets/desktop/$(APP_ID).metainfo.xml:share/metainfo/$(APP_ID).metainfo.xml \
        assets/ui/icon.svg:share/icons/hicolor/scalable/apps/$(APP_ID).svg \
        docs/carve.6:share/man/man6/carve.6

.PHONY: install uninstall dist

install: all
	install -D -m 755 $(BUILD)/carve "$(ROOT)/bin/carve"
	@for pair in $(DATA); do install -D -m 644 $${pair%:*} "$(ROOT)/$${pair#*:}" || exit 1; done

# With PREFIX=~/.local the player's own files are in share/carve too, so only ours are removed.
uninstall:
	rm -f "$(ROOT)/bin/carve"
	@for pair in $(DATA); do rm -f "$(ROOT)/$${pair#*:}" || exit 1; done
	@[ ! -d "$(ROOT)/share/carve" ] || find "$(ROOT)/share/carve" -type d -empty -delete

dist:
	tar czf carve-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
	    --transform 's,^,carve-$(VERSION)/,' Makefile README.md CHANGELOG.md LICENSE \
	    .ci .clang-format .clang-tidy .gitignore assets docs include src tests

include tests/checks.mk tests/endurance.mk tests/pictures/pictures.mk

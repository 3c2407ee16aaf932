# Tests, benchmarks and lint. ONLY=word keeps the programs or files whose path has that word.

only = $(foreach path,$(1),$(if $(findstring $(or $(ONLY),/),$(path)),$(path)))
SANITIZE := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow \
            -fno-sanitize-recover=all

SANDBOXED = . tests/scripts/sandbox.sh && CARVE=$(BUILD)/carve
ON_XVFB = $(SANDBOXED) xvfb-run -a -s '-screen 0 1280x720x24'

.PHONY: test sanitize bench train lint format

$(TESTS) $(BENCHES) $(SHOOTERS): %: %.o $(BUILD)/libsupport.a $(BUILD)/libcarve.a
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) -lcmocka

test:
	@$(PACKAGES) install build play test
	@+$(PARALLEL) -s program $(call only,$(TESTS))
	@CARVE=$(BUILD)/carve sh tests/scripts/run-tests.sh $(call only,$(TESTS))

sanitize:
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE)'

bench:
	@$(PACKAGES) install build play test
	@+$(PARALLEL) -s program $(call only,$(BENCHES))
	@$(ON_XVFB) sh -ec 'for bench in $(call only,$(BENCHES)); do $$bench $(ARGS); done'

$(BUILD)/train: $(call objects,$(TRAINER)) $(BUILD)/libcarve.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

train: all
	@+$(PARALLEL) $(BUILD)/train
	$(BUILD)/train assets/jump-network.txt

# ---- Lint ----

LINTED := $(call only,$(SOURCES) $(TEST_SOURCES))
FORMATTED := $(LINTED) $(call only,$(HEADERS))

lint:
	@$(PACKAGES) install build test clang lint
	@clang-format-22 --dry-run --Werror $(FORMATTED)
	@sh tests/scripts/check-layers.sh
	@desktop-file-validate assets/desktop/*.desktop
	@log=$$(appstreamcli validate --no-net assets/desktop/*.xml) || { echo "$$log"; exit 1; }
	@+$(PARALLEL) -s -k $(LINTED:%=tidy/%) $(patsubst %,types/%,$(filter src/%,$(LINTED)))
	@echo "Lint is clean."

format:
	@$(PACKAGES) install lint
	clang-format-22 -i $(FORMATTED)

tidy/%: $(BUILD)/config.h
	@log=$$(clang-tidy-22 --quiet $* -- $(call flags,$*) 2>&1) || { echo "$$log"; exit 1; }

types/%: $(BUILD)/config.h
	@gcc $(call flags,$*) -Werror -O2 -S -o /dev/null $*
	@clang-22 $(call flags,$*) -Werror -fsyntax-only $*

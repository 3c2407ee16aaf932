# The slower checks: other compilers, long soaks, fuzzing and coverage.

.PHONY: determinism soak fuzz coverage

COMPILERS := gcc-O0 gcc-O2 clang-22-O0 clang-22-O2

determinism:
	@$(PACKAGES) install build clang
	@+for build in $(COMPILERS); do \
	    $(PARALLEL) -s program BUILD=$(BUILD)/$$build CC=$${build%-*} CFLAGS=-$${build##*-} \
	        >/dev/null || exit 1; done
	@sh tests/scripts/same-rounds.sh $(COMPILERS:%=$(BUILD)/%/carve)

SOAK_ROUNDS ?= 10000
SOAK_MINUTES ?= 60

soak:
	@SOAK_ROUNDS=$(SOAK_ROUNDS) SOAK_MINUTES=$(SOAK_MINUTES) TEST_SECONDS=14400 \
	    $(MAKE) --no-print-directory sanitize ONLY=tests/soak/

# ---- Fuzzing ----

FUZZ_SECONDS ?= 600
FUZZ_LIMITS = -max_total_time=$(FUZZ_SECONDS) -timeout=10 -rss_limit_mb=1024

# Real files for each fuzzer to start from.
SEEDS_language := assets/lang/*.ini
SEEDS_network := assets/jump-network.txt
SEEDS_profile := tests/data/store/profile-*.ini
SEEDS_scene := tests/data/cuts/*.txt
SEEDS_settings := tests/data/store/settings-*.ini

fuzz:
	@$(PACKAGES) install build test clang fuzz
	@+$(PARALLEL) -s BUILD=$(BUILD)/fuzz CC=clang-22 \
	    CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' \
	    $(patsubst fuzz_%,fuzz/%,$(notdir $(call only,$(FUZZERS))))

$(FUZZERS): %: %.o $(BUILD)/libsupport.a $(BUILD)/libcarve.a
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LIBS)

fuzz/%: $(BUILD)/tests/fuzz/fuzz_%
	@mkdir -p $<.corpus && cp $(SEEDS_$*) $<.corpus
	@$< $(FUZZ_LIMITS) -artifact_prefix=$<. $<.corpus 2>$<.log || { tail -n 40 $<.log; exit 1; }
	@echo "$*: $$(tail -n 1 $<.log)"

# ---- Coverage ----

coverage:
	@mkdir -p $(BUILD)/coverage && find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O1 --coverage'
	@sh tests/scripts/coverage.sh $(BUILD)/coverage

# `make fuzz` runs every tests/fuzz/fuzz_*.c under libFuzzer, ASan and UBSan, all at the same time.
# FUZZ_SECONDS sets how long, and ONLY picks targets. Inputs that fail are left in build/fuzz.

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 60
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_FLAGS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZERS := $(patsubst tests/fuzz/%.c,$(FUZZ_BUILD)/%,$(call chosen,$(wildcard tests/fuzz/fuzz_*.c)))
FUZZED := $(filter-out %/main.c tests/fuzz/fuzz_%,$(filter src/lib/% src/brain/% tests/fuzz/%,$(SOURCES)))
FUZZED_OBJECTS := $(FUZZED:%.c=$(FUZZ_BUILD)/obj/%.o)

# Only the code that reads input steers the fuzzer; counting the referee's loops would slow it.
$(FUZZ_BUILD)/obj/src/lib/record/%.o $(FUZZ_BUILD)/obj/src/brain/%.o: COVERAGE := -fsanitize=fuzzer-no-link

$(FUZZ_BUILD)/obj/%.o: %.c
	$(call say,CC) mkdir -p $(@D) && $(FUZZ_CC) $(call flags_for,$<) $(FUZZ_FLAGS) $(COVERAGE) \
		-MMD -MP -c -o $@ $<

$(FUZZ_BUILD)/obj/src/lib/eval/weights.o: $(BUILD)/generated/weights.inc

$(FUZZERS): $(FUZZ_BUILD)/%: $(FUZZ_BUILD)/obj/tests/fuzz/%.o $(FUZZED_OBJECTS)
	$(call say,LINK) $(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer -o $@ $^ $(LIBS)

.PHONY: fuzz
fuzz: $(FUZZERS)
	@tests/fuzz/run-fuzzers $(FUZZ_SECONDS) $(FUZZERS)

-include $(SOURCES:%.c=$(FUZZ_BUILD)/obj/%.d)

# The network's weights are compiled in, so the programs need no data file.
WEIGHTS ?= src/lib/eval/weights.bin
LIB_FLAGS += -I$(BUILD)/generated

$(BUILD)/generated/weights.inc: $(WEIGHTS)
	$(call say,EMBED) mkdir -p $(@D) && od -An -v -tx8 $< | sed 's/[0-9a-f]\{16\}/0x&,/g' > $@

$(BUILD)/obj/src/lib/eval/weights.o: $(BUILD)/generated/weights.inc
types/src/lib/eval/weights.c tidy/src/lib/eval/weights.c: $(BUILD)/generated/weights.inc

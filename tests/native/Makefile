# Builds the tests for one dimension, on a library of one kind. run.sh and fuzz.sh call it from the project's root.
DIM = 2
KIND = address

COMPILE_address = -fsanitize=address,undefined
LINK_address = $(COMPILE_address)
# These objects serve two more checks. That of symbols follows calls function by function. And with no optimiser to drop
# a call, and every object linked, whatever is called must be defined.
COMPILE_thread = -O0 -fsanitize=thread -ffunction-sections -fdata-sections
LINK_thread = -fsanitize=thread -pthread -Wl,--whole-archive
# Tracing every comparison would make a step several times slower, and the input holds no magic numbers to find.
COMPILE_fuzz = -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-coverage=trace-cmp
LINK_fuzz = -fsanitize=fuzzer,address,undefined

override OUT = .build/$(KIND)
# Cold, since the sanitizers take several times as long to compile what is inlined by force.
override CFLAGS = -O1 -DCAROM_COLD -gline-tables-only -Wall -Wextra -Werror -Wno-pass-failed -fno-sanitize-recover=all $(COMPILE_$(KIND))
include Makefile

.SECONDARY:
.PHONY: symbols

# A program is named for its source, such as $(OUT)/2d/tests/native/world.test.run.
$(OUT)/$(DIM)d/%.run: $(OUT)/$(DIM)d/%.o $(OUT)/libcarom-$(DIM)d.a
	$(CC) $(LINK_$(KIND)) $^ -Wl,--no-whole-archive -lm -o $@

symbols: $(OBJECTS_$(DIM))
	node web/tools/check-symbols.js $(OUT)/$(DIM)d $(SOURCES_$(DIM))

-include $(wildcard $(OUT)/$(DIM)d/tests/native/*.d $(OUT)/$(DIM)d/docs/*.d)

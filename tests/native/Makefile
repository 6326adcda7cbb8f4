# Builds the core natively for one dimension and one set of sanitizers. run.sh and fuzz.sh call it from the project's root.
DIM = 2
KIND = address
CC = clang

OUT = .build/$(KIND)-$(DIM)d
OTHER = $(if $(filter 2,$(DIM)),3,2)
SOURCES := $(shell find src -name '*.c' -not -path '*/$(OTHER)d/*' | LC_ALL=C sort)
OBJECTS = $(SOURCES:%.c=$(OUT)/%.o)

COMPILE_address = -fsanitize=address,undefined
LINK_address = $(COMPILE_address)
# These objects also serve the check of symbols, which follows calls function by function.
COMPILE_thread = -fsanitize=thread -ffunction-sections -fdata-sections
LINK_thread = -fsanitize=thread -pthread
# Tracing every comparison would make a step several times slower, and the input holds no magic numbers to find.
COMPILE_fuzz = -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-coverage=trace-cmp
LINK_fuzz = -fsanitize=fuzzer,address,undefined

FLAGS = -std=c11 -O1 -gline-tables-only -DCAROM_DIM=$(DIM) -Isrc $(addprefix -I,$(wildcard src/*/$(DIM)d)) \
  -Wall -Wextra -Werror -fno-sanitize-recover=all -ffp-contract=off -fno-math-errno -fno-strict-aliasing

.SECONDARY:
.PHONY: symbols always

# A program is named for its source, such as $(OUT)/tests/native/world.test.run.
$(OUT)/%.run: $(OUT)/%.o $(OUT)/core.a
	$(CC) $(LINK_$(KIND)) $^ -lm -o $@

$(OUT)/%.o: %.c tests/native/Makefile
	@mkdir -p $(@D)
	$(CC) $(FLAGS) $(COMPILE_$(KIND)) -MMD -MP -c $< -o $@

# The list changes when a source is added or removed.
$(OUT)/sources: always
	@mkdir -p $(@D)
	@echo $(SOURCES) | cmp -s - $@ || echo $(SOURCES) >$@

$(OUT)/core.a: $(OBJECTS) $(OUT)/sources
	@rm -f $@
	ar qcs $@ $(OBJECTS)

symbols: $(OBJECTS)
	node web/tools/check-symbols.js $(OUT) $(SOURCES)

-include $(shell find $(OUT) -name '*.d' 2>/dev/null)

# Builds the core natively, as a static library for each dimension. See docs/c.md.
#   make       both
#   make 2d    $(OUT)/libcarom-2d.a
#   make 3d    $(OUT)/libcarom-3d.a
CC = clang
CFLAGS = -O2 -DNDEBUG
OUT = .build/native

# These come after CFLAGS, since the results depend on them: with no fused arithmetic they are those of WebAssembly.
NEEDED = -std=c11 -ffp-contract=off -fno-math-errno -fno-strict-aliasing -Isrc

SOURCES_2 := $(filter-out src/api/no_matter.c,$(sort $(wildcard src/*/*.c src/*/2d/*.c)))
SOURCES_3 := $(filter-out src/api/no_matter.c,$(sort $(wildcard src/*/*.c src/*/3d/*.c)))

.PHONY: all 2d 3d clean always
.DELETE_ON_ERROR:

all: 2d 3d

clean:
	rm -rf $(OUT)/2d $(OUT)/3d $(OUT)/libcarom-2d.a $(OUT)/libcarom-3d.a

# Rewrites a file only if it holds other words, so that what depends on it is rebuilt only then.
note = @mkdir -p $(@D); echo '$(1)' | cmp -s - $@ || echo '$(1)' >$@

define DIMENSION
OBJECTS_$(1) = $$(SOURCES_$(1):%.c=$$(OUT)/$(1)d/%.o)
COMPILE_$(1) = $$(CC) $$(CFLAGS) $$(NEEDED) -DCAROM_DIM=$(1) $$(addprefix -I,$$(wildcard src/*/$(1)d))

$(1)d: $$(OUT)/libcarom-$(1)d.a

# Objects in different folders share names, so they are appended to a new archive, and never replaced.
$$(OUT)/libcarom-$(1)d.a: $$(OBJECTS_$(1)) $$(OUT)/$(1)d/sources
	@rm -f $$@
	$$(AR) qcs $$@ $$(OBJECTS_$(1))

$$(OUT)/$(1)d/%.o: %.c $$(OUT)/$(1)d/command
	@mkdir -p $$(@D)
	$$(COMPILE_$(1)) -MMD -MP -c $$< -o $$@

$$(OUT)/$(1)d/sources: always
	$$(call note,$$(SOURCES_$(1)))

$$(OUT)/$(1)d/command: always
	$$(call note,$$(COMPILE_$(1)))

-include $$(OBJECTS_$(1):.o=.d)
endef

$(foreach dim,2 3,$(eval $(call DIMENSION,$(dim))))

#!/usr/bin/env bash
# Compiles the cores (2D and 3D, each with and without soft matter, and 2D with no world) and bundles them with the shim into web/dist.
set -euo pipefail
cd "$(dirname "$0")"

EMSCRIPTEN_VERSION=3.1.58

# Sets `toolchain` to a folder to put on PATH for emcc alone: the conda environment brings a Node of its own.
find_toolchain() {
  toolchain=
  if command -v emcc >/dev/null; then return; fi
  local prefix="${XDG_CACHE_HOME:-$HOME/.cache}/carom/emscripten-$EMSCRIPTEN_VERSION" installer
  toolchain="$prefix/bin:"
  if [ -x "$prefix/bin/emcc" ]; then return; fi
  for installer in micromamba mamba conda; do
    if command -v "$installer" >/dev/null; then
      "$installer" create -y -q -p "$prefix" --override-channels -c conda-forge "emscripten=$EMSCRIPTEN_VERSION"
      return
    fi
  done
  echo "build.sh: found no emcc, micromamba, mamba or conda. Install emsdk (https://emscripten.org/docs/getting_started)," >&2
  echo "run 'emsdk install $EMSCRIPTEN_VERSION && emsdk activate $EMSCRIPTEN_VERSION', and put emcc on PATH." >&2
  exit 1
}

# The sources that a step or a query spends its time in. The rest are compiled for the least size: see src/base/scalar.h.
HOT='^src/(solver/(bounce|contact_|islands|lanes|paths|rates|refresh|shares|solver|substeps)'
HOT+='|joints/(aim|ball|ends|hinge|joint_bodies|needs|pins|row_|wide_angle)'
HOT+='|collision/(.d/wide|broad|candidate|closed_form|contact|lodging|pair|placed|queue|renewal|seek)'
HOT+='|geometry/(2d/outline|3d/(gjk|solid|triangle|wide)|part\.)|shapes/(3d/(facet_contact|mesh\.)|piece)'
HOT+='|timeline/(cluster|impact_queue|timeline)|spatial/|step/(finalize|stages)|model/path|base/(scalar|sort)'
HOT+='|matter/matter\.|soft/(cloth|flesh|meeting|press|search|substep|surface)|liquid/(grid|multigrid|pressure|shear|tiles|tra))'
# Those of them that the soft 2D engine has no room for. They save the most bytes for the time that they cost it.
WARM='^src/(solver/(bounce|islands|lanes|paths|rates|refresh|shares|solver)|joints/(aim|ball|ends|hinge|joint_bodies|needs|row_(factor|pack))'
WARM+='|collision/(broad|candidate|closed_form|lodging|pair_sweep|placed|queue|seek)|geometry/2d|shapes/|timeline/(cluster|impact_queue)|spatial/tree)'
# What only the soft entries link, and what the plain ones link in its place.
OPTIONAL='^src/((matter|soft|liquid)/|\w+/matter)'
PLAIN='/no_matter'

# Prints the name of a file that it writes in the folder $2, which includes the source $1, as hot or as cold.
unit_for() {
  local unit="${1//\//-}" include="#include \"${1#src/}\""
  if [[ $1 =~ $HOT && ! $1 =~ ${COLD:-^$} ]]; then echo "$include"; else
    printf '%s\n' '#define CAROM_COLD' '#pragma clang attribute push(__attribute__((minsize)), apply_to = function)' \
      "$include" '#pragma clang attribute pop'
  fi >"$2/$unit"
  echo "$unit"
}

# Compiles sources, one to a line, into objects in a folder, on every processor. The rest of the arguments are flags.
compile_into() {
  local source
  for source in $2; do unit_for "$source" "$1"; done |
    (cd "$1" && PATH="$toolchain$PATH" xargs -r -n 24 -P "$(getconf _NPROCESSORS_ONLN)" emcc "${@:3}" -Wno-unused-command-line-argument -c)
}

# Links the objects that those have in the folder $2 into .build/$1.
link_into() {
  local source objects=()
  for source in $3; do source=${source//\//-} && objects+=("$2/${source%c}o"); done
  mkdir -p ".build/$1"
  PATH="$toolchain$PATH" emcc "${@:4}" "${objects[@]}" -o ".build/$1/core.wasm"
}

# Compiles cores into .build, from the sources under some paths, unless none has changed. The arguments are their names,
# the dimension, the level of optimisation and the paths. Soft matter goes only into a core whose name ends in -soft.
# CAROM_NAMES=1 keeps function names, for profiles. Nothing is inlined into the sources in APART.
compile() {
  local cores=$1 out=".build/${1##* }" dim=$2 other=$((5 - $2)) level=$3 core sources flags stamp links=()
  local passes=--one-caller-inline-max-function-size=200,-tnh # See STAGE in src/base/scalar.h.
  local round=,--gufa,--flatten,--rereloop,$level,$level
  passes+=$round
  sources=$(find "${@:4}" -name '*.c' -not -path "*/${other}d/*" | LC_ALL=C sort)
  if [[ $cores != *-soft ]]; then sources=$(grep -Ev "$OPTIONAL" <<<"$sources"); fi
  flags=(-std=c11 "$level" -flto -DNDEBUG "-DCAROM_DIM=$dim" "-I$PWD/src" -Wall -Wextra -Werror -Wno-pass-failed
    -msimd128 -mbulk-memory -mnontrapping-fptoint -ffp-contract=off -fno-math-errno -fno-strict-aliasing
    --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sMALLOC=none
    '-sEXPORTED_FUNCTIONS=_emscripten_stack_get_current,__emscripten_stack_restore' # For the shim, after a fault.
    -Wno-version-check # A packaged Emscripten may come with another Binaryen than it expects.
    -sINITIAL_MEMORY=1MB -sSTACK_SIZE=256KB -sMAXIMUM_MEMORY=2GB
    -sDEFAULT_TO_CXX=0 -sAUTO_NATIVE_LIBRARIES=0) # Spares the first build from compiling libraries that we never link.
  if [ "$dim" = 2 ]; then passes+=$round flags+=('-Wl,--lto-O2'); fi
  if [ "$level" = -Oz ]; then flags+=('-Wl,-mllvm,-enable-pre=false'); fi # That pass copies code, to spare a little work.
  flags+=("-sBINARYEN_EXTRA_PASSES=$passes")
  for folder in src/*/"${dim}d"; do flags+=("-I$PWD/$folder"); done
  if [ -n "${CAROM_NAMES:-}" ]; then flags+=(--profiling-funcs); fi
  stamp=$({ echo "${flags[@]}" "$HOT" "${COLD:-}" "$sources"; PATH="$toolchain$PATH" command -v emcc; find src -type f -not -path "*/${other}d/*" | LC_ALL=C sort | xargs cat; } | cksum)
  if [ -f "$out/core.wasm" ] && [ "$(cat "$out/stamp" 2>/dev/null)" = "$stamp" ]; then return; fi
  mkdir -p "$out/objects"
  compile_into "$out/objects" "$sources" "${flags[@]}"
  compile_into "$out/objects" "${APART:-}" "${flags[@]}" -fno-lto
  for core in $cores; do
    local unwanted=$OPTIONAL
    if [[ $core = *-soft ]]; then unwanted=$PLAIN; fi
    link_into "$core" "$out/objects" "$(grep -Ev "$unwanted" <<<"$sources")" "${flags[@]}" &
    links+=($!)
  done
  for core in "${links[@]}"; do wait "$core"; done
  echo "$stamp" >"$out/stamp"
}

# The soft 2D engine fits its budget only when compiled for the least size, which slows its rigid bodies a little.
compile_2d() {
  COLD=$WARM compile 2d-soft 2 -Oz src &
  local soft=$!
  compile 2d 2 -Os src
  wait "$soft"
}

compile_3d() { compile '3d 3d-soft' 3 -Os src; }

find_toolchain
# `build.sh stages 2` makes only the core that `npm run bench -- --stages` profiles, in which each stage is a call.
if [ "${1:-}" = stages ]; then
  CAROM_NAMES=1 APART='src/step/stages.c src/solver/solver.c' compile "stages-$2d" "$2" -Os src
  exit
fi
[ -d node_modules/esbuild ] || npm ci
# With an argument, 2 or 3, only that dimension is built, with no type declarations.
for dim in ${1:-2 3}; do "compile_${dim}d"; done
if [ $# -eq 0 ]; then HOT=base/scalar compile geometry 2 -Oz src/{base,spatial,geometry,shapes} src/api/geometry.c; fi
node web/tools/bundle.js "$@"

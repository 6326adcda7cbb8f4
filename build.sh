#!/usr/bin/env bash
# Compiles the cores (2D, 3D, and 2D with no world) and bundles them with the shim into web/dist.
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
HOT='^src/(solver/(bounce|contact_|depenetrate|islands|lanes|paths|rates|refresh|shares|solver|substeps)'
HOT+='|joints/(aim|ball|ends|hinge|joint_bodies|needs|pins|row_|wide_angle)'
HOT+='|collision/(.d/wide|broad|candidate|closed_form|contact|lodging|pair|placed|queue|renewal|seek)'
HOT+='|geometry/(2d/outline|3d/(gjk|wide)|part\.)|shapes/(3d/(facet_contact|mesh\.)|piece)'
HOT+='|timeline/(cluster|impact_queue|time)|spatial/|step/(finalize|stages)|model/path|base/(scalar|sort))'

# Prints the file to compile for a source: itself, or one in $2 that includes it as cold.
unit_for() {
  if [[ $1 =~ $HOT ]]; then echo "$1" && return; fi
  local unit="$2/${1//\//-}"
  printf '%s\n' '#define CAROM_COLD' '#pragma clang attribute push(__attribute__((minsize)), apply_to = function)' \
    "#include \"${1#src/}\"" '#pragma clang attribute pop' >"$unit"
  echo "$unit"
}

# Compiles a core into .build/NAME from the sources under some paths, unless none has changed.
# CAROM_NAMES=1 keeps function names, for profiles. Nothing is inlined into the sources in APART.
compile() {
  local out=".build/$1" dim=$2 other=$((5 - $2)) sources flags stamp
  local level=-Os passes=--one-caller-inline-max-function-size=80 # See STAGE in src/base/scalar.h.
  # The 2D engine fits its budget only so, which costs its steps about a thirtieth.
  if [ "$dim" = 2 ]; then level=-Oz passes+=,-tnh,--gufa,--flatten,--rereloop,-Oz,-Oz; fi
  sources=$(find "${@:3}" -name '*.c' -not -path "*/${other}d/*" | LC_ALL=C sort)
  flags=(-std=c11 "$level" -flto -DNDEBUG "-DCAROM_DIM=$dim" -Isrc -Wall -Wextra -Werror -Wno-pass-failed
    -msimd128 -mbulk-memory -mnontrapping-fptoint -ffp-contract=off -fno-math-errno -fno-strict-aliasing
    "-sBINARYEN_EXTRA_PASSES=$passes"
    --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sMALLOC=none
    '-sEXPORTED_FUNCTIONS=_emscripten_stack_get_current,__emscripten_stack_restore' # For the shim, after a fault.
    -Wno-version-check # A packaged Emscripten may come with another Binaryen than it expects.
    -sINITIAL_MEMORY=1MB -sSTACK_SIZE=256KB -sMAXIMUM_MEMORY=2GB
    -sDEFAULT_TO_CXX=0 -sAUTO_NATIVE_LIBRARIES=0) # Spares the first build from compiling libraries that we never link.
  if [ "$dim" = 2 ]; then flags+=('-Wl,--lto-O1'); fi
  for folder in src/*/"${dim}d"; do flags+=("-I$folder"); done
  if [ -n "${CAROM_NAMES:-}" ]; then flags+=(--profiling-funcs); fi
  stamp=$({ echo "${flags[@]}" "$HOT" "$sources"; PATH="$toolchain$PATH" command -v emcc; find src -type f -not -path "*/${other}d/*" | LC_ALL=C sort | xargs cat; } | cksum)
  if [ -f "$out/core.wasm" ] && [ "$(cat "$out/stamp" 2>/dev/null)" = "$stamp" ]; then return; fi
  mkdir -p "$out/cold"
  sources=$(for source in $sources; do unit_for "$source" "$out/cold"; done)
  for source in ${APART:-}; do
    PATH="$toolchain$PATH" emcc "${flags[@]}" -fno-lto -Wno-unused-command-line-argument -c "$source" -o "$out/${source##*/}.o"
    sources=${sources/"$source"/"$out/${source##*/}.o"}
  done
  # shellcheck disable=SC2086 # one word per source file
  PATH="$toolchain$PATH" emcc "${flags[@]}" $sources -o "$out/core.wasm"
  echo "$stamp" >"$out/stamp"
}

find_toolchain
# `build.sh stages 2` makes only the core that `npm run bench -- --stages` profiles, in which each stage is a call.
if [ "${1:-}" = stages ]; then
  CAROM_NAMES=1 APART='src/step/stages.c src/solver/solver.c' compile "stages-$2d" "$2" src
  exit
fi
[ -d node_modules/esbuild ] || npm ci
# With an argument, 2 or 3, only that dimension is built, with no type declarations.
for dim in ${1:-2 3}; do compile "${dim}d" "$dim" src; done
if [ $# -eq 0 ]; then HOT=base/scalar compile geometry 2 src/{base,spatial,geometry,shapes} src/api/geometry.c; fi
node web/tools/bundle.js "$@"

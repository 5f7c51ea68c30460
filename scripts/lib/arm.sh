# shellcheck shell=bash
# The core for 64-bit ARM, whose scanner uses NEON: built by clang against Debian's arm64 libraries, and run by qemu.

# unpack_arm_libraries FOLDER SOURCES... only unpacks packages, so nothing of ARM's has to run.
unpack_arm_libraries() {
  local root=$1 link
  shift
  announce "Unpacking the libraries for ARM"
  rm -rf "$root.part"
  mkdir -p "${root%/*}"
  mmdebstrap --quiet --variant=extract --architectures=arm64 --skip=check/qemu \
    --include=libstdc++-12-dev,libgtest-dev,libgmock-dev,nlohmann-json3-dev,libyaml-cpp-dev \
    --include=libdouble-conversion-dev,libmbedtls-dev,libsodium-dev,zlib1g-dev "" "$root.part" "$@"
  # An absolute link would lead out of the folder, to this machine's libraries.
  while read -r link; do
    ln -sfnr "$root.part$(readlink "$link")" "$link"
  done < <(find "$root.part" -lname '/*')
  mv "$root.part" "$root"
}

# test_on_arm ROOT runs the core's tests and the parity cases, against the WebAssembly that is already built.
test_on_arm() {
  local root=$1 emulated=build/arm64/emulated
  CC=clang CXX=clang++ configure arm64 -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_{C,CXX}_COMPILER_TARGET=aarch64-linux-gnu "-DCMAKE_SYSROOT=$root" -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld \
    -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY -DCMAKE_BUILD_TYPE=Release \
    -DPLAYPROOF_BUILD_NATIVE=OFF -DPLAYPROOF_BUILD_TESTS=ON
  compile arm64 core_tests parity_runner
  qemu-aarch64 -L "$root" build/arm64/bin/core_tests --gtest_brief=1

  # The parity tests start the runner that lies beside PLAYPROOF_BIN.
  mkdir -p "$emulated"
  printf '#!/usr/bin/env bash\nexec qemu-aarch64 -L %q %q "$@"\n' "$root" "$PWD/build/arm64/bin/parity_runner" \
    >"$emulated/parity_runner"
  chmod +x "$emulated/parity_runner"
  PLAYPROOF_BIN=$PWD/$emulated/playproof node --test --test-reporter=spec tests/parity/parity.test.mjs
}

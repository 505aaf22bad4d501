# The tools that scripts/run installs with micromamba when they are not on PATH.
# The compiler and its wasm32 library must have the same version.
channels:
  - conda-forge
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
  - trunk=0.21.14
  - binaryen=121

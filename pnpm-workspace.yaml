packages:
  - packages/*
  - benchmarks
  - website

# Any script installs what is missing, so one command works on a fresh clone.
verifyDepsBeforeRun: install

# Their binaries come in registry packages; the install scripts only check them.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
  - webgpu

# Or pnpm would fetch the optional native TensorFlow for everyone.
autoInstallPeers: false

# So that an install before a script leaves its standard output clean.
useStderr: true

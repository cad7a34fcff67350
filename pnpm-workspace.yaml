packages:
  - packages/*

# Any script installs what is missing, so one command works on a fresh clone.
verifyDepsBeforeRun: install

# Its binary comes in a registry package; the install script only checks it.
ignoredBuiltDependencies:
  - esbuild

# Or pnpm would fetch the optional native TensorFlow for everyone.
autoInstallPeers: false

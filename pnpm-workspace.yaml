packages:
  - cms
  - shared
  - storefront
  - tests

# These ship their binaries inside packages, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - '@swc/core'
  - esbuild
  - msw
  - sharp

packages:
  - cli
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

overrides:
  # Lighthouse needs neither, and Next and MongoDB's driver would take them up as optional peers.
  lighthouse>@sentry/node: '-'
  socks-proxy-agent>socks: '-'

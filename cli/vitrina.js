#!/usr/bin/env node
// Old versions of Node must get as far as the message, so this file keeps to syntax they parse.
const version = process.versions.node.split('.').map(Number)
const major = version[0] || 0
const minor = version[1] || 0

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `Vitrina needs Node 20.19 or later and this is ${process.versions.node}: install a current one from https://nodejs.org.`,
  )
  process.exit(1)
}

if (process.platform === 'win32') {
  console.error('On Windows, run Vitrina inside WSL or with docker compose.')
  process.exit(1)
}

import('./bootstrap/launch.js').then((bootstrap) =>
  bootstrap.launch((installedAs) =>
    import('./main').then((cli) => cli.main(process.argv.slice(2), installedAs)),
  ),
)

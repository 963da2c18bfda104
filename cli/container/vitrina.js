#!/usr/bin/env node
// The `vitrina` command of the CMS's image, which has its packages and its build already.
import { register } from 'tsx/esm/api'

register()
const { main } = await import('../main')
const { CONTAINER } = await import('./container')
await main(process.argv.slice(2), CONTAINER)

import { readFileSync } from 'node:fs'
import path from 'node:path'
import { CACHE, ROOT } from '../bootstrap/paths.js'
import { listSources } from '../build/list-sources'
import { systemEnvironment } from '../settings/system-environment'
import { LOAD_LEXICAL_SAFELY } from '../shop/cms-command'
import type { Program } from '../system/child'
import { check, combine, verdict, type Outcome } from './outcome'

const TYPED_PACKAGES = ['.', 'shared', 'cms', 'storefront']
const GENERATED = /\/(payload-types\.ts|importMap\.js)$/

function script(folder: string, name: string, ...args: string[]): Program {
  return {
    name,
    command: ['npm', 'run', name, '--', ...args],
    cwd: path.join(ROOT, folder),
    env: systemEnvironment(),
  }
}

export function checkFormat(): Promise<Outcome> {
  return check(script('.', 'format:check', '--cache', `--cache-location=${CACHE}/prettier`))
}

export function checkLint(): Promise<Outcome> {
  return check(script('.', 'lint'))
}

export async function checkTypes(): Promise<Outcome> {
  const outcomes: Outcome[] = []
  for (const folder of TYPED_PACKAGES) outcomes.push(await check(script(folder, 'typecheck')))
  return combine(outcomes)
}

export async function checkGenerated(): Promise<Outcome> {
  const files = listSources(ROOT, ['cms/src']).filter((file) => GENERATED.test(file))
  function read(file: string): string {
    return readFileSync(path.join(ROOT, file), 'utf8')
  }
  if (files.length === 0) return verdict(false, 'cms/src has no generated files.')

  const before = files.map(read)
  const env = { ...systemEnvironment(), NODE_OPTIONS: LOAD_LEXICAL_SAFELY }
  const generation = await check({ ...script('cms', 'generate'), env })
  const stale = files.filter((file, index) => read(file) !== before[index])
  if (stale.length === 0) return generation
  return verdict(false, `Out of date, and now rewritten for you to commit: ${stale.join(', ')}`)
}

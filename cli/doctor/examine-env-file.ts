import { existsSync, readFileSync, statSync } from 'node:fs'
import { parseEnv } from 'node:util'
import { VARIABLES } from '../settings/variables'
import { warning, type Finding } from './finding'

const READ_BY_OTHERS = /^(COMPOSE|NODE|AWS)_|^TZ$/

export function examineEnvFile(file: string): Finding[] {
  if (!existsSync(file)) return []
  const findings = Object.keys(parseEnv(readFileSync(file, 'utf8')))
    .filter((name) => !(name in VARIABLES) && !READ_BY_OTHERS.test(name))
    .map((name) => warning('.env', `Nothing reads ${name}: check its spelling in .env.example.`))
  if (statSync(file).mode & 0o077) {
    findings.push(warning('.env', `Other users can read it: run chmod 600 ${file}`))
  }
  return findings
}

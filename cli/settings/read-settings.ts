import { existsSync } from 'node:fs'
import path from 'node:path'
import { PROVIDER_ROWS } from '@vitrina/shared/sales/payment-providers'
import type { z } from 'zod'
import { HOME } from '../bootstrap/paths.js'
import { Failure } from '../system/failure'
import { VARIABLES, type VariableName } from './variables'
import { describeWeakSecrets } from './weak-secrets'

export interface Settings {
  port: number
  host: string
  publicUrl: string
  /** Whether other computers can reach the shop, directly or through a proxy. */
  isPublic: boolean
  dataDir: string
  backupDir: string
  databaseUri?: string
  secret?: string
  demo?: boolean
  ownerEmail?: string
  ownerPassword?: string
  smtpUrl?: string
  mailFrom?: string
  rateLimits: 'on' | 'off'
  /** What the servers inherit, beneath the values above. */
  environment: NodeJS.ProcessEnv
}

export const ENV_FILE = path.join(HOME, '.env')

type Values = { [Name in VariableName]: z.output<(typeof VARIABLES)[Name]['schema']> }

/** With one of these missing the CMS would leave the service out, and not say why. */
const TOGETHER: string[][] = [
  ...PROVIDER_ROWS.map(({ keys }) => Object.values(keys).map(({ variable }) => variable)),
  ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
]
const NEEDED_BY: [string, string[]][] = [
  ['MAIL_FROM', ['SMTP_URL']],
  ['S3_BUCKET', ['S3_ENDPOINT', 'S3_REGION']],
  ...TOGETHER.flatMap((names) => names.map((name): [string, string[]] => [name, names])),
]

/** Fails with a line for each problem. No line repeats a value, which may be a password. */
function readVariables(environment: NodeJS.ProcessEnv): Values {
  const problems: string[] = []
  const values = Object.entries(VARIABLES).map(([name, { schema, expected }]) => {
    const result = schema.safeParse(environment[name] || undefined)
    if (!result.success) problems.push(`${name} must be ${expected}.`)
    return [name, result.data]
  })
  for (const [name, others] of NEEDED_BY) {
    const given = others.find((other) => environment[other])
    if (given && !environment[name]) problems.push(`${name} must be set along with ${given}.`)
  }
  if (problems.length > 0) throw new Failure(problems.join('\n'))
  return Object.fromEntries(values) as Values
}

/** npm runs scripts from the project's root, and says in INIT_CWD where the user was. */
export function userPath(file: string, environment = process.env): string {
  return path.resolve(environment.INIT_CWD ?? process.cwd(), file)
}

function isLoopback(host: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[?::1\]?)$/.test(host)
}

export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const values = readVariables(environment)
  const { PORT: port, HOST: host } = values
  const address = new URL(values.PUBLIC_URL ?? `http://${visitableHost(host)}:${port}`)
  const isPublic = !isLoopback(host) || !isLoopback(address.hostname)
  const weaknesses = isPublic ? describeWeakSecrets(environment) : []
  if (weaknesses.length > 0) throw new Failure(weaknesses.join('\n'))

  const dataDir = path.resolve(HOME, values.DATA_DIR ?? '.data')
  return {
    port,
    host,
    publicUrl: address.origin,
    isPublic,
    dataDir,
    backupDir: path.resolve(dataDir, values.BACKUP_DIR ?? 'backups'),
    databaseUri: values.DATABASE_URI,
    secret: values.PAYLOAD_SECRET,
    demo: values.DEMO,
    ownerEmail: values.OWNER_EMAIL,
    ownerPassword: values.OWNER_PASSWORD,
    smtpUrl: values.SMTP_URL,
    mailFrom: values.MAIL_FROM,
    rateLimits: values.RATE_LIMITS,
    environment,
  }
}

/** The name by which this computer reaches a server that listens on `host`. */
export function visitableHost(host: string): string {
  if (['127.0.0.1', '0.0.0.0', '::'].includes(host)) return 'localhost'
  return host.includes(':') ? `[${host}]` : host
}

/** The user's settings: the environment, over the project's .env file. */
export function loadSettings(): Settings {
  if (existsSync(ENV_FILE)) process.loadEnvFile(ENV_FILE)
  return readSettings(process.env)
}

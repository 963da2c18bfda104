import { existsSync } from 'node:fs'
import path from 'node:path'
import type { z } from 'zod'
import { ROOT } from '../bootstrap/paths.js'
import { Failure } from '../system/failure'
import { VARIABLES } from './variables'

export interface Settings {
  port: number
  host: string
  publicUrl: string
  dataDir: string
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

const PROVIDER_KEYS = [
  ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
  ['PAYPAL_CLIENT_ID', 'PAYPAL_CLIENT_SECRET', 'PAYPAL_WEBHOOK_ID'],
] as const

/** npm runs scripts from the project's root, and says in INIT_CWD where the user was. */
export function userPath(file: string, environment = process.env): string {
  return path.resolve(environment.INIT_CWD ?? process.cwd(), file)
}

export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  function read<T>(name: keyof typeof VARIABLES, schema: z.ZodType<T>): T {
    const result = schema.safeParse(environment[name] || undefined)
    // The value is left out of the message: it may be a password.
    if (!result.success) throw new Failure(`${name} must be ${VARIABLES[name].expected}.`)
    return result.data
  }

  const port = read('PORT', VARIABLES.PORT.schema)
  const host = read('HOST', VARIABLES.HOST.schema)
  const publicUrl = read('PUBLIC_URL', VARIABLES.PUBLIC_URL.schema)
  const smtpUrl = read('SMTP_URL', VARIABLES.SMTP_URL.schema)
  const mailFrom = read('MAIL_FROM', VARIABLES.MAIL_FROM.schema)
  if (smtpUrl && !mailFrom) throw new Failure('MAIL_FROM must be set along with SMTP_URL.')

  // The CMS inherits these. With a key missing it would leave the provider out, and not say why.
  for (const names of PROVIDER_KEYS) {
    const given = names.filter((name) => read(name, VARIABLES[name].schema))
    const missing = names.find((name) => !given.includes(name))
    if (given[0] && missing) throw new Failure(`${missing} must be set along with ${given[0]}.`)
  }
  read('STRIPE_API_URL', VARIABLES.STRIPE_API_URL.schema)
  read('PAYPAL_API_URL', VARIABLES.PAYPAL_API_URL.schema)

  return {
    port,
    host,
    publicUrl: new URL(publicUrl ?? `http://${visitableHost(host)}:${port}`).origin,
    dataDir: path.resolve(ROOT, read('DATA_DIR', VARIABLES.DATA_DIR.schema) ?? '.data'),
    databaseUri: read('DATABASE_URI', VARIABLES.DATABASE_URI.schema),
    secret: read('PAYLOAD_SECRET', VARIABLES.PAYLOAD_SECRET.schema),
    demo: read('DEMO', VARIABLES.DEMO.schema),
    ownerEmail: read('OWNER_EMAIL', VARIABLES.OWNER_EMAIL.schema),
    ownerPassword: read('OWNER_PASSWORD', VARIABLES.OWNER_PASSWORD.schema),
    smtpUrl,
    mailFrom,
    rateLimits: read('RATE_LIMITS', VARIABLES.RATE_LIMITS.schema),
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
  const file = path.join(ROOT, '.env')
  if (existsSync(file)) process.loadEnvFile(file)
  return readSettings(process.env)
}

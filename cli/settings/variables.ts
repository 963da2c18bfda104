import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '@vitrina/shared/people/password'
import { PLAIN_KEY, PROVIDER_ROWS, type Provider } from '@vitrina/shared/sales/payment-providers'
import { z } from 'zod'

interface Variable {
  schema: z.ZodType
  /** Completes "NAME must be …". */
  expected: string
  help: string
}

function isOrigin(value: string): boolean {
  return URL.canParse(value) && new URL(value).href === `${new URL(value).origin}/`
}

const origin = z.url({ protocol: /^https?$/ }).refine(isOrigin)
const key = z.string().regex(PLAIN_KEY)
const KEY_EXPECTED = 'as the provider shows it, with no spaces'
const proxy = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'uniquelocal']),
])

/** A range of every address would let each visitor say who they are. */
function isProxyList(value: string): boolean {
  const entries = value.split(',').map((entry) => entry.trim())
  return entries.every((entry) => proxy.safeParse(entry).success && !entry.endsWith('/0'))
}

function providerVariables({ keys, api }: Provider): [string, Variable][] {
  const ofKeys = Object.values(keys).map(({ variable, help, format }): [string, Variable] => {
    const schema = format ? z.string().regex(format.pattern) : key
    return [
      variable,
      { schema: schema.optional(), expected: format?.expected ?? KEY_EXPECTED, help },
    ]
  })
  const address = {
    schema: origin.optional(),
    expected: `an address with no path, such as ${api.sandbox ?? api.url}`,
    help: `${api.help} (${api.url})`,
  }
  return [...ofKeys, [api.variable, address]]
}

/** Every variable that the commands read. `--help` prints this list. */
export const VARIABLES = {
  PORT: {
    schema: z.coerce.number().int().min(1).max(65535).default(3000),
    expected: 'a number from 1 to 65535',
    help: 'The one public port (3000)',
  },
  HOST: {
    schema: z.union([z.ipv4(), z.ipv6(), z.hostname()]).default('127.0.0.1'),
    expected: 'an address such as 127.0.0.1 or 0.0.0.0',
    help: 'The address to listen on (127.0.0.1)',
  },
  PUBLIC_URL: {
    schema: origin.optional(),
    expected: 'an address with no path, such as https://tienda.example',
    help: 'The address that shoppers use (http://localhost:PORT)',
  },
  TRUSTED_PROXIES: {
    schema: z.string().refine(isProxyList).optional(),
    expected: 'addresses, CIDR ranges (not /0), loopback or uniquelocal, with commas between them',
    help: "The proxies that may report a visitor's address (none)",
  },
  DATA_DIR: {
    schema: z.string().optional(),
    expected: 'a folder',
    help: 'Where the database, media and secret are kept (.data)',
  },
  BACKUP_DIR: {
    schema: z.string().optional(),
    expected: 'a folder',
    help: 'Where backups are written (DATA_DIR/backups)',
  },
  DATABASE_URI: {
    schema: z
      .string()
      .regex(/^mongodb(\+srv)?:\/\/\S+$/)
      .optional(),
    expected: 'a connection string that starts with mongodb:// or mongodb+srv://',
    help: 'A MongoDB replica set of your own (else one is started in DATA_DIR)',
  },
  MONGODB_PASSWORD: {
    // Compose puts it in a connection string as it is.
    schema: z
      .string()
      .regex(/^[\w-]+$/)
      .optional(),
    expected: 'only letters, digits, - and _',
    help: "Only for Docker Compose: its database's password",
  },
  PAYLOAD_SECRET: {
    schema: z.string().min(32).optional(),
    expected: 'at least 32 characters long',
    help: 'Signs sessions (generated, and kept in DATA_DIR)',
  },
  DEMO: {
    schema: z.stringbool().optional(),
    expected: '1 or 0',
    help: 'Fill an empty shop with the demo (1 for a new local database, else 0)',
  },
  OWNER_EMAIL: {
    schema: z.email().optional(),
    expected: 'an email address',
    help: "The first owner's email (generated)",
  },
  OWNER_PASSWORD: {
    schema: z.string().min(MIN_PASSWORD_LENGTH).max(MAX_PASSWORD_LENGTH).optional(),
    expected: `${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters long`,
    help: "The first owner's password (generated, and shown once)",
  },
  SMTP_URL: {
    schema: z.url({ protocol: /^smtps?$/, hostname: /./ }).optional(),
    expected: 'an address such as smtps://user:password@smtp.example.com',
    help: 'The mail server (else the one in Settings, or /admin/mailbox)',
  },
  MAIL_FROM: {
    schema: z.email().optional(),
    expected: 'an email address with no name, such as hola@tienda.example',
    help: 'The address that email comes from. SMTP_URL needs it',
  },
  ...Object.fromEntries(PROVIDER_ROWS.flatMap(providerVariables)),
  TWILIO_API_URL: {
    schema: origin.optional(),
    expected: 'an address with no path, such as http://127.0.0.1:4004',
    help: 'For a fake Twilio Verify (https://verify.twilio.com)',
  },
  PUSH_API_URL: {
    schema: origin.optional(),
    expected: 'an address with no path, such as http://127.0.0.1:4005',
    help: "For a fake push service (each browser's own)",
  },
  S3_BUCKET: {
    schema: z
      .string()
      .regex(/^[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/)
      .optional(),
    expected: "a bucket's name, such as tienda-fotos",
    help: 'Keeps pictures in this bucket (else in DATA_DIR)',
  },
  S3_ENDPOINT: {
    schema: z.url({ protocol: /^https?$/ }).optional(),
    expected: 'an address such as https://s3.example.com',
    help: "For a service other than Amazon's",
  },
  S3_REGION: {
    schema: key.optional(),
    expected: 'a region such as us-east-1',
    help: "The bucket's region (us-east-1)",
  },
  S3_ACCESS_KEY_ID: {
    schema: key.optional(),
    expected: KEY_EXPECTED,
    help: 'With its secret, a key that can read and write the bucket',
  },
  S3_SECRET_ACCESS_KEY: {
    schema: key.optional(),
    expected: KEY_EXPECTED,
    help: 'The secret of the same key',
  },
  RATE_LIMITS: {
    schema: z.enum(['on', 'off']).default('on'),
    expected: 'on or off',
    help: 'Turn off for benchmarks (on)',
  },
} satisfies Record<string, Variable>

export type VariableName = keyof typeof VARIABLES

export function describeVariables(): string {
  const width = Math.max(...Object.keys(VARIABLES).map(({ length }) => length)) + 2
  const rows = Object.entries(VARIABLES).map(([name, { help }]) => `  ${name.padEnd(width)}${help}`)
  return ['Variables, from the environment or from .env:', ...rows].join('\n')
}

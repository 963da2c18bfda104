import path from 'node:path'

const inDataDir = (name: string): string =>
  path.resolve(/* turbopackIgnore: true */ process.env.DATA_DIR ?? '.data', name)

/** Read when the server starts. A build runs with none of it set, and bakes none of it in. */
export const environment = {
  databaseUri: process.env.DATABASE_URI ?? '',
  secret: process.env.PAYLOAD_SECRET ?? '',
  publicUrl: new URL(process.env.PUBLIC_URL || 'http://localhost:3000').origin,
  secretFile: inDataDir('secret'),
  mediaDir: inDataDir('media'),
  backupDir: inDataDir(process.env.BACKUP_DIR || 'backups'),
  s3: {
    bucket: process.env.S3_BUCKET ?? '',
    endpoint: process.env.S3_ENDPOINT ?? '',
    region: process.env.S3_REGION || 'us-east-1',
    accessKeyId: process.env.S3_ACCESS_KEY_ID ?? '',
    secretAccessKey: process.env.S3_SECRET_ACCESS_KEY ?? '',
  },
  rateLimits: process.env.RATE_LIMITS !== 'off',
  smtpUrl: process.env.SMTP_URL ?? '',
  mailFrom: process.env.MAIL_FROM ?? '',
  twilioUrl: process.env.TWILIO_API_URL || 'https://verify.twilio.com',
  /** Empty unless a fake takes the place of every browser's push service. */
  pushUrl: process.env.PUSH_API_URL ?? '',
  /** For those that a table names, as each payment provider's does. */
  variables: process.env,
  /** False in the one-off commands, which load the same config outside Next. */
  isServer: Boolean(process.env.NEXT_RUNTIME),
}

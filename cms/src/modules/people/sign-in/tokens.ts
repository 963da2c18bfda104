import { createHash, randomBytes } from 'node:crypto'

export const newToken = (): string => randomBytes(32).toString('base64url')

/** What is stored in a token's place, so that the database opens no account. */
export const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex')

import { randomBytes } from 'node:crypto'

export const generatePassword = (): string => randomBytes(12).toString('base64url')

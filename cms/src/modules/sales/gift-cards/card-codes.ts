import { randomInt } from 'node:crypto'

/** Crockford's, which has no letter that passes for a digit. Sixteen of them are 80 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const LENGTH = 16

export function newCardCode(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('')
}

/** As it is stored, however it was copied from paper or a chat. */
export function readCardCode(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1')
}

export function showCardCode(code: string): string {
  return code.replace(/.{4}(?!$)/g, '$&-')
}

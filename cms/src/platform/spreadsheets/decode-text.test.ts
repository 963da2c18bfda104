import { expect, it } from 'vitest'
import { decodeText } from './decode-text'
import { findGarbled } from './find-garbled'

const TEXT = 'Nombre,Precio\nPiñata “Sol” €,10'
const WINDOWS = Buffer.from('Nombre,Precio\nPi\xf1ata \x93Sol\x94 \x80,10', 'latin1')

it.each([
  ['utf-8', Buffer.from(TEXT)],
  ['utf-8', Buffer.from(`\uFEFF${TEXT}`)],
  ['windows-1252', WINDOWS],
  ['utf-16le', Buffer.from(TEXT, 'utf16le')],
  ['utf-16le', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['utf-16be', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('reads and names %s', (encoding, bytes) => {
  expect(decodeText(bytes)).toEqual({ text: TEXT, encoding })
})

it('names a file without accents UTF-8', () => {
  expect(decodeText(Buffer.from('Name,Price\nHat,10'))?.encoding).toBe('utf-8')
})

it('heeds an accent that comes late in a long file', () => {
  const bytes = Buffer.concat([Buffer.from('Vela,10\n'.repeat(100_000)), WINDOWS])
  expect(decodeText(bytes)?.text.endsWith(TEXT)).toBe(true)
})

it('takes the encoding that it is given', () => {
  expect(decodeText(Buffer.from('ni\x96o', 'latin1'), 'macintosh')?.text).toBe('niño')
})

it.each([
  ['PantalÃ³n', true],
  ['Bolsa 20\uFFFD', true],
  ['ni√±o', true],
  ['Pi–ata', true],
  ['Algod—n', true],
  ['CafŽ', true],
  ['Coj’n', true],
  ['ni¤o', true],
  ['Men’s hat, you’ll see—and 10–12 cm, SÃO JOÃO, ¡añil!', false],
])('"%s" looks garbled: %s', async (cell, isGarbled) => {
  const found = await findGarbled([{ number: 7, cells: ['', cell] }], 'windows-1252')
  expect(found).toEqual(isGarbled ? { row: 7, example: cell } : undefined)
})

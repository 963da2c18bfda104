import { MAX_PICTURES } from '@vitrina/shared/catalog/catalog-terms'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { ImportPicture } from '@vitrina/shared/operations/import-item'
import type { Group } from './layout'
import { optionKindOfName } from './option-keys'
import type { ReadOption } from './read-options'
import type { Cell, Sheet } from './sheet'

const MAX_SOURCE_LENGTH = 2000
/** An address may have commas of its own. */
const BETWEEN_ADDRESSES = /\n|[,;|]\s|[,;|\s](?=https?:\/\/)/i
const BETWEEN_NAMES = /[\n,;|]/
const ADDRESS_OR_FILE = /^https?:\/\/|\.[a-z]{3,4}$/i

/** Words such as "sí" or "pendiente" under a header like "Foto" are no pictures. */
export function listPictures({ text }: Cell, color: string | undefined): ImportPicture[] {
  return text
    .split(text.includes('://') ? BETWEEN_ADDRESSES : BETWEEN_NAMES)
    .map((source) => ({ source: source.trim(), color }))
    .filter(({ source }) => source.length <= MAX_SOURCE_LENGTH && ADDRESS_OR_FILE.test(source))
}

/** Each picture once. It belongs to a colour when only variants of that colour show it. */
export function readPictures(group: Group, options: ReadOption[], sheet: Sheet): ImportPicture[] {
  const colors = options.find(
    ({ name }) => optionKindOfName(textIn('es', name)) === 'color',
  )?.values
  const inCell = sheet.layout.pictures ?? listPictures
  const colorOf = (row: Group['first']): string | undefined =>
    textIn(sheet.locale, colors?.get(row)?.label) || undefined
  const mentions = [
    ...group.rows.flatMap((row) =>
      sheet.cells(row, 'pictures').flatMap((cell) => inCell(cell, colorOf(row))),
    ),
    ...group.rows.flatMap((row) => listPictures(sheet.cell(row, 'variantPicture'), colorOf(row))),
  ]

  const bySource = new Map<string, Set<string>>()
  for (const { source, color } of mentions) {
    const found = bySource.get(source) ?? new Set()
    bySource.set(source, color ? found.add(color) : found)
  }
  const pictures = sheet.layout.isVerbatim
    ? mentions
    : [...bySource].map(([source, [color, another]]) =>
        color && !another ? { source, color } : { source },
      )
  if (pictures.length > MAX_PICTURES) {
    const place = { row: group.first.number, column: null }
    sheet.complain('tooManyPictures', place, { limit: MAX_PICTURES })
  }
  return pictures.slice(0, MAX_PICTURES)
}

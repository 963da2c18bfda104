import type { Locale } from '@vitrina/shared/i18n/locales'
import { compactSlug, slugify } from '@vitrina/shared/platform/slugify'
import type { Row } from '../../../../platform/spreadsheets/rows'
import { unmetNeeds, type AnyKind, type TableLayout } from './table-kind'

/** No header is longer, and descriptions are too many to simplify. */
export const MAX_HEADER_LENGTH = 80
const LANGUAGE = /-(?:en-|in-)?(?:(es|esp|espanol|spanish)|en|eng|ingles|english)(?:-mx|-us)?$/
const UNIT = /-(?:en-)?(mxn|mx|m-n|pesos|con-iva|iva-incluido|pzas?|pz|piezas|unidades|units)$/

interface Header {
  slug: string
  key: string
  /** Without its language, unit or number: "Nombre (inglés)", "Precio MXN", "Foto 2". */
  stem: string
  locale?: Locale
}

function parseHeader(text: string): Header {
  const slug = text.length > MAX_HEADER_LENGTH ? '' : slugify(text)
  const language = LANGUAGE.exec(slug)
  const stem = slug
    .replace(language ? LANGUAGE : UNIT, '')
    .replace(/^(foto|imagen|image|photo|picture)-?\d+$/, '$1')
  const locale = language ? (language[1] ? 'es' : 'en') : undefined
  return { slug, key: compactSlug(slug), stem: compactSlug(stem), locale }
}

/** Case, accents and spacing don't count. */
export function hasAnyHeader(cells: string[], names: string[]): boolean {
  const keys = names.map(compactSlug)
  return cells.map(parseHeader).some(({ key, stem }) => keys.includes(key) || keys.includes(stem))
}

/**
 * Each column's field. A field takes the first of its headers that is present and still free. It
 * stands twice if that header does.
 */
export function detectFields<Field extends string>(
  cells: string[],
  layout: TableLayout<Field>,
  kind: AnyKind<Field>,
  rows: Row[] = [],
): (Field | null)[] {
  const headers = cells.map(parseHeader)
  const fields: (Field | null)[] = cells.map(() => null)

  function claim(base: Field, name: string): void {
    const wanted = compactSlug(name)
    const owners = new Map<Field, string>()
    const earlier = new Set(fields)
    for (const [index, { key, stem, locale }] of headers.entries()) {
      if (fields[index] || (key !== wanted && stem !== wanted)) continue
      const field = (locale && key !== wanted && kind.inLocale?.(base, locale)) || base
      const isTaken = earlier.has(field) || (owners.get(field) ?? key) !== key
      if (isTaken && !kind.repeatable?.includes(field)) continue
      owners.set(field, key)
      fields[index] = field
    }
  }

  for (const [base, names] of Object.entries(layout.headers) as [Field, string[]][]) {
    for (const name of names) claim(base, name)
  }
  for (const [field, pattern] of Object.entries(layout.patterns ?? {}) as [Field, RegExp][]) {
    const index = headers.findIndex(({ slug }, at) => !fields[at] && pattern.test(slug))
    if (index >= 0 && !fields.includes(field)) fields[index] = field
  }
  layout.refine?.(cells, fields, rows)
  for (const [needed, standIn] of layout.standIns ?? []) {
    const index = fields.indexOf(standIn)
    const isMissing = unmetNeeds(fields, kind).some(({ anyOf }) => anyOf.includes(needed))
    if (index >= 0 && isMissing) fields[index] = needed
  }
  return fields
}

import type { FileChoices } from '@vitrina/shared/operations/file-preview'
import { excerpt, WHOLE_FILE, type Complain, type Place } from '@vitrina/shared/operations/problems'
import { isFault, readRedirect } from '../../../modules/content/redirects/check-redirect'
import type { Redirect } from '../../../modules/content/store/redirects'
import { breathe } from '../../../platform/spreadsheets/breathe'
import { openTable } from '../reading/table/open-table'
import type { TableKind, TableLayout } from '../reading/table/table-kind'

type Field = keyof Redirect

/** All are checked and written in one transaction. */
const MAX_REDIRECTS = 10_000

const redirectsKind: TableKind<Field, TableLayout<Field>> = {
  layouts: [],
  plainLayout: {
    signs: [],
    // Shopify's first, then those of its API, Wix and WordPress's plugins.
    headers: {
      from: [
        'Redirect from',
        'Redirigir desde',
        'Redireccionar desde',
        'Path',
        'Old URL',
        'Source',
        'Source URL',
        'Origin',
        'From',
        'Old link',
        'Enlace anterior',
        'URL anterior',
        'URL antigua',
        'Origen',
        'Desde',
        'De',
      ],
      to: [
        'Redirect to',
        'Redirigir a',
        'Redireccionar a',
        'Target',
        'New URL',
        'Target URL',
        'Destination',
        'To',
        'Leads to',
        'Lleva a',
        'Enlace nuevo',
        'URL nueva',
        'Destino',
        'Hacia',
        'A',
      ],
    },
  },
  needs: [
    { anyOf: ['from'], problem: 'noRedirectColumns' },
    { anyOf: ['to'], problem: 'noRedirectColumns' },
  ],
  problems: {
    unknownLayout: 'noRedirectColumns',
    empty: 'noRedirects',
    otherSheet: 'otherRedirectSheet',
  },
}

export interface RedirectRow extends Redirect {
  places: Record<Field, Place>
}

/** The rows that read as redirects, each `from` once. Of the rest it complains. */
export async function readRedirects(
  bytes: Uint8Array,
  choices: Pick<FileChoices, 'encoding'>,
  complain: Complain,
): Promise<RedirectRow[]> {
  const { table } = await openTable(bytes, redirectsKind, choices, complain)
  if (!table?.isReadable) return []
  const { columns, rows } = table
  if (rows.length === 0) complain('noRedirects', WHOLE_FILE)
  if (rows.length > MAX_REDIRECTS) {
    complain('tooManyRows', WHOLE_FILE, { limit: MAX_REDIRECTS })
    return []
  }

  const byFrom = new Map<string, RedirectRow>()
  for (const { number: row, cells } of rows) {
    await breathe()
    const at = (field: Field): number => columns.findIndex((column) => column.field === field)
    const placeOf = (field: Field): Place => ({ row, column: columns[at(field)]?.header ?? null })
    const places = { from: placeOf('from'), to: placeOf('to') }
    const redirect = readRedirect({ from: cells[at('from')], to: cells[at('to')] })
    if (isFault(redirect)) {
      complain(redirect.code, places[redirect.field])
      continue
    }
    const earlier = byFrom.get(redirect.from)
    if (!earlier) byFrom.set(redirect.from, { ...redirect, places })
    else if (earlier.to !== redirect.to)
      complain('redirectRepeated', places.from, {
        row: earlier.places.from.row ?? 0,
        value: excerpt(redirect.from),
      })
  }
  return [...byFrom.values()]
}

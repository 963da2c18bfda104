import { MAX_FILE_MEGABYTES } from '@vitrina/shared/operations/import-catalog'
import { excerpt, WHOLE_FILE, type Complain } from '@vitrina/shared/operations/problems'
import { addressSchema } from '@vitrina/shared/people/address-schema'
import { unzipSync } from 'fflate'
import type { StoredPlace } from '../../../modules/sales/store/postal-codes'
import { breathe } from '../../../platform/spreadsheets/breathe'
import { openTable } from '../reading/table/open-table'
import type { TableKind, TableLayout } from '../reading/table/table-kind'

const HEADERS = { code: ['d_codigo'], neighborhood: ['d_asenta'], municipality: ['D_mnpio'] }
type Field = keyof typeof HEADERS
const FIELDS: Field[] = ['code', 'neighborhood', 'municipality']

/** Several times what any code has. A buyer's browser gets them all. */
const MAX_NEIGHBORHOODS = 2000

const postalCodesKind: TableKind<Field, TableLayout<Field>> = {
  layouts: [],
  plainLayout: { signs: [], headers: HEADERS },
  needs: FIELDS.map((field) => ({ anyOf: [field], problem: 'notSepomex' })),
  problems: { unknownLayout: 'notSepomex', empty: 'notSepomex', otherSheet: 'sheetPerState' },
}

/** SEPOMEX sends its text file in a ZIP. Anything else is read as it is. */
function unzipped(bytes: Uint8Array): Uint8Array {
  let found = 0
  try {
    const files = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        /(^|\/)[^./][^/]*\.txt$/i.test(name) &&
        originalSize <= MAX_FILE_MEGABYTES * 2 ** 20 &&
        ++found === 1,
    })
    return (found === 1 && Object.values(files)[0]) || bytes
  } catch {
    return bytes
  }
}

/** Each code's municipio and colonias. It complains of a row that lacks one of the three. */
export async function readPostalCodes(
  bytes: Uint8Array,
  complain: Complain,
): Promise<StoredPlace[]> {
  const { table } = await openTable(unzipped(bytes), postalCodesKind, {}, (code, ...rest) =>
    // The usual advice for these is to save a CSV, which would keep one state.
    complain(['oldExcel', 'notText', 'archive'].includes(code) ? 'notSepomex' : code, ...rest),
  )
  if (!table?.isReadable) return []
  if (table.rows.length === 0) complain('notSepomex', WHOLE_FILE)
  const columns = FIELDS.map((field) => table.columns.findIndex((each) => each.field === field))
  const { neighborhood: nameSchema } = addressSchema.shape

  const places = new Map<string, StoredPlace>()
  for (const { number: row, cells } of table.rows) {
    await breathe()
    const [typed = '', neighborhood = '', municipality = ''] = columns.map((at) =>
      (cells[at] ?? '').replace(/[\s\p{Cc}]+/gu, ' '),
    )
    // A spreadsheet drops the zero that Mexico City's codes start with.
    const _id = typed.padStart(5, '0')
    const place = places.get(_id) ?? { _id, municipality, neighborhoods: [] }
    const isSound =
      /^\d{4,5}$/.test(typed) &&
      [neighborhood, municipality].every((name) => nameSchema.safeParse(name).success) &&
      place.neighborhoods.length < MAX_NEIGHBORHOODS
    if (!isSound) {
      complain('postalRow', { row, column: null }, { row, value: excerpt(cells.join('|')) })
      return []
    }
    if (!place.neighborhoods.includes(neighborhood)) place.neighborhoods.push(neighborhood)
    places.set(_id, place)
  }
  return [...places.values()]
}

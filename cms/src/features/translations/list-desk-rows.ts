import { otherLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { MAX_TEXTS_PER_SAVE, type DeskPage } from '@vitrina/shared/translations/desk-schemas'
import type { UnitFilter, UnitStatus } from '@vitrina/shared/translations/unit'
import type { PayloadRequest } from 'payload'
import { findUnits } from './find-units'
import { ledger } from './ledger'
import { matchingTexts } from './matching-texts'
import { updateLedger } from './update-ledger'

const ROWS_PER_PAGE = 25

interface Group {
  _id: { source: string; status: UnitStatus }
  order: string
  ids: [string, ...string[]]
}

/** For each of these source hashes, the id of a text whose translation is current. */
async function findTranslated(
  req: PayloadRequest,
  target: Locale,
  hashes: string[],
): Promise<Map<string, string>> {
  if (hashes.length === 0) return new Map()
  const found = await ledger(req.payload)
    .aggregate<{ _id: string; id: string }>([
      { $match: { [`texts.seen.${otherLocale(target)}`]: { $in: hashes } } },
      ...matchingTexts({ target, status: 'current' }),
      { $match: { source: { $in: hashes } } },
      { $group: { _id: '$source', id: { $first: '$id' } } },
    ])
    .toArray()
  return new Map(found.map(({ _id, id }) => [_id, id]))
}

export async function listDeskRows(
  req: PayloadRequest,
  { after = '', ...filter }: UnitFilter & { after?: string },
): Promise<DeskPage> {
  // Later pages continue the list that the first one began.
  if (!after) await updateLedger(req)
  const group = {
    _id: { source: '$source', target: '$target', status: '$status' },
    order: { $min: '$order' },
    ids: { $minN: { input: '$id', n: MAX_TEXTS_PER_SAVE } },
  }
  const page = [
    { $match: { order: { $gt: after } } },
    { $sort: { order: 1 } },
    { $limit: ROWS_PER_PAGE + 1 },
  ]
  const [found] = await ledger(req.payload)
    .aggregate<{ page: Group[]; all: { count: number }[] }>([
      ...matchingTexts(filter),
      { $group: group },
      { $facet: { page, all: [{ $count: 'count' }] } },
    ])
    .toArray()

  const groups = found?.page.slice(0, ROWS_PER_PAGE) ?? []
  const pending = groups.flatMap(({ _id }) => (_id.status === 'current' ? [] : _id.source))
  const translated = await findTranslated(req, filter.target, pending)
  const shown = [...groups.map(({ ids }) => ids[0]), ...translated.values()]
  const units = await findUnits(req, filter.target, shown)
  const rows = groups.flatMap(({ ids: [id, ...copies] }) => {
    const unit = units.get(id)
    if (!unit) return []
    const twin = unit.status === 'current' ? undefined : translated.get(unit.sourceHash)
    return { unit, copies, suggestion: units.get(twin ?? '')?.target ?? null }
  })
  const next = found?.page[ROWS_PER_PAGE] ? (groups.at(-1)?.order ?? null) : null
  return { rows, total: found?.all[0]?.count ?? 0, next }
}

import type { Locale } from '@vitrina/shared/i18n/locales'
import type { PayloadRequest } from 'payload'
import { countTexts, findTextGroups, findTextIds, findTranslated } from '../store/ledger'
import type { DeskPage, KindProgress } from '../texts/desk-schemas'
import type { TranslationUnit, UnitFilter, UnitStatus } from '../texts/unit'
import { findUnits } from './find-units'
import { updateLedger } from './ledger'
import { textSources } from './text-sources'

const ROWS_PER_PAGE = 25
/** Small enough that shoppers are answered between one batch and the next. */
const UNITS_AT_ONCE = 250

export async function listDeskRows(
  req: PayloadRequest,
  { after = '', ...filter }: UnitFilter & { after?: string },
): Promise<DeskPage> {
  // Later pages continue the list that the first one began.
  if (!after) await updateLedger(req)
  const found = await findTextGroups(req.payload, filter, { after, limit: ROWS_PER_PAGE + 1 })
  const groups = found.groups.slice(0, ROWS_PER_PAGE)
  const pending = groups.flatMap(({ _id }) => (_id.status === 'current' ? [] : _id.source))
  const translated = await findTranslated(req.payload, filter.target, pending)
  const shown = [...groups.map(({ ids }) => ids[0]), ...translated.values()]
  const units = await findUnits(req, filter.target, shown)
  const rows = groups.flatMap(({ ids: [id, ...copies] }) => {
    const unit = units.get(id)
    if (!unit) return []
    const twin = unit.status === 'current' ? undefined : translated.get(unit.sourceHash)
    return { unit, copies, suggestion: units.get(twin ?? '')?.target ?? null }
  })
  const next = found.groups[ROWS_PER_PAGE] ? (groups.at(-1)?.order ?? null) : null
  return { rows, total: found.total, next }
}

/** Every match, in the desk's order. Identical sources share a `sourceHash`. */
export async function* streamUnits(
  req: PayloadRequest,
  filter: UnitFilter,
): AsyncGenerator<TranslationUnit> {
  await updateLedger(req)
  const ids = await findTextIds(req.payload, filter)
  for (let start = 0; start < ids.length; start += UNITS_AT_ONCE) {
    const some = ids.slice(start, start + UNITS_AT_ONCE)
    const units = await findUnits(req, filter.target, some)
    yield* some.flatMap((id) => units.get(id) ?? [])
  }
}

/** As of the last save or listing: the desk asks after each, and needn't scan the shop again. */
export async function showProgress(req: PayloadRequest, target: Locale): Promise<KindProgress[]> {
  const counts = await countTexts(req.payload, target)
  return textSources(req).map(({ kind, label }) => {
    const count = (status: UnitStatus): number =>
      counts.find((each) => each.kind === kind && each.status === status)?.count ?? 0
    return {
      kind,
      label,
      missing: count('missing'),
      outdated: count('outdated'),
      current: count('current'),
    }
  })
}

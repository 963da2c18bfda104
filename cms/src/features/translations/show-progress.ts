import type { Locale } from '@vitrina/shared/i18n/locales'
import type { KindProgress } from '@vitrina/shared/translations/desk-schemas'
import type { UnitStatus } from '@vitrina/shared/translations/unit'
import type { PayloadRequest } from 'payload'
import { ledger } from './ledger'
import { textSources } from './text-sources'

/** As of the last save or listing: the desk asks after each, and needn't scan the shop again. */
export async function showProgress(req: PayloadRequest, target: Locale): Promise<KindProgress[]> {
  const counts = await ledger(req.payload)
    .aggregate<{ _id: { kind: string; status: UnitStatus }; count: number }>([
      { $project: { kind: 1, status: `$texts.status.${target}` } },
      { $unwind: '$status' },
      { $group: { _id: { kind: '$kind', status: '$status' }, count: { $sum: 1 } } },
    ])
    .toArray()
  return textSources(req).map(({ kind, label }) => {
    const count = (status: UnitStatus): number =>
      counts.find(({ _id }) => _id.kind === kind && _id.status === status)?.count ?? 0
    return {
      kind,
      label,
      missing: count('missing'),
      outdated: count('outdated'),
      current: count('current'),
    }
  })
}

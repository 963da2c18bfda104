import { otherLocale } from '@vitrina/shared/i18n/locales'
import { fold } from '@vitrina/shared/text/slugify'
import { UNIT_STATUSES, type UnitFilter } from '@vitrina/shared/translations/unit'
import type { Document } from 'mongodb'

/** Stages that turn the ledger into a `{ id, order, status, source, target }` for each match. */
export function matchingTexts({ target, kind, status, search = '' }: UnitFilter): Document[] {
  const statuses = UNIT_STATUSES.filter((each) =>
    status === 'pending' ? each !== 'current' : each === (status ?? each),
  )
  const hasStatus = { [`texts.status.${target}`]: { $in: statuses } }
  const hasWords = fold(search)
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => ({ $gte: [{ $indexOfBytes: ['$texts.words', { $literal: word }] }, 0] }))
  return [
    { $match: { ...(kind && { kind }), ...hasStatus } },
    { $unwind: { path: '$texts', includeArrayIndex: 'position' } },
    { $match: { ...hasStatus, $expr: { $and: hasWords } } },
    {
      $project: {
        _id: 0,
        id: { $concat: ['$_id', ':', '$texts.path'] },
        // The offset makes positions sort as text.
        order: { $concat: ['$_id', ':', { $toString: { $add: ['$position', 10_000] } }] },
        status: `$texts.status.${target}`,
        source: `$texts.seen.${otherLocale(target)}`,
        target: `$texts.seen.${target}`,
      },
    },
  ]
}

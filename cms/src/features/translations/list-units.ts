import type { TranslationUnit, UnitFilter } from '@vitrina/shared/translations/unit'
import type { PayloadRequest } from 'payload'
import { findUnits } from './find-units'
import { ledger } from './ledger'
import { matchingTexts } from './matching-texts'
import { updateLedger } from './update-ledger'

/** Every match, in the desk's order. Identical sources share a `sourceHash`. */
export async function listUnits(
  req: PayloadRequest,
  filter: UnitFilter,
): Promise<TranslationUnit[]> {
  await updateLedger(req)
  const ids = await ledger(req.payload)
    .aggregate<{ id: string }>([...matchingTexts(filter), { $sort: { order: 1 } }])
    .map(({ id }) => id)
    .toArray()
  const units = await findUnits(req, filter.target, ids)
  return ids.flatMap((id) => units.get(id) ?? [])
}

import type { PayloadRequest } from 'payload'
import type { Setting } from '../../../payload-types'
import { readSettings } from '../../settings/read-settings'

/** Where the shop itself is written to: the address in Settings, else its first owner's. */
export async function shopAddress(
  req: PayloadRequest,
  settings?: Setting,
): Promise<string | undefined> {
  const { email } = settings ?? (await readSettings(req))
  if (email) return email
  const owners = await req.payload.find({
    collection: 'users',
    where: { role: { equals: 'admin' } },
    sort: 'createdAt',
    limit: 1,
  })
  return owners.docs[0]?.email
}

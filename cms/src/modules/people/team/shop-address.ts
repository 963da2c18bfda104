import type { PayloadRequest } from 'payload'
import type { Setting } from '../../../payload-types'
import { readSettings } from '../../settings/read-settings'
import { findFirstOwnerEmail } from '../store/users'

/** Where the shop itself is written to: the address in Settings, else its first owner's. */
export async function shopAddress(
  req: PayloadRequest,
  settings?: Setting,
): Promise<string | undefined> {
  const { email } = settings ?? (await readSettings(req))
  return email || findFirstOwnerEmail(req.payload)
}

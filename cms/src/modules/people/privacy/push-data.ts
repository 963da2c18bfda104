import { findPushDevices, forgetDevicesOf, PUSH_DEVICES } from '../../../platform/push/store'
import type { PersonalData } from './personal-data'

export const pushData: PersonalData = {
  keptIn: [PUSH_DEVICES],
  // Never a device's address and keys, which are the way to reach it.
  async download({ payload }, { user }) {
    const devices = user ? await findPushDevices(payload, { user: user.id }) : []
    const pushDevices = devices.map(({ subscription, kinds, locale }) => ({
      service: new URL(subscription.endpoint).host,
      ...{ kinds, locale },
    }))
    return pushDevices.length > 0 ? { pushDevices } : {}
  },
  async erase(req, { user }) {
    if (user) await forgetDevicesOf(req, user.id)
  },
}

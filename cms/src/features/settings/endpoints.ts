import { settingsChangesSchema } from '@vitrina/shared/settings/settings-schema'
import { endpoint } from '../../lib/endpoint'
import { publicEndpoint, showsNoStock } from '../../lib/public-endpoint'
import { readBody } from '../../lib/request-input'
import { saveSettings } from './save-settings'
import { sendTestEmail } from './send-test-email'
import { showSettings } from './show-settings'
import { showSite } from './show-site'

export const settingsEndpoints = [
  publicEndpoint({ path: '/shop/site', tags: showsNoStock, handle: showSite }),
  endpoint({ method: 'get', path: '/staff/settings', access: 'settings', handle: showSettings }),
  endpoint({
    method: 'patch',
    path: '/staff/settings',
    access: 'settings',
    handle: async (req) => {
      await saveSettings(req, await readBody(req, settingsChangesSchema))
      return showSettings(req)
    },
  }),
  endpoint({
    method: 'post',
    path: '/staff/settings/test-email',
    access: 'settings',
    handle: sendTestEmail,
  }),
]

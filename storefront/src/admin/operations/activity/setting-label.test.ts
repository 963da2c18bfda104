import { expect, test } from 'vitest'
import { settingLabel } from './setting-label'

test.each([
  ['whatsapp', 'settings.whatsapp'],
  ['shipping.express.price', 'delivery.express · activity.kind.price'],
  ['payment.whatsapp.enabled', 'payment.whatsapp · settings.offer'],
  ['notifications.lowStock', 'settings.notices · settings.notice.lowStock'],
  ['shipping.unheardOf', 'shipping.unheardOf'],
])('%s is worded as %s', (path, label) => {
  expect(settingLabel(path, (id) => id)).toBe(label)
})

import type { GlobalConfig } from 'payload'
import { allow } from '../access/rules'
import { wordingOnlyWithout } from '../access/wording-only'
import { logSettings } from '../features/activity/log-changes'
import { GROUPS } from '../fields/navigation-groups'
import { backupsTab } from './settings/backups'
import { generalTab } from './settings/general'
import { notificationsTab } from './settings/notifications'
import { paymentTab } from './settings/payment'
import { shippingTab } from './settings/shipping'

/** Shoppers get its public part from `/api/shop/site`. */
export const settings: GlobalConfig = {
  slug: 'settings',
  label: { es: 'Ajustes', en: 'Settings' },
  admin: { group: GROUPS.shop },
  access: { read: allow('backOffice'), update: allow('settings', 'wording') },
  hooks: { beforeChange: [wordingOnlyWithout('settings')], afterChange: [logSettings] },
  fields: [
    { type: 'tabs', tabs: [generalTab, shippingTab, paymentTab, notificationsTab, backupsTab] },
  ],
}

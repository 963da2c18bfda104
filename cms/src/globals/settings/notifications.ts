import { bothTexts } from '@vitrina/shared/messages/translate'
import { NOTICES } from '@vitrina/shared/settings/settings-terms'
import type { Tab } from 'payload'

export const notificationsTab: Tab = {
  name: 'notifications',
  label: bothTexts('settings.tab.notifications'),
  description: bothTexts('settings.noticesHint'),
  fields: NOTICES.map((name) => ({
    name,
    label: bothTexts(`settings.notice.${name}`),
    type: 'checkbox',
    defaultValue: true,
  })),
}

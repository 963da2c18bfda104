import { bothTexts } from '@vitrina/shared/messages/translate'
import { MAX_BACKUPS_KEPT } from '@vitrina/shared/settings/settings-terms'
import type { Tab } from 'payload'

export const backupsTab: Tab = {
  name: 'backups',
  label: bothTexts('settings.tab.backups'),
  description: bothTexts('settings.backups.hint'),
  fields: [
    {
      name: 'daily',
      label: bothTexts('settings.backups.daily'),
      type: 'checkbox',
      defaultValue: true,
    },
    {
      name: 'keep',
      label: bothTexts('settings.backups.keep'),
      type: 'number',
      required: true,
      defaultValue: 7,
      min: 1,
      max: MAX_BACKUPS_KEPT,
    },
  ],
}

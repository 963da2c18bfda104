import { settingAt } from '@vitrina/shared/settings/settings-table'
import type { Translate } from '~/lib/use-t'

/** Words a stored path, such as `shipping.express.price`, as the Settings screen does. */
export function settingLabel(path: string, t: Translate): string {
  const setting = settingAt(path)
  if (!setting) return path
  return [setting.group.label, setting.row.label].flatMap((id) => (id ? t(id) : [])).join(' · ')
}

export function isMoneySetting(path: string): boolean {
  return settingAt(path)?.row.kind === 'money'
}

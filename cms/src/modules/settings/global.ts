import { inEachLocale, type Locale } from '@vitrina/shared/i18n/locales'
import { bothTexts, translate } from '@vitrina/shared/i18n/translate'
import { changesBetween } from '@vitrina/shared/platform/activity'
import type { SettingGroup } from '@vitrina/shared/settings/setting-kinds'
import {
  SETTINGS,
  SETTINGS_SECTIONS,
  type SettingsSection,
} from '@vitrina/shared/settings/settings-table'
import type { Field, FieldHook, GlobalAfterChangeHook, GlobalConfig, Tab } from 'payload'
import { allow } from '../../platform/access/rules'
import { wordingOnlyWithout } from '../../platform/access/wording-only'
import { logActivity } from '../../platform/activity/activity-log'
import { GROUPS } from '../../platform/fields/navigation-groups'
import { settingField } from './setting-field'

function described({ hint }: SettingGroup): { description?: Record<Locale, string> } {
  return { description: hint && inEachLocale((locale) => translate(locale, hint.id, hint.values)) }
}

const VIRTUAL = { virtual: true, admin: { disabled: true } }

function fieldsOf({ rows }: SettingGroup): Field[] {
  const fields: Field[] = []
  const lines = new Map<string, Field[]>()

  function fieldsOnLine(line: string): Field[] {
    const onLine = lines.get(line) ?? []
    if (!lines.has(line)) fields.push({ type: 'row', fields: onLine })
    lines.set(line, onLine)
    return onLine
  }

  for (const [name, row] of Object.entries(rows)) {
    if ('rows' in row) {
      const label = row.label && bothTexts(row.label)
      fields.push({
        name,
        type: 'group',
        label,
        admin: described(row),
        fields: fieldsOf(row),
        ...(row.isVirtual && VIRTUAL),
      })
    } else {
      const place = row.cms?.line ? fieldsOnLine(row.cms.line) : fields
      place.push(Object.assign(settingField(name, row), row.isVirtual && VIRTUAL))
    }
  }
  return fields
}

function tabOf(name: SettingsSection): Tab {
  const section = SETTINGS[name]
  const label = bothTexts(`settings.tab.${name}`)
  const tab = { label, ...described(section), fields: fieldsOf(section) }
  return name === 'general' ? tab : { ...tab, name }
}

const logSettings: GlobalAfterChangeHook = async ({ previousDoc, req }) => {
  if (!req.user) return
  const saved = await req.payload.findGlobal({
    slug: 'settings',
    locale: req.locale,
    fallbackLocale: false,
    req: { transactionID: req.transactionID },
  })
  const changes = changesBetween(previousDoc, saved).filter(
    ({ what }) => !/^(id|\w+edAt|globalType)$/.test(what),
  )
  await logActivity(req, { kind: 'settings', subject: '', changes })
}

/** Shoppers get its public part from `/api/shop/site`. */
export const settings: GlobalConfig = {
  slug: 'settings',
  label: { es: 'Ajustes', en: 'Settings' },
  admin: { group: GROUPS.shop },
  custom: { structure: 'settings' },
  access: { read: allow('backOffice'), update: allow('settings', 'wording') },
  hooks: { beforeChange: [wordingOnlyWithout('settings')], afterChange: [logSettings] },
  fields: [{ type: 'tabs', tabs: SETTINGS_SECTIONS.map(tabOf) }],
}

/** For the module that stores a section's virtual rows. `read` gives the whole section. */
export function withSectionReader(
  fields: Field[],
  section: SettingsSection,
  read: FieldHook,
): Field[] {
  const withReader = (tab: Tab): Tab =>
    'name' in tab && tab.name === section ? { ...tab, hooks: { afterRead: [read] } } : tab
  return fields.map((field) =>
    field.type === 'tabs' ? { ...field, tabs: field.tabs.map(withReader) } : field,
  )
}

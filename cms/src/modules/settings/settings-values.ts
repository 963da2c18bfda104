import { inEachLocale, LOCALES, type Locale } from '@vitrina/shared/i18n/locales'
import { asRecord } from '@vitrina/shared/platform/is-record'
import { mapRows, type SettingGroup, type SettingRow } from '@vitrina/shared/settings/setting-kinds'
import {
  settingsChangesSchema,
  withWholeSections,
  type SettingsChanges,
} from '@vitrina/shared/settings/settings-schema'
import {
  SETTINGS,
  SETTINGS_SECTIONS,
  type SettingsValues,
} from '@vitrina/shared/settings/settings-table'
import type { PayloadRequest } from 'payload'
import type { Setting } from '../../payload-types'
import { inTransaction } from '../../platform/database/transaction'
import { parse } from '../../platform/http/request-input'

// Payload reads and writes one language at a time, and /admin takes both at once. Without the
// fallback, neither language gets the other's text.

export async function readAsWritten(req: PayloadRequest): Promise<Record<Locale, Setting>> {
  const read = (locale: Locale): Promise<Setting> =>
    req.payload.findGlobal({ slug: 'settings', locale, fallbackLocale: false, depth: 0, req })
  return { es: await read('es'), en: await read('en') }
}

function shownValue({ kind }: SettingRow, es: unknown, en: unknown): unknown {
  if (kind === 'localized') return inEachLocale((locale) => ({ es, en })[locale] ?? '')
  if (kind === 'switch') return Boolean(es)
  if (kind === 'text') return es ?? ''
  return es === '' ? null : (es ?? null)
}

export function settingsValues({ es, en }: Record<Locale, Setting>): SettingsValues {
  const bySection = [es, en].map((stored) => ({ ...stored, general: stored }))
  return mapRows({ rows: SETTINGS }, bySection, shownValue) as SettingsValues
}

/** Saving a virtual row may mean something, so they are left out unless one of them was sent. */
function rowsToSave({ rows }: SettingGroup, sent: unknown): SettingGroup {
  const stored = Object.entries(rows).filter(([, row]) => !row.isVirtual)
  const namesVirtual = Object.keys(asRecord(sent)).some((name) => rows[name]?.isVirtual)
  return { rows: namesVirtual ? rows : Object.fromEntries(stored) }
}

function inLanguage(changes: SettingsChanges, sent: unknown, locale: Locale): Partial<Setting> {
  const storedValue = ({ kind }: SettingRow, value: unknown): unknown =>
    kind === 'localized' ? asRecord(value)[locale] : value
  const sections = SETTINGS_SECTIONS.filter((name) => changes[name]).map(
    (name) =>
      [
        name,
        mapRows(rowsToSave(SETTINGS[name], asRecord(sent)[name]), [changes[name]], storedValue),
      ] as const,
  )
  const { general, ...others } = Object.fromEntries(sections)
  return { ...general, ...others }
}

/** Takes the body of `PATCH /api/staff/settings`. What it leaves out stays as it is. */
export function saveSettings(outer: PayloadRequest, sent: unknown): Promise<void> {
  return inTransaction(outer, async (req) => {
    const saved = settingsValues(await readAsWritten(req))
    const sections = withWholeSections(sent, saved)
    const changes = parse(settingsChangesSchema(sections, saved), sections)
    for (const locale of LOCALES) {
      const data = inLanguage(changes, sent, locale)
      await req.payload.updateGlobal({ slug: 'settings', data, locale, fallbackLocale: false, req })
    }
  })
}

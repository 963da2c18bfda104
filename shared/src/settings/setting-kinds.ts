import type { MessageId } from '../i18n/catalogs'
import type { Locale } from '../i18n/locales'
import { asRecord } from '../platform/is-record'
import { mapValues } from '../platform/map-values'
import type { AnalyticsVendor } from './analytics-ids'

// What a row of `settings-table.ts` may say, and how to walk the rows.

interface Shown {
  label: MessageId
  /** In /cms: a label of its own, a line under it, and the line that it shares with its neighbours. */
  cms?: { label?: MessageId; hint?: MessageId; line?: string }
  /** Programs read and write it here, but it is stored elsewhere and no form shows it. */
  isVirtual?: true
  /** It joined a released group, so GraphQL's input for that group may not require it. */
  isLater?: true
}

type Kind =
  | { kind: 'switch'; default: boolean }
  /** One with a default can't be left empty. */
  | { kind: 'text'; max: number; multiline?: boolean; default?: string }
  /** A text in each language. */
  | { kind: 'localized'; max: number; multiline?: boolean }
  | { kind: 'email' | 'phone' | 'clabe' }
  | { kind: 'analyticsId'; vendor: AnalyticsVendor }
  | { kind: 'timeZone'; default: string }
  | { kind: 'choice'; options: readonly string[]; default: string }
  /** `problem` is what /admin says of any other value. */
  | { kind: 'whole' | 'decimal'; min: number; max: number; default: number; problem: MessageId }
  /** In centavos. */
  | { kind: 'money'; default: number; optional?: boolean }

export type SettingRow = Shown & Kind

export interface SettingGroup {
  /** Activity puts it before the label of each of its settings. */
  label?: MessageId
  /** Its description in /cms. */
  hint?: { id: MessageId; values?: Record<string, string> }
  isVirtual?: true
  rows: Record<string, SettingRow | SettingGroup>
}

interface ValueOfKind {
  switch: boolean
  text: string
  localized: Record<Locale, string>
  email: string | null
  phone: string | null
  clabe: string | null
  analyticsId: string | null
  timeZone: string
  whole: number
  decimal: number
  money: number
}

/** A group's or a row's value in `/api/staff/settings`. */
export type ValueOf<Row> = Row extends { rows: infer Rows }
  ? { -readonly [Name in keyof Rows]: ValueOf<Rows[Name]> }
  : Row extends { options: readonly (infer Option)[] }
    ? Option
    : Row extends { kind: infer Name extends keyof ValueOfKind }
      ? ValueOfKind[Name] | (Row extends { optional: true } ? null : never)
      : never

export function isRequired(row: SettingRow): boolean {
  if (row.kind === 'money') return !row.optional
  return row.kind !== 'switch' && 'default' in row
}

/** An object in the group's shape. `convert` gets each row with its value in each of the sources. */
export function mapRows(
  group: SettingGroup,
  sources: unknown[],
  convert: (row: SettingRow, ...values: unknown[]) => unknown,
): Record<string, unknown> {
  return mapValues(group.rows, (row, name) => {
    const values = sources.map((source) => asRecord(source)[name])
    return 'rows' in row ? mapRows(row, values, convert) : convert(row, ...values)
  })
}

export function timeZones(): string[] {
  return [...new Set([...Intl.supportedValuesOf('timeZone'), 'UTC'])]
}

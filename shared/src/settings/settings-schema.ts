import { z } from 'zod'
import { inEachLocale } from '../i18n/locales'
import { emailSchema, phoneSchema } from '../people/contact-schemas'
import { identifier, invalid, requiredText } from '../platform/field-schemas'
import { asRecord, isRecord } from '../platform/is-record'
import { mapValues } from '../platform/map-values'
import { MAX_AMOUNT } from '../platform/pesos'
import { findAnalyticsId, type AnalyticsVendor } from './analytics-ids'
import { isClabe, normalizeClabe } from './clabe'
import { isRequired, timeZones, type SettingGroup, type SettingRow } from './setting-kinds'
import { SETTINGS, type SettingsSection, type SettingsValues } from './settings-table'

const blankOr = (schema: z.ZodType<string, string>): z.ZodType =>
  identifier()
    .nullable()
    .transform((typed) => typed || null)
    .pipe(schema.nullable())

const amount = z.int(invalid('amount')).min(0).max(MAX_AMOUNT)
const clabe = z.string().transform(normalizeClabe).refine(isClabe, invalid('clabe'))
// Zod lets a part of the domain end in a hyphen, and no mail can reach one.
const email = emailSchema.refine((address) => !/@.*-\./.test(address), invalid('email'))

const analyticsId = (vendor: AnalyticsVendor): z.ZodType<string, string> =>
  z
    .string()
    .transform((pasted) => findAnalyticsId(vendor, pasted))
    .pipe(z.string(`settings.problem.${vendor}`))

/** What a setting may be, and how it is tidied, wherever it is saved. Of a localized one, each text. */
export function ruleOf(row: SettingRow): z.ZodType {
  switch (row.kind) {
    case 'switch':
      return z.boolean()
    case 'text':
    case 'localized':
      return isRequired(row)
        ? requiredText(row.max)
        : z.string().trim().max(row.max, invalid('tooLong'))
    case 'email':
      return blankOr(email)
    case 'phone':
      return blankOr(phoneSchema)
    case 'clabe':
      return blankOr(clabe)
    case 'analyticsId':
      return blankOr(analyticsId(row.vendor))
    case 'timeZone':
      return z.string().refine((zone) => timeZones().includes(zone), 'validation.timeZone')
    case 'choice':
      return z.enum(row.options, invalid('choice'))
    case 'whole':
      return z.int(row.problem).min(row.min).max(row.max)
    case 'decimal':
      return z.number(row.problem).min(row.min).max(row.max)
    case 'money':
      return row.optional ? amount.nullable() : amount
  }
}

/** A value that was stored before its rule may stay, so that it blocks no other change. */
function ruleUnlessKept(row: SettingRow, sent: unknown, saved: unknown): z.ZodType {
  const rule = ruleOf(row)
  return sent === saved && !rule.safeParse(saved).success ? z.unknown() : rule
}

function groupSchema(group: SettingGroup, sentGroup: unknown, savedGroup: unknown): z.ZodObject {
  const shape = mapValues(group.rows, (row, name) => {
    const [sent, saved] = [asRecord(sentGroup)[name], asRecord(savedGroup)[name]]
    if ('rows' in row) return groupSchema(row, sent, saved)
    if (row.kind !== 'localized') return ruleUnlessKept(row, sent, saved)
    return z.object(
      inEachLocale((locale) =>
        ruleUnlessKept(row, asRecord(sent)[locale], asRecord(saved)[locale]),
      ),
    )
  })
  return z.object(shape)
}

export type SettingsChanges = Partial<SettingsValues>

function overlay(sent: unknown, saved: unknown): unknown {
  if (!isRecord(sent) || !isRecord(saved)) return sent
  return { ...saved, ...mapValues(sent, (value, name) => overlay(value, saved[name])) }
}

/** Completes each section that was sent with what is saved of the rest of it. */
export function withWholeSections(sent: unknown, saved: SettingsValues): unknown {
  return isRecord(sent)
    ? mapValues(sent, (section, name) => overlay(section, asRecord(saved)[name]))
    : sent
}

/** For any of the sections, each one whole. */
export function settingsChangesSchema(
  sent: unknown,
  saved: SettingsValues,
): z.ZodType<SettingsChanges> {
  const sections = mapValues(SETTINGS, (section: SettingGroup, name: SettingsSection) =>
    groupSchema(section, asRecord(sent)[name], saved[name]),
  )
  const notifications = sections.notifications.strict()
  return z.object({ ...sections, notifications }).partial() as z.ZodType<SettingsChanges>
}

import { LOCALES } from '@vitrina/shared/i18n/locales'
import { bothTexts, isMessageId } from '@vitrina/shared/i18n/translate'
import { asRecord, isRecord } from '@vitrina/shared/platform/is-record'
import { isRequired, type SettingRow } from '@vitrina/shared/settings/setting-kinds'
import { ruleOf } from '@vitrina/shared/settings/settings-schema'
import type { Field, FieldHook, PayloadRequest, Validate } from 'payload'
import { moneyField } from '../../platform/fields/common-fields'
import { say } from '../../platform/http/language'

/** /cms has no hints to give the limits, as /admin does, so these messages give them. */
function problemOf(
  req: PayloadRequest,
  row: SettingRow,
  value: unknown,
  stored: unknown,
): string | undefined {
  if (value == null && !isRequired(row)) return undefined
  // A value that was stored before its rule may stay, so that it blocks no other change.
  if (value != null && value === stored) return undefined
  const problem = ruleOf(row).safeParse(value).error?.issues[0]?.message
  if (!problem) return undefined

  const field = say(req, row.cms?.label ?? row.label)
  if (row.kind === 'whole')
    return say(req, 'settings.cms.wholeNumber', { field, min: row.min, max: row.max })
  if (problem === 'field.tooLong' && 'max' in row) {
    const { length } = String(value).trim()
    return say(req, 'settings.cms.length', { field, max: row.max, length })
  }
  return say(req, isMessageId(problem) ? problem : 'field.invalid')
}

function validatorOf(row: SettingRow): Validate<unknown> {
  return (value, { previousValue, req }) => {
    const hasBothLanguages = row.kind === 'localized' && req.locale === 'all' && isRecord(value)
    const problems = hasBothLanguages
      ? LOCALES.map((each) => problemOf(req, row, value[each], asRecord(previousValue)[each]))
      : [problemOf(req, row, value, previousValue)]
    return problems.find(Boolean) ?? true
  }
}

/** Only what changed: to tidy the rest would count as a translator's change to it. */
function tidierOf(row: SettingRow): FieldHook {
  return ({ value, previousValue }) => {
    if (!value || value === previousValue) return value
    const tidied = ruleOf(row).safeParse(value)
    return tidied.success ? tidied.data : value
  }
}

/** A row of the settings' table as Payload's field, with the rule that /admin has for it. */
export function settingField(name: string, row: SettingRow): Field {
  const label = bothTexts(row.cms?.label ?? row.label)
  const common = {
    name,
    label,
    required: isRequired(row) && !row.isLater,
    validate: validatorOf(row),
    hooks: { beforeValidate: [tidierOf(row)] },
    ...('default' in row && { defaultValue: row.default }),
  }
  const admin = { description: row.cms?.hint && bothTexts(row.cms.hint) }

  switch (row.kind) {
    case 'switch':
      return { ...common, admin, type: 'checkbox' }
    case 'text':
    case 'localized': {
      const text = { ...common, admin, localized: row.kind === 'localized' }
      return row.multiline ? { ...text, type: 'textarea' } : { ...text, type: 'text' }
    }
    case 'email':
      return { ...common, admin, type: 'email' }
    case 'phone':
      return {
        ...common,
        admin: { description: admin.description ?? bothTexts('field.phone.hint') },
        type: 'text',
      }
    case 'clabe':
    case 'analyticsId':
    case 'timeZone':
      return { ...common, admin, type: 'text' }
    case 'choice':
      return { ...common, admin, type: 'select', options: [...row.options] }
    case 'whole':
    case 'decimal':
      return { ...common, admin, type: 'number', min: row.min, max: row.max }
    case 'money':
      return { ...common, admin: { ...moneyField(name, label).admin, ...admin }, type: 'number' }
  }
}

import { isRecord } from '@vitrina/shared/platform/is-record'
import type { Data } from 'payload'
import { DRAFT_FORM } from '../../platform/editing/form-keys'

/** A value in the form that no collection stores. */
export const NUDGE = 'autosaveNudge'

const NOT_TYPED = ['createdAt', 'updatedAt', '_status', NUDGE, DRAFT_FORM]

export function typedIn(form: Data): Data {
  return Object.fromEntries(Object.entries(form).filter(([name]) => !NOT_TYPED.includes(name)))
}

/** A form and a document say "nothing" in several ways, and order a row's fields differently. */
function essence(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map(essence) : null
  if (!isRecord(value)) return value || null
  const filled = Object.keys(value)
    .sort()
    .map((name) => [name, essence(value[name])])
    .filter(([, inner]) => inner !== null)
  return filled.length > 0 ? filled : null
}

const comparable = (value: unknown): string => JSON.stringify(essence(value))

export function isAllIn(document: Data | undefined, typed: Data): boolean {
  return Object.keys(typed).every(
    (name) => comparable(typed[name]) === comparable(document?.[name]),
  )
}

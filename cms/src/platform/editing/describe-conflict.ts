import { toPesos } from '@vitrina/shared/platform/pesos'
import type { FlattenedField, PayloadRequest } from 'payload'
import { fieldLabel } from '../fields/field-label'
import { say } from '../http/language'
import type { Conflict } from './merge-edits'

const LONGEST_QUOTE = 200

function isMoney(field: FlattenedField): boolean {
  return field.type === 'number' && String(field.admin?.components?.Cell).endsWith('#PesosCell')
}

/** Undefined for what has no short form, such as a photo or formatted text. */
function quote(field: FlattenedField | undefined, value: unknown): string | undefined {
  if (field && typeof value === 'number') return isMoney(field) ? toPesos(value) : String(value)
  const isText = ['text', 'textarea', 'email'].includes(field?.type ?? '')
  const text = Array.isArray(value) ? value.join(', ') : value
  if (!isText || typeof text !== 'string') return undefined
  const line = text.replace(/\s+/g, ' ')
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line
}

/** One line, such as "Variant 1 › Price: 999.00". */
export function describeConflict(req: PayloadRequest, { place, theirs }: Conflict): string {
  const names = place.map(({ field, row }) => fieldLabel(field, req.i18n, row))
  const isGone = theirs === undefined || theirs === null || theirs === ''
  const what = isGone
    ? say(req, 'productForm.conflict.removed')
    : (quote(place.at(-1)?.field, theirs) ?? say(req, 'saving.conflict.changed'))
  return `${names.join(' › ')}: ${what}`
}

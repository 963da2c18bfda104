import { isDeepStrictEqual } from 'node:util'
import { asRecord, asRecords } from '@vitrina/shared/platform/is-record'
import type { FlattenedArrayField, FlattenedField } from 'payload'

type Values = Record<string, unknown>

/** What the form was given, what it sends, and what is stored now. */
export interface Sides<Value> {
  base: Value
  mine: Value
  theirs: Value
}

/** A field or, with its index, one of an array's rows. */
export interface Step {
  field: FlattenedField
  row?: number
}

export interface Conflict {
  place: Step[]
  /** Undefined for a row that they removed. */
  theirs: unknown
}

interface Merge {
  place: Step[]
  conflicts: Conflict[]
}

const TIMESTAMPS = ['createdAt', 'updatedAt']

function eachSide<From, To>(sides: Sides<From>, of: (side: From) => To): Sides<To> {
  return { base: of(sides.base), mine: of(sides.mine), theirs: of(sides.theirs) }
}

function edited(fields: FlattenedField[]): FlattenedField[] {
  return fields.filter((field) => !('virtual' in field) && !TIMESTAMPS.includes(field.name))
}

function contentOfAll(fields: FlattenedField[], values: unknown): unknown[] {
  return edited(fields).map((field) => contentOf(field, asRecord(values)[field.name]))
}

/** The same however "nothing" is written. */
function contentOf(field: FlattenedField, value: unknown): unknown {
  if (field.type === 'array')
    return asRecords(value).map((row) => contentOfAll(field.flattenedFields, row))
  if (field.type === 'group' || field.type === 'tab')
    return contentOfAll(field.flattenedFields, value)
  const isEmpty = value === '' || value === false || isDeepStrictEqual(value, [])
  return isEmpty ? null : (value ?? null)
}

/** In their order unless I moved a row, with each of the other side's rows after its neighbour. */
function mergeOrder({ base, mine, theirs }: Sides<unknown[]>): unknown[] {
  const hasMoved = !isDeepStrictEqual(
    mine.filter((id) => base.includes(id)),
    base.filter((id) => mine.includes(id)),
  )
  const [first, second] = hasMoved ? [mine, theirs] : [theirs, mine]
  const order = [...first]
  second.forEach((id, index) => {
    if (!order.includes(id)) order.splice(order.indexOf(second[index - 1]) + 1, 0, id)
  })
  return order
}

function mergeRows(field: FlattenedArrayField, sides: Sides<Values[]>, merge: Merge): Values[] {
  const { flattenedFields: fields } = field
  const ids = eachSide(sides, (rows) => rows.map(({ id }) => id))
  return mergeOrder(ids).flatMap<Values>((id) => {
    const { base, mine, theirs } = eachSide(sides, (rows) => rows.find((row) => row.id === id))
    if (!base) return mine ?? theirs ?? []

    const row = (mine ? ids.mine : ids.base).indexOf(id)
    const place = [...merge.place, { field, row }]
    if (mine && theirs) return mergeFields(fields, { base, mine, theirs }, { ...merge, place })

    // One of the two removed it.
    if (isDeepStrictEqual(contentOfAll(fields, base), contentOfAll(fields, mine ?? theirs)))
      return []
    merge.conflicts.push({ place, theirs })
    return mine ?? []
  })
}

function mergeField(field: FlattenedField, sides: Sides<unknown>, merge: Merge): unknown {
  const { base, mine, theirs } = eachSide(sides, (value) => contentOf(field, value))
  if (isDeepStrictEqual(theirs, base) || isDeepStrictEqual(theirs, mine)) return sides.mine
  if (isDeepStrictEqual(mine, base)) return sides.theirs

  if (field.type === 'array') return mergeRows(field, eachSide(sides, asRecords), merge)
  const place = [...merge.place, { field }]
  if (field.type === 'group' || field.type === 'tab')
    return mergeFields(field.flattenedFields, eachSide(sides, asRecord), { ...merge, place })
  merge.conflicts.push({ place, theirs: sides.theirs ?? null })
  return sides.mine
}

/** What the form leaves out stays out, so Payload keeps its stored value. */
function mergeFields(fields: FlattenedField[], sides: Sides<Values>, merge: Merge): Values {
  const merged = { ...sides.mine }
  for (const field of edited(fields).filter(({ name }) => merged[name] !== undefined)) {
    const values = eachSide(sides, (side) => side[field.name])
    merged[field.name] = mergeField(field, values, merge)
  }
  return merged
}

/** My changes over the stored document. Where both changed the same thing, it has mine. */
export function mergeEdits(
  fields: FlattenedField[],
  sides: Sides<Values>,
): { merged: Values; conflicts: Conflict[]; isStale: boolean } {
  const conflicts: Conflict[] = []
  const merged = mergeFields(fields, sides, { place: [], conflicts })
  const { base, theirs } = eachSide(sides, (side) => contentOfAll(fields, side))
  return { merged, conflicts, isStale: !isDeepStrictEqual(base, theirs) }
}

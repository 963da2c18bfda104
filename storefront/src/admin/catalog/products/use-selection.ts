import type { StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import { useState } from 'react'

export type Selection = {
  /** The selected ones among those on view. */
  rows: StaffProductRow[]
  /** Those on other pages too. */
  count: number
  /** How many the filters find. */
  total: number
  includes: (id: number) => boolean
  toggle: (row: StaffProductRow) => void
  selectAll: () => void
  clear: () => void
}

/** The ticked products or, after "Select all", the unticked ones of what `filter` finds. */
type Marks = { ids: number[]; allOf?: string }

const NONE: Marks = { ids: [] }

/**
 * A tick counts only while its row is on view, and "Select all" only while the filters stay, so a
 * change never reaches a product that the person didn't mean. `filter` differs when they do.
 */
export function useSelection(shown: StaffProductRow[], total: number, filter: string): Selection {
  const [{ ids, allOf }, setMarks] = useState(NONE)
  const isAll = allOf !== undefined
  const includes = (id: number): boolean => ids.includes(id) !== isAll
  const rows = shown.filter(({ id }) => includes(id))
  if (isAll && allOf !== filter) setMarks(NONE)
  if (!isAll && rows.length < ids.length) setMarks({ ids: rows.map(({ id }) => id) })

  return {
    rows,
    count: isAll ? total - ids.length : rows.length,
    total,
    includes,
    toggle: ({ id }) =>
      setMarks({ allOf, ids: ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id] }),
    selectAll: () => setMarks({ allOf: filter, ids: [] }),
    clear: () => setMarks(NONE),
  }
}

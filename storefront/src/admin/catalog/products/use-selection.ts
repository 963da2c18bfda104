import type { StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import { useState } from 'react'

export type Selection = {
  rows: StaffProductRow[]
  isAll: boolean
  toggle: (row: StaffProductRow) => void
  selectAll: () => void
  clear: () => void
}

/** Only rows on view count as selected, so a change never reaches a product out of sight. */
export function useSelection(shown: StaffProductRow[] = []): Selection {
  const [ids, setIds] = useState<number[]>([])
  const rows = shown.filter(({ id }) => ids.includes(id))
  if (rows.length < ids.length) setIds(rows.map(({ id }) => id))
  return {
    rows,
    isAll: rows.length === shown.length,
    toggle: ({ id }) => setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]),
    selectAll: () => setIds(shown.map(({ id }) => id)),
    clear: () => setIds([]),
  }
}

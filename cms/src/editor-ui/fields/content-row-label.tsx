'use client'
import { useRowLabel } from '@payloadcms/ui'
import type { ReactElement } from 'react'

/** Names a row by one of its texts, so that collapsed rows can be told apart and reordered. */
export function ContentRowLabel({ source }: { source: string }): ReactElement {
  const { data, rowNumber = 0 } = useRowLabel<Record<string, string | undefined> | undefined>()
  return <span>{[rowNumber + 1, data?.[source]].filter(Boolean).join(' · ')}</span>
}

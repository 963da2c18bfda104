'use client'

import { useRowLabel, useTranslation } from '@payloadcms/ui'
import type { ReactElement } from 'react'
import { isRecordKind, type StoredLink } from '../../modules/content/links/link-kinds'
import { useOpenIfNew } from './use-open-if-new'
import { useRecordName } from './use-record-name'

/** By a place's or a department's key, and then by language. */
type Names = Record<string, Record<string, string>>

type Row = { id?: string; label?: string; link?: StoredLink }

function useDestinationName(link: StoredLink, names: Names): string | null | undefined {
  const { language } = useTranslation().i18n
  const { type } = link
  const kind = type && isRecordKind(type) ? type : undefined
  const recordName = useRecordName(kind, kind && link[kind])
  if (kind) return recordName
  if (type === 'address') return link.address
  return names[type === 'department' ? `${type}.${link.department}` : String(type)]?.[language]
}

/** Most links have no text of their own, so a collapsed row goes by where it leads. */
export function MenuRowLabel({ names }: { names: Names }): ReactElement {
  const { data, rowNumber = 0 } = useRowLabel<Row | undefined>()
  useOpenIfNew(data?.id)
  const destination = useDestinationName(data?.link ?? {}, names)
  return <span>{[rowNumber + 1, data?.label || destination].filter(Boolean).join(' · ')}</span>
}

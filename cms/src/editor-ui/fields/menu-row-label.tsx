'use client'

import { useRowLabel, useTranslation } from '@payloadcms/ui'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import { isRecordKind, RECORDS, type StoredLink } from '../../modules/content/links/link-kinds'
import { useApi } from '../lib/use-api'

/** By a place's or a department's key, and then by language. */
type Names = Record<string, Record<string, string>>

function useDestinationName(link: StoredLink, names: Names): string | null | undefined {
  const { language } = useTranslation().i18n
  const api = useApi()
  const { type } = link
  const record = type && isRecordKind(type) && link[type] && `${RECORDS[type]}/${link[type]}`
  const { data } = useSWR(record ? `/api/${record}` : null, (path: string) =>
    api.ask<{ name?: string; title?: string }>(path, { query: { depth: '0' } }),
  )
  if (record) return data?.name ?? data?.title
  if (type === 'address') return link.address
  return names[type === 'department' ? `${type}.${link.department}` : String(type)]?.[language]
}

/** Most links have no text of their own, so a collapsed row goes by where it leads. */
export function MenuRowLabel({ names }: { names: Names }): ReactElement {
  const { data, rowNumber = 0 } = useRowLabel<{ label?: string; link?: StoredLink } | undefined>()
  const destination = useDestinationName(data?.link ?? {}, names)
  return <span>{[rowNumber + 1, data?.label || destination].filter(Boolean).join(' · ')}</span>
}

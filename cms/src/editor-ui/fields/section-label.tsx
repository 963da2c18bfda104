'use client'
import { getTranslation } from '@payloadcms/translations'
import { useRowLabel, useTranslation } from '@payloadcms/ui'
import type { Locale } from '@vitrina/shared/i18n/locales'
import type { ReactElement } from 'react'
import { ShowingStates, type StateNames, type TimedRow } from './showing-states'
import { useOpenIfNew } from './use-open-if-new'
import { useRecordName } from './use-record-name'
import './section-label.css'

interface Row extends TimedRow {
  id?: string
  title?: string
  /** An announcement has this for a title. */
  text?: string
  productCollection?: string
}

type SectionLabelProps = { kind: Record<Locale, string>; states: StateNames }

/** Heads the row of a section or an announcement with its type, its title and whether it shows. */
export function SectionLabel({ kind, states }: SectionLabelProps): ReactElement {
  const { data = {} } = useRowLabel<Row | undefined>()
  const { i18n } = useTranslation()
  useOpenIfNew(data.id)
  const collectionName = useRecordName('productCollection', data.productCollection)
  const title = data.title || data.text || collectionName

  return (
    <span className="section-label">
      <strong>{getTranslation(kind, i18n)}</strong>
      {title && <span className="section-label__title">{title}</span>}
      <ShowingStates row={data} names={states} />
    </span>
  )
}

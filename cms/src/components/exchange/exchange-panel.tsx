'use client'

import type { UnitFilter } from '@vitrina/shared/translations/unit'
import type { ReactNode } from 'react'
import { useSay } from '../desk/use-say'
import './exchange.css'
import { ExportFiles } from './export-files'
import { ImportFile } from './import-file'

interface Props {
  filter: UnitFilter
  onImported: () => void
}

export function ExchangePanel({ filter, onImported }: Props): ReactNode {
  const say = useSay()
  return (
    <details className="exchange">
      <summary>{say('exchange.title')}</summary>
      <div className="exchange__body">
        <ExportFiles key={JSON.stringify(filter)} filter={filter} />
        <ImportFile onImported={onImported} />
      </div>
    </details>
  )
}

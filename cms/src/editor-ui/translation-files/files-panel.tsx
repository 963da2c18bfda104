'use client'

import type { ReactNode } from 'react'
import type { UnitFilter } from '../../modules/localization/texts/unit'
import { useSay } from '../lib/use-say'
import { ExportFiles } from './export-files'
import { ImportFile } from './import-file'
import './translation-files.css'

interface Props {
  filter: UnitFilter
  onImported: () => void
}

export function FilesPanel({ filter, onImported }: Props): ReactNode {
  const say = useSay()
  return (
    <details className="translation-files">
      <summary>{say('translationFile.title')}</summary>
      <div className="translation-files__body">
        <ExportFiles key={JSON.stringify(filter)} filter={filter} />
        <ImportFile onImported={onImported} />
      </div>
    </details>
  )
}

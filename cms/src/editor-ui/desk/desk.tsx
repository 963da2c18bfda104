'use client'

import type { ReactNode } from 'react'
import type { UnitFilter } from '../../modules/localization/texts/unit'
import { FilesPanel } from '../translation-files/files-panel'
import { DeskFilters } from './desk-filters'
import { DeskList } from './desk-list'
import { DeskProgress } from './desk-progress'
import { useDesk } from './use-desk'

export function Desk({ firstFilter }: { firstFilter: UnitFilter }): ReactNode {
  const desk = useDesk(firstFilter)
  const { filter, changeFilter } = desk
  return (
    <>
      <DeskProgress
        kinds={desk.progress}
        chosen={filter.kind}
        onChoose={(kind) => changeFilter({ kind })}
      />
      <DeskFilters filter={filter} onChange={changeFilter} />
      <FilesPanel filter={filter} onImported={() => changeFilter()} />
      <DeskList desk={desk} />
    </>
  )
}

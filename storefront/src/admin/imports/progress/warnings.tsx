import type { DescribedProblem } from '@vitrina/shared/imports/problems'
import { BYTE_ORDER_MARK, csvLine } from '@vitrina/shared/spreadsheets/csv'
import { SHEET_TYPES } from '@vitrina/shared/spreadsheets/sheet-formats'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { DownloadProblems } from '../download-problems'
import { Fold } from '../fold'
import { ProblemList } from '../problem-list'

/** What came up while writing, which the preview could not have told. */
export function Warnings({ warnings }: { warnings: DescribedProblem[] }): ReactElement {
  const t = useT()

  function toCsv(): Promise<Blob> {
    const header = [t('importScreen.problems.row'), t('importScreen.problems.message')]
    const lines = [header, ...warnings.map(({ row, message }) => [row, message])].map(csvLine)
    return Promise.resolve(new Blob([BYTE_ORDER_MARK, ...lines], { type: SHEET_TYPES.csv }))
  }

  return (
    <Fold title={t('importScreen.warnings', { count: warnings.length })}>
      <ProblemList problems={warnings} />
      <DownloadProblems load={toCsv} />
    </Fold>
  )
}

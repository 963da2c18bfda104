import type { Labels } from '@vitrina/shared/catalog/stockroom'
import { countUnits } from '@vitrina/shared/sales/count-units'
import { useState, type ReactElement } from 'react'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { LabelDialog, type LabelRun } from './label-dialog'
import { useWorksheet, type WorkLine } from './worksheet'
import { WorksheetEditor } from './worksheet-editor'

/** More would keep a phone's print preview busy for minutes. */
const MOST_LABELS = 1500

/** The list stays after printing, since paper jams. */
export function LabelWork(): ReactElement {
  const t = useT()
  const sheet = useWorksheet('labels')
  const [sent, setSent] = useState<WorkLine[]>()
  const {
    send,
    isBusy,
    answer: runs,
    failure,
    reset,
  } = useSend(async (api, lines: WorkLine[]): Promise<LabelRun[]> => {
    setSent(lines)
    const body = { lines: lines.map(({ variantId }) => ({ variantId })) }
    const { items } = await api<Labels>('/api/staff/stockroom/labels', { body })
    return items.map((item, index) => ({ ...item, quantity: lines[index]?.quantity ?? 0 }))
  })
  const count = countUnits(sheet.lines)
  const failed = useProblem(failure)
  const problem = count > MOST_LABELS ? t('labels.tooMany', { most: MOST_LABELS }) : failed

  return (
    <>
      <WorksheetEditor job="labels" {...{ sheet, isBusy, failure, sent }}>
        {problem && <Alert tone="danger">{problem}</Alert>}
        <Button
          variant="accent"
          size="lg"
          loading={isBusy || sheet.scans.isPending}
          disabled={count > MOST_LABELS}
          onClick={() => void send(sheet.lines)}
        >
          {t('labels.prepare', { count })}
        </Button>
      </WorksheetEditor>
      {runs && <LabelDialog runs={runs} onClose={reset} />}
    </>
  )
}

import { Flex, Stack } from '@chakra-ui/react'
import type { StockChanges } from '@vitrina/shared/catalog/stockroom'
import { countUnits } from '@vitrina/shared/sales/count-units'
import { useState, type ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import { ApiError } from '~/lib/api-error'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { PlainTable } from '~/ui/plain-table'
import { useScanToGoOn } from '../scanning/use-scanner'
import { addLine, useWorksheet, type WorkLine } from './worksheet'
import { WorksheetEditor } from './worksheet-editor'

const JOBS = {
  receive: {
    path: '/api/staff/stockroom/receipts',
    bodyOf: ({ variantId, quantity }: WorkLine) => ({ variantId, quantity }),
  },
  count: {
    path: '/api/staff/stockroom/counts',
    bodyOf: ({ variantId, quantity, since }: WorkLine) => ({ variantId, count: quantity, since }),
  },
}

type StockWorkProps = { job: keyof typeof JOBS; onLabels: () => void }
type Done = StockChanges & { lines: WorkLine[] }

function Outcome({
  job,
  done,
  onLabels,
  onNext,
}: StockWorkProps & { done: Done; onNext: () => void }): ReactElement {
  const t = useT()
  useScanToGoOn(onNext)
  const { lines, items } = done
  const show = (stock: number | null): string => String(stock ?? t('products.untracked'))
  const hasMoved =
    job === 'count' && items.some(({ stock }, index) => stock !== lines[index]?.quantity)

  function label(): void {
    for (const line of lines.toReversed()) addLine('labels', line)
    onLabels()
  }

  return (
    <Stack gap="4" maxW="2xl">
      <Alert tone="success">
        {t(`stockroom.${job}.done`, { variants: lines.length, units: countUnits(lines) })}
      </Alert>
      <Flex wrap="wrap" gap="3">
        {job === 'receive' && <Button onClick={label}>{t('stockroom.receive.label')}</Button>}
        <Button autoFocus variant="outline" onClick={onNext}>
          {t('stockroom.next')}
        </Button>
      </Flex>
      {hasMoved && <Muted fontSize="sm">{t('stockroom.count.moved')}</Muted>}
      <PlainTable
        aria-label={t('products.stock')}
        css={{ '& td:first-of-type': { overflowWrap: 'anywhere' } }}
      >
        <thead>
          <tr>
            <th scope="col">{t('products.product')}</th>
            <th scope="col">{t('stockroom.before')}</th>
            <th scope="col">{t('stockroom.now')}</th>
          </tr>
        </thead>
        <tbody>
          {items.map(({ variantId, before, stock }, index) => (
            <tr key={variantId}>
              <td>{lines[index]?.name}</td>
              <td>{show(before)}</td>
              <td>{show(stock)}</td>
            </tr>
          ))}
        </tbody>
      </PlainTable>
    </Stack>
  )
}

/** Receiving goods, or counting a shelf. Nothing changes until the whole list is saved. */
export function StockWork({ job, onLabels }: StockWorkProps): ReactElement {
  const t = useT()
  const sheet = useWorksheet(job)
  const [sent, setSent] = useState<WorkLine[]>()
  const {
    send,
    isBusy,
    answer: done,
    failure,
    reset,
  } = useSend(async (api, lines: WorkLine[]): Promise<Done> => {
    setSent(lines)
    const { path, bodyOf } = JOBS[job]
    const changes = await api<StockChanges>(path, {
      body: { lines: lines.map((line) => bodyOf(line)) },
      headers: { 'Idempotency-Key': sheet.key },
    })
    sheet.clear()
    return { ...changes, lines }
  })
  const problem = useProblem(failure)
  const wasSaved = failure instanceof ApiError && failure.code === 'key_reused'
  const zeroes = sheet.lines.filter(({ quantity, stock }) => quantity === 0 && stock !== 0).length

  if (done) return <Outcome {...{ job, done, onLabels }} onNext={reset} />
  return (
    <WorksheetEditor {...{ job, sheet, isBusy, failure, sent }}>
      {problem && <Alert tone="danger">{wasSaved ? t('stockroom.wasSaved') : problem}</Alert>}
      {zeroes > 0 && <Alert tone="warning">{t('stockroom.count.zeroes', { count: zeroes })}</Alert>}
      <Button
        variant="accent"
        size="lg"
        loading={isBusy || sheet.scans.isPending}
        onClick={() => void send(sheet.lines)}
      >
        {t(`stockroom.${job}.save`, { units: countUnits(sheet.lines) })}
      </Button>
    </WorksheetEditor>
  )
}

import { Flex } from '@chakra-ui/react'
import type { ImportStatus } from '@vitrina/shared/operations/import-views'
import type { DescribedProblem } from '@vitrina/shared/operations/problems'
import { BYTE_ORDER_MARK, csvLine } from '@vitrina/shared/platform/csv'
import { SHEET_TYPES } from '@vitrina/shared/platform/sheet-formats'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { IMPORT_SCREEN } from '~/admin/frame/screens'
import { Muted, Panel } from '~/admin/ui/panel'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { ButtonLink } from '~/ui/button'
import { Skeleton } from '~/ui/skeleton'
import { CountedProgress } from './counted-progress'
import { DownloadProblems } from './download-problems'
import { Figures } from './figures'
import { Fold } from '~/admin/ui/fold'
import { IMPORTS_API, isUnderWay } from './import-api'
import { PictureBatch } from './picture-batch'
import { ProblemList } from './problem-list'
import { UndoButton, UndoOutcome } from './undo-import'
import type { Batch } from './use-picture-batch'

/** What came up while writing, which the preview could not have told. */
function Warnings({ warnings }: { warnings: DescribedProblem[] }): ReactElement {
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

const POLL_MS = 700

function Outcome({ status }: { status: ImportStatus }): ReactElement {
  const t = useT()
  const { state, done, total, result, pictures, failure } = status
  return (
    <>
      {state === 'running' && (
        <CountedProgress label={t('products.title')} done={done} total={total} />
      )}
      {state === 'done' && <Alert tone="success">{t('importScreen.done')}</Alert>}
      {state === 'failed' && (
        <Alert
          tone="danger"
          title={failure?.row && t('importScreen.failedAt', { row: failure.row })}
        >
          {failure && <p>{failure.message}</p>}
          <p>{t('importScreen.failed', { done, total })}</p>
        </Alert>
      )}
      {state !== 'running' && (
        <Figures
          create={result.added.products}
          update={result.updated}
          skip={result.unchanged}
          leftOut={result.leftOut}
        />
      )}
      {result.restocked > 0 && (
        <Muted>{t('importScreen.restocked', { count: result.restocked })}</Muted>
      )}
      {state === 'done' && pictures.total > 0 && (
        <CountedProgress
          label={t('import.field.pictures')}
          done={pictures.done}
          total={pictures.total}
        />
      )}
      {pictures.failed > 0 && (
        <Alert tone="warning">{t('importScreen.imagesFailed', { count: pictures.failed })}</Alert>
      )}
      {isUnderWay(status) && <Muted>{t('importScreen.mayLeave')}</Muted>}
    </>
  )
}

type ReportProps = { status: ImportStatus; onUndo: (status: ImportStatus) => unknown }

function Report({ status, onUndo }: ReportProps): ReactElement {
  const t = useT()
  const { state, undo, canUndo } = status
  const isKept = state === 'done' && !undo
  return (
    <Panel title={t(undo ? `importUndo.state.${undo.state}` : `importScreen.state.${state}`)}>
      {undo ? <UndoOutcome undo={undo} /> : <Outcome status={status} />}
      {(undo?.state ?? state) !== 'running' && (
        <Flex wrap="wrap" gap="3">
          <ButtonLink to="/admin/products" variant={isKept ? 'solid' : 'outline'}>
            {t('importScreen.seeProducts')}
          </ButtonLink>
          <ButtonLink to={IMPORT_SCREEN} variant={isKept ? 'outline' : 'solid'}>
            {t(state === 'done' ? 'importScreen.another' : 'importScreen.again')}
          </ButtonLink>
          {canUndo && <UndoButton status={status} onStarted={onUndo} />}
        </Flex>
      )}
    </Panel>
  )
}

export function ImportProgress({ id, batch }: { id: string; batch: Batch }): ReactElement {
  const t = useT()
  const path = withQuery(`${IMPORTS_API}/${encodeURIComponent(id)}`, { language: useLocale() })
  const [isWatching, setWatching] = useState(true)
  const {
    data: status,
    error,
    mutate,
  } = useSWR<ImportStatus, ApiError>(path, {
    refreshInterval: isWatching ? POLL_MS : 0,
    onSuccess: (latest) => setWatching(isUnderWay(latest)),
    // Also after a sign-in that ended, which is asked for over this screen.
    shouldRetryOnError: (failure) => failure.code !== 'not_found',
    dedupingInterval: 0,
    keepPreviousData: true,
  })

  if (error?.code === 'not_found') {
    const action = <ButtonLink to={IMPORT_SCREEN}>{t('importScreen.another')}</ButtonLink>
    return <Alert title={t('importScreen.notFound')} action={action} />
  }
  return (
    <>
      {error && <Alert tone="warning">{t('importScreen.outOfTouch')}</Alert>}
      {status ? <Report status={status} onUndo={mutate} /> : <Skeleton h="40" borderRadius="lg" />}
      {status && !status.undo && status.warnings.length > 0 && (
        <Warnings warnings={status.warnings} />
      )}
      {status?.state === 'done' && !status.undo && (
        <Panel title={t('importScreen.pictures')}>
          <PictureBatch batch={batch} />
        </Panel>
      )}
    </>
  )
}

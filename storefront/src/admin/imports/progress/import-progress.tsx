import { Flex } from '@chakra-ui/react'
import type { ImportStatus } from '@vitrina/shared/imports/import-views'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { ButtonLink } from '~/ui/button'
import { Skeleton } from '~/ui/skeleton'
import { Muted, Panel } from '../../ui/panel'
import { Figures } from '../figures'
import { IMPORT_SCREEN, IMPORTS_API, isUnderWay } from '../import-api'
import { PictureBatch } from '../pictures/picture-batch'
import type { Batch } from '../pictures/use-picture-batch'
import { ProgressBar } from '../progress-bar'
import { Warnings } from './warnings'

const refreshInterval = (status?: ImportStatus): number => (!status || isUnderWay(status) ? 700 : 0)

function Outcome({ status }: { status: ImportStatus }): ReactElement {
  const t = useT()
  const { state, done, total, result, pictures } = status
  return (
    <Panel title={t(`importScreen.state.${state}`)}>
      {state === 'running' && <ProgressBar label={t('products.title')} done={done} total={total} />}
      {state === 'done' && <Alert tone="success">{t('importScreen.done')}</Alert>}
      {state === 'failed' && (
        <Alert tone="danger">{t('importScreen.failed', { done, total })}</Alert>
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
        <ProgressBar
          label={t('import.field.pictures')}
          done={pictures.done}
          total={pictures.total}
        />
      )}
      {pictures.failed > 0 && (
        <Alert tone="warning">{t('importScreen.imagesFailed', { count: pictures.failed })}</Alert>
      )}
      {isUnderWay(status) && <Muted>{t('importScreen.mayLeave')}</Muted>}
      {state !== 'running' && (
        <Flex wrap="wrap" gap="3">
          <ButtonLink to="/admin/products" variant={state === 'done' ? 'solid' : 'outline'}>
            {t('importScreen.seeProducts')}
          </ButtonLink>
          <ButtonLink to={IMPORT_SCREEN} variant={state === 'done' ? 'outline' : 'solid'}>
            {t(state === 'done' ? 'importScreen.another' : 'importScreen.again')}
          </ButtonLink>
        </Flex>
      )}
    </Panel>
  )
}

export function ImportProgress({ id, batch }: { id: string; batch: Batch }): ReactElement {
  const t = useT()
  const path = withQuery(`${IMPORTS_API}/${encodeURIComponent(id)}`, { language: useLocale() })
  const { data: status, error } = useSWR<ImportStatus, ApiError>(path, {
    refreshInterval,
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
      {status ? <Outcome status={status} /> : <Skeleton h="40" borderRadius="lg" />}
      {status && status.warnings.length > 0 && <Warnings warnings={status.warnings} />}
      {status?.state === 'done' && (
        <Panel title={t('importScreen.pictures')}>
          <PictureBatch batch={batch} />
        </Panel>
      )}
    </>
  )
}

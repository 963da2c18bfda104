import type { ImportStatus } from '@vitrina/shared/operations/import-views'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import { IMPORT_SCREEN } from '~/admin/frame/screens'
import { LeaveGuard } from '~/admin/ui/leave-guard'
import { Muted } from '~/admin/ui/panel'
import { withQuery } from '~/lib/api'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { useUrlState } from '~/lib/use-url-state'
import { Alert } from '~/ui/alert'
import { ButtonLink } from '~/ui/button'
import { TextLink } from '~/ui/text-link'
import { ChooseFile } from './choose-file'
import type { ChosenFile } from './chosen-file'
import { Fold } from '~/admin/ui/fold'
import { IMPORTS_API, isUnderWay } from './import-api'
import { ImportPage } from './import-page'
import { ImportProgress } from './import-progress'
import { PictureBatch } from './picture-batch'
import { ProductReview } from './product-review'
import { usePictureBatch, type Batch } from './use-picture-batch'

type FirstStepProps = { onFile: (file: ChosenFile) => void; batch: Batch }

function FirstStep({ onFile, batch }: FirstStepProps): ReactElement {
  const t = useT()
  const moment = useMoment()
  const latest = useSWR<{ items: ImportStatus[] }>(IMPORTS_API, { dedupingInterval: 0 }).data?.items
  const underWay = latest?.find(isUnderWay)
  const last = latest?.find(({ canUndo }) => canUndo)
  return (
    <>
      {underWay && (
        <Alert
          title={t('importScreen.underWay')}
          action={
            <ButtonLink to={withQuery(IMPORT_SCREEN, { id: underWay.id })} variant="outline">
              {t('importScreen.watch')}
            </ButtonLink>
          }
        />
      )}
      <ChooseFile wording="importScreen" onFile={onFile} />
      {last && !underWay && (
        <Muted>
          {t('importUndo.last', {
            at: moment(last.startedAt),
            added: last.result.added.products,
            updated: last.result.updated,
          })}{' '}
          <TextLink to={withQuery(IMPORT_SCREEN, { id: last.id })}>{t('importUndo.see')}</TextLink>
        </Muted>
      )}
      <Fold title={t('importScreen.pictures.only')} startsOpen={batch.waiting > 0}>
        <PictureBatch batch={batch} />
      </Fold>
    </>
  )
}

/** The import under way is named in the address, so a reload goes on watching it. */
export function ImportScreen(): ReactElement {
  const t = useT()
  const { params, setSearch } = useUrlState()
  const [file, setFile] = useState<ChosenFile | null>(null)
  const id = params.get('id')
  // Held here, so that photos go on uploading from one step to the next.
  const batch = usePictureBatch()

  function watch(started: string): void {
    setSearch(withQuery('', { id: started }))
    setFile(null)
  }

  const back = { to: '/admin/products', label: t('products.title') }
  return (
    <>
      <ImportPage title={t('importScreen.title')} back={back} step={id ?? file}>
        {id && <ImportProgress key={id} id={id} batch={batch} />}
        {!id && file && <ProductReview file={file} onFile={setFile} onStarted={watch} />}
        {!id && !file && <FirstStep onFile={setFile} batch={batch} />}
      </ImportPage>
      <LeaveGuard hasWork={batch.waiting > 0} />
    </>
  )
}

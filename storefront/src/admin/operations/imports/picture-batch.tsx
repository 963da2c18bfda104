import type { ReactElement } from 'react'
import { PhotoPicker } from '~/admin/catalog/product-form/photo-picker'
import { usePhotoFailure } from '~/admin/catalog/product-form/use-photo-failure'
import { Muted } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { CountedProgress } from './counted-progress'
import { ShortList } from './short-list'
import type { Batch } from './use-picture-batch'

export function PictureBatch({ batch }: { batch: Batch }): ReactElement {
  const t = useT()
  const explain = usePhotoFailure()
  const { sent, waiting, add } = batch
  const matched = sent.filter(({ products }) => products?.length)
  const unmatched = sent.filter(({ products }) => products?.length === 0)
  const failed = sent.filter(({ products }) => !products)

  return (
    <>
      <Muted>{t('importScreen.pictures.how')}</Muted>
      <PhotoPicker hint={t('importScreen.pictures.hint')} onPick={add} />
      {waiting > 0 && (
        <CountedProgress
          label={t('importScreen.pictures.sending')}
          done={sent.length}
          total={sent.length + waiting}
        />
      )}
      {unmatched.length > 0 && (
        <Alert
          tone="warning"
          title={t('importScreen.pictures.unmatched', { count: unmatched.length })}
        >
          <Muted mb="2">{t('importScreen.pictures.unmatchedHint')}</Muted>
          <ShortList items={unmatched}>{({ file }) => file.name}</ShortList>
        </Alert>
      )}
      {failed.length > 0 && (
        <Alert
          tone="danger"
          title={t('importScreen.pictures.failed', { count: failed.length })}
          action={
            <Button variant="outline" onClick={() => add(failed.map(({ file }) => file))}>
              {t('common.retry')}
            </Button>
          }
        >
          <ShortList items={failed}>{({ file, error }) => explain(error, file)}</ShortList>
        </Alert>
      )}
      {matched.length > 0 && (
        <Alert tone="success" title={t('importScreen.pictures.matched', { count: matched.length })}>
          <ShortList items={matched} first={3}>
            {({ file, products }) =>
              `${file.name}: ${products?.map(({ name }) => name).join(', ')}`
            }
          </ShortList>
        </Alert>
      )}
    </>
  )
}

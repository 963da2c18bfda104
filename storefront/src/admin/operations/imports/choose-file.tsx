import type { ImportStatus } from '@vitrina/shared/operations/import-views'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import { IMPORT_SCREEN } from '~/admin/frame/screens'
import { DropZone } from '~/admin/ui/drop-zone'
import { PagesIcon } from '~/admin/ui/icons'
import { Muted } from '~/admin/ui/panel'
import { withQuery } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { ButtonLink } from '~/ui/button'
import { SHEET_ENDINGS, useFileChoice, type ChosenFile } from './chosen-file'
import { Fold } from './fold'
import { IMPORTS_API, isUnderWay } from './import-api'
import { PictureBatch } from './picture-batch'
import type { Batch } from './use-picture-batch'

type ChooseFileProps = { onFile: (file: ChosenFile) => void; batch: Batch }

export function ChooseFile({ onFile, batch }: ChooseFileProps): ReactElement {
  const t = useT()
  const { choose, refusal } = useFileChoice(onFile)
  const underWay = useSWR<{ items: ImportStatus[] }>(IMPORTS_API).data?.items.find(isUnderWay)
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
      <Muted>{t('importScreen.intro')}</Muted>
      <DropZone
        icon={<PagesIcon size={32} />}
        label={t('importScreen.choose')}
        hint={t('importScreen.chooseHint')}
        accept={SHEET_ENDINGS}
        py="14"
        onPick={choose}
      />
      {refusal && <Alert tone="danger">{refusal}</Alert>}
      <Fold title={t('importScreen.help')}>
        {(['sheet', 'shopify', 'woocommerce', 'tiendanube'] as const).map((layout) => (
          <div key={layout}>
            <strong>{t(`import.layout.${layout}`)}</strong>
            <Muted>{t(`importScreen.help.${layout}`)}</Muted>
          </div>
        ))}
      </Fold>
      <Fold title={t('importScreen.pictures.only')} startsOpen={batch.waiting > 0}>
        <PictureBatch batch={batch} />
      </Fold>
    </>
  )
}

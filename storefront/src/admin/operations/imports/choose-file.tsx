import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import type { LayoutName } from '@vitrina/shared/operations/import-fields'
import type { ReactElement } from 'react'
import { DropZone } from '~/ui/drop-zone'
import { PagesIcon } from '~/admin/ui/icons'
import { Muted } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { SHEET_ENDINGS, useFileChoice, type ChosenFile } from './chosen-file'
import { Fold } from '~/admin/ui/fold'
import type { Wording } from './wording'

type ChooseFileProps = { wording: Wording; onFile: (file: ChosenFile) => void }

/** Only products come from Wix. */
function helpOf(wording: Wording): [LayoutName, MessageId][] {
  const common = (['sheet', 'shopify', 'woocommerce', 'tiendanube'] as const).map(
    (layout): [LayoutName, MessageId] => [layout, `${wording}.help.${layout}`],
  )
  return wording === 'importScreen' ? [...common, ['wix', 'importScreen.help.wix']] : common
}

export function ChooseFile({ wording, onFile }: ChooseFileProps): ReactElement {
  const t = useT()
  const { choose, refusal } = useFileChoice(onFile)
  return (
    <>
      <Muted>{t(`${wording}.intro`)}</Muted>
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
        {helpOf(wording).map(([layout, help]) => (
          <div key={layout}>
            <strong>{t(`import.layout.${layout}`)}</strong>
            <Muted>{t(help)}</Muted>
          </div>
        ))}
      </Fold>
    </>
  )
}

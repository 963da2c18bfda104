import type { ReactElement } from 'react'
import { Muted, Panel } from '~/admin/ui/panel'
import { SendFailure } from '~/admin/ui/send-failure'
import { useSend } from '~/forms/use-send'
import { withQuery } from '~/lib/api'
import { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import type { ChosenFile } from './chosen-file'
import type { Editing } from './editing'
import { Figures } from './figures'
import { importPath } from './import-api'
import { StartButton } from './start-button'
import { Switch } from './switch'

type ConfirmPanelProps = Editing & {
  file: ChosenFile
  /** The preview is not yet that of the choices. */
  isStale: boolean
  onStarted: (id: string) => void
  onOutdated: () => unknown
}

export function ConfirmPanel({
  file,
  isStale,
  onStarted,
  onOutdated,
  ...editing
}: ConfirmPanelProps): ReactElement {
  const { choices } = editing
  const { totals, stamp } = editing.preview
  const t = useT()
  const language = useLocale()
  const { send, isBusy, failure } = useSend(
    async (api) => {
      const path = withQuery(importPath('', language, choices), { stamp })
      onStarted((await api<{ id: string }>(path, { body: file.content })).id)
    },
    {
      staysBusy: true,
      onFailure: (thrown) =>
        thrown instanceof ApiError && thrown.code === 'stale_preview' && onOutdated(),
    },
  )

  const { otherStock, otherCategory, conflicts, leftBehind, deletedProducts, deletedVariants } =
    totals
  const differs =
    otherStock + otherCategory + conflicts + leftBehind + deletedProducts + deletedVariants > 0
  const count = choices.images ? totals.products : totals.create + totals.update
  const isBlocked = totals.errors > 0 && !choices.skipErrors

  return (
    <Panel title={t('importScreen.summary')}>
      <Figures {...totals} />
      <Muted>
        {t('importScreen.contents', { variants: totals.variants, units: totals.units })}
      </Muted>
      {(otherStock > 0 || choices.updateStock) && (
        <Switch
          {...editing}
          name="updateStock"
          label={t('importScreen.updateStock')}
          hint={`${t('importChecks.otherStock', { count: otherStock })} ${t('importScreen.updateStockHint')}`}
        />
      )}
      {totals.pictures > 0 && (
        <Switch
          {...editing}
          name="images"
          label={t('importScreen.images', { count: totals.pictures })}
          hint={t('importScreen.imagesHint')}
        />
      )}
      {totals.create > 0 && (
        <Switch
          {...editing}
          name="markNew"
          label={t('importChecks.markNew')}
          hint={t('importChecks.markNewHint')}
        />
      )}
      <SendFailure failure={failure} title="importScreen.startFailed" />
      {count === 0 && differs ? (
        <Alert>{t('importChecks.nothingChosen')}</Alert>
      ) : (
        <StartButton
          wording="importScreen"
          {...{ count, isBlocked, isStale, isBusy }}
          onStart={send}
        />
      )}
    </Panel>
  )
}

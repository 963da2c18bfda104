import { Grid } from '@chakra-ui/react'
import type { StaffCategory } from '@vitrina/shared/catalog/staff-categories'
import { textIn } from '@vitrina/shared/i18n/locales'
import { useState, type ReactElement } from 'react'
import { ListFailure } from '~/admin/ui/list-failure'
import { SendFailure } from '~/admin/ui/send-failure'
import { Waiting } from '~/admin/ui/waiting'
import { useSend } from '~/forms/use-send'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { SelectField } from '~/ui/select'
import { toast } from '~/ui/toast'
import { inNameOrder, useCategoryChange, useDependents } from './use-categories'

type MergeDialogProps = {
  category: StaffCategory
  categories: StaffCategory[]
  onClose: () => void
}

export function MergeDialog({ category, categories, onClose }: MergeDialogProps): ReactElement {
  const t = useT()
  const locale = useLocale()
  const change = useCategoryChange()
  const { detail, places, error, reload } = useDependents(category)
  const [chosen, choose] = useState('')
  const [isMissed, setMissed] = useState(false)
  const others = inNameOrder(categories, locale).filter(({ id }) => id !== category.id)
  const into = others.find(({ id }) => id === chosen)
  const names = { name: textIn(locale, category.name), into: textIn(locale, into?.name) }

  const { send, isBusy, failure } = useSend(async (api) => {
    await change(api, `/${category.id}/merge`, { body: { into: chosen } })
    toast({ title: t('categories.merge.done', names) })
    onClose()
  })

  function confirm(): void {
    setMissed(!into)
    if (into && detail) void send()
  }

  const changesGuide = into && detail?.products && detail.sizeGuide !== into.sizeGuide

  return (
    <ConfirmDialog
      title={t('categories.merge.title', names)}
      action={t('categories.merge.confirm')}
      loading={isBusy}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Grid gap="4" templateColumns="minmax(0, 1fr)" overflowWrap="anywhere">
        <SelectField
          label={t('categories.merge.into')}
          error={isMissed && !into ? t('field.choice') : undefined}
          value={chosen}
          disabled={isBusy}
          onChange={({ target }) => choose(target.value)}
        >
          <option value="">{t('products.bulk.chooseCategory')}</option>
          {others.map(({ id, name, products }) => (
            <option key={id} value={id}>
              {`${textIn(locale, name)} (${products})`}
            </option>
          ))}
        </SelectField>
        {!detail && !error && <Waiting />}
        {!detail && error && (
          <ListFailure title={t('categories.loadFailed')} error={error} onRetry={reload} />
        )}
        <Grid gap="3" aria-live="polite" _empty={{ display: 'none' }}>
          {into && detail && (
            <>
              <p>{t('categories.merge.moves', { ...names, count: detail.products })}</p>
              <p>
                {t('categories.merge.links', names)}{' '}
                {places && t('categories.merge.linkedFrom', { ...names, places })}
              </p>
            </>
          )}
        </Grid>
        {changesGuide ? (
          <Alert tone="warning">
            {t(`categories.merge.${into.sizeGuide ? 'otherGuide' : 'noGuide'}`, names)}
          </Alert>
        ) : null}
        <SendFailure failure={failure} ifUnconfirmed={t('categories.merge.again')} />
      </Grid>
    </ConfirmDialog>
  )
}

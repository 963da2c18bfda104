import { Grid } from '@chakra-ui/react'
import type { StaffCategory } from '@vitrina/shared/catalog/staff-categories'
import { textIn } from '@vitrina/shared/i18n/locales'
import type { ReactElement } from 'react'
import { SendFailure } from '~/admin/ui/send-failure'
import { useSend } from '~/forms/use-send'
import { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { toast } from '~/ui/toast'
import { useDependents } from './use-categories'

/** An earlier try whose answer was lost, or someone else, has deleted it. */
export function ignoreIfGone(failure: unknown): void {
  if (!(failure instanceof ApiError && failure.code === 'not_found')) throw failure
}

type DeleteProps = { category: StaffCategory; onMerge: () => void; onClose: () => void }

/** Offers a merge instead while anything depends on the category, as the shop would refuse. */
export function DeleteCategoryDialog({ category, onMerge, onClose }: DeleteProps): ReactElement {
  const t = useT()
  const locale = useLocale()
  const { detail = category, places, reload } = useDependents(category)
  const { send, isBusy, failure } = useSend(
    async (api) => {
      await api(`/api/categories/${category.id}`, { method: 'DELETE' }).catch(ignoreIfGone)
      toast({ title: t('categories.delete.done') })
      onClose()
    },
    { onFailure: reload },
  )
  const obstacle =
    detail.products > 0
      ? t('categories.delete.hasProducts', { count: detail.products })
      : places && t('categories.delete.isLinked', { places })

  return (
    <ConfirmDialog
      title={t('categories.delete.title', { name: textIn(locale, category.name) })}
      action={t(obstacle ? 'categories.merge' : 'products.delete')}
      loading={isBusy}
      onConfirm={obstacle ? onMerge : send}
      onClose={onClose}
    >
      <Grid gap="4" overflowWrap="anywhere">
        <p aria-live="polite">{obstacle || t('categories.delete.hint')}</p>
        {!obstacle && <SendFailure failure={failure} />}
      </Grid>
    </ConfirmDialog>
  )
}

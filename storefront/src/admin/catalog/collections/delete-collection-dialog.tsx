import { Grid } from '@chakra-ui/react'
import type { StaffCollection } from '@vitrina/shared/catalog/staff-collections'
import { FORMAT_LOCALES, textIn } from '@vitrina/shared/i18n/locales'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import { SendFailure } from '~/admin/ui/send-failure'
import { useSend } from '~/forms/use-send'
import { withQuery } from '~/lib/api'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { Dialog } from '~/ui/dialog'
import { toast } from '~/ui/toast'
import { ignoreIfGone } from '../categories/delete-category-dialog'
import { COLLECTIONS_PATH } from './use-collections'

type DeleteProps = { collection: StaffCollection; onDeleted: () => void; onClose: () => void }

/** While a page or a menu uses the collection it says where instead, as the shop would refuse. */
export function DeleteCollectionDialog(props: DeleteProps): ReactElement {
  const { collection, onDeleted, onClose } = props
  const t = useT()
  const locale = useLocale()
  const name = textIn(locale, collection.name)
  const { data: now = collection, mutate } = useSWR<StaffCollection>(
    withQuery(`${COLLECTIONS_PATH}/${collection.id}`, { locale }),
    { dedupingInterval: 0 },
  )
  const { send, isBusy, failure } = useSend(
    async (api) => {
      const path = `/api/product-collections/${collection.id}`
      await api(path, { method: 'DELETE' }).catch(ignoreIfGone)
      toast({ title: t('collections.deleted') })
      onDeleted()
    },
    { onFailure: () => mutate() },
  )

  if (now.usedIn.length > 0) {
    const places = new Intl.ListFormat(FORMAT_LOCALES[locale]).format(now.usedIn)
    return (
      <Dialog title={t('collections.inUse', { name })} onClose={onClose}>
        {t('collections.inUse.hint', { places })}
      </Dialog>
    )
  }
  return (
    <ConfirmDialog
      title={t('collections.delete', { name })}
      action={t('products.delete')}
      loading={isBusy}
      onConfirm={send}
      onClose={onClose}
    >
      <Grid gap="4">
        <p>{t('collections.delete.hint')}</p>
        <SendFailure failure={failure} />
      </Grid>
    </ConfirmDialog>
  )
}

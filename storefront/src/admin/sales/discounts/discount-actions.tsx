import { Flex } from '@chakra-ui/react'
import { CODE_PARAMETER } from '@vitrina/shared/sales/discount'
import type { DiscountRow } from '@vitrina/shared/sales/staff-discounts'
import { useState, type ReactElement } from 'react'
import { LinkIcon, PencilIcon } from '~/admin/ui/icons'
import { useDocumentChange } from '~/admin/ui/use-document-change'
import { withQuery } from '~/lib/api'
import { usePublicUrl } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Button, IconButton } from '~/ui/button'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { TrashIcon } from '~/ui/icons'
import { useCopy } from '~/ui/use-copy'
import { useDiscountTitle } from './discount-cells'
import type { Opened } from './discount-dialog'

export type DiscountHandlers = {
  onOpen: (opened: Opened) => void
  onChanged: () => Promise<unknown>
}

export function DiscountActions({
  discount,
  onOpen,
  onChanged,
}: DiscountHandlers & { discount: DiscountRow }): ReactElement {
  const t = useT()
  const { id, active } = discount
  const code = useDiscountTitle()(discount)
  const copy = useCopy()
  const link = usePublicUrl()(withQuery('/', { [CODE_PARAMETER]: discount.code }))
  const [isDeleting, setDeleting] = useState(false)
  const { isBusy, update, remove } = useDocumentChange(`/api/discounts/${id}`, onChanged)
  const position = active ? 'Off' : 'On'

  return (
    <Flex align="center" justify="end" textAlign="start">
      <Button
        variant="outline"
        size="sm"
        flexShrink={0}
        me={{ base: 'auto', md: '2' }}
        loading={isBusy}
        onClick={() => update({ active: !active }, t(`discounts.switched${position}`, { code }))}
      >
        {t(`discounts.switch${position}`)}
      </Button>
      {discount.code && (
        <IconButton label={t('discounts.copyLink', { code })} onClick={() => void copy(link)}>
          <LinkIcon />
        </IconButton>
      )}
      <IconButton
        label={t('discounts.edit', { code })}
        onClick={() => onOpen({ row: discount, to: 'edit' })}
      >
        <PencilIcon />
      </IconButton>
      <IconButton label={t('discounts.delete', { code })} onClick={() => setDeleting(true)}>
        <TrashIcon />
      </IconButton>
      {isDeleting && (
        <ConfirmDialog
          title={t('discounts.confirmDelete', { code })}
          action={t('inbox.delete')}
          loading={isBusy}
          onConfirm={() => remove(t('discounts.deleted')).then(() => setDeleting(false))}
          onClose={() => setDeleting(false)}
        >
          {t('discounts.confirmDeleteHint')}
        </ConfirmDialog>
      )}
    </Flex>
  )
}

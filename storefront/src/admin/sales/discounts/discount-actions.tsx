import { Flex } from '@chakra-ui/react'
import type { StaffDiscount } from '@vitrina/shared/sales/discount'
import { useState, type ReactElement } from 'react'
import { PencilIcon } from '~/admin/ui/icons'
import { useDocumentChange } from '~/admin/ui/use-document-change'
import { useT } from '~/lib/use-t'
import { Button, IconButton } from '~/ui/button'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { TrashIcon } from '~/ui/icons'

export type DiscountHandlers = {
  onEdit: (discount: StaffDiscount) => void
  onChanged: () => Promise<unknown>
}

export function DiscountActions({
  discount,
  onEdit,
  onChanged,
}: DiscountHandlers & { discount: StaffDiscount }): ReactElement {
  const t = useT()
  const { id, code, active } = discount
  const [isDeleting, setDeleting] = useState(false)
  const { isBusy, update, remove } = useDocumentChange(`/api/discounts/${id}`, onChanged)
  const position = active ? 'Off' : 'On'

  return (
    <Flex align="center" justify="end" textAlign="start">
      <Button
        variant="outline"
        size="sm"
        me={{ base: 'auto', md: '2' }}
        loading={isBusy}
        onClick={() => update({ active: !active }, t(`discounts.switched${position}`, { code }))}
      >
        {t(`discounts.switch${position}`)}
      </Button>
      <IconButton label={t('discounts.edit', { code })} onClick={() => onEdit(discount)}>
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

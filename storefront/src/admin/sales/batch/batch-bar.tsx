import { Flex } from '@chakra-ui/react'
import { MAX_BATCH, type StaffOrderList } from '@vitrina/shared/sales/staff-views'
import { useState, type ReactElement } from 'react'
import { PagesIcon } from '~/admin/ui/icons'
import { Muted } from '~/admin/ui/panel'
import { SelectionBar } from '~/admin/ui/selection-bar'
import { useSend } from '~/forms/use-send'
import { withQuery } from '~/lib/api'
import { useErrorMessage } from '~/lib/use-error-message'
import { useT } from '~/lib/use-t'
import { Button, ButtonAnchor } from '~/ui/button'
import { toast } from '~/ui/toast'
import type { SelectedOrders } from '../orders/order-list'
import { ShipBatchDialog } from './ship-batch-dialog'

export function BatchBar({ list, numbers, onChange }: SelectedOrders): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  const [shipping, setShipping] = useState<number[]>()
  const { total = 0, items = [] } = list.data ?? {}
  const fitsAll = total <= MAX_BATCH
  const lacksSome =
    items.some(({ number }) => !numbers.includes(number)) || (fitsAll && numbers.length < total)

  const selectMore = useSend(
    async (api) => {
      const all = withQuery('/api/staff/orders', { ...list.query, page: 1, limit: MAX_BATCH })
      const rows = total > items.length && fitsAll ? (await api<StaffOrderList>(all)).items : items
      const found = rows.map(({ number }) => number)
      onChange(fitsAll ? found : [...new Set([...numbers, ...found])])
    },
    {
      onFailure: (error) =>
        toast({ tone: 'danger', title: t('orders.loadFailed'), description: errorMessage(error) }),
    },
  )

  function startShipping(): void {
    // On a phone, the last notice would cover the dialog's buttons.
    toast(null)
    setShipping(numbers)
  }

  const actions = (
    <Flex gap="2" mdDown={{ w: 'full', '& > *': { flex: 'auto', px: '3' } }}>
      <ButtonAnchor
        href={withQuery('/admin/orders/print', { numbers: numbers.join() })}
        // The selection stays here, to be shipped next.
        target="_blank"
        variant="outline"
        size="sm"
      >
        <PagesIcon />
        {t('slip.print')}
      </ButtonAnchor>
      <Button size="sm" onClick={startShipping}>
        {t('batch.ship')}
      </Button>
    </Flex>
  )

  return (
    <>
      {numbers.length > 0 && (
        <SelectionBar
          status={t('batch.selected', { count: numbers.length })}
          onClear={() => onChange([])}
        >
          {lacksSome && (
            <Button
              variant="ghost"
              size="sm"
              px="2"
              loading={selectMore.isBusy}
              onClick={() => void selectMore.send()}
            >
              {fitsAll ? t('products.bulk.all', { count: total }) : t('batch.selectPage')}
            </Button>
          )}
          {numbers.length > MAX_BATCH ? <Muted fontSize="sm">{t('batch.tooMany')}</Muted> : actions}
        </SelectionBar>
      )}
      {shipping && (
        <ShipBatchDialog
          numbers={shipping}
          onShipped={(number) => onChange((now) => now.filter((each) => each !== number))}
          onClose={() => {
            setShipping(undefined)
            void list.mutate()
          }}
        />
      )}
    </>
  )
}

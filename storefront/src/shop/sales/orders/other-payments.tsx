import { chakra, Stack } from '@chakra-ui/react'
import type { OrderView } from '@vitrina/shared/sales/order-views'
import type { PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { ChevronDownIcon } from '~/ui/icons'
import { PaymentOptions } from '../payments/payment-options'
import type { Paying } from './use-pay'

type OtherPaymentsProps = { order: OrderView; paying: Paying }

export function OtherPayments({ order, paying }: OtherPaymentsProps): ReactElement | null {
  const t = useT()
  const [wanted, setWanted] = useState<PaymentMethod>()
  const others = order.paymentMethods.filter((method) => method !== order.payment)
  const chosen = others.find((method) => method === wanted) ?? others[0]
  if (!chosen) return null

  return (
    <chakra.details
      my="-2"
      css={{
        '&[open] summary svg': { rotate: '180deg' },
        '& summary::-webkit-details-marker': { display: 'none' },
      }}
    >
      <chakra.summary
        display="flex"
        alignItems="center"
        gap="2"
        minH="touch"
        fontSize="sm"
        fontWeight="medium"
        cursor="pointer"
      >
        {t('order.pay.other')}
        <ChevronDownIcon size={16} />
      </chakra.summary>
      <Stack role="group" aria-label={t('order.pay.other')} gap="3" py="2">
        <PaymentOptions offered={others} amount={order.due} value={chosen} onChange={setWanted} />
        <Button loading={paying.busyWith === chosen} onClick={() => void paying.pay(chosen)}>
          {t('order.pay.switch')}
        </Button>
      </Stack>
    </chakra.details>
  )
}

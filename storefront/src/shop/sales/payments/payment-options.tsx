import { Box } from '@chakra-ui/react'
import type { Quote } from '@vitrina/shared/sales/order-views'
import type { PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { MonthlyPlan } from '~/shop/catalog/product/monthly-plan'
import { Alert } from '~/ui/alert'
import { RadioCard } from '~/ui/choice'
import { ContactShop } from './contact-shop'
import { PAYMENT_ICONS } from './payment-icons'

const WALLET_NAMES = { applePay: 'Apple Pay', googlePay: 'Google Pay' }

type PaymentOptionsProps = {
  offered: PaymentMethod[]
  /** What is to be paid. */
  amount: number
  wallets?: Quote['wallets']
  value?: PaymentMethod
  onChange: (payment: PaymentMethod) => void
}

export function PaymentOptions(props: PaymentOptionsProps): ReactElement {
  const { offered, amount, wallets = [], value, onChange } = props
  const t = useT()
  if (offered.length === 0)
    return (
      <Alert tone="warning" title={t('checkout.payment.none')} action={<ContactShop />}>
        {t('checkout.payment.none.help')}
      </Alert>
    )

  const cardLabel = [t('payment.card'), ...wallets.map((each) => WALLET_NAMES[each])].join(' · ')
  return (
    <>
      {offered.map((method) => {
        const Icon = PAYMENT_ICONS[method]
        return (
          <RadioCard
            key={method}
            name="payment"
            checked={method === value}
            onChange={() => onChange(method)}
            label={method === 'card' ? cardLabel : t(`payment.${method}`)}
            hint={
              <>
                {t(`checkout.payment.${method}`)}
                <MonthlyPlan amount={amount} among={[method]} />
              </>
            }
            aside={
              <Box as="span" color={method === value ? 'accent' : 'fg.muted'}>
                <Icon size={24} />
              </Box>
            }
          />
        )
      })}
    </>
  )
}

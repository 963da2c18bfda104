import type { MessageId } from '@vitrina/shared/messages/catalogs'
import type { PaymentMethod } from '@vitrina/shared/orders/payment-methods'
import type { ReactElement } from 'react'
import { ContactShop } from '~/features/orders/contact-shop'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { RadioCard } from '~/ui/choice'

/** What happens next with each method. One without an entry shows its name alone. */
const PAYMENT_HINTS: Partial<Record<PaymentMethod, MessageId>> = {
  'in-store': 'checkout.payment.in-store',
  transfer: 'checkout.payment.transfer',
}

type PaymentOptionsProps = {
  offered: PaymentMethod[]
  value?: PaymentMethod
  onChange: (payment: PaymentMethod) => void
}

export function PaymentOptions({ offered, value, onChange }: PaymentOptionsProps): ReactElement {
  const t = useT()
  if (offered.length === 0)
    return (
      <Alert tone="warning" title={t('checkout.payment.none')} action={<ContactShop />}>
        {t('checkout.payment.none.help')}
      </Alert>
    )

  return (
    <>
      {offered.map((method) => (
        <RadioCard
          key={method}
          name="payment"
          checked={method === value}
          onChange={() => onChange(method)}
          label={t(`payment.${method}`)}
          hint={PAYMENT_HINTS[method] && t(PAYMENT_HINTS[method])}
        />
      ))}
    </>
  )
}

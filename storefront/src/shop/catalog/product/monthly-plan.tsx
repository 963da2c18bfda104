import { chakra, type HTMLChakraProps } from '@chakra-ui/react'
import type { PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import type { ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'

type MonthlyPlanProps = HTMLChakraProps<'span'> & {
  amount: number
  /** The methods that suit a priced cart. Without them, the amount is a product's price. */
  among?: PaymentMethod[]
}

/** Says nothing unless checkout would offer meses sin intereses for this amount. */
export function MonthlyPlan({ amount, among, ...props }: MonthlyPlanProps): ReactElement | null {
  const t = useT()
  const money = useMoney()
  const { plans = [], methods = [] } = useSite()?.installments ?? {}
  const months = plans.findLast((plan) => amount >= (among ? plan.from : plan.fromPrice))?.months
  const method = methods.find((each) => !among || among.includes(each))
  if (!months || !method) return null
  // Checkout starts on the card, so any other way has to be named.
  const isPlain = method === 'card' || among?.length === 1
  return (
    <chakra.span display="block" w="full" mt="1" fontSize="sm" color="fg.muted" {...props}>
      <chakra.span color="fg" fontWeight="medium">
        {t('plan.months', { months, monthly: money(Math.ceil(amount / months)) })}
      </chakra.span>{' '}
      {t(isPlain ? 'plan.cards' : 'plan.through', { method: t(`payment.${method}`) })}
    </chakra.span>
  )
}

import { chakra, type HTMLChakraProps } from '@chakra-ui/react'
import { longestPlan } from '@vitrina/shared/sales/installments'
import type { PaymentMethod } from '@vitrina/shared/sales/payment-methods'
import type { ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'

type MonthlyPlanProps = HTMLChakraProps<'span'> & { amount: number; among?: PaymentMethod[] }

/** Says nothing unless checkout would offer meses sin intereses for this amount. */
export function MonthlyPlan({ amount, among, ...props }: MonthlyPlanProps): ReactElement | null {
  const t = useT()
  const money = useMoney()
  const offer = useSite()?.installments
  const plan = longestPlan(offer, amount, among)
  // Checkout starts on the card, so any other way has to be named.
  const [method = 'card'] = among?.length === 1 ? [] : (offer?.methods ?? [])
  return (
    plan && (
      <chakra.span display="block" w="full" mt="1" fontSize="sm" color="fg.muted" {...props}>
        <chakra.span color="fg" fontWeight="medium">
          {t('plan.months', { months: plan.months, monthly: money(plan.monthly) })}
        </chakra.span>{' '}
        {method === 'card'
          ? t('plan.cards')
          : t('plan.through', { method: t(`payment.${method}`) })}
      </chakra.span>
    )
  )
}

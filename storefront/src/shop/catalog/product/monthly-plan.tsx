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
  const plan = longestPlan(useSite()?.installments, amount, among)
  return (
    plan && (
      <chakra.span display="block" w="full" mt="1" fontSize="sm" color="fg.muted" {...props}>
        <chakra.span color="fg" fontWeight="medium">
          {t('plan.months', { months: plan.months, monthly: money(plan.monthly) })}
        </chakra.span>{' '}
        {t('plan.cards')}
      </chakra.span>
    )
  )
}

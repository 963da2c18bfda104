import { chakra, type HTMLChakraProps } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'

type PriceProps = HTMLChakraProps<'span'> & {
  /** In centavos. */
  amount: number
  compareAt?: number | null
  /** An order's own currency. Otherwise the shop's. */
  currency?: string
  /** The amount is the lowest of several. */
  isFrom?: boolean
}

export function Price({ amount, compareAt, currency, isFrom, ...props }: PriceProps): ReactElement {
  const t = useT()
  const money = useMoney(currency)
  const before = compareAt && compareAt > amount ? compareAt : null

  return (
    <chakra.span
      position="relative"
      display="inline-flex"
      flexWrap="wrap"
      alignItems="baseline"
      columnGap="2"
      {...props}
    >
      <chakra.span color={before ? 'accent' : undefined}>
        {isFrom ? t('common.fromPrice', { price: money(amount) }) : money(amount)}
      </chakra.span>
      {before && (
        <chakra.s color="fg.muted" fontSize="0.875em" fontWeight="normal">
          <chakra.span srOnly>{`${t('common.priceBefore')} `}</chakra.span>
          {money(before)}
        </chakra.s>
      )}
    </chakra.span>
  )
}

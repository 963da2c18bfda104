import { Box, chakra, Flex, Stack } from '@chakra-ui/react'
import { amountToFreeShipping } from '@vitrina/shared/sales/delivery'
import type { Quote } from '@vitrina/shared/sales/order-views'
import type { PropsWithChildren, ReactElement, ReactNode } from 'react'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { ArrowRightIcon, CheckCircleIcon, TruckIcon } from '~/ui/icons'
import { SummaryPanel } from '~/ui/summary-layout'

/** Null if the shop offers none, or none for this cart. */
export function useAmountToFreeShipping(spent: number, quote?: Quote): number | null {
  const free = useSite()?.freeShipping
  const isRuledOut =
    // A promotion's own words take its place.
    quote?.earnsFreeShipping ||
    quote?.nextPromotions.some(({ kind }) => kind === 'free-shipping') ||
    quote?.deliveryOptions.some(
      ({ key, freeAbove }) => key === free?.method && freeAbove === null,
    ) ||
    quote?.unfitDeliveries.some(
      ({ key, reason }) => key === free?.method && reason !== 'postal-code',
    )
  return free && !isRuledOut ? amountToFreeShipping(spent, free.above) : null
}

type FreeShippingProps = {
  /** As it reads. Missing once it is earned. */
  left?: string
  /** The bar's width. */
  progress: string
}

export function FreeShipping({ left, progress }: FreeShippingProps): ReactElement {
  const t = useT()
  const { method, name = '' } = useSite()?.freeShipping ?? {}
  const message = method === 'standard' ? 'cart.freeShipping' : 'cart.freeShipping.named'
  const color = left ? 'accent' : 'success'
  return (
    <div>
      <Flex as="p" gap="2.5" fontSize="sm" _icon={{ color }}>
        {left ? <TruckIcon /> : <CheckCircleIcon />}
        {t(`${message}.${left ? 'left' : 'earned'}`, { amount: left ?? '', name })}
      </Flex>
      <Box aria-hidden mt="3" h="1.5" bg="border" borderRadius="full" overflow="hidden">
        <Box h="full" bg={color} transition="width 0.4s" style={{ width: progress }} />
      </Box>
    </div>
  )
}

type CartSummaryProps = PropsWithChildren<{
  freeShipping: ReactNode
  /** After any discount. */
  subtotal: string
  /** The row above it. */
  discount?: { label: string; amount: string }
  /** It comes with the quote, so it goes under the buttons, which must not move. */
  plan?: ReactNode
  estimate?: ReactNode
  /** Off while the amounts are only those that this browser remembers. */
  isQuoted?: boolean
  isCurrent?: boolean
  isShort?: boolean
}>

/** Only draws, so that the preview can use it too. Its children are alerts. */
export function CartSummary(summary: CartSummaryProps): ReactElement {
  const t = useT()
  const checking = !summary.isQuoted && (
    <chakra.span fontSize="xs" color="fg.muted">
      {t('cart.checking')}
    </chakra.span>
  )
  return (
    <SummaryPanel title={t('cart.summary')} action={checking}>
      {summary.freeShipping}
      <div>
        {summary.discount && (
          <Flex
            as="p"
            justify="space-between"
            gap="4"
            mb="2"
            color="success"
            overflowWrap="anywhere"
          >
            {`${summary.discount.label} `}
            <chakra.span flexShrink={0}>{summary.discount.amount}</chakra.span>
          </Flex>
        )}
        <Flex as="p" aria-live="polite" aria-atomic justify="space-between" align="baseline">
          {`${t('order.subtotal')} `}
          <chakra.span
            fontSize="xl"
            fontWeight="semibold"
            color={summary.isCurrent ? 'fg' : 'fg.muted'}
          >
            {summary.subtotal}
          </chakra.span>
        </Flex>
        <chakra.p mt="1" fontSize="sm" color="fg.muted">
          {t('cart.shippingLater')}
        </chakra.p>
      </div>
      {summary.children}
      <Stack gap="2">
        {!summary.isShort && (
          <ButtonLink id="to-checkout" to="/checkout" size="lg">
            {t('cart.checkout')}
            <ArrowRightIcon />
          </ButtonLink>
        )}
        <ButtonLink id="to-products" to="/products" variant="link">
          {t('cart.continue')}
        </ButtonLink>
      </Stack>
      {summary.plan}
      {summary.estimate}
    </SummaryPanel>
  )
}

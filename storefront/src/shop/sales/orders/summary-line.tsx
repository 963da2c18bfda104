import { Box, chakra, Flex } from '@chakra-ui/react'
import type { LineView } from '@vitrina/shared/sales/order-views'
import type { PropsWithChildren, ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Picture } from '~/ui/picture'

type SummaryLineProps = PropsWithChildren<{
  line: LineView & { compareAtPrice?: number | null }
  currency: string
}>

export function SummaryLine({ line, currency, children }: SummaryLineProps): ReactElement {
  const t = useT()
  const money = useMoney(currency)
  const before = line.listPrice ?? line.compareAtPrice
  return (
    <Flex as="li" gap="3.5" align="start" fontSize="sm">
      <Picture picture={line.picture} alt="" sizes="56px" w="14" flexShrink={0} />
      <Box flex="1" minW="0" overflowWrap="anywhere">
        <Flex justify="space-between" gap="3" fontWeight="medium">
          <p>{line.name}</p>
          <chakra.p flexShrink={0}>{money(line.total + line.discount)}</chakra.p>
        </Flex>
        {line.variantName && <chakra.p color="fg.muted">{line.variantName}</chakra.p>}
        <chakra.p color="fg.muted">
          {t('order.quantity', { quantity: line.quantity, price: money(line.unitPrice) })}
          {before && (
            <>
              {' '}
              <chakra.span srOnly>{t('common.priceBefore')}</chakra.span> <s>{money(before)}</s>
            </>
          )}
        </chakra.p>
        {children}
      </Box>
    </Flex>
  )
}

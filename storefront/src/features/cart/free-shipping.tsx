import { Box, Flex } from '@chakra-ui/react'
import { amountToFreeShipping } from '@vitrina/shared/orders/delivery'
import type { ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { CheckCircleIcon, TruckIcon } from '~/ui/icons'

export function FreeShipping({ spent }: { spent: number }): ReactElement | null {
  const t = useT()
  const money = useMoney()
  const site = useSite()
  const shipsStandard = site?.deliveries.some(({ method }) => method === 'standard')
  const left = site && shipsStandard ? amountToFreeShipping(spent, site.shipping) : null
  if (left === null) return null

  const color = left === 0 ? 'success' : 'accent'
  return (
    <div>
      <Flex as="p" gap="2.5" fontSize="sm" _icon={{ color }}>
        {left === 0 ? <CheckCircleIcon /> : <TruckIcon />}
        {left === 0
          ? t('cart.freeShipping.earned')
          : t('cart.freeShipping.left', { amount: money(left) })}
      </Flex>
      <Box aria-hidden mt="3" h="1.5" bg="border" borderRadius="full" overflow="hidden">
        <Box
          h="full"
          bg={color}
          transition="width 0.4s"
          style={{ width: `${(100 * spent) / (spent + left)}%` }}
        />
      </Box>
    </div>
  )
}

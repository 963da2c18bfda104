import { chakra } from '@chakra-ui/react'
import { stockStatus } from '@vitrina/shared/stock/stock-status'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'

/** Keeps its line while there is nothing to say, so the button below doesn't move. */
export function StockNote({ available = 0 }: { available?: number }): ReactElement {
  const t = useT()
  const isLow = stockStatus(available) === 'low-stock'
  return (
    <chakra.p
      role="status"
      display="flex"
      alignItems="center"
      gap="2"
      h="5"
      my="-2"
      color={isLow ? 'accent' : 'success'}
      fontSize="sm"
      fontWeight="medium"
    >
      {available > 0 && (
        <>
          <chakra.span boxSize="2" bg="currentColor" borderRadius="full" />
          {isLow ? t('product.onlyLeft', { count: available }) : t('product.inStock')}
        </>
      )}
    </chakra.p>
  )
}

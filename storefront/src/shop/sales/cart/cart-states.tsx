import { Box, chakra, Flex, Stack } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button, ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { BagIcon } from '~/ui/icons'
import { LoadFailure } from '~/ui/load-failure'
import { Skeleton } from '~/ui/skeleton'
import { Columns } from '~/ui/summary-layout'
import type { QuoteState } from './use-quote'

export function EmptyCart(): ReactElement {
  const t = useT()
  return (
    <EmptyState
      icon={<BagIcon size={32} />}
      title={t('cart.empty.title')}
      description={t('cart.empty.description')}
    >
      <ButtonLink to="/products">{t('cart.continue')}</ButtonLink>
    </EmptyState>
  )
}

export function CartSkeleton(): ReactElement {
  const t = useT()
  return (
    <Columns role="status" data-waiting>
      <chakra.span srOnly>{t('common.loading')}</chakra.span>
      <Stack gap="8">
        {[0, 1].map((row) => (
          <Flex key={row} gap="6">
            <Skeleton w={{ base: '20', md: '32' }} aspectRatio="product" />
            <Box flex="1">
              <Skeleton h="5" w="60%" />
              <Skeleton h="4" w="30%" mt="3" />
            </Box>
          </Flex>
        ))}
      </Stack>
      <Skeleton h="18rem" />
    </Columns>
  )
}

/** Stands in for a checkout that has no quote yet. */
export function AwaitingQuote({ error, refresh }: QuoteState): ReactElement {
  const t = useT()
  return error ? <LoadFailure title={t('cart.failed')} onRetry={refresh} /> : <CartSkeleton />
}

/** Says that the amounts on show are from an earlier quote, or from the browser's memory. */
export function StaleQuote({ error, refresh }: QuoteState): ReactElement | null {
  const t = useT()
  if (!error) return null
  const retry = (
    <Button variant="outline" size="sm" onClick={() => void refresh()}>
      {t('common.retry')}
    </Button>
  )
  return (
    <Alert tone="warning" action={retry}>
      {t('cart.stale')}
    </Alert>
  )
}

import type { BoxProps } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import type { Placing } from './use-place-order'

/** Sends the stored order as it was, whatever the cart or the stock have come to since. */
export function UnansweredOrder({
  placing,
  ...props
}: BoxProps & { placing: Placing }): ReactElement | null {
  const t = useT()
  const money = useMoney()
  const { unanswered, isSending, place } = placing
  if (!unanswered) return null

  const retry = (
    <Button loading={isSending} onClick={() => void place(unanswered)}>
      {t('checkout.unanswered.retry')}
    </Button>
  )
  return (
    <Alert
      role="alert"
      tone="warning"
      title={t('checkout.unanswered.title')}
      action={retry}
      {...props}
    >
      {t('checkout.unanswered.help', { total: money(unanswered.expectedTotal) })}
    </Alert>
  )
}

import { Flex } from '@chakra-ui/react'
import { likelierState } from '@vitrina/shared/people/postal-codes'
import { STATE_CODES, STATE_NAMES, type StateCode } from '@vitrina/shared/people/states'
import type { ReactElement, ReactNode } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'

type StateQuestionProps = {
  address: { postalCode?: string; state?: string }
  onFix?: (state: StateCode) => void
  /** Other ways to answer. */
  children?: ReactNode
}

/** Shown where the postal code is usually another state's. */
export function StateQuestion({
  address,
  onFix,
  children,
}: StateQuestionProps): ReactElement | null {
  const t = useT()
  const likely = likelierState(address)
  const given = STATE_CODES.find((code) => code === address.state)
  if (!likely || !given) return null

  const names = { likely: STATE_NAMES[likely], given: STATE_NAMES[given] }
  const answers = (
    <Flex wrap="wrap" align="center" gap="2">
      {onFix && (
        <Button variant="outline" size="sm" onClick={() => onFix(likely)}>
          {t('checkout.state.fix', names)}
        </Button>
      )}
      {children}
    </Flex>
  )
  return (
    <Alert tone="warning" data-problem tabIndex={-1} action={answers}>
      {t('checkout.state.question', { ...names, code: address.postalCode ?? '' })}
    </Alert>
  )
}

import { chakra, Flex } from '@chakra-ui/react'
import { useState, type KeyboardEvent, type ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Field } from '~/ui/field'
import { Input } from '~/ui/text-field'
import type { GiftCardChoice, GiftCode } from './use-gift-card'

/** Only a link until it is wanted, since few purchases have a card. */
export function GiftCodeField({ code }: { code: GiftCode }): ReactElement {
  const t = useT()
  const [isOpen, setOpen] = useState(false)

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return
    // Or it would place the order.
    event.preventDefault()
    code.apply()
  }

  if (!isOpen)
    return (
      <chakra.div my="-2">
        <Button variant="link" textAlign="start" onClick={() => setOpen(true)}>
          {t('giftCard.use')}
        </Button>
      </chakra.div>
    )
  return (
    <Field label={t('giftCard.code')} error={code.problem}>
      {(control) => (
        <Flex gap="2">
          <Input
            {...control}
            autoFocus
            value={code.typed}
            onChange={({ target }) => code.type(target.value)}
            onKeyDown={applyOnEnter}
            maxLength={64}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            minW="0"
          />
          <Button variant="outline" flexShrink={0} loading={code.isBusy} onClick={code.apply}>
            {t('checkout.code.apply')}
          </Button>
        </Flex>
      )}
    </Field>
  )
}

export function GiftCardField({ gift }: { gift: GiftCardChoice }): ReactElement {
  const t = useT()
  const money = useMoney()
  const { card, amount, remove } = gift
  if (!card) return <GiftCodeField code={gift} />

  const values = { amount: money(amount), rest: money(card.balance - amount) }
  const action = (
    <Button variant="outline" size="sm" onClick={remove}>
      {t('checkout.code.remove')}
    </Button>
  )
  return (
    <Alert tone="success" action={action}>
      {t('giftCard.applied', { ...values, ending: card.code.slice(-4) })}
    </Alert>
  )
}

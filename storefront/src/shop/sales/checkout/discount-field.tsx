import { chakra, Flex } from '@chakra-ui/react'
import type { KeyboardEvent, ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { Field } from '~/ui/field'
import { Input } from '~/ui/text-field'
import type { PricedCart } from '../cart/use-quote'
import type { DiscountCode } from './use-discount-code'

type DiscountFieldProps = { discount: DiscountCode; priced: PricedCart }

export function DiscountField({ discount, priced }: DiscountFieldProps): ReactElement {
  const t = useT()
  const isSet = discount.code !== '' && !discount.isEdited
  const isAnswered = isSet && priced.asked.discountCode === discount.code
  const applied = isAnswered && priced.quote.discountCode

  function applyOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return
    // Or it would place the order.
    event.preventDefault()
    discount.apply()
  }

  return (
    <div>
      <Field label={t('checkout.code')} error={isAnswered ? priced.codeProblem : discount.refusal}>
        {(control) => (
          <Flex gap="2">
            <Input
              {...control}
              value={discount.typed}
              onChange={(event) => discount.type(event.target.value)}
              onKeyDown={applyOnEnter}
              maxLength={64}
              autoComplete="off"
              autoCapitalize="characters"
              spellCheck={false}
              minW="0"
            />
            <Button
              variant="outline"
              flexShrink={0}
              loading={isSet && !isAnswered}
              onClick={() => (isAnswered ? discount.remove() : discount.apply())}
            >
              {t(isAnswered ? 'checkout.code.remove' : 'checkout.code.apply')}
            </Button>
          </Flex>
        )}
      </Field>
      <chakra.p aria-live="polite" mt={applied ? '1.5' : '0'} fontSize="sm" color="success">
        {applied && t('checkout.code.applied', { code: applied })}
      </chakra.p>
    </div>
  )
}

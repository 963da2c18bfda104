import { chakra, Flex, Stack } from '@chakra-ui/react'
import { needsAddress, PICKUP, type DeliveryMethod } from '@vitrina/shared/sales/delivery'
import type { ReactElement } from 'react'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { RadioCard } from '~/ui/choice'
import { FieldError } from '~/ui/field'
import { StoreIcon } from '~/ui/icons'
import type { PricedCart } from '../cart/use-quote'
import { PickupPlace } from '../orders/pickup-place'
import { ContactShop } from '../payments/contact-shop'
import { cannotShip } from './use-delivery'

/** Why no method can take the cart, and what the buyer can do instead. */
function NoShipping({ priced: { quote, request } }: { priced: PricedCart }): ReactElement {
  const t = useT()
  const { lines, noShipping, deliveryOptions } = quote
  const names = (some: typeof lines): string =>
    [...new Set(some.map(({ name }) => name))].join(', ')
  const offersPickup = deliveryOptions.some(({ key }) => !needsAddress(key))
  const isMixed = noShipping === 'pickup-only' && lines.some((line) => !line.pickupOnly)
  const message = t('checkout.noShipping.message', {
    items: names(lines),
    code: request.postalCode ?? 'none',
  })
  return (
    <Alert
      tone="warning"
      title={t('checkout.noShipping')}
      action={<ContactShop message={message} />}
      data-problem={request.delivery ? undefined : true}
      tabIndex={-1}
    >
      {noShipping === 'pickup-only'
        ? t('checkout.pickupOnly', { items: names(lines.filter((line) => line.pickupOnly)) })
        : t(`misfit.${noShipping ?? 'place'}`)}{' '}
      {t(offersPickup ? 'checkout.noShipping.pickup' : 'checkout.noShipping.ask')}{' '}
      {isMixed && t('checkout.pickupOnly.rest')}
    </Alert>
  )
}

type DeliveryOptionsProps = {
  priced: PricedCart
  value: DeliveryMethod | undefined
  onChange: (delivery: DeliveryMethod) => void
}

export function DeliveryOptions({ priced, value, onChange }: DeliveryOptionsProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const { quote, request } = priced
  const isStuck = cannotShip(quote)
  // A courier for another town is no news, unless the buyer had chosen it.
  const unfit = quote.unfitDeliveries.filter(
    ({ key, reason }) => !isStuck && (reason !== 'place' || key === value),
  )
  return (
    <Stack role="radiogroup" aria-label={t('checkout.delivery')} gap="3">
      {quote.deliveryOptions.map(({ key, name, estimate, orderablePrice: cost }) => (
        <RadioCard
          key={key}
          name="delivery"
          checked={key === value}
          onChange={() => onChange(key)}
          label={name}
          hint={estimate}
          aside={
            <chakra.span fontWeight="medium">
              {cost > 0 ? money(cost) : t('order.free')}
            </chakra.span>
          }
        />
      ))}
      {unfit.map(({ key, name, reason }) => (
        <RadioCard key={key} disabled label={name} hint={t(`misfit.${reason}`)} />
      ))}
      {isStuck && <NoShipping priced={priced} />}
      {!isStuck && !request.delivery && quote.noShipping === null && (
        <FieldError data-problem tabIndex={-1}>
          {t('checkout.delivery.choose')}
        </FieldError>
      )}
      {value === PICKUP && (
        <Flex gap="3" px="4" pt="2" fontSize="sm" _icon={{ color: 'accent' }}>
          <StoreIcon />
          <PickupPlace />
        </Flex>
      )}
    </Stack>
  )
}

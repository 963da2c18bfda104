import { chakra, Flex, Grid } from '@chakra-ui/react'
import { textIn } from '@vitrina/shared/i18n/locales'
import { stateOfPostalCode } from '@vitrina/shared/people/postal-codes'
import { readPostalCode } from '@vitrina/shared/people/read-postal-code'
import { STATE_NAMES } from '@vitrina/shared/people/states'
import { parsePesos } from '@vitrina/shared/platform/pesos'
import {
  chargeFor,
  isMisfit,
  shippingCost,
  type Parcel,
} from '@vitrina/shared/sales/shipping-rates'
import { isOffered, type ShippingMethod } from '@vitrina/shared/sales/staff-shipping'
import { useState, type ReactElement } from 'react'
import { Group } from '~/admin/settings/group'
import { useSite } from '~/lib/site-context'
import { useLocale } from '~/lib/use-locale'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { TextField } from '~/ui/text-field'
import { parseKilos } from './method-draft'
import { useMethods } from './use-methods'

type OfferProps = { method: ShippingMethod; parcel: Parcel; spent: number }

function Offer({ method, parcel, spent }: OfferProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const name = textIn(useLocale(), method.name)
  const fit = chargeFor(method, parcel)
  const price = isOffered(method) && !isMisfit(fit) ? shippingCost(fit, spent) : null
  const why = isOffered(method) && isMisfit(fit) ? t(`misfit.${fit}`) : t('shipping.try.hidden')
  return (
    <Flex as="li" justify="space-between" gap="4" color={price === null ? 'fg.muted' : undefined}>
      <span>{name}</span>
      <chakra.span textAlign="end" fontWeight={price === null ? undefined : 'semibold'}>
        {price === null ? why : price > 0 ? money(price) : t('order.free')}
      </chakra.span>
    </Flex>
  )
}

/** What a buyer would be offered, by the rule that checkout uses. */
export function TryAddress({ defaultWeight }: { defaultWeight: number }): ReactElement {
  const t = useT()
  const currency = useSite()?.currency ?? ''
  const methods = useMethods().data?.items ?? []
  const [typed, setTyped] = useState({ code: '', kilos: '', amount: '' })
  const postalCode = readPostalCode(typed.code)
  const state = postalCode && stateOfPostalCode(postalCode)
  const grams = typed.kilos.trim() ? parseKilos(typed.kilos) : defaultWeight
  const spent = typed.amount.trim() ? parsePesos(typed.amount) : 0

  const bind = (name: keyof typeof typed): object => ({
    value: typed[name],
    autoComplete: 'off',
    onChange: ({ target }: { target: { value: string } }) =>
      setTyped({ ...typed, [name]: target.value }),
  })

  return (
    <Group title={t('shipping.try')} hint={t('shipping.try.hint')}>
      <Grid templateColumns={{ base: '1fr 1fr', md: 'repeat(3, 1fr)' }} gap="4" alignItems="start">
        <TextField
          label={t('checkout.postalCode')}
          hint={state && STATE_NAMES[state]}
          error={!postalCode && typed.code.length > 4 ? t('field.postalCode') : undefined}
          inputMode="numeric"
          {...bind('code')}
        />
        <TextField
          label={t('shipping.try.kilos')}
          placeholder={String(defaultWeight / 1000)}
          error={grams === null ? t('shipping.problem.weight') : undefined}
          inputMode="decimal"
          {...bind('kilos')}
        />
        <TextField
          label={t('shipping.try.amount', { currency })}
          error={spent === null ? t('field.amount') : undefined}
          inputMode="decimal"
          {...bind('amount')}
        />
      </Grid>
      <Grid as="ul" aria-live="polite" gap="3" fontSize="sm" _empty={{ srOnly: true }}>
        {postalCode &&
          grams !== null &&
          spent !== null &&
          methods
            .filter(({ enabled }) => enabled)
            .map((method) => (
              <Offer
                key={method.id}
                {...{ method, spent }}
                parcel={{ grams, postalCode, isPickupOnly: false }}
              />
            ))}
      </Grid>
    </Group>
  )
}

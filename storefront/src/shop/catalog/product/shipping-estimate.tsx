import { Box, chakra } from '@chakra-ui/react'
import { readPostalCode } from '@vitrina/shared/people/read-postal-code'
import { needsAddress } from '@vitrina/shared/sales/delivery'
import type { Quote } from '@vitrina/shared/sales/order-views'
import type { ReactElement } from 'react'
import useSWR from 'swr'
import { api, withQuery } from '~/lib/api'
import { useLocalStore } from '~/lib/local-store'
import { useSite } from '~/lib/site-context'
import { useLocale } from '~/lib/use-locale'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { postalCodeStore } from '~/shop/store/postal-code-store'
import { Input } from '~/ui/text-field'

const ROW = { display: 'flex', justifyContent: 'space-between', alignItems: 'center', gap: '4' }

export const useRememberedCode = (): string | undefined =>
  readPostalCode(useLocalStore(postalCodeStore))

type EstimateProps = {
  /** For the remembered code. */
  quote: Quote | undefined
  hasFailed: boolean
}

/** A box for a postal code, and under it what each delivery would cost. */
export function ShippingEstimate({ quote, hasFailed }: EstimateProps): ReactElement | null {
  const t = useT()
  const money = useMoney()
  const typed = useLocalStore(postalCodeStore)
  if (!useSite()?.deliveries.some(({ method }) => needsAddress(method))) return null

  const shown = readPostalCode(typed) ? quote : undefined
  // Pickup is the answer only where nothing ships.
  const options = shown?.deliveryOptions.filter(({ key }) => shown.noShipping || needsAddress(key))
  const note = readPostalCode(typed)
    ? shown
      ? shown.noShipping && t(`misfit.${shown.noShipping}`)
      : t(hasFailed ? 'estimate.failed' : 'common.loading')
    : typed.length > 4 && t('field.postalCode')
  return (
    <Box mt="5" fontSize="sm">
      <chakra.label {...ROW}>
        {t('estimate.label')}
        <Input
          w="24"
          inputMode="numeric"
          autoComplete="postal-code"
          value={typed}
          onChange={({ target }) => postalCodeStore.set(target.value)}
        />
      </chakra.label>
      <Box aria-live="polite" color="fg.muted">
        {note && <chakra.p mt="2">{note}</chakra.p>}
        {options?.map(({ key, name, estimate, price }) => (
          <chakra.p key={key} mt="2" {...ROW}>
            {[name, estimate].filter(Boolean).join(' · ')}
            <chakra.span color="fg">{price ? money(price) : t('order.free')}</chakra.span>
          </chakra.p>
        ))}
      </Box>
    </Box>
  )
}

/** For one unit. */
export function VariantShipping({ variantId }: { variantId: string }): ReactElement {
  const path = withQuery('/api/shop/quote', { locale: useLocale() })
  const postalCode = useRememberedCode()
  const body = { lines: [{ variantId, quantity: 1 }], postalCode }
  const { data, error } = useSWR(postalCode && [path, body, 'estimate'], () =>
    api<Quote>(path, { body }),
  )
  return <ShippingEstimate quote={data} hasFailed={Boolean(error)} />
}

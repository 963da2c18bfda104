import { emailSchema } from '@vitrina/shared/people/contact-schemas'
import type { QuoteRequest } from '@vitrina/shared/sales/order-schemas'
import { useEffect, type ReactElement } from 'react'
import { useWatch } from 'react-hook-form'
import { api } from '~/lib/api'
import { randomKey } from '~/lib/random-key'
import { useT } from '~/lib/use-t'
import { forgetDraftValue, readDraft, saveDraftValue } from '~/shop/store/checkout-draft'
import { Checkbox } from '~/ui/choice'
import type { DetailsForm } from './use-details-form'

const TYPING_PAUSE_MS = 1000
const RETRY_MS = 10_000

const pathOf = (key: string): string => `/api/shop/left-checkouts/${key}`

/** Null takes back what was kept. */
async function keep(body: string | null): Promise<void> {
  const { keptAs } = readDraft()
  if (body) {
    const key = keptAs ?? randomKey()
    saveDraftValue('keptAs', key)
    await api(pathOf(key), { method: 'PUT', body: JSON.parse(body) })
  } else if (keptAs) {
    await api(pathOf(keptAs), { method: 'DELETE' })
    forgetDraftValue('keptAs')
  }
}

type KeepInTouchProps = Pick<DetailsForm, 'form'> & {
  cart: QuoteRequest
  isOn: boolean
  onChange: (isOn: boolean) => void
}

/** While it is ticked, the shop keeps who she is and what is in her cart, in case she leaves. */
export function KeepInTouch({ form, cart, isOn, onChange }: KeepInTouchProps): ReactElement {
  const t = useT()
  const customer = useWatch({ control: form.control, name: 'customer' })
  const hasEmail = emailSchema.safeParse(customer?.email).success
  const { lines, discountCode } = cart
  const body = isOn && hasEmail ? JSON.stringify({ ...customer, lines, discountCode }) : null

  useEffect(() => {
    let isLatest = true
    let timer: ReturnType<typeof setTimeout>
    function attempt(): void {
      keep(body).catch(() => isLatest && (timer = setTimeout(attempt, RETRY_MS)))
    }
    // Taking it back can't wait: she may be about to leave.
    timer = setTimeout(attempt, body ? TYPING_PAUSE_MS : 0)
    return () => {
      isLatest = false
      clearTimeout(timer)
    }
  }, [body])

  return (
    <Checkbox
      label={t('checkout.newsletter')}
      hint={t('checkout.newsletter.hint')}
      checked={isOn}
      onChange={(event) => onChange(event.target.checked)}
    />
  )
}

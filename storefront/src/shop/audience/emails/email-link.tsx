import { linkPath, type LinkAction, type RestoredCart } from '@vitrina/shared/audience/email-links'
import { useEffect, useState, type ReactElement } from 'react'
import { useNavigate } from 'react-router-dom'
import useSWRImmutable from 'swr/immutable'
import { api } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { useLocalePath } from '~/lib/locale-link'
import { useShopName } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { Outcome } from '~/shop/people/accounts/outcome'
import { PrivacyNote } from '~/shop/people/accounts/privacy-note'
import { WaitingPage } from '~/shop/people/accounts/waiting-page'
import { topUpCart } from '~/shop/sales/cart/top-up-cart'
import { readDraft, saveDraftValue } from '~/shop/store/checkout-draft'
import { Button, ButtonLink } from '~/ui/button'
import { AlertIcon, CheckCircleIcon } from '~/ui/icons'
import { MailIcon } from '~/ui/more-icons'
import { toast } from '~/ui/toast'

export function DeadLink(): ReactElement {
  const t = useT()
  return (
    <Outcome
      icon={<AlertIcon size={32} />}
      title={t('emails.dead')}
      description={t('emails.dead.help')}
    >
      <ButtonLink to="/products">{t('cart.continue')}</ButtonLink>
      <ButtonLink to="/contact" variant="outline">
        {t('layout.contact')}
      </ButtonLink>
    </Outcome>
  )
}

function Restored({ cart: { lines, discountCode } }: { cart: RestoredCart }): null {
  const t = useT()
  const navigate = useNavigate()
  const cartPath = useLocalePath()('/cart')
  useEffect(() => {
    topUpCart(lines)
    if (discountCode && !readDraft().discountCode) saveDraftValue('discountCode', discountCode)
    toast(
      lines.length > 0
        ? { title: t('emails.cart.done') }
        : { tone: 'warning', title: t('emails.cart.gone') },
    )
    void navigate(cartPath, { replace: true })
  }, [lines, discountCode, t, navigate, cartPath])
  return null
}

/** Only a subscription waits for a tap, since mail scanners open links too. */
export function EmailLink({ action, token }: { action: LinkAction; token: string }): ReactElement {
  const t = useT()
  const shop = useShopName()
  const [isWanted, setWanted] = useState(action !== 'confirm')
  const { data, error, mutate } = useSWRImmutable<RestoredCart, ApiError>(
    isWanted ? `/api/shop${linkPath(action, encodeURIComponent(token))}` : null,
    (path: string) => api<RestoredCart>(path, { method: 'POST' }),
  )

  if (!isWanted)
    return (
      <Outcome
        icon={<MailIcon size={32} />}
        title={t('emails.confirm.title')}
        description={t('emails.confirm.help', { shop })}
      >
        <Button onClick={() => setWanted(true)}>{t('emails.confirm.button')}</Button>
        <PrivacyNote />
      </Outcome>
    )
  if (error?.code === 'not_found') return <DeadLink />
  if (!data) return <WaitingPage of="emails" error={error} onRetry={mutate} />
  if (action === 'cart') return <Restored cart={data} />
  return (
    <Outcome key="done" icon={<CheckCircleIcon size={32} />} title={t(`emails.${action}.done`)}>
      <ButtonLink to="/products">{t('cart.continue')}</ButtonLink>
      {action === 'stop-newsletter' && (
        <ButtonLink to={linkPath('confirm', token)} variant="outline">
          {t('emails.confirm.again')}
        </ButtonLink>
      )}
    </Outcome>
  )
}

import type { ComponentProps, ReactElement } from 'react'
import { useSendsEmail } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { MailIcon } from '~/ui/more-icons'
import { useIsFromCheckout } from './checkout-return'
import { Outcome } from './outcome'

/** Follows a request for an emailed link. A shop that sends no email promises none. */
export function LinkSent(props: ComponentProps<typeof Outcome>): ReactElement {
  const t = useT()
  const isFromCheckout = useIsFromCheckout()
  const icon = <MailIcon size={32} />
  if (useSendsEmail())
    return (
      <Outcome icon={icon} {...props}>
        {props.children}
        <ButtonLink to="/contact" variant="link">
          {t('account.unsent.contact')}
        </ButtonLink>
      </Outcome>
    )
  return (
    <Outcome
      icon={icon}
      title={t('account.unsent.title')}
      description={t('account.unsent.description')}
    >
      <ButtonLink to="/contact">{t('account.unsent.contact')}</ButtonLink>
      {isFromCheckout && (
        <ButtonLink to="/checkout" variant="outline">
          {t('checkout.back')}
        </ButtonLink>
      )}
    </Outcome>
  )
}

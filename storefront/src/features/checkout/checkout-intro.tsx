import type { ReactElement, ReactNode } from 'react'
import { FormattedMessage } from 'react-intl'
import { useAccount } from '~/features/account/use-account'
import { TextLink } from '~/ui/text-link'

function link(text: ReactNode): ReactElement {
  return <TextLink to="/account?next=checkout">{text}</TextLink>
}

export function CheckoutIntro(): ReactElement {
  const email = useAccount().account?.email
  if (email) return <FormattedMessage id="checkout.intro.signedIn" values={{ email }} />
  return (
    <>
      <FormattedMessage id="checkout.intro" />{' '}
      <FormattedMessage id="checkout.intro.signIn" values={{ link }} />
    </>
  )
}

import { chakra } from '@chakra-ui/react'
import type { ReactElement, ReactNode } from 'react'
import { FormattedMessage } from 'react-intl'
import { TextLink } from '~/ui/text-link'

// In a tab of its own, so that the form keeps what was typed.
const link = (text: ReactNode): ReactElement => (
  <TextLink to="/pages/privacy-policy" target="_blank">
    {text}
  </TextLink>
)

export function PrivacyNote(): ReactElement {
  return (
    <chakra.p fontSize="sm" color="fg.muted">
      <FormattedMessage id="account.privacy" values={{ link }} />
    </chakra.p>
  )
}

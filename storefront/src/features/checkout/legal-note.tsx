import { chakra } from '@chakra-ui/react'
import type { ReactElement, ReactNode } from 'react'
import { FormattedMessage } from 'react-intl'
import { TextLink } from '~/ui/text-link'

const linkTo = (path: string) =>
  function link(text: ReactNode): ReactElement {
    return (
      <TextLink to={path} target="_blank">
        {text}
      </TextLink>
    )
  }

const LINKS = { terms: linkTo('/pages/terms'), privacy: linkTo('/pages/privacy-policy') }

export function LegalNote(): ReactElement {
  return (
    <chakra.p mt="-2" fontSize="xs" color="fg.muted" textAlign="center" textWrap="balance">
      <FormattedMessage id="checkout.legal" values={LINKS} />
    </chakra.p>
  )
}

import { Box } from '@chakra-ui/react'
import { use, type ReactElement } from 'react'
import { PersonContext } from '~/admin/session/allowed'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { ChangePassword } from '~/shop/people/accounts/change-password'
import { PageHeading } from '~/ui/page'
import { TwoFactor } from './two-factor'

export function Security(): ReactElement {
  const t = useT()
  const email = use(PersonContext)?.email ?? ''
  return (
    <Box maxW="4xl">
      <PageMeta title={t('security.title')} noIndex />
      <PageHeading title={t('security.title')} description={email} />
      <TwoFactor />
      <ChangePassword email={email} />
    </Box>
  )
}

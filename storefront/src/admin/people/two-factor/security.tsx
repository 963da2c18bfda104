import { Box } from '@chakra-ui/react'
import { use, type ReactElement } from 'react'
import { PersonContext } from '~/admin/session/allowed'
import { useSignOut } from '~/admin/session/use-sign-out'
import type { Api } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { ACCOUNT_PATH } from '~/shop/people/accounts/use-account'
import { SecuritySettings } from '~/shop/people/security/security-settings'
import { PageHeading } from '~/ui/page'
import { TwoFactor } from './two-factor'

export function Security(): ReactElement {
  const t = useT()
  const email = use(PersonContext)?.email ?? ''
  const signOut = useSignOut()

  async function signOutEverywhere(api: Api): Promise<void> {
    await api(`${ACCOUNT_PATH}/sign-ins`, { method: 'DELETE' })
    signOut()
  }

  return (
    <Box maxW="4xl">
      <PageMeta title={t('security.title')} noIndex />
      <PageHeading title={t('security.title')} description={email} />
      <TwoFactor email={email} />
      <SecuritySettings {...{ email, signOutEverywhere }} />
    </Box>
  )
}

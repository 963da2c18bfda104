import type { LinkPurpose } from '@vitrina/shared/people/account-views'
import type { ReactElement } from 'react'
import useSWRImmutable from 'swr/immutable'
import type { ApiError } from '~/lib/api-error'
import { usePageQuery } from '~/lib/page-query'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { AlertIcon } from '~/ui/icons'
import { LINK_REQUESTS } from './link-requests'
import { Outcome } from './outcome'
import { ACCOUNT_PATH } from './use-account'
import { WaitingPage } from './waiting-page'

export type LiveLink = {
  token: string
  email: string
  /** For a request that spends the link: it may have expired since the page opened. */
  recheck: (error: unknown) => Promise<never>
}

type EmailedLinkProps = { purpose: LinkPurpose; children: (link: LiveLink) => ReactElement }

/** Looks at the link without spending it, since mail scanners open links too. */
export function EmailedLink({ purpose, children }: EmailedLinkProps): ReactElement {
  const t = useT()
  const token = usePageQuery()
    .get('token')
    ?.replace(/[^\w-]/g, '')
  const { data, error, mutate } = useSWRImmutable<
    { email: string; purpose: LinkPurpose },
    ApiError
  >(token && `${ACCOUNT_PATH}/links/${token}`)

  async function recheck(failure: unknown): Promise<never> {
    await mutate()
    throw failure
  }

  if (!token || error?.code === 'not_found' || (data && data.purpose !== purpose))
    return (
      <Outcome
        icon={<AlertIcon size={32} />}
        title={t('account.link.dead')}
        description={t('account.link.deadNote')}
      >
        <ButtonLink to={LINK_REQUESTS[purpose].page}>{t('account.link.again')}</ButtonLink>
        <ButtonLink to="/account" variant="outline">
          {t('account.signIn')}
        </ButtonLink>
      </Outcome>
    )
  if (!data) return <WaitingPage error={error} onRetry={mutate} />
  return children({ token, email: data.email, recheck })
}

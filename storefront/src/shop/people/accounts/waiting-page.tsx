import { Stack } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { LoadFailure } from '~/ui/load-failure'
import { Page } from '~/ui/page'
import { Skeleton } from '~/ui/skeleton'

type WaitingPageProps = {
  /** Names its messages. */
  of?: 'account' | 'emails'
  error: unknown
  onRetry: () => Promise<unknown>
}

/** All that the server renders of an account: the rest is personal, and fills in on the client. */
export function WaitingPage({ of = 'account', error, onRetry }: WaitingPageProps): ReactElement {
  const t = useT()
  return (
    <Page maxW="5xl" minH="70vh">
      <PageMeta title={t(`${of}.title`)} noIndex />
      {error ? (
        <LoadFailure headingAs="h1" title={t(`${of}.failed`)} onRetry={onRetry} />
      ) : (
        <Stack role="status" data-waiting aria-label={t('common.loading')} gap="5">
          <Skeleton h="4" w="24" />
          <Skeleton h="12" w="60" />
          <Skeleton h="56" mt="6" />
        </Stack>
      )}
    </Page>
  )
}

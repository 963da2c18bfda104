import type { ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { LoadFailure } from '~/ui/load-failure'
import { Page } from '~/ui/page'

export function ContentFailure({ onRetry }: { onRetry: () => unknown }): ReactElement {
  const t = useT()
  return (
    <Page>
      <PageMeta title={t('content.failed')} noIndex />
      <LoadFailure headingAs="h1" title={t('content.failed')} onRetry={onRetry} />
    </Page>
  )
}

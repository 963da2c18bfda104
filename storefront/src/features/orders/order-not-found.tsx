import type { ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { SearchIcon } from '~/ui/icons'
import { Page } from '~/ui/page'

export function OrderNotFound(): ReactElement {
  const t = useT()
  return (
    <Page>
      <PageMeta title={t('order.notFound.title')} noIndex />
      <EmptyState
        headingAs="h1"
        icon={<SearchIcon size={32} />}
        title={t('order.notFound.title')}
        description={t('order.notFound.description')}
      >
        <ButtonLink to="/orders">{t('order.find.title')}</ButtonLink>
      </EmptyState>
    </Page>
  )
}

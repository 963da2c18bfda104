import { chakra } from '@chakra-ui/react'
import type { ReactElement } from 'react'
import { PageMeta } from '~/lib/page-meta'
import { useT } from '~/lib/use-t'
import { ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { Page } from '~/ui/page'

type NotFoundProps = { title?: string; description?: string }

export function NotFound(props: NotFoundProps): ReactElement {
  const t = useT()
  const { title = t('error.notFound.title'), description = t('error.notFound.description') } = props
  return (
    <Page>
      <PageMeta title={title} noIndex />
      <EmptyState
        headingAs="h1"
        icon={<chakra.span textStyle="heading">404</chakra.span>}
        title={title}
        description={description}
      >
        <ButtonLink to="/">{t('error.backHome')}</ButtonLink>
        <ButtonLink to="/products" variant="outline">
          {t('error.browseProducts')}
        </ButtonLink>
      </EmptyState>
    </Page>
  )
}

import type { PageView } from '@vitrina/shared/content/page-view'
import type { PostView } from '@vitrina/shared/content/post-view'
import type { ReactElement } from 'react'
import { useParams } from 'react-router'
import useSWR from 'swr'
import { ContentFailure } from '~/features/content/content-failure'
import { PageArticle } from '~/features/content/page-article'
import { PostArticle } from '~/features/content/post-article'
import { useEditorSaves } from '~/features/content/use-editor-saves'
import { NotFound } from '~/features/errors/not-found'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { PageMeta } from '~/lib/page-meta'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { ButtonAnchor } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { Page } from '~/ui/page'
import { Skeleton } from '~/ui/skeleton'

function Draft({ draft }: { draft: PageView | PostView }): ReactElement {
  const t = useT()
  const title = draft.title || t('preview.untitled')
  return (
    <>
      <Alert mb="6">{t('preview.notice')}</Alert>
      {'publishedAt' in draft ? (
        <PostArticle post={{ ...draft, title }} />
      ) : (
        <PageArticle page={{ ...draft, title }} />
      )}
    </>
  )
}

/** It has no loader: the browser asks with the editor's sign-in, so no HTML ever holds a draft. */
export default function PreviewRoute(): ReactElement {
  const t = useT()
  const { kind, id = '' } = useParams()
  const locale = useLocale()
  const path = (kind === 'pages' || kind === 'posts') && `${kind}/${encodeURIComponent(id)}`
  const { data, error, mutate } = useSWR<PageView | PostView, ApiError>(
    path ? withQuery(`/api/staff/previews/${path}`, { locale }) : null,
  )
  useEditorSaves(mutate)

  const isRefused = error?.code === 'unauthorized' || error?.code === 'forbidden'
  if (!path || error?.code === 'not_found') return <NotFound />
  if (error && !isRefused && !data) return <ContentFailure onRetry={mutate} />

  return (
    <Page maxW="6xl">
      <PageMeta title={t('preview.title')} noIndex />
      {isRefused ? (
        <EmptyState headingAs="h1" title={t('preview.title')} description={t('preview.private')}>
          <ButtonAnchor href={`/cms/collections/${path}`} target="_top">
            {t('preview.signIn')}
          </ButtonAnchor>
        </EmptyState>
      ) : data ? (
        <Draft draft={data} />
      ) : (
        <Skeleton h="96" />
      )}
    </Page>
  )
}

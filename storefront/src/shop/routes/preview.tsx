import type { PageView } from '@vitrina/shared/content/page-view'
import type { PostView } from '@vitrina/shared/content/post-view'
import { isRecord } from '@vitrina/shared/platform/is-record'
import { useEffect, type ReactElement } from 'react'
import { useParams } from 'react-router-dom'
import useSWR from 'swr'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { PageMeta } from '~/lib/page-meta'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { ContentFailure } from '~/shop/content/articles/content-failure'
import { PageArticle } from '~/shop/content/articles/page-article'
import { PostArticle } from '~/shop/content/articles/post-article'
import { NotFound } from '~/shop/layout/not-found'
import { Alert } from '~/ui/alert'
import { ButtonAnchor } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { Page } from '~/ui/page'
import { Skeleton } from '~/ui/skeleton'

/** In the CMS's live preview, calls back after each save of the document beside it. */
function useEditorSaves(onSave: () => unknown): void {
  useEffect(() => {
    function listen({ origin, data }: MessageEvent): void {
      if (origin === location.origin && isRecord(data) && data.type === 'payload-document-event')
        onSave()
    }
    window.addEventListener('message', listen)
    // The CMS sends nothing until it is told that someone listens.
    const cms: Window = window.opener ?? window.parent
    cms.postMessage({ type: 'payload-live-preview', ready: true }, location.origin)
    return () => window.removeEventListener('message', listen)
  }, [onSave])
}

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

import type { HomeView } from '@vitrina/shared/content/home-view'
import type { PageView } from '@vitrina/shared/content/page-view'
import type { PostView } from '@vitrina/shared/content/post-view'
import type { SectionView } from '@vitrina/shared/content/section-views'
import { asRecord, isRecord } from '@vitrina/shared/platform/is-record'
import { useEffect, type ReactElement, type ReactNode } from 'react'
import { useIntl } from 'react-intl'
import { useParams, type Params } from 'react-router-dom'
import useSWR from 'swr'
import { withQuery } from '~/lib/api'
import type { ApiError } from '~/lib/api-error'
import { PageMeta } from '~/lib/page-meta'
import { usePageQuery } from '~/lib/page-query'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { ContentFailure } from '~/shop/content/articles/content-failure'
import { PostArticle } from '~/shop/content/articles/post-article'
import { chosenDepartment } from '~/shop/content/sections/chosen-department'
import { HomeContent } from '~/shop/content/sections/home-content'
import { PageContent } from '~/shop/content/sections/page-content'
import { NotFound } from '~/shop/layout/not-found'
import { Alert } from '~/ui/alert'
import { ButtonAnchor } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { Container, Page } from '~/ui/page'
import { Skeleton } from '~/ui/skeleton'

/** In the CMS's live preview, calls back after each save of the document beside it. */
function useEditorSaves(onSave: () => unknown): void {
  useEffect(() => {
    let savedAt: unknown
    function listen({ origin, data }: MessageEvent): void {
      if (origin !== location.origin || !isRecord(data)) return
      // "Revert to published" sends no event of its own, only the form with a new time.
      const { updatedAt = savedAt } = asRecord(data.data)
      if (data.type === 'payload-document-event' || updatedAt !== savedAt) onSave()
      savedAt = updatedAt
    }
    window.addEventListener('message', listen)
    // The CMS sends nothing until it is told that someone listens.
    const cms: Window = window.opener ?? window.parent
    cms.postMessage({ type: 'payload-live-preview', ready: true }, location.origin)
    return () => window.removeEventListener('message', listen)
  }, [onSave])
}

function UpcomingNote({ startsAt }: { startsAt: string }): ReactElement {
  const t = useT()
  const date = useIntl().formatDate(startsAt, {
    dateStyle: 'long',
    timeStyle: 'short',
    hourCycle: 'h23',
  })
  return (
    <Container py="6">
      <Alert>{t('home.upcoming', { date })}</Alert>
    </Container>
  )
}

const noteOn = ({ startsAt }: SectionView): ReactNode =>
  startsAt && <UpcomingNote startsAt={startsAt} />

type DraftView = HomeView | PageView | PostView

function Draft({ draft }: { draft: DraftView }): ReactElement {
  const t = useT()
  if ('hero' in draft) return <HomeContent sections={draft.sections} noteOn={noteOn} />
  const title = draft.title || t('preview.untitled')
  if ('sections' in draft) return <PageContent page={{ ...draft, title }} noteOn={noteOn} />
  return (
    <Page maxW="6xl">
      <PostArticle post={{ ...draft, title }} />
    </Page>
  )
}

/** Its path under /api/staff/previews/, and its form's in the CMS. */
function documentAt({ kind, id = '' }: Params): { path: string; form: string } | null {
  const path = `${kind}/${encodeURIComponent(id)}`
  if (kind === 'pages' || kind === 'posts') return { path, form: `/cms/collections/${path}` }
  return path === 'globals/home' ? { path, form: `/cms/${path}` } : null
}

/** It has no loader: the browser asks with the editor's sign-in, so no HTML ever holds a draft. */
export default function PreviewRoute(): ReactElement {
  const t = useT()
  const previewed = documentAt(useParams())
  const query = { locale: useLocale(), department: chosenDepartment(usePageQuery()) }
  const { data, error, mutate } = useSWR<DraftView, ApiError>(
    previewed && withQuery(`/api/staff/previews/${previewed.path}`, query),
    { keepPreviousData: true },
  )
  useEditorSaves(mutate)

  const isRefused = error?.code === 'unauthorized' || error?.code === 'forbidden'
  if (!previewed || error?.code === 'not_found') return <NotFound />
  if (error && !isRefused && !data) return <ContentFailure onRetry={mutate} />

  return (
    <>
      <PageMeta title={t('preview.title')} noIndex />
      {data && !isRefused ? (
        <>
          <Container pt="6">
            <Alert>{t('preview.notice')}</Alert>
          </Container>
          <Draft draft={data} />
        </>
      ) : (
        <Page maxW="6xl">
          {isRefused ? (
            <EmptyState
              headingAs="h1"
              title={t('preview.title')}
              description={t('preview.private')}
            >
              <ButtonAnchor href={previewed.form} target="_top">
                {t('preview.signIn')}
              </ButtonAnchor>
            </EmptyState>
          ) : (
            <Skeleton h="96" />
          )}
        </Page>
      )}
    </>
  )
}

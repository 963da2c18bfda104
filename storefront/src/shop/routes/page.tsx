import type { PageView } from '@vitrina/shared/content/page-view'
import { plainText } from '@vitrina/shared/platform/rich-text'
import type { ReactElement } from 'react'
import { useLoaderData, type LoaderFunctionArgs } from 'react-router-dom'
import { PageMeta } from '~/lib/page-meta'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { ContentFailure } from '~/shop/content/articles/content-failure'
import { PageArticle } from '~/shop/content/articles/page-article'
import { NotFound } from '~/shop/layout/not-found'
import { Page } from '~/ui/page'

type PageData = { page: Preloaded<PageView> }

export async function loader({ request, params }: LoaderFunctionArgs): Promise<Loaded<PageData>> {
  const slug = encodeURIComponent(params.slug ?? '')
  const page = await preload<PageView>(request, `/api/shop/pages/${slug}`)
  return withStatusOf(page, { page })
}

export default function PageRoute(): ReactElement {
  const loaded = useLoaderData<PageData>().page
  const { data: page, error, mutate } = usePreloaded(loaded)

  if (loaded.isMissing || error?.code === 'not_found') return <NotFound />
  if (!page) return <ContentFailure onRetry={mutate} />

  return (
    <Page maxW="6xl">
      <PageMeta title={page.title} description={page.summary || plainText(page.body)} />
      <PageArticle page={page} />
    </Page>
  )
}

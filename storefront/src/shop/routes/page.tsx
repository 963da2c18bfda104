import type { PageView } from '@vitrina/shared/content/page-view'
import { plainText } from '@vitrina/shared/platform/rich-text'
import type { ReactElement } from 'react'
import { useLoaderData, type LoaderFunctionArgs } from 'react-router-dom'
import { withQuery } from '~/lib/api'
import { preloadOrFollow } from '~/lib/old-links'
import { PageMeta } from '~/lib/page-meta'
import { pageQuery } from '~/lib/page-query'
import { withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { ContentFailure } from '~/shop/content/articles/content-failure'
import { chosenDepartment } from '~/shop/content/sections/chosen-department'
import { PageContent } from '~/shop/content/sections/page-content'
import { NotFound } from '~/shop/layout/not-found'

type PageData = { page: Preloaded<PageView> }

export async function loader({ request, params }: LoaderFunctionArgs): Promise<Loaded<PageData>> {
  const slug = encodeURIComponent(params.slug ?? '')
  const department = chosenDepartment(pageQuery(request))
  const path = withQuery(`/api/shop/pages/${slug}`, { department })
  const page = await preloadOrFollow<PageView>(request, path)
  return withStatusOf(page, { page })
}

export default function PageRoute(): ReactElement {
  const loaded = useLoaderData<PageData>().page
  const { data: page, error, mutate } = usePreloaded(loaded)

  if (loaded.isMissing || error?.code === 'not_found') return <NotFound />
  if (!page) return <ContentFailure onRetry={mutate} />

  const hero = page.sections.find((section) => section.type === 'hero')
  return (
    <>
      <PageMeta
        title={page.title}
        description={page.summary || plainText(page.body)}
        picture={hero?.picture}
      />
      <PageContent page={page} />
    </>
  )
}

import { Box } from '@chakra-ui/react'
import { BLOG_PATH, type PostList } from '@vitrina/shared/content/post-view'
import type { ReactElement } from 'react'
import { data, useLoaderData, type LoaderFunctionArgs } from 'react-router-dom'
import { withQuery } from '~/lib/api'
import { PageMeta } from '~/lib/page-meta'
import { pageQuery } from '~/lib/page-query'
import { preload, withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { useT } from '~/lib/use-t'
import { ContentFailure } from '~/shop/content/articles/content-failure'
import { LeadPost, PostGrid } from '~/shop/content/articles/post-cards'
import { NotFound } from '~/shop/layout/not-found'
import { ButtonLink } from '~/ui/button'
import { EmptyState } from '~/ui/empty-state'
import { Page, PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'

type BlogData = { list: Preloaded<PostList> }

/** The lead post, and five rows of two. */
const POSTS_A_PAGE = 11

const pathOf = (page: number): string => withQuery(BLOG_PATH, { page: page > 1 && page })
const isPastTheEnd = (list?: PostList): boolean => list !== undefined && list.page > list.pages

export async function loader({ request }: LoaderFunctionArgs): Promise<Loaded<BlogData>> {
  const page = pageQuery(request).get('page')
  const path = withQuery('/api/shop/posts', { page, limit: POSTS_A_PAGE })
  const list = await preload<PostList>(request, path)
  return isPastTheEnd(list.data) ? data({ list }, { status: 404 }) : withStatusOf(list, { list })
}

export default function BlogRoute(): ReactElement {
  const t = useT()
  const loaded = useLoaderData<BlogData>().list
  const { data: list, mutate } = usePreloaded(loaded)

  if (loaded.isMissing || isPastTheEnd(list)) return <NotFound />
  if (!list) return <ContentFailure onRetry={mutate} />

  const [lead, ...rest] = list.items
  const heading = { title: t('blog.title'), description: t('blog.description') }
  return (
    <Page maxW="6xl">
      <PageMeta {...heading} picture={lead?.picture} path={pathOf(list.page)} />
      <PageHeading {...heading} />
      {lead ? (
        <Box display="grid" gap={{ base: '10', lg: '14' }}>
          <LeadPost post={lead} />
          {rest.length > 0 && <PostGrid posts={rest} headingAs="h2" />}
        </Box>
      ) : (
        <EmptyState title={t('blog.empty')} description={t('blog.emptyHint')}>
          <ButtonLink to="/products">{t('blog.browse')}</ButtonLink>
        </EmptyState>
      )}
      <Pagination page={list.page} pages={list.pages} pathOf={pathOf} />
    </Page>
  )
}

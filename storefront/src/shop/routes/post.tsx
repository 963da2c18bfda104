import type { PostView } from '@vitrina/shared/content/post-view'
import { plainText } from '@vitrina/shared/platform/rich-text'
import type { ReactElement } from 'react'
import { useLoaderData, type LoaderFunctionArgs } from 'react-router-dom'
import { preloadOrFollow } from '~/lib/old-links'
import { PageMeta } from '~/lib/page-meta'
import { withStatusOf, type Loaded, type Preloaded } from '~/lib/preload'
import { usePreloaded } from '~/lib/use-preloaded'
import { ContentFailure } from '~/shop/content/articles/content-failure'
import { PostArticle } from '~/shop/content/articles/post-article'
import { PostJsonLd } from '~/shop/content/articles/post-json-ld'
import { NotFound } from '~/shop/layout/not-found'
import { Page } from '~/ui/page'

type PostData = { post: Preloaded<PostView> }

export async function loader({ request, params }: LoaderFunctionArgs): Promise<Loaded<PostData>> {
  const slug = encodeURIComponent(params.slug ?? '')
  const post = await preloadOrFollow<PostView>(request, `/api/shop/posts/${slug}`)
  return withStatusOf(post, { post })
}

export default function PostRoute(): ReactElement {
  const loaded = useLoaderData<PostData>().post
  const { data: post, error, mutate } = usePreloaded(loaded)

  if (loaded.isMissing || error?.code === 'not_found') return <NotFound />
  if (!post) return <ContentFailure onRetry={mutate} />

  const description = post.summary || plainText(post.body)
  return (
    <Page maxW="6xl" pt={{ base: '2', md: '4' }}>
      <PageMeta
        title={post.title}
        description={description}
        picture={post.picture}
        publishedAt={post.publishedAt}
      />
      <PostJsonLd post={post} />
      <PostArticle post={post} />
    </Page>
  )
}

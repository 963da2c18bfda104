import { BLOG_PATH, postPath, type PostView } from '@vitrina/shared/content/post-view'
import type { ReactElement } from 'react'
import { usePageUrl, usePublicUrl, useShopName } from '~/lib/site-context'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { BreadcrumbJsonLd } from '~/ui/breadcrumb-json-ld'
import { JsonLd } from '~/ui/json-ld'

export function PostJsonLd({ post }: { post: PostView }): ReactElement {
  const t = useT()
  const locale = useLocale()
  const [pageUrl, publicUrl] = [usePageUrl(), usePublicUrl()]
  const shop = { '@type': 'Organization', name: useShopName(), url: pageUrl('/') } as const
  const { picture } = post
  const path = postPath(post.slug)
  return (
    <>
      <JsonLd
        thing={{
          '@type': 'BlogPosting',
          headline: post.title,
          description: post.summary || undefined,
          image: picture ? publicUrl(picture.shareUrl ?? picture.url) : undefined,
          datePublished: post.publishedAt,
          dateModified: post.updatedAt,
          inLanguage: locale,
          mainEntityOfPage: pageUrl(path),
          author: shop,
          publisher: shop,
        }}
      />
      <BreadcrumbJsonLd
        trail={[
          { label: t('blog.title'), to: BLOG_PATH },
          { label: post.title, to: path },
        ]}
      />
    </>
  )
}

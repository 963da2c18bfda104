import { Box, chakra } from '@chakra-ui/react'
import { BLOG_PATH, type PostView } from '@vitrina/shared/content/post-view'
import type { ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Breadcrumb } from '~/ui/breadcrumb'
import { Picture } from '~/ui/picture'
import { ArticleBody } from './article-body'
import { PostGrid } from './post-cards'
import { PostDate } from './post-date'

/** An upright picture stands beside the title, in the shop's arch. A wide one goes under it. */
function PostHeader({ post }: { post: PostView }): ReactElement {
  const { picture } = post
  const isUpright = picture !== null && picture.height >= picture.width
  return (
    <chakra.header
      display="grid"
      gridTemplateColumns={{ md: isUpright ? '3fr 2fr' : '1fr' }}
      alignItems="center"
      css={{ '& > *': { minW: '0' } }}
      gap={{ base: '7', md: '12' }}
      mt={{ base: '4', md: '6' }}
      mb={{ base: '8', md: '16' }}
    >
      <Box textAlign={{ md: isUpright ? 'start' : 'center' }}>
        <PostDate moment={post.publishedAt} />
        <chakra.h1 textStyle="display" textWrap="balance">
          {post.title}
        </chakra.h1>
        {post.summary && (
          <chakra.p mt="5" color="fg.muted" fontSize={{ base: 'lg', md: 'xl' }} textWrap="pretty">
            {post.summary}
          </chakra.p>
        )}
      </Box>
      {picture && (
        <Picture
          picture={picture}
          priority
          {...(isUpright
            ? {
                sizes: '(min-width: 768px) 410px, 92vw',
                aspectRatio: '4 / 5',
                borderTopRadius: 'arch',
              }
            : { sizes: '(min-width: 1152px) 1056px, 92vw', aspectRatio: '16 / 9' })}
        />
      )}
    </chakra.header>
  )
}

export function PostArticle({ post }: { post: PostView }): ReactElement {
  const t = useT()
  return (
    <>
      <Breadcrumb trail={[{ label: t('blog.title'), to: BLOG_PATH }]} current={post.title} />
      <chakra.article overflowWrap="anywhere">
        <PostHeader post={post} />
        {post.body && (
          <ArticleBody
            body={post.body}
            embeds={post.embeds}
            maxW="2xl"
            mx="auto"
            fontSize={{ md: 'lg' }}
          />
        )}
      </chakra.article>
      {post.more.length > 0 && (
        <chakra.section mt={{ base: '14', md: '24' }} pt="10" borderTopWidth="1px">
          <chakra.h2 textStyle="title" mb="8">
            {t('blog.more')}
          </chakra.h2>
          <PostGrid posts={post.more} headingAs="h3" />
        </chakra.section>
      )}
    </>
  )
}
